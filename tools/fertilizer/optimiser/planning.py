"""From a farm and its wishes to a plan that the verifier has passed, and its explanation."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from state.errors import InputRefused
from state.statements import Phrase, Slot, phrase, say, stated
from tools.fertilizer.costs import cost_eur
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.notices import grouped
from tools.fertilizer.optimiser import explanation
from tools.fertilizer.optimiser.audit import breaches
from tools.fertilizer.optimiser.binding import bind
from tools.fertilizer.optimiser.cautions import cautions
from tools.fertilizer.optimiser.conflicts import conflict
from tools.fertilizer.optimiser.highs import Deadline, OutOfTime
from tools.fertilizer.optimiser.problem import Groundwork
from tools.fertilizer.optimiser.schedule import schedule
from tools.fertilizer.optimiser.search import QUICK, THOROUGH
from tools.fertilizer.optimiser.solving import SCHEDULE_S_PER_BLOCK, Infeasible, Solution, solve_terms
from tools.fertilizer.optimiser.terms import Terms
from tools.fertilizer.optimiser.yardstick import score_eur
from tools.fertilizer.quantities import field_names, figure
from tools.fertilizer.verifier.verdict import Verdict
from tools.fertilizer.verifier.verify import verify
from tools.fertilizer.wishes import STRATEGIES, Strategy, Wish
from tools.spec import CannotAnswer

TIME_LIMIT_S = 120
# Kept back from the solver, for verifying and explaining.
_CLOSING_S, _CLOSING_S_PER_FIELD = 0.1, 0.008


@dataclass(frozen=True)
class Comparison:
    """What a strategy, or the derogation, adds to the money spent and to the score."""

    name: Strategy | Literal["derogation"]
    cost_eur: float
    score_eur: float


@dataclass(frozen=True)
class Proposal:
    dossier: Dossier
    verdict: Verdict
    score_eur: float
    # No plan on the same terms scores less.
    bound_eur: float
    cut_short: bool
    bindings: list[explanation.Binding]
    comparisons: list[Comparison]

    @property
    def gap(self) -> float:
        return _gap(self.score_eur, self.bound_eur)


def make_plan(
    farm: Farm,
    strategies: Sequence[Strategy] = (),
    wishes: Sequence[Wish] = (),
    *,
    before: Sequence[Application] | None = None,
    time_limit_s: float = TIME_LIMIT_S,
    compare: bool = True,
) -> Proposal:
    """`before` is a plan to stay close to. Raises CannotAnswer if no plan can be legal, or the wishes conflict."""
    deadline = Deadline.after(time_limit_s).earlier(_CLOSING_S + _CLOSING_S_PER_FIELD * len(farm.fields))
    farm, constraints = bind(wishes, farm)
    terms, groundwork = Terms(tuple(one for one in STRATEGIES if one in strategies), constraints), Groundwork(farm)
    if violations := groundwork.unplanned.violations:
        found = [stated(one, "answer") for one in grouped(farm, violations)]
        raise CannotAnswer(say("fertilizer.plan.already_illegal", "answer"), *found)
    solution = _solve(groundwork, terms, deadline, before, time_limit_s)
    planned, verdict = solution.applications, verify(farm, solution.applications)
    if faults := [one.code for one in verdict.violations] + breaches(groundwork, terms, planned):
        raise RuntimeError(f"the solver's plan failed its checks, and is withheld: {'; '.join(faults[:3])}")

    score, bindings = score_eur(farm, planned), explanation.binding_limits(solution)
    warnings = list(cautions(groundwork, solution, verdict, deadline))
    comparisons = list(_compare(groundwork, solution, score, deadline)) if compare else []
    compared = list(map(_worded, comparisons))
    if compare and len(comparisons) < len(terms.strategies):
        compared.append(phrase("fertilizer.plan.not_compared"))
    shortfalls = list(explanation.find_shortfalls(solution, verdict))
    dossier = Dossier(
        farm=farm,
        applications=planned,
        optimised=True,
        gap=_gap(score, solution.bound_eur),
        strategies=list(terms.strategies),
        wishes=list(wishes),
        wishes_read_back=[one.read_back for one in constraints],
        explanation=[*explanation.explain_limits(bindings), *compared],
        shortfalls=explanation.explain_shortfalls(shortfalls),
        field_shortfalls={
            field: explanation.explain_shortfalls([one for one in shortfalls if one.field.id == field])
            for field in dict.fromkeys(one.field.id for one in shortfalls)
        },
        warnings=warnings,
    )
    verdict = dossier.with_own_warnings(verdict)
    return Proposal(dossier, verdict, score, min(solution.bound_eur, score), solution.cut_short, bindings, comparisons)


def _gap(score: float, bound: float) -> float:
    return float(max(score - bound, 0) / max(abs(score), 1))


def _solve(
    groundwork: Groundwork, terms: Terms, deadline: Deadline, before: Sequence[Application] | None, time_limit_s: float
) -> Solution:
    try:
        return solve_terms(groundwork, terms, THOROUGH, deadline, before)
    except OutOfTime:
        raise InputRefused(f"The time limit of {time_limit_s:g} s passed before any plan was found.") from None
    except Infeasible as cause:
        found = conflict(groundwork, terms, cause, deadline)
    names = explanation.obstacle_names(found)
    where = field_names(found.fields) if found.fields else phrase("fertilizer.plan.the_farm")
    key = "fertilizer.plan.conflict" if len(names) > 1 else "fertilizer.plan.impossible"
    raise CannotAnswer(say(key, "question", where=where, terms=names), asks_for="conflict")


def _compare(groundwork: Groundwork, solution: Solution, score: float, deadline: Deadline) -> Iterator[Comparison]:
    """Each is solved again without that one thing, more roughly and only while time is left."""
    farm, terms = groundwork.farm, solution.problem.terms
    cost = cost_eur(farm, solution.applications)

    def solved(start: Groundwork, kept: Terms) -> list[Application]:
        if (other := solve_terms(start, replace(kept, fill_by_spill=False), QUICK, deadline)).cut_short:
            raise OutOfTime
        return other.applications

    with suppress(OutOfTime, Infeasible):
        for strategy in terms.strategies:
            if strategy == "split-nitrogen":
                deadline.earlier(SCHEDULE_S_PER_BLOCK * len(solution.choices)).require_time()
                other = schedule(solution.problem, solution.choices, split=False)
            else:
                other = solved(groundwork, terms.without([strategy]))
            # This plan is open to the freer problem too.
            gained = score - score_eur(farm, other)
            yield Comparison(strategy, *((cost - cost_eur(farm, other), gained) if gained > 0 else (0, 0)))
        if farm.has_derogation and (plain := Groundwork(farm.model_copy(update={"derogation": False}))).unplanned.legal:
            other = solved(plain, terms)
            yield Comparison("derogation", cost - cost_eur(farm, other), score - score_eur(farm, other))


def _worded(one: Comparison) -> Phrase:
    what = phrase("fertilizer.plan.derogation") if one.name == "derogation" else explanation.term_name(one.name)
    if not (round(one.cost_eur) or round(one.score_eur)):
        return phrase("fertilizer.plan.costs_nothing", what=what)
    slots: dict[str, Slot] = {
        "money": figure(one.cost_eur, "EUR", f"cost of {one.name}", signed=True),
        "missed": figure(one.score_eur - one.cost_eur, "EUR", f"advice missed through {one.name}", signed=True),
    }
    return phrase("fertilizer.plan.costs", what=what, **slots)
