"""Whole seasons of many fields at once, from their weather to their daily balance."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
from numpy.typing import NDArray

from tools.irrigation.balance.growth import growth
from tools.irrigation.balance.ponded import ponded_balance
from tools.irrigation.balance.reference import ET0_INPUTS, reference_et_mm
from tools.irrigation.balance.root_zone import readily_available_mm, root_zone_balance, total_available_mm
from tools.irrigation.case import Case
from tools.irrigation.records import Daily, Weather

# So that the working arrays stay in the processor's cache.
_FIELDS_AT_ONCE = 300


@dataclass(frozen=True)
class Season:
    first_day: date
    # By the names that `headland water` prints.
    daily: dict[str, Daily]
    # The first day that ends with more depletion than RAW or, in a paddy, with no standing water.
    first_due_date: date | None


def seasons(fields: Sequence[tuple[Case, Weather]]) -> list[Season]:
    """Each field has its own weather, from its sowing date on. Seasons may differ in length."""
    blocks = (fields[first : first + _FIELDS_AT_ONCE] for first in range(0, len(fields), _FIELDS_AT_ONCE))
    return [season for block in blocks for season in _block_of_seasons(block)]


def _block_of_seasons(fields: Sequence[tuple[Case, Weather]]) -> list[Season]:
    cases, weathers = zip(*fields, strict=True)
    lengths = np.array([len(weather.rain_mm) for weather in weathers])
    age = np.arange(lengths.max())[:, None]
    # A season that has ended repeats its last day, which is cut off again below.
    side_by_side = np.minimum(age, lengths - 1) + (lengths.cumsum() - lengths)
    columns = {
        name: np.concatenate([getattr(weather, name) for weather in weathers])[side_by_side]
        for name in (*ET0_INPUTS, "rain_mm")
    }
    rain_mm = columns.pop("rain_mm")
    et0_mm = reference_et_mm(
        day_of_year=_day_of_year(np.array([case.sowing_date.toordinal() for case in cases]) + age),
        latitude=np.array([case.latitude for case in cases]),
        elevation_m=np.array([case.elevation_m for case in cases]),
        **columns,
    )
    kc, root_m = growth([case.crop for case in cases], age.astype(float))
    theta_fc, theta_wp, theta_start, p = np.array(
        [(case.soil.theta_fc, case.soil.theta_wp, case.soil.theta_start, case.crop.p) for case in cases]
    ).T
    etc_mm, taw_mm = kc * et0_mm, total_available_mm(theta_fc, theta_wp, root_m)
    raw_mm = readily_available_mm(taw_mm, p, etc_mm)
    irrigation_mm = np.zeros_like(etc_mm)
    for column, case in enumerate(cases):
        for one in case.irrigations:
            irrigation_mm[(one.date - case.sowing_date).days, column] += one.depth_mm * one.efficiency
    water_mm = rain_mm + irrigation_mm
    start_mm = 1000 * (theta_fc - theta_start) * root_m[0]  # FAO-56 eq. 87
    zone = root_zone_balance(start_mm, etc_mm, water_mm, taw_mm, raw_mm)

    daily = {"et0_mm": et0_mm, "kc": kc, "rain_mm": rain_mm, "net_irrigation_mm": irrigation_mm, "raw_mm": raw_mm}
    daily |= {"eta_mm": zone.eta_mm, "drainage_mm": zone.drainage_mm, "depletion_mm": zone.depletion_mm}
    found = []
    for column, (case, weather) in enumerate(fields):
        part = np.s_[: len(weather.rain_mm), column]
        own = {name: values[part] for name, values in daily.items()}
        if case.paddy:
            own |= _paddy(case, start_mm[column], etc_mm[part], water_mm[part], taw_mm[part], raw_mm[part])
        due = own["ponded_mm"] <= 0 if case.paddy else own["depletion_mm"] > own["raw_mm"]
        first = int(due.argmax())
        found.append(Season(case.sowing_date, own, case.sowing_date + timedelta(first) if due[first] else None))
    return found


def _paddy(case: Case, dry_mm: float, etc_mm: Daily, water_mm: Daily, taw_mm: Daily, raw_mm: Daily) -> dict[str, Daily]:
    assert case.paddy
    start_mm = np.array(case.paddy.ponded_start_mm or -max(dry_mm, 0))
    percolation_mm = np.full_like(etc_mm, case.paddy.percolation_mm_per_day)
    pond = ponded_balance(start_mm, etc_mm, water_mm, taw_mm, raw_mm, percolation_mm, case.paddy.bund_mm)
    return {
        "eta_mm": pond.eta_mm,
        "drainage_mm": pond.percolation_mm,
        "overflow_mm": pond.overflow_mm,
        "depletion_mm": np.maximum(-pond.level_mm, 0),
        "ponded_mm": np.maximum(pond.level_mm, 0),
    }


def _day_of_year(ordinals: NDArray[np.int64]) -> NDArray[np.int64]:
    first = int(ordinals.min())
    calendar = np.datetime64(date.fromordinal(first)) + np.arange(ordinals.max() - first + 1)
    return np.asarray((calendar - calendar.astype("datetime64[Y]")).astype(np.int64)[ordinals - first] + 1)
