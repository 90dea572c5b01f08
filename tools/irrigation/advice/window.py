"""The weather of many places on one calendar, from the earliest start to the end of the look-ahead."""

from collections.abc import Sequence
from datetime import date, timedelta

import numpy as np

from tools.irrigation.balance.reference import ET0_INPUTS, reference_et_mm
from tools.irrigation.records import Daily, Weather

DAYS_AHEAD = 7
_RECENT_DAYS = 7


class Window:
    """A row for each day, of which `today` is one, and a column for each place. What is missing stays NaN."""

    def __init__(self, weathers: Sequence[Weather], since: date, day: date) -> None:
        self.today = max((day - since).days, _RECENT_DAYS)
        self.days = [day + timedelta(offset) for offset in range(-self.today, DAYS_AHEAD)]
        self._weathers = list(dict.fromkeys(weathers))
        self.column_of = {weather: column for column, weather in enumerate(self._weathers)}
        self.rain_mm, self.rain_chance = self._gathered("rain_mm"), self._gathered("rain_chance")
        self.et0_mm = reference_et_mm(
            day_of_year=np.array([[one.timetuple().tm_yday] for one in self.days]),
            latitude=np.array([weather.latitude for weather in self._weathers]),
            elevation_m=np.array([weather.elevation_m for weather in self._weathers]),
            **{name: self._gathered(name) for name in ET0_INPUTS},
        )
        last_week, ahead = self.et0_mm[self.today - _RECENT_DAYS : self.today + 1], self.et0_mm[self.today :]
        known_days = np.count_nonzero(~np.isnan(last_week), axis=0)
        recent_et0_mm = np.nancumsum(last_week, axis=0)[-1] / np.where(known_days, known_days, np.nan)
        np.copyto(ahead, recent_et0_mm, where=np.isnan(ahead))

        self._missing = np.isnan(self.et0_mm[: self.today + 1])
        self._missing[: self.today] |= np.isnan(self.rain_mm[: self.today])
        self._last_missing = np.where(self._missing, np.arange(self.today + 1)[:, None], -1).max(axis=0).tolist()

    def row_of(self, day: date) -> int:
        return (day - self.days[0]).days

    def has_gap(self, weather: Weather, since: date) -> bool:
        return bool(self._last_missing[self.column_of[weather]] >= self.row_of(since))

    def missing_days(self, weather: Weather, since: date) -> list[date]:
        """Today is among them only if no day of the last week can stand in for it."""
        first = self.row_of(since)
        return [self.days[first + row] for row in np.flatnonzero(self._missing[first:, self.column_of[weather]])]

    def _gathered(self, name: str) -> Daily:
        gathered = np.full((len(self.days), len(self._weathers)), np.nan)
        for column, weather in enumerate(self._weathers):
            offset = self.row_of(weather.first_day)
            first = max(offset, 0)
            if first < len(self.days):
                values = getattr(weather, name)[first - offset : len(self.days) - offset]
                gathered[first : first + len(values), column] = values
        return gathered
