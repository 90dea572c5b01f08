"""Lengthens one place's weather."""

from dataclasses import fields, replace
from datetime import date, timedelta
from typing import Any

import numpy as np

from tools.irrigation.records import Daily, Weather


def widened(weather: Weather, first_day: date, last_day: date) -> Weather:
    """A copy that holds these days too. On its new days, all is unknown."""
    before, after = max((weather.first_day - first_day).days, 0), max((last_day - _last_day(weather)).days, 0)
    padded: dict[str, Any] = {
        name: np.pad(values, (before, after), constant_values=np.nan) for name, values in _daily(weather).items()
    }
    return replace(weather, first_day=weather.first_day - timedelta(before), **padded)


def joined(weather: Weather, other: Weather, since: date, day: date) -> Weather:
    """With those of `other`'s days from `since` to `day` that lie outside its own calendar, as for a file a year."""
    shared = (max(since, other.first_day) + timedelta(n) for n in range((day - since).days + 1))
    own = (weather.first_day, _last_day(weather))
    days = [one for one in shared if one <= min(day, _last_day(other)) and not own[0] <= one <= own[1]]
    if not days or other.latitude != weather.latitude:
        return weather
    whole = widened(weather, days[0], days[-1])
    into, out_of = ([(one - source.first_day).days for one in days] for source in (whole, other))
    for name, values in _daily(whole).items():
        values[into] = getattr(other, name)[out_of]
    return replace(whole, source=f"{weather.source} + {other.source}")


def _last_day(weather: Weather) -> date:
    return weather.first_day + timedelta(len(weather.rain_mm) - 1)


def _daily(weather: Weather) -> dict[str, Daily]:
    return {one.name: values for one in fields(weather) if isinstance(values := getattr(weather, one.name), np.ndarray)}
