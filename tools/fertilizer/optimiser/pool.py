"""The choices found so far for each block, and the best way to take one of each within the farm's limits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy import sparse

from tools.fertilizer.optimiser.block import Block
from tools.fertilizer.optimiser.highs import SMALL, Deadline, Matrix, Program, Vector, solve
from tools.fertilizer.optimiser.problem import Problem

# What changing a block to each of some choices costs beside the score, per hectare.
Reluctance = Callable[[Block, Matrix], Vector]

_NUDGES = np.array([-4, -2, -1, 1, 2, 4])
_PRESSURES = (0.01, 0.03, 0.1, 0.3, 1, 3, 10)
_WORTH_A_SWAP_EUR = 0.01
_INTEGER_OPTIONS = SMALL | {"mip_rel_gap": 2e-4, "mip_max_nodes": 150, "mip_heuristic_effort": 0.1}


@dataclass(frozen=True)
class Shelf:
    """One block's choices, with the score and usage of each for the block's whole area."""

    choices: Matrix
    scores: Vector
    usage: Matrix

    def reduced(self, prices: Vector) -> Vector:
        priced = self.scores + self.usage @ prices
        return priced - float(priced.min())

    def only(self, kept: np.ndarray) -> "Shelf":
        return Shelf(self.choices[kept], self.scores[kept], self.usage[kept])


@dataclass(frozen=True)
class Blend:
    """A weight for each choice on each shelf."""

    cost_eur: float
    prices: Vector
    weights: list[Vector]


def shelve(block: Block, choices: Matrix, reluctance: Reluctance | None = None) -> Shelf:
    """Those that the block allows, each once."""
    places = list({choice.tobytes(): place for place, choice in enumerate(choices + 0.0)}.values())
    choices = choices[places]
    choices = choices[block.allows(choices)]
    scores = block.score(choices) + (reluctance(block, choices) if reluctance else 0)
    return Shelf(choices, scores * block.area_ha, block.usage(choices) * block.area_ha)


def neighbours(block: Block, choice: Vector) -> Matrix:
    """The choice, and what becomes of it by changing one or two totals, or by giving one's nitrogen as another."""
    unit = np.eye(len(choice))
    moves = [
        np.outer(
            [*_NUDGES, -choice[option], -choice[option] // 4, -choice[option] // 8, choice[option] // 4], unit[option]
        )
        for option in np.flatnonzero(choice)
    ]
    pairs = [(first[:, None] + second).reshape(-1, len(choice)) for first, second in combinations(moves, 2)]
    nitrogen = block.nitrogen_per_step
    takers = np.flatnonzero(nitrogen)
    swaps = [
        unit[takers] * np.round(choice[giver] * nitrogen[giver] / nitrogen[takers])[:, None] - choice * unit[giver]
        for giver in np.flatnonzero(choice * nitrogen)
    ]
    return choice + np.vstack([0 * choice, unit * block.fewest_steps, *moves, *pairs, *swaps])


def promising(shelf: Shelf, prices: Vector, worths_eur: Vector, most: int) -> Shelf:
    """The best at these prices, and the best at each price moved a little or a lot."""
    shifts = np.vstack([np.diag(worths_eur * size) for size in (-0.4, -0.1, 0.1, 0.4, 2)])
    priced = shelf.scores[:, None] + shelf.usage @ np.maximum(prices + shifts, 0).T
    return shelf.only(np.union1d(priced.argmin(axis=0), np.argsort(shelf.reduced(prices), kind="stable")[:most]))


def blend(problem: Problem, shelves: Sequence[Shelf], lowest: Vector, highest: Vector, deadline: Deadline) -> Blend:
    """Fractions of choices are allowed. The limits' prices are kept between `lowest` and `highest`."""
    answer = solve(_program(problem, shelves, lowest, highest), deadline, {"presolve": "off"})
    if not answer:
        raise RuntimeError("a blend of choices is always feasible")
    weights = np.split(answer.x, np.cumsum([len(shelf.scores) for shelf in shelves]))[:-1]
    cost_eur = answer.cost + sum(float(shelf.scores.min()) for shelf in shelves)
    return Blend(cost_eur, np.maximum(answer.prices[len(shelves) :], 0) * problem.worths_eur, weights)


def repair(
    problem: Problem, shelves: Sequence[Shelf], start: Sequence[int], prices: Vector, penalties_eur: Vector
) -> list[int]:
    """Swaps one choice at a time while that pays. The price of excess rises by degrees, so cheap cures go first."""
    sizes = [len(shelf.scores) for shelf in shelves]
    firsts, owners = np.cumsum([0, *sizes[:-1]]), np.repeat(np.arange(len(shelves)), sizes)
    scores, usage = np.concatenate([one.scores for one in shelves]), np.vstack([one.usage for one in shelves])
    taken = firsts + start
    for pressure in (*_PRESSURES, np.inf):
        weights = np.minimum(prices + pressure * problem.worths_eur, penalties_eur)
        while True:
            over = usage[taken].sum(axis=0) - problem.rooms
            over_then = over + usage - usage[taken][owners]
            change = scores - scores[taken][owners] + (np.maximum(over_then, 0) - np.maximum(over, 0)) @ weights
            if change[best := change.argmin()] > -_WORTH_A_SWAP_EUR:
                break
            taken[owners[best]] = best
    return list(map(int, taken - firsts))


def pick(
    problem: Problem, shelves: Sequence[Shelf], penalties_eur: Vector, start: Sequence[int], deadline: Deadline
) -> list[int]:
    """One choice from each shelf, no worse than `start`."""
    program = _program(problem, shelves, 0 * penalties_eur, penalties_eur).whole(
        sum(len(one.scores) for one in shelves)
    )
    taken = [np.arange(len(shelf.scores)) == place for shelf, place in zip(shelves, start, strict=True)]
    used = sum(shelf.usage[place] for shelf, place in zip(shelves, start, strict=True))
    over = np.maximum(used - problem.rooms, 0) * problem.worths_eur
    answer = solve(program, deadline, _INTEGER_OPTIONS, np.concatenate([*taken, over, 0 * over]))
    if not answer:
        return list(start)
    return [int(part.argmax()) for part in np.split(answer.x, np.cumsum([len(one) for one in taken]))[:-1]]


def _program(problem: Problem, shelves: Sequence[Shelf], lowest: Vector, highest: Vector) -> Program:
    """Each limit's row is scaled to euros by its worth. Room can be bought at `highest` and sold at `lowest`."""
    sizes, worths = [len(shelf.scores) for shelf in shelves], problem.worths_eur
    count, trade = sum(sizes), np.eye(len(worths))
    owners = np.repeat(np.arange(len(shelves)), sizes)
    one_each = sparse.csr_array((np.ones(count), (owners, np.arange(count))), (len(shelves), count + 2 * len(worths)))
    usage = np.hstack([*(shelf.usage.T * worths[:, None] for shelf in shelves), -trade, trade])
    return Program(
        cost=np.concatenate([*(one.scores - one.scores.min() for one in shelves), highest / worths, -lowest / worths]),
        upper=np.concatenate([np.ones(count), np.full(len(worths), np.inf), np.where(lowest > 0, np.inf, 0)]),
        rows=sparse.vstack([one_each, sparse.csr_array(usage)]),
        limits=np.concatenate([np.ones(len(shelves)), problem.rooms * worths]),
        equalities=len(shelves),
    )
