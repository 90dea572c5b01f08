"""Turns a weather table's rows into each place's days."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.irrigation.records import Daily, Place
from tools.irrigation.timeseries.cells import decimal_mark, moments, numbers, quoted
from tools.irrigation.weather.columns import Column, choose_columns, read_values, unit_of
from tools.irrigation.weather.districts import district_key, locate
from tools.irrigation.weather.faults import Faults, Rows
from tools.irrigation.weather.formats.export import Export, position
from tools.irrigation.weather.quantities import (
    FIELDS,
    NEEDED,
    ORDERED_PAIRS,
    QUANTITIES,
    USUAL_WIND_HEIGHT_M,
    wind_factor,
)
from tools.tables.cells import is_gap

_HOURS = 24
_WIND_HEIGHTS_M = (0.5, 100)
# How each of a day's values comes from its hours.
_FROM_HOURS: dict[str, tuple[str, Callable[..., Daily]]] = {
    "tmin_c": ("temperature_c", np.min),
    "tmax_c": ("temperature_c", np.max),
    "rh_min": ("rh", np.min),
    "rh_max": ("rh", np.max),
    "rain_mm": ("rain_mm", np.sum),
    "solar_mj": ("solar_mj", np.sum),
    "tdew_c": ("tdew_c", np.mean),
    "wind_ms": ("wind_ms", np.mean),
    "rain_chance": ("rain_chance", np.max),
}


@dataclass(eq=False)
class Station:
    """One place in a file. `key` is its district's, or empty. `position` holds only what the file says."""

    key: str
    position: Place
    day_ordinals: NDArray[np.int64]
    values: dict[str, Daily]

    @property
    def first_day(self) -> date:
        return date.fromordinal(int(self.day_ordinals[0]))

    @property
    def last_day(self) -> date:
        return date.fromordinal(int(self.day_ordinals[-1]))

    @cached_property
    def days(self) -> dict[str, Daily]:
        """Every day from the first to the last."""
        offsets = self.day_ordinals - self.day_ordinals[0]
        filled = {key: np.full(offsets[-1] + 1, np.nan) for key in self.values}
        for key, values in self.values.items():
            filled[key][offsets] = values
        return filled


def read_stations(
    export: Export, *, strict: bool = False, wind_height_m: float = USUAL_WIND_HEIGHT_M
) -> tuple[list[Station], list[str]]:
    """With the notes on what was not used."""
    reader = _Reader(export, strict, wind_height_m)
    return reader.stations(), reader.notes


