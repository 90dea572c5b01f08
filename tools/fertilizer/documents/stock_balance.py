"""The balance in kg of nitrogen and phosphate that a bemestingsplan holds, as far as a farm file supports it.

A product's stock is all that can be used in the year. It does not say what was there on 1 January and what the animals
will produce, so those lines stay open, as do removal and the closing stock.
"""

import math
from collections.abc import Callable
from datetime import date
from typing import Literal, NamedTuple, get_args

from tools.fertilizer.documents.contents import Contents, ProductTotal
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Product
from tools.fertilizer.verifier.fillings import counts_as_manure

Origin = Literal["animal", "other_organic", "mineral"]
ORIGINS: tuple[Origin, ...] = get_args(Origin)


class Minerals(NamedTuple):
    """None is for the farm to fill in."""

    n_kg: float | None = None
    p2o5_kg: float | None = None


def stock_balance(contents: Contents) -> dict[str, dict[Origin, Minerals]]:
    """By line and origin. An origin that a line cannot have is left out."""
    farm = contents.farm

    def summed(kg: Callable[[ProductTotal], float]) -> dict[Origin, Minerals]:
        own = {origin: [one for one in contents.products if _origin(farm, one.product) == origin] for origin in ORIGINS}
        return {
            origin: Minerals(
                math.fsum(kg(one) * one.product.n_total for one in totals),
                math.fsum(kg(one) * one.product.dose("p2o5") for one in totals),
            )
            for origin, totals in own.items()
        }

    to_fill_in = dict.fromkeys(ORIGINS, Minerals())
    lines = {
        "opening_stock": to_fill_in,
        "supply": summed(lambda one: one.brought_in_kg),
        "production": {ORIGINS[0]: Minerals()},
        "removal": to_fill_in,
        "closing_stock": to_fill_in,
        "use": summed(lambda one: one.used_kg),
    }
    at_pasture = Minerals(farm.pasture_manure_n_kg, farm.pasture_manure_p2o5_kg)
    if farm.grazing or any(at_pasture):
        lines["pasture"] = {"animal": at_pasture}
    if any(product.stock_kg for product in farm.products):
        lines["stated_stock"] = summed(lambda one: one.product.stock_kg or 0)
    return lines


def _origin(farm: Farm, product: Product) -> Origin:
    if product.code.kind == "mineral":
        return "mineral"
    # Only Renure, which is mineral, counts differently by date.
    return "animal" if counts_as_manure(farm, product, date(farm.year, 1, 1)) else "other_organic"
