"""Dates as people, spreadsheets and RVO write them. The day comes first unless a table proves otherwise."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_month_names

from tools.language.words import fold

_TIME = re.compile(r"(?:t|,? )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?P<zone>z|utc|[+-]\d\d:?\d\d)?$")
_NUMERIC = re.compile(r"(\d{1,2})[-/. ]+(\d{1,2})(?:[-/. ]+(\d{4}|\d\d))?\.?")
_DUTCH_TIME = ZoneInfo("Europe/Amsterdam")
# RVO's open end is the year 9999 in seconds, among dates in milliseconds. Read as those, it is January 1978.
_OPEN_END_SECONDS = range(253_402_200_000, 253_402_400_000)
_EXCEL_DAYS = range(25_000, 75_000)


@cache
def _months() -> dict[str, int]:
    return {"sept": 9, "maa": 3} | {
        fold(name).rstrip("."): number
        for language in ("nl", "en")
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=language).items()
    }


def is_month_first(cells: Iterable[str]) -> bool:
    parts = [match for cell in set(cells) if (match := _NUMERIC.fullmatch(_TIME.sub("", fold(cell))))]
    return any(int(match[2]) > 12 for match in parts) and all(int(match[1]) <= 12 for match in parts)


def read_day(cell: str, *, month_first: bool = False, year: int | None = None) -> date:
    """An open end is `date.max`. `year` completes a date that has none. Raises ValueError for anything else."""
    text = fold(cell)
    if (time := _TIME.search(text)) and time["zone"] in ("z", "+00:00") and re.match(r"20\d\d-", text):
        return datetime.fromisoformat(text.upper()).astimezone(_DUTCH_TIME).date()
    text = _TIME.sub("", text).removesuffix(".0")
    if match := re.fullmatch(r"(\d{4})[-/. ](\d{1,2})[-/. ](\d{1,2})z?|((?:19|20|99)\d\d)(\d\d)(\d\d)", text):
        return _checked(*(int(part) for part in match.groups() if part))
    if text.isdecimal():
        return _from_number(int(text))
    if match := _NUMERIC.fullmatch(text):
        day, month = (match[2], match[1]) if month_first else (match[1], match[2])
        return _checked(_full_year(match[3], year), int(month), int(day))
    months = [_months()[word] for word in re.findall(r"[a-z]+", text) if word in _months()]
    numbers = re.findall(r"\d+", text)
    if len(months) != 1 or len(numbers) not in (1, 2):
        raise ValueError(cell)
    day, *rest = sorted(numbers, key=lambda number: len(number) > 2)
    return _checked(_full_year(rest[0] if rest else None, year), months[0], int(day[:9]))


def _from_number(number: int) -> date:
    if number in _OPEN_END_SECONDS or number // 1000 in _OPEN_END_SECONDS:
        return date.max
    if number in _EXCEL_DAYS:
        return date(1899, 12, 30) + timedelta(days=number)
    seconds = number if number < 10**10 else number // 1000
    if not 10**8 < seconds < 10**10:
        raise ValueError(number)
    return datetime.fromtimestamp(seconds, _DUTCH_TIME).date()


def _full_year(given: str | None, otherwise: int | None) -> int:
    if given:
        return int(given[:9]) + (2000 if len(given) == 2 else 0)
    if otherwise is None:
        raise ValueError("no year")
    return otherwise


def _checked(year: int, month: int, day: int) -> date:
    if year == date.max.year:
        return date.max
    if not 1900 <= year <= 2200:
        raise ValueError(year)
    return date(year, month, day)
