"""What the fields must share: the legal norms, the stock, and wishes and goals for the farm as a whole.

Every limit reads "usage is at most room". A floor has both sides negated.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from tools.fertilizer.catalogue import handling
from tools.fertilizer.costs import stock_left_kg
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.optimiser.passes import Pass
from tools.fertilizer.optimiser.terms import Constraint, Term, Terms
from tools.fertilizer.optimiser.yardstick import SHORTFALL_EUR_KG
from tools.fertilizer.verifier.fillings import counts_as_manure, counts_as_renure, working_coefficient
from tools.fertilizer.verifier.nitrogen_balance import ammonia_per_kg
from tools.fertilizer.verifier.verdict import Norm, Verdict
from tools.fertilizer.verifier.verify import unrounded_filling_kg
from tools.fertilizer.verifier.warnings import SURPLUS_TOLERANCE_KG_HA

FULL_MANURE_SHARE = 0.95
# Whole steps on whole fields cannot hit a total exactly.
TOTAL_TOLERANCE = 0.02
_NUTRIENT_EUR_KG = 2


@dataclass(frozen=True, eq=False)
class Limit:
    """`per_kg` is what a kg of product uses of it, and `worth_eur` the rough size of the price of one unit."""

    kind: Norm | Literal["stock", "term"]
    room: float
    per_kg: Callable[[Field, Pass], float]
    worth_eur: float = _NUTRIENT_EUR_KG
    product: Product | None = None
    term: Term | None = None
    # A goal may be missed, if nothing else will do.
    is_goal: bool = False
    counts_spreading: bool = False


def worth_eur_kg(product: Product) -> float:
    nutrients = sum(weight * product.towards_advice(nutrient) for nutrient, weight in SHORTFALL_EUR_KG.items())
    return max(nutrients, abs(handling(product).price_eur_t) / 1000, 1e-3)


def farm_limits(farm: Farm, terms: Terms, unplanned: Verdict) -> list[Limit]:
    """`unplanned` is the verdict on the farm before any plan. Goals come last, the weightiest first."""
    norms, used = unplanned.farm.norms_kg, unrounded_filling_kg(farm, unplanned.fields)
    # Renure beyond its own norm counts as manure, so its limit is on the sum of the two.
    renure_room = math.fsum(unplanned.fields[one.id].norms_kg_ha["renure_n"] * one.area_ha for one in farm.fields)
    renure_room -= used["renure_n"]

    def manure(field: Field, one: Pass) -> float:
        return one.product.n_total * counts_as_manure(farm, one.product, one.day)

    def with_renure(field: Field, one: Pass) -> float:
        return manure(field, one) + one.product.n_total * counts_as_renure(farm, one.product, one.day)

    def workable(field: Field, one: Pass) -> float:
        return one.product.n_total * working_coefficient(farm, field, one.product, one.day)

    def surplus(field: Field, one: Pass) -> float:
        return one.product.n_total - ammonia_per_kg(one.product, one.method, field.cover(one.day))

    manure_room = norms["manure_n"] - used["manure_n"]
    limits = [
        Limit("manure_n", max(manure_room, 0), manure),
        Limit("renure_n", max(manure_room + renure_room, 0), with_renure),
        Limit("workable_n", max(norms["workable_n"] - used["workable_n"], 0), workable),
        Limit("phosphate", max(norms["phosphate"] - used["phosphate"], 0), lambda _, one: one.product.dose("p2o5")),
        *(_stock(farm, one) for one in sorted(farm.products, key=lambda one: one.id) if one.stock_kg is not None),
        *(limit for wish in terms.constraints for limit in _of_wish(farm, wish)),
    ]
    if "nitrogen-balance" in terms.strategies:
        balance = unplanned.farm.n_balance_kg_ha
        farmed_ha = math.fsum(one.area_ha for one in farm.fields if not one.buffer_strip)
        room = (balance.target + 0.9 * SURPLUS_TOLERANCE_KG_HA - balance.surplus) * farmed_ha
        limits.append(Limit("term", room, surplus, term="nitrogen-balance", is_goal=True))
    if "fill-manure-space" in terms.strategies:
        counted, spill_room = (with_renure, renure_room) if terms.fill_by_spill else (manure, min(renure_room, 0))
        to_fill = math.ceil(FULL_MANURE_SHARE * norms["manure_n"]) - used["manure_n"] + spill_room
        limits.append(Limit("term", -to_fill, lambda *at: -counted(*at), term="fill-manure-space", is_goal=True))
    return sorted(limits, key=lambda limit: limit.is_goal)


def applied_total(farm: Farm, wish: Constraint) -> float:
    """What has been spread counts towards a wish, but not towards a budget or towards using up what is left."""
    if wish.kind in ("budget", "use_first"):
        return 0
    fields = farm.fields_by_id
    return math.fsum(
        one.amount_kg_ha * fields[one.field].area_ha * wish.products.get(one.product, 0)
        for one in farm.applied
        if one.field in wish.fields
    )


def total_tolerance(farm: Farm, wish: Constraint) -> float:
    """A share of the amount, and no less than one step on the smallest field."""
    products = farm.products_by_id
    step = min((handling(products[one]).step_kg_ha * weight for one, weight in wish.products.items()), default=0)
    smallest_ha = min((one.area_ha for one in farm.fields if one.id in wish.fields and not one.buffer_strip), default=0)
    return min(max(TOTAL_TOLERANCE * wish.amount, step * smallest_ha), wish.amount / 4)


def _stock(farm: Farm, product: Product) -> Limit:
    room = stock_left_kg(farm, product)
    return Limit("stock", room, lambda _, one: one.product is product, worth_eur_kg(product), product=product)


def _of_wish(farm: Farm, wish: Constraint) -> Iterator[Limit]:
    if wish.per_hectare or not (wish.has_floor or wish.has_ceiling):
        return

    def counted(field: Field, one: Pass) -> float:
        return wish.products.get(one.product.id, 0) * (field.id in wish.fields)

    if wish.kind == "budget":
        yield Limit("term", wish.amount, counted, 1, term=wish, counts_spreading=True)
        return
    products, left = farm.products_by_id, wish.amount - applied_total(farm, wish)
    worth = max((worth_eur_kg(products[one]) / weight for one, weight in wish.products.items()), default=1)
    tolerance = total_tolerance(farm, wish) * (wish.kind in ("exactly", "use_first"))
    if wish.has_ceiling:
        yield Limit("term", max(left + tolerance, 0), counted, worth, term=wish)
    if wish.has_floor:
        yield Limit("term", tolerance - left, lambda *at: -counted(*at), worth, term=wish, is_goal=True)
