"""Finds out what stands in the way: of wishes that cannot all hold, and of a goal that was missed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from tools.fertilizer.farm.field import Field
from tools.fertilizer.optimiser.highs import Deadline, OutOfTime
from tools.fertilizer.optimiser.limits import Limit
from tools.fertilizer.optimiser.problem import Groundwork, Problem
from tools.fertilizer.optimiser.relaxation import Relaxation, Relaxed
from tools.fertilizer.optimiser.solving import Infeasible, goals_within_reach, least_choices
from tools.fertilizer.optimiser.terms import Term, Terms

_NOTICEABLE = 1e-3


@dataclass(frozen=True)
class Obstacles:
    """With no limit and no other term, field practice is what is left: windows, legal periods and machine rates."""

    terms: Sequence[Term]
    limits: Sequence[Limit] = ()
    fields: Sequence[Field] = ()


def conflict(groundwork: Groundwork, terms: Terms, cause: Infeasible, deadline: Deadline) -> Obstacles:
    """Drops each term that the conflict can do without, so that all that remain are needed for it."""
    fields = [site.field for site in cause.block.sites] if cause.block else []
    scope = groundwork.only(fields) if fields else groundwork

    def overrun(kept: Terms) -> tuple[Problem, Relaxed | None] | None:
        """None if the terms can hold."""
        problem = scope.pose(kept, deadline)
        try:
            least = least_choices(problem, deadline)
        except Infeasible:
            return problem, None
        firm = [row for row, limit in enumerate(problem.limits) if not limit.is_goal]
        if fields or (problem.usage(least) <= problem.rooms + 1e-4)[firm].all():
            return None
        return problem, Relaxation(problem).nearest(firm, [], deadline)

    limits: list[Limit] = []
    with suppress(OutOfTime):
        for term in terms.each:
            if overrun(terms.without([term])):
                terms = terms.without([term])
        if (found := overrun(terms)) and found[1]:
            limits = [limit for limit in _priced(found[0], found[1]) if not limit.term]
    return Obstacles(terms.each, limits, fields)


def why_missed(groundwork: Groundwork, problem: Problem, goal: Limit, deadline: Deadline) -> Obstacles:
    """The limits that hold the goal back, and the other terms without which it would come nearer."""

    def nearest(posed: Problem) -> Relaxed | None:
        relaxation = Relaxation(posed)
        row = next(row for row, limit in enumerate(posed.limits) if limit.is_goal and limit.term == goal.term)
        held = [
            *(at for at, one in enumerate(posed.limits) if not one.is_goal),
            *goals_within_reach(relaxation, deadline),
        ]
        return relaxation.nearest([row], [at for at in held if at != row], deadline)

    limits: list[Limit] = []
    terms: list[Term] = []
    with suppress(OutOfTime):
        if (best := nearest(problem)) and best.cost_eur > _NOTICEABLE:
            limits = [limit for limit in _priced(problem, best) if not limit.term]
            for term in problem.terms.each:
                if term in (goal.term, "split-nitrogen"):
                    continue
                relieved = nearest(groundwork.pose(problem.terms.without([term]), deadline))
                if relieved and relieved.cost_eur < (1 - _NOTICEABLE) * best.cost_eur:
                    terms.append(term)
    return Obstacles(terms, limits)


def _priced(problem: Problem, relaxed: Relaxed) -> list[Limit]:
    shares = zip(problem.limits, relaxed.prices / problem.worths_eur, strict=True)
    return [limit for limit, share in shares if share > _NOTICEABLE]
