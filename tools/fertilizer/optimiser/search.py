"""Column generation: price the limits, let each block answer, and repeat. Then take one choice for each block.

Rounds and nodes are counted, never timed, so the same input gives the same plan unless the deadline cuts in.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tools.fertilizer.optimiser.highs import Deadline, Matrix, OutOfTime, Vector
from tools.fertilizer.optimiser.pool import Reluctance, blend, neighbours, pick, promising, repair, shelve
from tools.fertilizer.optimiser.pricing import best_choices
from tools.fertilizer.optimiser.problem import Problem
from tools.fertilizer.optimiser.relaxation import Relaxation


@dataclass(frozen=True)
class Effort:
    """Rounds and picks each end once they can gain no more than `share` of the score."""

    most_rounds: int
    most_picks: int
    share: float


THOROUGH, QUICK = Effort(16, 4, 0.002), Effort(10, 1, 0.01)
# At first a price may move by these shares of its limit's worth and of itself. Free prices swing widely.
_STRIDE_OF_WORTH, _STRIDE_OF_PRICE = 0.02, 0.1
_BLOCKS_IN_A_PICK, _CHOICES_IN_A_PICK = 24, 600
# Few fields, or large ones, can leave a gap that prices do not close.
_JOINTLY_FROM_SHARE, _BLOCKS_SOLVED_JOINTLY = 0.008, 10


class Search:
    """`penalties_eur` is the cost of exceeding each limit by a unit, and `least` the least that each block can get."""

    def __init__(self, problem: Problem, penalties_eur: Vector, prices: Vector, least: Sequence[Vector]) -> None:
        self.problem, self.penalties_eur, self.prices, self.least = problem, penalties_eur, prices, least
        self.shelves = [shelve(block, one[None]) for block, one in zip(problem.blocks, least, strict=True)]
        self.cut_short = False
        self._reluctance: Reluctance | None = None
        # Prices, each with the least that all blocks together can score at them.
        self._proofs: list[tuple[Vector, float]] = []

    def bound_eur(self, rooms: Vector) -> float:
        """No plan within these rooms, which are at least the problem's own, scores less."""
        return max((least_eur - float(prices @ rooms) for prices, least_eur in self._proofs), default=-np.inf)

    def generate(self, effort: Effort, deadline: Deadline) -> None:
        try:
            self._generate(effort, deadline)
        except OutOfTime:
            self.cut_short = True

    def _generate(self, effort: Effort, deadline: Deadline) -> None:
        problem, centre, best_eur = self.problem, self.prices, -np.inf
        steered = any(block.preference_eur.any() for block in problem.blocks)
        stride = _STRIDE_OF_WORTH * problem.worths_eur + _STRIDE_OF_PRICE * centre
        for _ in range(effort.most_rounds):
            self._ask_blocks(deadline, preferences=steered)
            found_eur = sum(float((shelf.scores + shelf.usage @ self.prices).min()) for shelf in self.shelves)
            if (found_eur := found_eur - float(self.prices @ problem.rooms)) > best_eur:
                centre, best_eur = self.prices, found_eur
            lowest, highest = np.maximum(centre - stride, 0), np.minimum(centre + stride, self.penalties_eur)
            blended = blend(problem, self.shelves, lowest, highest, deadline)
            self.prices = blended.prices
            held_back = np.isclose(self.prices, highest, atol=0) & (highest < self.penalties_eur)
            held_back |= np.isclose(self.prices, lowest, atol=0) & (lowest > 0)
            if not held_back.any() and blended.cost_eur - best_eur <= effort.share * abs(blended.cost_eur):
                break
            stride = np.where(held_back, 3 * stride, stride)
        if steered:
            self._ask_blocks(deadline, preferences=False)

    def _ask_blocks(self, deadline: Deadline, *, preferences: bool) -> None:
        answers: dict[bytes, tuple[Matrix, float]] = {}
        least_eur = 0.0
        for place, block in enumerate(self.problem.blocks):
            if block.signature not in answers:
                if not (answer := best_choices(block, self.prices, deadline, preferences=preferences)):
                    raise RuntimeError("a block that had a choice has none")
                rounded = shelve(block, answer[0])
                best = rounded.choices[rounded.reduced(self.prices).argmin()]
                answers[block.signature] = self._near(place, best, self.prices, 3), answer[1]
            choices, least_eur_ha = answers[block.signature]
            least_eur += least_eur_ha * block.area_ha
            self._add(place, choices)
        if not preferences:
            self._proofs.append((self.prices, least_eur))

    def stay_near(self, before: Sequence[Vector], reluctance: Reluctance) -> None:
        """`before` holds each block's choice in the plan that is being revised."""
        self._reluctance = reluctance
        for place, choice in enumerate(before):
            self._add(place, np.vstack([choice, self._near(place, choice, self.prices, 8)]))

    def choose(self, effort: Effort, deadline: Deadline) -> list[Vector]:
        if not (problem := self.problem).blocks:
            return []
        start = [int(shelf.reduced(self.prices).argmin()) for shelf in self.shelves]
        try:
            blended = blend(problem, self.shelves, 0 * self.prices, self.penalties_eur, deadline)
        except OutOfTime:
            self.cut_short = True
            return self._repaired(start, self.prices)
        chosen = self._repaired([int(weights.argmax()) for weights in blended.weights], blended.prices)
        split = [place for place, weights in enumerate(blended.weights) if weights.max() < 1 - 1e-6]
        others = [place for place in range(len(chosen)) if place not in split]
        turns = max(-(-len(others) // _BLOCKS_IN_A_PICK), 1)
        try:
            for turn in range(effort.most_picks):
                if self._cost_eur(chosen) - blended.cost_eur <= effort.share * abs(blended.cost_eur):
                    break
                chosen = self._picked(chosen, [*split, *others[turn % turns :: turns]], blended.prices, deadline)
            if self._cost_eur(chosen) - blended.cost_eur > _JOINTLY_FROM_SHARE * abs(blended.cost_eur):
                chosen = self._jointly(chosen, [*split, *others][:_BLOCKS_SOLVED_JOINTLY], blended.prices, deadline)
        except OutOfTime:
            self.cut_short = True
        return chosen

    def _jointly(
        self, chosen: Sequence[Vector], free: Sequence[int], prices: Vector, deadline: Deadline
    ) -> list[Vector]:
        """Solves some blocks as one program, in the room that the others leave."""
        problem, steered = self.problem, any(block.preference_eur.any() for block in self.problem.blocks)
        part = replace(problem, blocks=[problem.blocks[place] for place in free])
        rooms = problem.rooms - problem.usage(chosen) + part.usage([chosen[place] for place in free])
        limits = [replace(limit, room=room) for limit, room in zip(problem.limits, rooms, strict=True)]
        joint = Relaxation(replace(part, limits=limits), preferences=True).with_whole_passes(
            self.penalties_eur, deadline
        )
        if not joint:
            return list(chosen)
        if len(free) == len(chosen) and not steered:
            self._proofs.append((self.penalties_eur, joint[1] + float(self.penalties_eur @ problem.rooms)))
        moved = list(chosen)
        for place, choices in zip(free, joint[0], strict=True):
            self._add(place, choices)
            moved[place] = choices[0] if len(choices) else chosen[place]
        start = [
            int((one.choices == choice).all(axis=1).argmax()) for one, choice in zip(self.shelves, moved, strict=True)
        ]
        return min(
            [list(chosen), self._picked(self._repaired(start, prices), free, prices, deadline)], key=self._cost_eur
        )

    def _cost_eur(self, chosen: Sequence[Vector]) -> float:
        blocks = zip(self.problem.blocks, chosen, strict=True)
        scores = sum(float(shelve(block, one[None], self._reluctance).scores[0]) for block, one in blocks)
        return scores + float(np.maximum(self.problem.usage(chosen) - self.problem.rooms, 0) @ self.penalties_eur)

    def _repaired(self, start: Sequence[int], prices: Vector) -> list[Vector]:
        places = repair(self.problem, self.shelves, start, prices, self.penalties_eur)
        return [shelf.choices[place] for shelf, place in zip(self.shelves, places, strict=True)]

    def _picked(
        self, chosen: Sequence[Vector], free: Sequence[int], prices: Vector, deadline: Deadline
    ) -> list[Vector]:
        """The best combination for some blocks, among their choices and the near neighbours of the present ones."""
        for place in free:
            self._add(place, self._near(place, chosen[place], prices, 25))
        shelves, start = [], []
        for place, shelf in enumerate(self.shelves):
            present = (shelf.choices == chosen[place]).all(axis=1)
            kept = present.copy()
            if place in free:
                kept |= (shelf.choices == self.least[place]).all(axis=1)
                kept[np.argsort(shelf.reduced(prices), kind="stable")[: _CHOICES_IN_A_PICK // len(free)]] = True
            shelves.append(shelf.only(kept))
            start.append(int(present[kept].argmax()))
        picked = pick(self.problem, shelves, self.penalties_eur, start, deadline)
        return min(
            [list(chosen), [one.choices[at] for one, at in zip(shelves, picked, strict=True)]], key=self._cost_eur
        )

    def _near(self, place: int, choice: Vector, prices: Vector, most: int) -> Matrix:
        block = self.problem.blocks[place]
        around = shelve(block, neighbours(block, choice), self._reluctance)
        return (promising(around, prices, self.problem.worths_eur, most) if len(around.scores) else around).choices

    def _add(self, place: int, choices: Matrix) -> None:
        together = np.vstack([self.shelves[place].choices, choices])
        self.shelves[place] = shelve(self.problem.blocks[place], together, self._reluctance)
