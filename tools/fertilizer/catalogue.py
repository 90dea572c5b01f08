"""The standard products, and what they supply when a farm's own product leaves out its name, rates or price."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

from state.statements import Term
from state.untrusted import clean_name
from tools.fertilizer.farm.product import Product, RateUnit
from tools.fertilizer.farm.values import NUTRIENTS
from tools.fertilizer.figures.rows import keyed

# Assumed, to price a mineral product that neither the farm nor the catalogue prices.
_EUR_PER_KG = dict(zip(NUTRIENTS, (1.35, 1.3, 0.7, 0.09, 0.8, 0.3, 14, 4.6, 18, 3.8, 90, 67), strict=True))
_TYPICAL_OF_CLASS = {"slurry": "cattle_slurry", "solid_manure": "cattle_solid_manure", "compost": "green_compost"}


@cache
def catalogue() -> dict[str, Product]:
    """Without prices, so that a farm which uses one of these cannot pass our price off as its own."""
    products = {}
    for product_id, row in keyed("agronomy/products", "id").items():
        given: dict[str, Any] = {key: cell for key, cell in row.items() if cell and key in Product.model_fields}
        given |= {key: float(cell) for key, cell in given.items() if key not in ("id", "methods", "unit")}
        given |= {"methods": row["methods"].split("|"), "price_eur_t": None, "standard_contents": True}
        products[product_id] = Product.model_validate(given)
    return products


def product_name(product: Product) -> Term:
    if not product.name and (row := keyed("agronomy/products", "id").get(product.id)):
        return Term(by_language={"nl": row["name_nl"], "en": row["name_en"]})
    return Term(by_language={"en": clean_name(product.name or product.id)})


@dataclass(frozen=True)
class Handling:
    """How a product is spread and paid for. The smallest and largest rate are whole steps."""

    unit: RateUnit
    kg_per_unit: float
    step_kg_ha: float
    min_steps: int
    max_steps: int
    price_eur_t: float
    own_price: bool

    @property
    def min_kg_ha(self) -> float:
        return self.min_steps * self.step_kg_ha

    @property
    def max_kg_ha(self) -> float:
        return self.max_steps * self.step_kg_ha


def handling(product: Product) -> Handling:
    like = _most_like(product)
    unit = product.unit or like.unit or "kg/ha"
    density_kg_l = product.density_kg_l or like.density_kg_l or 1
    step = product.rate_step_kg_ha or like.rate_step_kg_ha or 1
    usual_low, usual_high = like.min_rate_kg_ha or step, like.max_rate_kg_ha or step
    high = product.max_rate_kg_ha or max(usual_high, product.min_rate_kg_ha or 0)
    low = min(usual_low, high) if product.min_rate_kg_ha is None else product.min_rate_kg_ha
    return Handling(
        unit=unit,
        kg_per_unit={"kg/ha": 1, "t/ha": 1000, "m3/ha": 1000 * density_kg_l, "l/ha": density_kg_l}[unit],
        step_kg_ha=step,
        min_steps=max(1, math.ceil(low / step - 1e-9)),
        max_steps=math.floor(high / step + 1e-9),
        price_eur_t=_indicative_price(product, like) if product.price_eur_t is None else product.price_eur_t,
        own_price=product.price_eur_t is not None,
    )


def _most_like(product: Product) -> Product:
    """The catalogue's product of the same id, else the nearest in content of the same code, else of the same class."""
    standard = catalogue()
    if product.id in standard and standard[product.id].manure_code == product.manure_code:
        return standard[product.id]
    same_code = [one for one in standard.values() if one.manure_code == product.manure_code]
    if not same_code:
        return standard[_TYPICAL_OF_CLASS.get(product.code.spreading_class, "renure_ammonium_sulphate")]
    same_way = [one for one in same_code if set(one.methods) & set(product.methods)] or same_code
    return min(
        same_way, key=lambda one: sum(abs(one.towards_advice(key) - product.towards_advice(key)) for key in _EUR_PER_KG)
    )


def _indicative_price(product: Product, like: Product) -> float:
    if product.manure_code == 115 and product.id != like.id:
        return round(1000 * sum(product.towards_advice(key) * value for key, value in _EUR_PER_KG.items()))
    return float(keyed("agronomy/products", "id")[like.id]["price_eur_t"])
