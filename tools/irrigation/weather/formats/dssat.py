"""DSSAT's .WTH files."""

import re
from datetime import date, timedelta
from itertools import pairwise

from tools.irrigation.timeseries.sheet import Sheet
from tools.irrigation.weather.formats.export import Export, number_in, position

_DAYS_HEADER = re.compile(r"@\s*DATE\b.*\bTMAX\b")
_USUAL_WIND_HEIGHT_M = 2
# Two-digit years up to this one are in the 2000s.
_LAST_SHORT_YEAR = 40


def from_text(name: str, text: str) -> Export | None:
    if not _DAYS_HEADER.search(text[:20_000]):
        return None
    lines = [line.partition("!")[0].rstrip() for line in text.splitlines()]
    start = next((index for index, line in enumerate(lines) if _DAYS_HEADER.match(line.lstrip())), None)
    if start is None:
        return None
    station = _station([line for line in lines[:start] if line])
    height_m = number_in(station.get("WNDHT")) or 0
    titles = {"SRAD": "SRAD (MJ/m²)", "WIND": f"WIND {height_m if height_m > 0 else _USUAL_WIND_HEIGHT_M} m (km/d)"}
    header = [titles.get(title, title) for title in lines[start].replace("@", " ").split()]
    ends = [title.end() for title in re.finditer(r"\w+", lines[start])]
    rows = [
        (number, _cells(line, ends))
        for number, line in enumerate(lines[start + 1 :], start + 2)
        if line and line[0] not in "*@$"
    ]
    # An elevation of 0 is what these files hold when nobody knew it.
    place = position(station.get("LAT"), station.get("LONG"), number_in(station.get("ELEV")) or None)
    return Export(Sheet(name, header, rows), "DSSAT", {"": place})


def _station(lines: list[str]) -> dict[str, str]:
    for titles, values in pairwise(lines):
        if re.match(r"@\s*INSI", titles):
            names = [{"WTHLAT": "LAT", "WTHLONG": "LONG", "WELEV": "ELEV"}.get(one, one) for one in titles[1:].split()]
            return {name: value for name, value in zip(names, values.split(), strict=False) if number_in(value) != -99}
    return {}


def _cells(line: str, ends: list[int]) -> list[str]:
    cells = line.split()
    if len(cells) < len(ends):
        # A blank value shows only by its place under the header.
        by_end = {cell.end(): cell[0] for cell in re.finditer(r"\S+", line)}
        cells = [by_end.get(end, "") for end in ends] if by_end.keys() <= set(ends) else [*cells, *["?"] * len(ends)]
    # A letter after a value says that it was estimated.
    return [_day(cells[0]), *(re.sub(r"(?<=\d)[A-Za-z]$", "", cell) for cell in cells[1:])]


def _day(cell: str) -> str:
    if not re.fullmatch(r"(?:19|20)?\d{5}", cell):
        return cell
    year, day_of_year = divmod(int(cell), 1000)
    year += 0 if year > 99 else 2000 if year <= _LAST_SHORT_YEAR else 1900
    day = date(year, 1, 1) + timedelta(days=day_of_year - 1)
    return day.isoformat() if day.year == year else f"day {cell}"
