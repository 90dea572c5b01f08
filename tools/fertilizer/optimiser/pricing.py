"""A block's best choice when every limit has a price."""

from dataclasses import dataclass

import numpy as np

from tools.fertilizer.optimiser.block import Block
from tools.fertilizer.optimiser.highs import SMALL, Deadline, Matrix, Program, Vector, solve

# The search stops this near to proof, and its bound stays valid. A node limit, unlike a time limit, is repeatable.
_OPTIONS = SMALL | {"mip_abs_gap": 0.1, "mip_max_nodes": 2000, "mip_pool_soft_limit": 1}
_MOST_ROUNDED = 8


@dataclass(frozen=True)
class BlockProgram:
    """Its variables are passes and steps of the `kept` options, then the hinges, then the discounts."""

    program: Program
    usage: Matrix
    kept: np.ndarray
    fixed_eur: float

    def roundings(self, block: Block, x: Vector) -> Matrix:
        """Each way to round a solution's totals to whole steps that the block allows."""
        totals = block.nothing
        totals[self.kept] = np.round(x[len(self.kept) : 2 * len(self.kept)], 4)
        choices = np.round(totals)[None]
        for option in np.flatnonzero(totals % 1)[:_MOST_ROUNDED]:
            choices = np.vstack([choices, choices])
            choices[:, option] = np.repeat([np.floor(totals[option]), np.ceil(totals[option])], len(choices) // 2)
        return np.asarray(choices[block.allows(choices)])


def block_program(block: Block, prices: Vector | None = None, *, preferences: bool = True) -> BlockProgram:
    """With prices, the options that cannot pay at those prices are left out."""
    hinges, discounts = block.hinges, block.discounts
    step_eur = block.step_eur + block.preference_eur * preferences
    ceiling = block.most_steps * block.most_passes
    if prices is not None:
        ceiling = _worthwhile_steps(block, step_eur, prices, ceiling)
    kept = np.flatnonzero(ceiling)
    size, bends, cuts = len(kept), len(hinges.knees), len(discounts.caps)
    passes, steps = slice(size), slice(size, 2 * size)
    parts = [
        ({"steps": np.eye(size), "passes": -np.diag(np.minimum(block.most_steps, ceiling)[kept])}, np.zeros(size)),
        ({"steps": -np.eye(size), "passes": np.diag(block.fewest_steps[kept])}, np.zeros(size)),
        ({"steps": hinges.rows[:, kept], "hinges": -np.eye(bends)}, hinges.knees),
        ({"steps": -discounts.rows[:, kept], "discounts": np.eye(cuts)}, discounts.applied),
        ({"steps": block.step_rows[:, kept]}, block.step_limits),
        ({"passes": block.pass_rows[:, kept]}, block.pass_limits),
    ]
    places = {"steps": steps, "passes": passes, "hinges": slice(2 * size, 2 * size + bends)}
    places["discounts"] = slice(2 * size + bends, None)
    limits = np.concatenate([limit for _, limit in parts])
    rows, top = np.zeros((len(limits), 2 * size + bends + cuts)), 0
    for entries, limit in parts:
        for place, values in entries.items():
            rows[top : top + len(limit), places[place]] = values
        top += len(limit)
    usage = np.zeros((len(block.step_usage), rows.shape[1]))
    usage[:, steps], usage[:, passes] = block.step_usage[:, kept], block.pass_usage[:, kept]
    usage[block.phosphate_row, places["discounts"]] = -discounts.weights
    cost = np.concatenate([block.pass_eur[kept], step_eur[kept], hinges.weights, np.zeros(cuts)])
    upper = np.concatenate([block.passes(ceiling)[kept], ceiling[kept], np.full(bends, np.inf), discounts.caps])
    fixed_eur = block.fixed_eur
    if prices is not None:
        cost, fixed_eur = cost + prices @ usage, fixed_eur + prices[block.phosphate_row] * block.applied_discount_kg
    return BlockProgram(Program(cost, upper, rows, limits), usage, kept, fixed_eur)


def best_choices(
    block: Block, prices: Vector, deadline: Deadline, *, preferences: bool = True
) -> tuple[Matrix, float] | None:
    """Choices near the best, and a bound that no choice's priced score is below. None if the block has no choice.

    Whole steps as integers treble the time, so totals are solved as fractions and then rounded every way.
    """
    posed = block_program(block, prices, preferences=preferences)
    size = len(posed.kept)
    for integers in (size, 2 * size):
        if not (answer := solve(posed.program.whole(integers), deadline, _OPTIONS)):
            return None
        if len(choices := posed.roundings(block, answer.x)):
            return choices, answer.bound + posed.fixed_eur
    return None


def _worthwhile_steps(block: Block, step_eur: Vector, prices: Vector, ceiling: Vector) -> Vector:
    """Each option is worth most on a field that gets nothing else, so what does not pay there never does."""
    hinges, discounts = block.hinges, block.discounts
    linear = step_eur + prices @ block.step_usage - prices[block.phosphate_row] * (discounts.weights @ discounts.rows)
    with np.errstate(divide="ignore", invalid="ignore"):
        bends = np.nan_to_num(hinges.knees / hinges.rows.T, posinf=0, neginf=0)
    levels = np.column_stack([np.floor(bends), np.ceil(bends), block.fewest_steps, ceiling])
    levels = np.sort(np.clip(levels, block.fewest_steps[:, None], ceiling[:, None]))
    over = levels[:, :, None] * hinges.rows.T[:, None, :] - hinges.knees
    change = levels * linear[:, None] + (np.maximum(over, 0) - np.maximum(-hinges.knees, 0)) @ hinges.weights
    best = levels[np.arange(len(levels)), change.argmin(axis=1)]
    best = np.maximum(best, block.passes(best) * block.fewest_steps)
    pays = change.min(axis=1) + block.pass_eur + prices @ block.pass_usage < 0
    return np.where((block.step_rows < 0).any(axis=0), ceiling, best * pays)
