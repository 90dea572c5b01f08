"""Chooses a weather table's columns, and reads each in Headland's unit."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.irrigation.records import Daily
from tools.irrigation.timeseries.cells import measurement, numbers
from tools.irrigation.timeseries.sheet import Sheet
from tools.irrigation.weather.headings import Heading, is_maximum_wind, read_heading
from tools.irrigation.weather.quantities import QUANTITIES
from tools.language.words import name_key
from tools.tables.cells import DecimalMark

# IMD's words for no rain, and for too little to measure.
_NO_RAIN = {"nil", "trace", "tr", "t"}
# A day's sun gives at most 11 kWh/m² or 45 MJ/m², and an hour's at most 5 MJ/m².
_MOST_KWH_A_DAY, _MOST_MJ_A_DAY, _MOST_MJ_AN_HOUR = 11, 45, 5


class Column(NamedTuple):
    place: int
    title: str
    heading: Heading


def choose_columns(sheet: Sheet, notes: list[str]) -> dict[str, Column]:
    """By role."""
    found = defaultdict(list)
    for place, title in enumerate(sheet.header):
        heading, shown = read_heading(title[:200]), clean_name(title)
        if heading and heading.unit and heading.unit not in QUANTITIES[heading.role].units:
            notes.append(f"Column {shown} is not used: its unit is unknown.")
        elif heading:
            found[heading.role].append(Column(place, shown, heading))
    if "wind_ms" not in found and (gusts := next(filter(is_maximum_wind, sheet.header), None)):
        notes.append(f"Column {clean_name(gusts)} is not used: ET0 needs the day's mean wind, not its maximum.")
    chosen = {}
    for role, columns in found.items():
        best, *others = sorted(columns, key=_preference)
        if role in QUANTITIES and others and _preference(others[0]) == _preference(best):
            both = f"{best.title} and {others[0].title}"
            raise InputRefused(f"{sheet.name}: columns {both} both give {QUANTITIES[role].label}. Keep one.")
        chosen[role] = best
    return chosen


def _preference(column: Column) -> tuple[bool, bool, float]:
    """Precipitation includes showers, which Open-Meteo's rain does not. A name says more than an id."""
    words = name_key(column.title).split()
    return "precipitation" not in words, "id" in words, column.heading.height_m or 0


def unit_of(column: Column, cells: Sequence[str], mark: DecimalMark, row_hours: int) -> str | None:
    """The header's unit, or the only one that the values allow. None where it would be a guess."""
    role, unit, _ = column.heading
    if unit in QUANTITIES[role].units:
        return unit
    values = numbers(cells, mark)
    if np.isnan(values).all():
        return next(iter(QUANTITIES[role].units))
    highest = np.nanmax(values)
    if role == "rain_chance":
        return "%" if highest > 1 or any("%" in cell for cell in cells) else "fraction"
    if role == "solar_mj" and row_hours == 1:
        return "mj" if highest <= _MOST_MJ_AN_HOUR else "wh"
    return "mj" if role == "solar_mj" and _MOST_KWH_A_DAY < highest <= _MOST_MJ_A_DAY else None


def read_values(
    role: str, unit: str, cells: Sequence[str], mark: DecimalMark, row_hours: int
) -> tuple[Daily, NDArray[np.bool_]]:
    """The values, and which cells are no number in a unit of this quantity."""
    units = QUANTITIES[role].units

    def value_of(cell: str) -> float:
        if role == "rain_mm" and cell.lower() in _NO_RAIN:
            return 0
        if (found := measurement(cell, mark)) is None:
            return math.inf
        own = units.get(name_key(found[1]).replace(" ", "") or unit)
        return round(own.convert(found[0], row_hours), 6) if own else math.inf

    known = {cell: value_of(cell) for cell in set(cells)}
    values = np.array([known[cell] for cell in cells], dtype=float)
    unreadable = np.isinf(values)
    return np.where(unreadable, np.nan, values), unreadable