class _Reader:
    def __init__(self, export: Export, strict: bool, wind_height_m: float) -> None:
        self.export, self.name, self.wind_height_m = export, export.sheet.name, wind_height_m
        self.notes = list(export.notes)
        self.columns = choose_columns(export.sheet, self.notes)
        self.is_hourly = "temperature_c" in self.columns and not {"tmin_c", "tmax_c"} & self.columns.keys()
        body = export.sheet.body(column.place for column in self.columns.values())
        if not body.row_numbers and not body.uneven:
            raise InputRefused(f"{self.name} has a header but no data rows.")
        self.cells = {role: body.columns[column.place] for role, column in self.columns.items()}
        self.mark = decimal_mark(cells for role, cells in self.cells.items() if role in QUANTITIES)
        self.labels, places = self._places()
        self.faults = Faults(self.name, np.array(body.row_numbers), places, strict, self.notes)
        cause = "the cells do not match the header's; between commas, a decimal comma needs quotes"
        self.faults.skip_rows(sorted(body.uneven), len(body.uneven) + len(body.row_numbers), cause)

    def stations(self) -> list[Station]:
        slots, usable = self._slots()
        self._require_columns(slots[usable])
        values = self._values(usable)
        rows = self._without_repeats(slots, usable, values)
        stations = []
        for own in np.split(rows, np.flatnonzero(np.diff(self.faults.places[rows])) + 1):
            days, of_days = slots[own], {role: column[own] for role, column in values.items()}
            if self.is_hourly:
                days, of_days = _by_day(days, of_days)
            elif "rh" in of_days and not {"rh_min", "rh_max"} <= of_days.keys():
                # The mean for both turns FAO-56's equation 17 into its equation 19.
                of_days["rh_min"] = of_days["rh_max"] = of_days["rh"]
            key = self.labels[self.faults.places[own[0]]][0]
            stations.append(Station(key, self._position(own), days, {k: of_days[k] for k in FIELDS if k in of_days}))
        if len(stations) == 1 and "district" not in self.columns and not locate(stations[0].position.district):
            # "North mast" is no district to match.
            stations[0].key = ""
        return stations

    def _places(self) -> tuple[list[tuple[str, ...]], NDArray[np.int64]]:
        """Each place's district key, then whatever else tells it from the others; and each row's place."""
        blank = [""] * len(next(iter(self.cells.values())))
        names = self.cells.get("district") or self.cells.get("place") or blank
        if all(map(is_gap, set(names))):
            names = blank
        where = [self.cells.get(role, blank) if names is blank else blank for role in ("latitude", "longitude")]
        written = list(zip(names, self.cells.get("state", blank), *where, strict=True))
        labels: dict[tuple[str, ...], int] = {}
        numbered = {one: labels.setdefault(self._label(*one), len(labels)) for one in dict.fromkeys(written)}
        return list(labels), np.array([numbered[one] for one in written])

    def _label(self, name: str, state: str, latitude: str, longitude: str) -> tuple[str, ...]:
        if name in self.export.positions:
            return ("", name)
        if is_gap(name):
            return ("", latitude, longitude) if latitude or longitude else ("",)
        return (district_key(f"{name}, {state}" if state and locate(f"{name}, {state}") else name),)

    def _position(self, rows: NDArray[np.int64]) -> Place:
        key = self.labels[self.faults.places[rows[0]]][0]
        name = self.cells.get("district") or self.cells.get("place") or [""] * (rows[0] + 1)
        if not key and (stated := self.export.positions.get(name[rows[0]]) or self.export.positions.get("")):
            return stated
        given = []
        for role in ("latitude", "longitude", "elevation_m"):
            values = numbers([self.cells[role][row] for row in rows], self.mark) if role in self.cells else np.array([])
            given.append(None if np.isnan(values).all() else np.nanmedian(values))
        return position(*given).model_copy(update={"district": clean_name(name[rows[0]]) if key else ""})

    def _slots(self) -> tuple[NDArray[np.int64], Rows]:
        """Each row's day or hour, and the rows that have both that and a place."""
        title, written = self._written_dates()
        when = moments(written, consecutive=True, unix_offset_s=self.export.utc_offset_s)
        if "day_of_year" in self.cells and title == self.columns["day_of_year"].title:
            day_of_year = numbers(self.cells["day_of_year"], self.mark)
            year_days = moments([day.replace("-01-01", "-12-31") for day in written], consecutive=False) - when + 1
            when += np.where((day_of_year >= 1) & (day_of_year <= year_days), day_of_year - 1, np.nan)
            written = [
                f"day {day} of {year}" for day, year in zip(self.cells["day_of_year"], self.cells["year"], strict=True)
            ]
        if self.is_hourly and "hour" in self.cells:
            hour = numbers(self.cells["hour"], self.mark)
            when = np.floor(when) + np.where((hour >= 0) & (hour <= _HOURS), hour, np.nan) / _HOURS
        undated = np.isnan(when)
        if undated.any():
            cause = f"column {title} holds no date like 2025-06-30, but {quoted(written[undated.argmax()])}"
            self.faults.skip_rows(self.faults.row_numbers[undated].tolist(), len(when), cause)
        unplaced = np.array([label == ("",) and len(self.labels) > 1 for label in self.labels])[self.faults.places]
        rows = self.faults.row_numbers[unplaced & ~undated].tolist()
        self.faults.skip_rows(rows, int((~undated).sum()), "no place is named, though other rows name one")
        slots = np.floor(np.nan_to_num(when) * (_HOURS if self.is_hourly else 1) + 1e-6).astype(np.int64)
        return slots, ~undated & ~unplaced

    def _written_dates(self) -> tuple[str, list[str]]:
        cells = self.cells
        if "date" in cells and "time" in cells and self.is_hourly:
            return self.columns["date"].title, list(map(" ".join, zip(cells["date"], cells["time"], strict=True)))
        if "date" not in cells and {"year", "month", "day"} <= cells.keys():
            parts = zip(cells["year"], cells["month"], cells["day"], strict=True)
            return self.columns["day"].title, ["-".join(part.removesuffix(".0") for part in one) for one in parts]
        if "date" not in cells and {"year", "day_of_year"} <= cells.keys():
            return self.columns["day_of_year"].title, [f"{year.removesuffix('.0')}-01-01" for year in cells["year"]]
        role = next(role for role in ("date", "time", "day") if role in cells)
        return self.columns[role].title, cells[role]

    def _require_columns(self, slots: NDArray[np.int64]) -> None:
        if self.is_hourly and len(np.unique(slots % _HOURS)) == _HOURS:
            if "rain_mm" not in self.columns:
                self.notes.append("It has no rain, so no advice can rest on it. Download it again with rain.")
        elif missing := [f"{QUANTITIES[role].label} ({role})" for role in NEEDED if role not in self.columns]:
            raise InputRefused(" ".join([f"{self.name} has no column for {' or '.join(missing)}.", *self.notes]))

    def _values(self, usable: Rows) -> dict[str, Daily]:
        values = {}
        for role, column in self.columns.items():
            if role in QUANTITIES and (role != "temperature_c" or self.is_hourly):
                unit = unit_of(column, self.cells[role], self.mark, 1 if self.is_hourly else _HOURS)
                if unit is not None:
                    values[role] = self._checked(column, unit, usable)
                elif self.faults.strict:
                    raise InputRefused(f"{self.name}, column {column.title}: name its unit, as in {role}.")
                else:
                    self.notes.append(f"Column {column.title} is not used: name its unit, as in {role}.")
        for low, high in ORDERED_PAIRS:
            if low in values and high in values:
                self._uncross(values[low], values[high], self.columns[low].title, self.columns[high].title)
        if "wind_ms" in values:
            values["wind_ms"] *= self._wind_factors(~np.isnan(values["wind_ms"]))
        return values

    def _checked(self, column: Column, unit: str, usable: Rows) -> Daily:
        role, cells = column.heading.role, self.cells[column.heading.role]
        label, low, high, shown, _ = QUANTITIES[role]
        values, unreadable = read_values(role, unit, cells, self.mark, 1 if self.is_hourly else _HOURS)
        if role == "solar_mj" and self.is_hourly:
            high /= 9

        def cause(row: int) -> str:
            if unreadable[row]:
                return f"{quoted(cells[row])} is no number"
            hint = "; if it is Fahrenheit, put (°F) in the header" if shown == "°C" and values[row] > high else ""
            limits = f"{low:.0f} to {high:.0f} {shown}".strip()
            return f"{quoted(cells[row])} is impossible for {label}, which runs from {limits}{hint}"

        faulty = (unreadable | (values < low) | (values > high)) & usable
        left_out = self.faults.leave_out(faulty, (unreadable | ~np.isnan(values)) & usable, column.title, cause)
        return np.where(left_out | ~usable, np.nan, values)

    def _uncross(self, lows: Daily, highs: Daily, low_title: str, high_title: str) -> None:
        def cause(row: int) -> str:
            return f"{lows[row]:g} is above the {highs[row]:g} in column {high_title}"

        crossed = self.faults.leave_out(lows > highs, ~np.isnan(lows + highs), low_title, cause)
        lows[crossed] = highs[crossed] = np.nan

    def _wind_factors(self, measured: Rows) -> Daily:
        column = self.columns.get("wind_height_m", self.columns["wind_ms"])
        heights_m = np.full(len(measured), self.columns["wind_ms"].heading.height_m or self.wind_height_m, dtype=float)
        if "wind_height_m" in self.cells:
            stated = numbers(self.cells["wind_height_m"], self.mark)
            # A height written once holds for its place's other rows.
            for place in np.unique(self.faults.places[~np.isnan(stated)]):
                heights_m[self.faults.places == place] = np.nanmedian(stated[self.faults.places == place])
            heights_m = np.where(np.isnan(stated), heights_m, stated)
        absurd = (heights_m < _WIND_HEIGHTS_M[0]) | (heights_m > _WIND_HEIGHTS_M[1])
        left_out = absurd | self.faults.leave_out(
            absurd & measured, measured, column.title, lambda row: f"no wind is measured at {heights_m[row]:g} m"
        )
        distinct, which = np.unique(np.where(left_out, 2, heights_m), return_inverse=True)
        return np.where(left_out, np.nan, np.array(list(map(wind_factor, distinct)))[which])

    def _without_repeats(self, slots: NDArray[np.int64], usable: Rows, values: dict[str, Daily]) -> NDArray[np.int64]:
        """One row for each place and slot, in order. Rows that repeat it fill its gaps, or contradict it."""
        order = np.flatnonzero(usable)[np.lexsort((slots[usable], self.faults.places[usable]))]
        is_first = np.r_[True, (np.diff(slots[order]) != 0) | (np.diff(self.faults.places[order]) != 0)]
        starts = np.flatnonzero(is_first)
        kept = order[starts]

        def cause(row: int) -> str:
            other = self.faults.row_numbers[order[np.flatnonzero(order == row)[0] + 1]]
            return f"row {other} gives another value for the same {'hour' if self.is_hourly else 'day'} and place"

        for role, column in values.items() if len(kept) < len(order) else ():
            lowest, highest = np.fmin.reduceat(column[order], starts), np.fmax.reduceat(column[order], starts)
            conflicting, among = np.zeros_like(usable), np.zeros_like(usable)
            conflicting[kept], among[kept], column[kept] = highest > lowest, True, lowest
            column[self.faults.leave_out(conflicting, among, self.columns[role].title, cause)] = np.nan
        return kept


def _by_day(hours: NDArray[np.int64], values: dict[str, Daily]) -> tuple[NDArray[np.int64], dict[str, Daily]]:
    """A day that lacks an hour lacks that value: a partial sum would pass for a dry or dull day."""
    days, which = np.unique(hours // _HOURS, return_inverse=True)
    by_day = {}
    for key, (role, summarise) in _FROM_HOURS.items():
        if role in values:
            table = np.full((len(days), _HOURS), np.nan)
            table[which, hours % _HOURS] = values[role]
            by_day[key] = summarise(table, axis=1)
    return days, by_day
