"""Several blocks as one program, in which steps may be fractions.

With fractions of passes too, it gives the whole farm's first prices and rules out goals. With whole passes, it
settles a few blocks whose smallest passes are too coarse for prices to share out.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tools.fertilizer.optimiser.highs import SMALL, Deadline, Matrix, Program, Vector, solve
from tools.fertilizer.optimiser.pricing import block_program
from tools.fertilizer.optimiser.problem import Problem

_JOINT_OPTIONS = SMALL | {"presolve": "on", "mip_rel_gap": 2e-3, "mip_max_nodes": 300, "mip_heuristic_effort": 0.1}


@dataclass(frozen=True)
class Relaxed:
    """`excess` is each limit's usage beyond its room."""

    cost_eur: float
    prices: Vector
    excess: Vector


class Relaxation:
    def __init__(self, problem: Problem, *, preferences: bool = False) -> None:
        self.problem, count = problem, len(problem.limits)
        self._parts = [(block, block_program(block, preferences=preferences)) for block in problem.blocks]
        usage = np.hstack([*(one.usage * block.area_ha for block, one in self._parts), -np.eye(count)])
        own_rows = [sparse.csr_array(one.program.rows) for _, one in self._parts]
        rooms = problem.rooms.copy()
        for block in problem.blocks:
            rooms[block.phosphate_row] -= block.area_ha * block.applied_discount_kg
        self._rows = sparse.vstack([sparse.csr_array(usage), sparse.block_diag([*own_rows, np.zeros((0, count))])])
        self._limits = np.concatenate([rooms, *(one.program.limits for _, one in self._parts)])
        self._cost = np.concatenate([[], *(one.program.cost * block.area_ha for block, one in self._parts)])
        self._fixed_eur = sum(block.fixed_eur * block.area_ha for block in problem.blocks)

    def cheapest(self, penalties_eur: Vector, deadline: Deadline) -> Relaxed | None:
        """A limit may be exceeded at its penalty, unless that is infinite."""
        return self._solve(self._cost, self._fixed_eur, penalties_eur, deadline)

    def nearest(self, soft: Sequence[int], held: Sequence[int], deadline: Deadline) -> Relaxed | None:
        """As near to the `soft` limits as the `held` ones allow, at any cost. The others do not count."""
        penalties = np.zeros(len(self.problem.limits))
        penalties[list(soft)], penalties[list(held)] = self.problem.worths_eur[list(soft)], np.inf
        return self._solve(0 * self._cost, 0, penalties, deadline)

    def with_whole_passes(self, penalties_eur: Vector, deadline: Deadline) -> tuple[list[Matrix], float] | None:
        """Choices for each block, and a bound on their score with the penalties."""
        passes = [np.arange(len(one.program.cost)) < len(one.kept) for _, one in self._parts]
        whole = np.concatenate([*passes, np.zeros(len(penalties_eur), bool)])
        if not (answer := solve(self._program(self._cost, penalties_eur, whole), deadline, _JOINT_OPTIONS)):
            return None
        parts = zip(self._parts, np.split(answer.x, np.cumsum(list(map(len, passes)))), strict=False)
        return [one.roundings(block, x) for (block, one), x in parts], answer.bound + self._fixed_eur

    def _program(self, cost: Vector, penalties_eur: Vector, integers: np.ndarray | None = None) -> Program:
        firm = np.isinf(penalties_eur)
        upper = np.concatenate([*(one.program.upper for _, one in self._parts), np.where(firm, 0, np.inf)])
        return Program(np.r_[cost, np.where(firm, 0, penalties_eur)], upper, self._rows, self._limits, integers)

    def _solve(self, cost: Vector, fixed_eur: float, penalties_eur: Vector, deadline: Deadline) -> Relaxed | None:
        if not (answer := solve(self._program(cost, penalties_eur), deadline, {})):
            return None
        count = len(penalties_eur)
        return Relaxed(answer.cost + fixed_eur, np.maximum(answer.prices[:count], 0), answer.x[-count:])
