"""A column's cells as numbers and as moments."""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import date

import numpy as np

from state.untrusted import clean_name
from tools.irrigation.records import Daily
from tools.language.words import fold
from tools.tables.cells import DecimalMark, is_gap, read_number, tidy
from tools.tables.days import read_day

_SENTINELS = {-99.0, -99.9, -99.99, -999.0, -999.9, -9999.0, -9999.9, 999.0, 999.9, 9999.0, 9999.9}
_TIME = re.compile(
    r"(?:(?:^|t|,? )(?P<hour>\d{1,2}):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)? ?(?P<half>[ap]m)?"
    r" ?(?:z|utc|gmt|ist|[+-]\d\d(?::?\d\d)?)?)$"
)
_EITHER_ORDER = re.compile(r"\d{1,2}[-/. ]+\d{1,2}[-/. ]")
_UNIX_TIME = re.compile(r"\d{10}(?:\d{3})?(?:\.\d+)?")
_EXCEL_MOMENT = re.compile(r"(\d{5})[.,](\d+)")
_SECONDS_A_DAY = 86_400
_LISTED_ROWS = 5


def decimal_mark(columns: Iterable[Sequence[str]]) -> DecimalMark:
    """Measurements seldom have thousands, so "1,234" holds a decimal comma unless the file shows points."""
    cells = [cell for column in columns for cell in set(column) if read_number(tidy(cell))]
    return "," if sum("," in cell for cell in cells) > sum("." in cell for cell in cells) else "."


def measurement(cell: str, mark: DecimalMark) -> tuple[float, str] | None:
    """The number and any unit after it. NaN for a gap or a sentinel, and None for a cell that is neither."""
    if is_gap(cell := tidy(cell)):
        return math.nan, ""
    if (reading := read_number(cell)) is None:
        return None
    value = reading.value(mark)
    return math.nan if value in _SENTINELS else value, reading.unit


def numbers(cells: Sequence[str], mark: DecimalMark) -> Daily:
    """NaN for whatever is no number."""
    known = {cell: (measurement(cell, mark) or (math.nan, ""))[0] for cell in set(cells)}
    return np.array([known[cell] for cell in cells], dtype=float)


def moments(cells: Sequence[str], *, consecutive: bool, unix_offset_s: float | None = None) -> Daily:
    """Day ordinals with the time as a fraction, on the file's own clock. NaN for what is no date.

    The day comes first unless more cells can be read month first, or `consecutive` dates then lie closer together.
    """
    distinct = set(cells)
    known = {cell: _moment(cell, False, unix_offset_s) for cell in distinct}
    if any(_EITHER_ORDER.match(cell) for cell in distinct):
        turned = {cell: _moment(cell, True, unix_offset_s) for cell in distinct}

        def fit(candidate: dict[str, float]) -> tuple[int, float]:
            read = [moment for moment in candidate.values() if not math.isnan(moment)]
            return len(read), min(read) - max(read) if consecutive and read else 0

        known = max(known, turned, key=fit)
    return np.array([known[cell] for cell in cells], dtype=float)


def _moment(cell: str, month_first: bool, unix_offset_s: float | None) -> float:
    text = fold(tidy(cell))
    if _UNIX_TIME.fullmatch(text):
        if unix_offset_s is None:
            return math.nan
        return date(1970, 1, 1).toordinal() + (int(text[:10]) + unix_offset_s) / _SECONDS_A_DAY
    seconds = 0.0
    if serial := _EXCEL_MOMENT.fullmatch(text):
        text, seconds = serial[1], round(float(f"0.{serial[2]}") * _SECONDS_A_DAY)
    elif time := _TIME.search(text):
        hour = int(time["hour"]) % 12 + 12 * (time["half"] == "pm") if time["half"] else int(time["hour"])
        text, seconds = text[: time.start()], 3600 * hour + 60 * int(time["minute"]) + int(time["second"] or 0)
    try:
        day = read_day(text, month_first=month_first)
    except ValueError:
        return math.nan
    return math.nan if day == date.max or seconds > _SECONDS_A_DAY else day.toordinal() + seconds / _SECONDS_A_DAY


def quoted(cell: str) -> str:
    return f"“{clean_name(cell)}”"


def rows_named(row_numbers: Sequence[int]) -> str:
    listed = ", ".join(map(str, row_numbers[:_LISTED_ROWS]))
    more = f" and {len(row_numbers) - _LISTED_ROWS:,} more" if len(row_numbers) > _LISTED_ROWS else ""
    return f"{'row' if len(row_numbers) == 1 else 'rows'} {listed}{more}"
