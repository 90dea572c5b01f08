"""Turns a block's yearly totals into dated passes that follow the crop's need."""

from collections.abc import Sequence

import numpy as np

from tools.fertilizer.farm.product import Application
from tools.fertilizer.optimiser.block import Block
from tools.fertilizer.optimiser.highs import SMALL, Deadline, Program, Vector, solve
from tools.fertilizer.optimiser.passes import Pass
from tools.fertilizer.optimiser.problem import Problem
from tools.fertilizer.optimiser.yardstick import EARLY_N_EUR_KG, TIMING_SLACK_SHARE

# The yardstick lets all nitrogen come last. Splitting prices lateness too, at this assumed weight, and so buys passes.
_SPLIT_LATE_N_EUR_KG = 2.0
# Without splitting it only breaks ties.
_LATE_N_EUR_KG = 0.02
# As shares of that weight: a kg off a window's share, and each window by which a kg of sulphur or manure N waits.
_OFF_SHARE, _DELAY_SHARE = 0.06, 0.1
_OPTIONS = SMALL | {"mip_abs_gap": 0.05, "mip_max_nodes": 200}


def schedule(problem: Problem, choices: Sequence[Vector], *, split: bool) -> list[Application]:
    # A budget has counted the passes.
    extra_passes = split and not any(limit.counts_spreading for limit in problem.limits)
    late_eur_kg = _SPLIT_LATE_N_EUR_KG if split else _LATE_N_EUR_KG
    blocks = zip(problem.blocks, choices, strict=True)
    applications = [one for block, choice in blocks for one in _of_block(block, choice, late_eur_kg, extra_passes)]
    return sorted(applications, key=lambda one: one.field)


def _of_block(block: Block, choice: Vector, late_eur_kg: float, extra_passes: bool) -> list[Application]:
    used = np.flatnonzero(block.families @ (choice @ block.families)).tolist()
    timed = [option for option in used if block.options[option][0].slot[1] in ("organic", "nitrogen")]
    steps = _timed(block, choice, timed, late_eur_kg, extra_passes) if timed else []
    steps += [one for option in used if option not in timed for one in _early(block, choice, option)]
    return [
        Application(
            field=site.field.id,
            product=one.product.id,
            amount_kg_ha=round(count * one.handling.step_kg_ha, 9),
            date=one.day,
            method=one.method,
        )
        for site in block.sites
        for one, count in sorted(steps, key=lambda pair: (pair[0].day, pair[0].product.id))
    ]


def _early(block: Block, choice: Vector, option: int) -> list[tuple[Pass, int]]:
    """What holds no nitrogen goes on in equal parts as early as it can. A spray waits for leaves, if it can."""
    total, count, field = int(choice[option]), int(block.passes(choice)[option]), block.sites[0].field
    passes = sorted(block.options[option], key=lambda one: one.method == "spray" and not field.standing(one.day))
    return [(one, total // count + (place < total % count)) for place, one in enumerate(passes[:count])]


def _timed(
    block: Block, choice: Vector, options: Sequence[int], late_eur_kg: float, extra_passes: bool
) -> list[tuple[Pass, int]]:
    """The variables are each pass's on or off, its steps, and then the hinges."""
    passes = [one for option in options for one in block.options[option]]
    owners = np.array([option for option in options for _ in block.options[option]])
    windows, size = np.array([one.slot[0] for one in passes]), len(passes)
    nitrogen = block.nitrogen_per_step
    bends = _timing_hinges(block, float(choice @ nitrogen), late_eur_kg)
    none, unit = np.zeros(size), np.eye(size)
    families = [family for family in block.families.T if family[options].any()]
    rows = [(none, family[owners], family @ choice) for family in families]
    rows += [(-block.most_steps[owners[at]] * unit[at], unit[at], 0) for at in range(size)]
    rows += [(block.fewest_steps[owners[at]] * unit[at], -unit[at], 0) for at in range(size)]
    rows += [(np.array([one.slot == slot for one in passes]), none, 1) for slot in sorted({one.slot for one in passes})]
    if not extra_passes:
        rows += [(family[owners], none, family @ block.passes(choice)) for family in families]
    rows += [(none, sign * nitrogen[owners] * (windows <= window), sign * knee) for window, sign, knee, _ in bends]
    matrix = np.hstack(
        [np.array([np.r_[on, steps] for on, steps, _ in rows], float), np.zeros((len(rows), len(bends)))]
    )
    matrix[len(rows) - len(bends) :, 2 * size :] = -np.eye(len(bends))
    is_manure = np.array([one.slot[1] == "organic" for one in passes])
    delay_eur = _DELAY_SHARE * late_eur_kg * windows * (block.per_step("so3")[owners] + nitrogen[owners] * is_manure)
    program = Program(
        cost=np.r_[block.pass_eur[owners], delay_eur, [weight for *_, weight in bends]],
        upper=np.r_[np.ones(size), block.most_steps[owners], np.full(len(bends), np.inf)],
        rows=matrix,
        limits=np.array([limit for *_, limit in rows], float),
        equalities=len(families),
    )
    if not (answer := solve(program.whole(size), Deadline(np.inf), _OPTIONS)):
        raise RuntimeError("a choice that the block allows could not be scheduled")
    # Rounding the running sum keeps each total, and each pass within its whole-numbered range.
    counts = np.diff(np.floor(np.cumsum(np.r_[0, answer.x[size : 2 * size]]) + 0.501))
    return [(one, int(count)) for one, count in zip(passes, counts, strict=True) if count]


def _timing_hinges(block: Block, planned_kg_ha: float, late_eur_kg: float) -> list[tuple[int, int, float, float]]:
    """For each window: +1 for too much by its end or -1 for too little, from how many kg, and at what weight."""
    site = min(block.sites, key=lambda one: one.advice.kg_ha["n"])
    advised, total = site.advice.kg_ha["n"], planned_kg_ha + site.given_kg_ha("n")
    hinges, share = [], 0.0
    for index, (window, due) in enumerate(zip(site.advice.windows, site.nitrogen_still_due_kg_ha(), strict=False)):
        share += window.n_share
        fair = share * total - site.given_kg_ha("n", window.last_day)
        hinges += [
            (index, 1, due + TIMING_SLACK_SHARE * advised, float(EARLY_N_EUR_KG)),
            (index, -1, fair - TIMING_SLACK_SHARE * total, late_eur_kg),
            (index, 1, fair, _OFF_SHARE * late_eur_kg),
            (index, -1, fair, _OFF_SHARE * late_eur_kg),
        ]
    return hinges
