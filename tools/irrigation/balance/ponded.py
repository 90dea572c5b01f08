"""The daily water balance of a paddy, by the depth of its standing water."""

from dataclasses import dataclass

import numpy as np

from tools.irrigation.balance.root_zone import stress_coefficient
from tools.irrigation.records import Daily


@dataclass(frozen=True)
class Pond:
    eta_mm: Daily
    percolation_mm: Daily
    overflow_mm: Daily
    # At the end of each day. Below zero the water has gone, and the soil lacks that much.
    level_mm: Daily


def ponded_balance(
    start_mm: Daily,
    etc_mm: Daily,
    water_mm: Daily,
    taw_mm: Daily,
    raw_mm: Daily,
    percolation_mm: Daily,
    bund_mm: float,
) -> Pond:
    """`start_mm` is the level before the first day. Only standing water percolates, at most `percolation_mm` a day."""
    pond = Pond(np.empty_like(etc_mm), np.empty_like(etc_mm), np.empty_like(etc_mm), np.empty_like(etc_mm))
    level_mm = start_mm
    for day in range(len(etc_mm)):
        wanted_mm = stress_coefficient(-level_mm, taw_mm[day], raw_mm[day]) * etc_mm[day]
        level_mm = level_mm + water_mm[day]
        pond.eta_mm[day] = np.minimum(wanted_mm, level_mm + taw_mm[day])
        level_mm = level_mm - pond.eta_mm[day]
        pond.percolation_mm[day] = np.minimum(np.maximum(level_mm, 0), percolation_mm[day])
        level_mm = level_mm - pond.percolation_mm[day]
        pond.overflow_mm[day] = np.maximum(level_mm - bund_mm, 0)
        level_mm = pond.level_mm[day] = np.minimum(level_mm, bund_mm)
    return pond
