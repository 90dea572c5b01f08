"""Whether a probe can be trusted on a day, and one reading from a plot's probes. The thresholds are assumed."""

import math
from collections.abc import Sequence
from datetime import date
from statistics import fmean
from typing import NamedTuple

import numpy as np

from tools.irrigation.records import Daily, Reading

FRESH_DAYS = 2
# Below, the probe is in air or dead. Above, it is in water, or gives raw counts.
PLAUSIBLE_THETA = (0.02, 0.65)
# Soil in use never holds this still, for so many readings over so many days.
_STILL_THETA = 0.0005
_STUCK_AFTER = ((3, 1.95), (12, 0.95))
_DISAGREEMENT_THETA = 0.05
_ROOT_ZONE_CM = (10, 60)
_DEEPEST_CM = 100
_MOST_TELLING = ("flat", "implausible", "stale")


class Probe(NamedTuple):
    """In order of time. `thetas` is infinite where the value is no water content; an unknown depth is NaN."""

    crop: str
    depth_cm: float
    theta_fc: float | None
    moments: Daily
    thetas: Daily


def reading_of(probes: Sequence[Probe], day: date) -> Reading | None:
    judged = [(probe, reading) for probe in probes if (reading := _judge(probe, day))]
    fresh = [(probe, reading) for probe, reading in judged if reading.verdict == "fresh"]
    if not fresh:
        return min((one for _, one in judged), key=lambda one: _MOST_TELLING.index(one.verdict), default=None)
    if len(fresh) == 1:
        return fresh[0][1]
    top, bottom = _ROOT_ZONE_CM
    rooted = [one for probe, one in fresh if not (probe.depth_cm < top or probe.depth_cm > bottom)]
    readings = rooted or [one for _, one in fresh]
    latest = max(one.taken_on or day for one in readings)
    readings = [one for one in readings if one.taken_on == latest]
    # A mean and its field capacity must come from the same probes.
    calibrated = [one for one in readings if one.theta_fc]
    return Reading(
        verdict="fresh",
        taken_on=latest,
        theta=round(fmean(one.theta or 0 for one in calibrated or readings), 4),
        theta_fc=round(fmean(one.theta_fc or 0 for one in calibrated), 4) if calibrated else None,
    )


def _judge(probe: Probe, day: date) -> Reading | None:
    end = int(np.searchsorted(probe.moments, day.toordinal() + 1))
    if not end:
        return None
    moments, thetas = probe.moments[:end].tolist(), probe.thetas[:end].tolist()
    taken_on, theta = date.fromordinal(math.floor(moments[-1])), thetas[-1]
    if (day - taken_on).days > FRESH_DAYS:
        return Reading(verdict="stale", taken_on=taken_on)
    low, high = PLAUSIBLE_THETA
    recent = [pair for pair in zip(moments, thetas, strict=True) if pair[0] >= moments[-1] - FRESH_DAYS]
    is_erratic = sum(low <= value <= high for _, value in recent) <= len(recent) / 2
    is_disputed = any(moment == moments[-1] and abs(value - theta) > _DISAGREEMENT_THETA for moment, value in recent)
    if not low <= theta <= high or is_erratic or is_disputed or probe.depth_cm > _DEEPEST_CM:
        return Reading(verdict="implausible", taken_on=taken_on)
    start = end - 1
    while start and abs(thetas[start - 1] - theta) <= _STILL_THETA:
        start -= 1
    still = set(moments[start:])
    if any(len(still) >= count and moments[-1] - moments[start] >= days for count, days in _STUCK_AFTER):
        return Reading(verdict="flat", taken_on=taken_on)
    return Reading(verdict="fresh", taken_on=taken_on, theta=round(theta, 4), theta_fc=probe.theta_fc)
