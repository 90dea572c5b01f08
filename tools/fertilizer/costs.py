"""What applications use and cost."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from state.statements import phrase
from tools.fertilizer.catalogue import handling, product_name
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application, Product
from tools.fertilizer.verifier.verdict import Notice


def pass_cost_eur_ha(product: Product) -> float:
    """Assumed."""
    return 12 if product.code.spreading_class == "mineral" else 25


@dataclass(frozen=True)
class Use:
    product: Product
    kg: float
    passes: int
    product_eur: float
    spreading_eur: float


def uses(farm: Farm, applications: Sequence[Application]) -> list[Use]:
    """One for each product that is used, the heaviest first."""
    fields, found = farm.fields_by_id, []
    for product in farm.products:
        if own := [one for one in applications if one.product == product.id]:
            kg = math.fsum(one.amount_kg_ha * fields[one.field].area_ha for one in own)
            covered_ha = math.fsum(fields[one.field].area_ha for one in own if one.amount_kg_ha)
            price_eur = kg * handling(product).price_eur_t / 1000
            found.append(Use(product, kg, len(own), price_eur, covered_ha * pass_cost_eur_ha(product)))
    return sorted(found, key=lambda use: (-use.kg, use.product.id))


def cost_eur(farm: Farm, applications: Sequence[Application]) -> float:
    """Products and spreading. A grower may be paid to take manure, so this can be negative."""
    return math.fsum(use.product_eur + use.spreading_eur for use in uses(farm, applications))


def stock_left_kg(farm: Farm, product: Product) -> float:
    """After what has been spread."""
    used_kg = sum(use.kg for use in uses(farm, farm.applied) if use.product.id == product.id)
    return math.inf if product.stock_kg is None else max(product.stock_kg - used_kg, 0)


def price_warnings(farm: Farm, applications: Sequence[Application]) -> list[Notice]:
    ours = [product_name(use.product) for use in uses(farm, applications) if not handling(use.product).own_price]
    said = phrase("fertilizer.plan.caution.indicative_prices", products=ours)
    return [Notice(code="indicative_prices", said=said, source="planner")] if ours else []
