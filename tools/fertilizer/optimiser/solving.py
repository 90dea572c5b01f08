"""Solves one set of terms: which goals can be reached, what each block gets, and on which days."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial

import numpy as np

from tools.fertilizer.farm.product import Application
from tools.fertilizer.optimiser.block import Block
from tools.fertilizer.optimiser.highs import Deadline, Matrix, Vector
from tools.fertilizer.optimiser.limits import Limit
from tools.fertilizer.optimiser.pricing import best_choices
from tools.fertilizer.optimiser.problem import Groundwork, Problem
from tools.fertilizer.optimiser.relaxation import Relaxation
from tools.fertilizer.optimiser.schedule import schedule
from tools.fertilizer.optimiser.search import Effort, Search
from tools.fertilizer.optimiser.terms import Terms

# Penalties, as multiples of a limit's worth. A goal that is out of reach is approached, but not at any price:
# starving every crop would not reach the nitrogen target either.
_FIRM, _GOAL, _FLOOR_OUT_OF_REACH, _BALANCE_OUT_OF_REACH = 10_000, 100, 5, 0.5
# Assumed: a revision leaves a field alone unless changing it gains this much for the field and for each product.
_CHANGE_EUR_HA, _PRODUCT_CHANGE_EUR_HA = 6, 2
SCHEDULE_S_PER_BLOCK = 0.012


class Infeasible(Exception):
    """The terms cannot all hold: on one block's fields, or on the farm as a whole."""

    def __init__(self, block: Block | None = None) -> None:
        self.block = block


@dataclass(frozen=True)
class Solution:
    problem: Problem
    choices: list[Vector]
    applications: list[Application]
    prices: Vector
    bound_eur: float
    cut_short: bool


def least_choices(problem: Problem, deadline: Deadline) -> list[Vector]:
    """Nothing, unless a wish sets a rate; then what meets it with least use of the farm's limits."""
    prices = _GOAL * problem.worths_eur * [not limit.is_goal and not limit.counts_spreading for limit in problem.limits]
    least = []
    for block in problem.blocks:
        if block.allows(block.nothing[None])[0]:
            least.append(block.nothing)
        elif answer := best_choices(block, prices, deadline):
            least.append(answer[0][(block.usage(answer[0]) @ prices).argmin()])
        else:
            raise Infeasible(block)
    return least


def goals_within_reach(relaxation: Relaxation, deadline: Deadline) -> list[int]:
    """Each goal is tried with the weightier ones held."""
    limits = relaxation.problem.limits
    held = [row for row, limit in enumerate(limits) if not limit.is_goal]
    for row in range(len(held), len(limits)):
        if not (nearest := relaxation.nearest([row], held, deadline)):
            raise Infeasible
        held += [row] if nearest.excess[row] < 1e-6 else []
    return [row for row in held if limits[row].is_goal]


def solve_terms(
    groundwork: Groundwork,
    terms: Terms,
    effort: Effort,
    deadline: Deadline,
    before: Sequence[Application] | None = None,
) -> Solution:
    """Raises OutOfTime only if the deadline passes before there is anything to choose from."""
    problem = groundwork.pose(terms, deadline)
    least, relaxation = least_choices(problem, deadline), Relaxation(problem)
    reachable = goals_within_reach(relaxation, deadline)
    if _may_fill_by_spill(problem, reachable):
        spilling = Relaxation(groundwork.pose(replace(terms, fill_by_spill=True), deadline))
        if len(more := goals_within_reach(spilling, deadline)) > len(reachable):
            problem, relaxation, reachable = spilling.problem, spilling, more
            least = least_choices(problem, deadline)
    firm = np.array([not limit.is_goal for limit in problem.limits])
    penalties = problem.worths_eur * [_penalty(limit, row in reachable) for row, limit in enumerate(problem.limits)]
    if not (relaxed := relaxation.cheapest(np.where(firm, np.inf, penalties), deadline)):
        raise Infeasible

    search = Search(problem, penalties, np.minimum(relaxed.prices, penalties), least)
    deadline = deadline.earlier(SCHEDULE_S_PER_BLOCK * len(problem.blocks))
    search.generate(effort, deadline.earlier(0.1 * max(deadline.left_s, 0)))
    if before is not None:
        earlier = {block: _as_choice(block, before) for block in problem.blocks}
        search.stay_near(list(earlier.values()), partial(_reluctance, earlier))
    choices = search.choose(effort, deadline)
    usage = problem.usage(choices)
    if (usage > problem.rooms + 1e-4)[firm].any():
        if (problem.usage(least) > problem.rooms + 1e-4)[firm].any():
            raise Infeasible
        # Only a search that was cut short can end here.
        choices, usage, search.cut_short = least, problem.usage(least), True

    # Where a goal is missed, the bound is for plans that come as near to it.
    rooms = np.where(firm, problem.rooms, np.maximum(problem.rooms, usage))
    relaxed_eur = relaxed.cost_eur - float(relaxed.prices @ (rooms - problem.rooms))
    applications = schedule(problem, choices, split="split-nitrogen" in terms.strategies)
    bound_eur = max(search.bound_eur(rooms), relaxed_eur)
    return Solution(problem, choices, applications, search.prices, bound_eur, search.cut_short)


def _penalty(limit: Limit, reachable: bool) -> float:
    if not limit.is_goal or reachable:
        return _GOAL if limit.is_goal else _FIRM
    return _BALANCE_OUT_OF_REACH if limit.term == "nitrogen-balance" else _FLOOR_OUT_OF_REACH


def _may_fill_by_spill(problem: Problem, reachable: Sequence[int]) -> bool:
    """Renure beyond its own norm fills the manure space too."""
    unfilled = any(one.term == "fill-manure-space" and row not in reachable for row, one in enumerate(problem.limits))
    return unfilled and any(option[0].product.code.renure_2026 for block in problem.blocks for option in block.options)


def _as_choice(block: Block, applications: Sequence[Application]) -> Vector:
    """An earlier plan's totals on the block's first field, as far as the block still offers those products."""
    options: dict[str, list[tuple[date, int]]] = defaultdict(list)
    for option, passes in enumerate(block.options):
        options[passes[0].product.id] += [(one.day, option) for one in passes]
    choice = block.nothing
    for one in applications:
        if one.field == block.sites[0].field.id and options[one.product]:
            _, option = min((abs(day - one.date), option) for day, option in options[one.product])
            choice[option] += round(one.amount_kg_ha / block.step_kg[option])
    return choice


def _reluctance(earlier: dict[Block, Vector], block: Block, choices: Matrix) -> Vector:
    changed = ((choices - earlier[block]) @ block.families != 0).sum(axis=1)
    return np.asarray(_CHANGE_EUR_HA * (changed > 0) + _PRODUCT_CHANGE_EUR_HA * changed, float)
