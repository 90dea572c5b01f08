"""The whole farm as one linear program, with fractions of passes. It gives first prices, and rules out goals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from tools.fertilizer.optimiser.highs import Deadline, Program, Vector, solve
from tools.fertilizer.optimiser.pricing import block_program
from tools.fertilizer.optimiser.problem import Problem


@dataclass(frozen=True)
class Relaxed:
    """`excess` is each limit's usage beyond its room."""

    cost_eur: float
    prices: Vector
    excess: Vector


class Relaxation:
    def __init__(self, problem: Problem) -> None:
        self.problem, blocks = problem, problem.blocks
        posed = [block_program(block, preferences=False) for block in blocks]
        count = len(problem.limits)
        usage = np.hstack(
            [*(one.usage * block.area_ha for one, block in zip(posed, blocks, strict=True)), -np.eye(count)]
        )
        own_rows = sparse.block_diag([*(sparse.csr_array(one.program.rows) for one in posed), np.zeros((0, count))])
        rooms = problem.rooms.copy()
        for block in blocks:
            rooms[block.phosphate_row] -= block.area_ha * block.applied_discount_kg
        self._rows = sparse.vstack([sparse.csr_array(usage), own_rows])
        self._limits = np.concatenate([rooms, *(one.program.limits for one in posed)])
        self._cost = [one.program.cost * block.area_ha for one, block in zip(posed, blocks, strict=True)]
        self._upper = [one.program.upper for one in posed]
        self._fixed_eur = sum(block.fixed_eur * block.area_ha for block in blocks)

    def cheapest(self, penalties_eur: Vector, deadline: Deadline) -> Relaxed | None:
        """A limit may be exceeded at its penalty, unless that is infinite."""
        return self._solve(self._cost, self._fixed_eur, penalties_eur, deadline)

    def nearest(self, soft: Sequence[int], held: Sequence[int], deadline: Deadline) -> Relaxed | None:
        """As near to the `soft` limits as the `held` ones allow, at any cost. The others do not count."""
        penalties = np.zeros(len(self.problem.limits))
        penalties[list(soft)], penalties[list(held)] = self.problem.worths_eur[list(soft)], np.inf
        return self._solve([0 * cost for cost in self._cost], 0, penalties, deadline)

    def _solve(
        self, costs: list[Vector], fixed_eur: float, penalties_eur: Vector, deadline: Deadline
    ) -> Relaxed | None:
        firm, count = np.isinf(penalties_eur), len(penalties_eur)
        cost = np.concatenate([*costs, np.where(firm, 0, penalties_eur)])
        upper = np.concatenate([*self._upper, np.where(firm, 0, np.inf)])
        if not (answer := solve(Program(cost, upper, self._rows, self._limits), deadline, {})):
            return None
        return Relaxed(answer.cost + fixed_eur, np.maximum(answer.prices[:count], 0), answer.x[-count:])
