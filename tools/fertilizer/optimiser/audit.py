"""Checks a finished plan against field practice and the terms that it was made on, from its applications alone."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from tools.fertilizer.catalogue import handling
from tools.fertilizer.costs import cost_eur, stock_left_kg
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.optimiser.limits import FULL_MANURE_SHARE, applied_total, total_tolerance
from tools.fertilizer.optimiser.passes import Site, slot_of, strategy_forbids, suits
from tools.fertilizer.optimiser.problem import Groundwork
from tools.fertilizer.optimiser.terms import Constraint, Term, Terms
from tools.fertilizer.verifier.nitrogen_balance import ammonia_per_kg
from tools.fertilizer.verifier.spreading import legal_methods
from tools.fertilizer.verifier.verdict import Verdict
from tools.fertilizer.verifier.warnings import MOST_CHLORIDE_G_KG, SURPLUS_TOLERANCE_KG_HA

_NOISE = 1e-3


def breaches(groundwork: Groundwork, terms: Terms, planned: Sequence[Application]) -> list[str]:
    farm, sites = groundwork.farm, {site.field.id: site for site in groundwork.sites}
    by_field: dict[str, list[Application]] = {field.id: [] for field in farm.fields}
    for one in planned:
        by_field[one.field].append(one)
    found = [f"field {field}: it has no advice" for field, own in by_field.items() if own and field not in sites]
    for field, site in sites.items():
        found += [f"field {field}: {breach}" for breach in _on_site(farm, terms, site, by_field[field])]
    for group in groundwork.groups(terms):
        if len({frozenset(one.model_copy(update={"field": ""}) for one in by_field[s.field.id]) for s in group}) > 1:
            found.append(f"field {group[0].field.id}: its crop does not get the same everywhere")
    for product in farm.products:
        used_kg = math.fsum(
            a.amount_kg_ha * sites[a.field].field.area_ha
            for a in planned
            if a.product == product.id and a.field in sites
        )
        if used_kg > stock_left_kg(farm, product) + _NOISE:
            found.append(f"{product.id}: more than the stock")
    for wish in terms.constraints:
        if wish.has_ceiling and not wish.per_hectare:
            allowed = wish.amount + total_tolerance(farm, wish) * (wish.kind == "exactly") - applied_total(farm, wish)
            if planned_total(farm, wish, planned) > max(allowed, 0) + _NOISE:
                found.append(f"wish {wish.number}: its total is exceeded")
    return found


def planned_total(farm: Farm, wish: Constraint, planned: Sequence[Application]) -> float:
    counted = [one for one in planned if one.field in wish.fields and one.product in wish.products]
    if wish.kind == "budget":
        return cost_eur(farm, counted)
    fields = farm.fields_by_id
    return math.fsum(one.amount_kg_ha * fields[one.field].area_ha * wish.products[one.product] for one in counted)


def goal_figures(farm: Farm, goal: Term, planned: Sequence[Application], verdict: Verdict) -> tuple[float, float, bool]:
    """What the goal asks for, what the plan comes to, and whether that meets it."""
    if isinstance(goal, Constraint):
        actual = planned_total(farm, goal, planned) + applied_total(farm, goal)
        tolerance = total_tolerance(farm, goal) * (goal.kind != "at_least")
        return goal.amount, actual, actual >= goal.amount - tolerance - _NOISE
    if goal == "nitrogen-balance":
        balance = verdict.farm.n_balance_kg_ha
        return balance.target, balance.surplus, balance.surplus <= balance.target + SURPLUS_TOLERANCE_KG_HA
    wanted, filled = FULL_MANURE_SHARE * verdict.farm.norms_kg["manure_n"], verdict.farm.filling_kg["manure_n"]
    return wanted, filled, filled >= wanted


def _on_site(farm: Farm, terms: Terms, site: Site, planned: Sequence[Application]) -> Iterator[str]:
    products, windows, slots = farm.products_by_id, site.advice.windows, Counter[tuple[int, str]]()
    for one in planned:
        product, spread = products[one.product], handling(products[one.product])
        steps = one.amount_kg_ha / spread.step_kg_ha
        inside = [at for at, window in enumerate(windows) if window.first_day <= one.date <= window.last_day]
        slots.update(slot_of(product, at) for at in inside)
        losses = {
            way: ammonia_per_kg(product, way, site.field.cover(one.date))
            for way in legal_methods(site.field, product, one.date)
        }
        wishes = [wish for wish in terms.constraints if wish.covers(site.field, product)]
        faults = {
            "a rate that no machine gives": abs(steps - round(steps)) > 1e-6
            or not spread.min_steps <= round(steps) <= spread.max_steps,
            "outside its windows": not any(suits(product, windows[at]) for at in inside),
            "before what was already spread": any(one.date < earlier.date for earlier in farm.applied),
            "too much chloride": site.advice.chloride_sensitive and product.cl_g_kg > MOST_CHLORIDE_G_KG,
            "against a strategy": any(strategy_forbids(strategy, product) for strategy in terms.strategies),
            "not the least ammonia": "reduce-ammonia" in terms.strategies
            and losses.get(one.method) != min(losses.values(), default=0),
            "against a wish": any(wish.forbids(site.field, product) for wish in terms.constraints)
            or any(not wish.allows_day(one.date) or wish.method not in ("", one.method) for wish in wishes),
        }
        yield from (f"{one.product} on {one.date}: {fault}" for fault, holds in faults.items() if holds)
    if any(times > 1 for times in slots.values()):
        yield "two passes of one kind in a window"
    slurry = sum(one.amount_kg_ha for one in planned if products[one.product].code.spreading_class == "slurry")
    if slurry > site.slurry_room_kg_ha + _NOISE:
        yield "more slurry than suits the crop"
    for wish in terms.constraints:
        if wish.per_hectare and site.field.id in wish.fields:
            added = sum(one.amount_kg_ha * wish.products.get(one.product, 0) for one in planned)
            over, tolerance = added + site.counted_towards(wish) - wish.amount, wish.rate_tolerance + _NOISE
            if (wish.has_ceiling and added and over > tolerance) or (wish.has_floor and -over > tolerance):
                yield f"the rate of wish {wish.number} is not kept"
