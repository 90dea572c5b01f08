"""Runs the balances up to this morning, and on through a week without rain."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tools.irrigation.advice.starts import Start
from tools.irrigation.advice.window import Window
from tools.irrigation.balance.growth import growth
from tools.irrigation.balance.ponded import ponded_balance
from tools.irrigation.balance.root_zone import (
    readily_available_mm,
    root_zone_balance,
    stress_coefficient,
    total_available_mm,
)
from tools.irrigation.figures import paddy_rules

# The most that a missing day can have held.
_MOST_ET0_MM = 15.0
_MOST_RAIN_MM = 1000.0
_LIKELY_CHANCE = 0.6
# Less than this dries off leaves and topsoil.
_USEFUL_RAIN_MM = 2.0


class Outlook(NamedTuple):
    """Lists start with today."""

    # Each morning's depletion, with one more than there are days. Standing water makes it negative.
    short_mm: list[float]
    taw_mm: list[float]
    raw_mm: list[float]
    et0_mm: list[float]
    etc_mm: list[float]
    likely_rain_mm: list[float]
    # This morning's, from 0 for none to 1 at the wilting point.
    stress: float
    has_forecast: bool


def outlooks(starts: Sequence[Start], window: Window) -> list[Outlook]:
    groups: dict[bool, list[int]] = {}
    for index, start in enumerate(starts):
        groups.setdefault(start.ponded, []).append(index)
    found: dict[int, Outlook] = {}
    for indexes in groups.values():
        found.update(zip(indexes, _run([starts[index] for index in indexes], window), strict=True))
    return [found[index] for index in range(len(starts))]


def _run(starts: Sequence[Start], window: Window) -> list[Outlook]:
    columns = [window.column_of[start.weather] for start in starts]
    first_rows = np.array([window.row_of(start.since) for start in starts])
    first = first_rows.min()
    rows, today = np.arange(first, len(window.days))[:, None], window.today - first
    # Until its own start, a column stands still.
    running = rows >= first_rows
    sown_rows = np.array([window.row_of(start.plot.sown_on) for start in starts], float)
    kc, root_m = growth([start.crop for start in starts], np.maximum(rows, first_rows) - sown_rows)

    wettest = np.array([start.wettest for start in starts])
    et0_mm, rain_mm = window.et0_mm[first:, columns], window.rain_mm[first:, columns]
    et0_mm = np.where(np.isnan(et0_mm), np.where(wettest, 0, _MOST_ET0_MM), et0_mm)
    etc_mm = kc * et0_mm * running
    water_mm = np.where(np.isnan(rain_mm), wettest * _MOST_RAIN_MM, rain_mm) * (running & (rows < window.today))

    theta_fc, theta_wp, p, theta_short = np.array(
        [(start.soil.theta_fc, start.soil.theta_wp, start.crop.p, start.theta_short) for start in starts]
    ).T
    taw_mm = total_available_mm(theta_fc, theta_wp, root_m)
    raw_mm = readily_available_mm(taw_mm, p, etc_mm)
    if starts[0].ponded:
        rules = paddy_rules()
        level_mm = np.array([start.level_mm for start in starts])
        percolation_mm = np.array([start.soil.percolation_mm_per_day for start in starts]) * running
        pond = ponded_balance(level_mm, etc_mm, water_mm, taw_mm, raw_mm, percolation_mm, rules.bund_mm)
        short_mm = -np.vstack([level_mm, pond.level_mm])
    else:
        start_mm = np.minimum(1000 * theta_short * root_m[0], taw_mm[0])
        short_mm = np.vstack([start_mm, root_zone_balance(start_mm, etc_mm, water_mm, taw_mm, raw_mm).depletion_mm])

    forecast_mm, unlikely = rain_mm[today:], window.rain_chance[window.today :, columns] < _LIKELY_CHANCE
    likely_mm = np.where((forecast_mm >= _USEFUL_RAIN_MM) & ~unlikely, forecast_mm, 0)
    daily = [values[today:].T.tolist() for values in (short_mm, taw_mm, raw_mm, et0_mm, etc_mm)]
    stress = 1 - stress_coefficient(short_mm[today], taw_mm[today], raw_mm[today])
    has_forecast = ~np.isnan(forecast_mm[0] + forecast_mm[1])
    return list(
        map(Outlook._make, zip(*daily, likely_mm.T.tolist(), stress.tolist(), has_forecast.tolist(), strict=True))
    )
