"""The planner's own warnings: goals that were missed, and what else a reader would not expect."""

from collections.abc import Iterator
from itertools import accumulate

from state.statements import Slot, phrase
from tools.fertilizer.catalogue import handling, product_name
from tools.fertilizer.optimiser.audit import goal_figures
from tools.fertilizer.optimiser.conflicts import why_missed
from tools.fertilizer.optimiser.explanation import obstacle_names, term_name
from tools.fertilizer.optimiser.highs import Deadline
from tools.fertilizer.optimiser.limits import Limit
from tools.fertilizer.optimiser.passes import Site
from tools.fertilizer.optimiser.problem import Groundwork
from tools.fertilizer.optimiser.solving import Solution
from tools.fertilizer.optimiser.terms import Constraint
from tools.fertilizer.quantities import field_names, figure
from tools.fertilizer.verifier.fillings import Spread
from tools.fertilizer.verifier.verdict import Notice, Verdict, measured
from tools.fertilizer.verifier.verify import spreads_by_field

# Assumed: nitrogen is late when this share of the field's total comes after the window that it belongs in.
_LATE_SHARE, _LATE_KG_HA = 0.3, 30


def cautions(groundwork: Groundwork, solution: Solution, verdict: Verdict, deadline: Deadline) -> Iterator[Notice]:
    farm = groundwork.farm
    if solution.cut_short:
        yield _caution("time_limit", "time_limit")
    for goal in solution.problem.limits:
        if goal.is_goal:
            yield from _if_missed(groundwork, solution, goal, verdict, deadline)
    for block in solution.problem.blocks:
        closed = [site.field for site in block.sites if not site.advice.windows]
        if closed and len(closed) < len(block.sites):
            others = [site.field for site in block.sites if site.advice.windows]
            yield _caution("rotation", "rotation", fields=field_names(others), closed=field_names(closed))
    if farm.applied:
        yield _caution("planned_from", "planned_from", date=max(one.date for one in farm.applied))
    unusable = [one for one in farm.products if (spread := handling(one)).min_steps > spread.max_steps]
    if unusable:
        yield _caution("no_rate", "no_rate", products=sorted(map(product_name, unusable), key=repr))
    spreads = spreads_by_field(farm, solution.applications)
    for site in groundwork.sites:
        if _is_late(site, spreads[site.field.id]):
            yield _caution("late_nitrogen", "late_nitrogen").model_copy(update={"field": site.field.id})


def _caution(code: str, message: str, **slots: Slot) -> Notice:
    return Notice(code=code, said=phrase(f"fertilizer.plan.caution.{message}", **slots), source="planner")


def _if_missed(
    groundwork: Groundwork, solution: Solution, goal: Limit, verdict: Verdict, deadline: Deadline
) -> Iterator[Notice]:
    term = goal.term or "fill-manure-space"
    wanted, actual, met = goal_figures(groundwork.farm, term, solution.applications, verdict)
    if met:
        return
    causes = obstacle_names(why_missed(groundwork, solution.problem, goal, deadline))
    if solution.cut_short:
        causes.append(phrase("fertilizer.plan.cause.time"))
    elif not groundwork.farm.products:
        causes = [phrase("fertilizer.plan.cause.no_product")]
    balance = term == "nitrogen-balance"
    if balance and groundwork.unplanned.farm.n_balance_kg_ha.surplus > wanted:
        causes = [phrase("fertilizer.plan.cause.surplus_without_plan")]
    unit = term.unit if isinstance(term, Constraint) else "kg N/ha" if balance else "kg N"
    notice = _caution(
        "wish" if isinstance(term, Constraint) else term,
        "missed",
        goal=term_name(term),
        wanted=figure(wanted, unit, "goal"),
        actual=figure(actual, unit, "reached"),
        causes=causes or phrase("fertilizer.plan.cause.practice"),
    )
    yield notice.model_copy(update=measured(wanted, float(actual), unit))


def _is_late(site: Site, spreads: list[Spread]) -> bool:
    given, windows = [(one.day, one.kg_ha * one.product.dose("n")) for one in spreads], site.advice.windows[:-1]
    total = sum(kg_ha for _, kg_ha in given)
    return any(
        share * total - sum(kg_ha for day, kg_ha in given if day <= window.last_day)
        > max(_LATE_SHARE * total, _LATE_KG_HA)
        for window, share in zip(windows, accumulate(window.n_share for window in windows), strict=True)
    )
