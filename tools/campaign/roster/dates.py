"""Dates as rosters hold them. Whether the day or the month comes first is settled for a whole column."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from tools.language.words import WORD, fold

First = Literal["day", "month"]

_TIME = re.compile(r"(?:t|,? )\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|ist|[+-]\d\d:?\d\d)?$")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d\d?)|(20\d\d)(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d{4}|\d\d)")
_SERIAL = re.compile(r"([3-6]\d{4})(?:[.,]\d+)?")
_EXCEL_EPOCH = date(1899, 12, 30)
_NO_MONTH = re.compile(r"st|nd|rd|th|of|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?")
_MONTH_LOCALES = ("hi", "mr", "nl", "te", "ta", "kn", "pa", "gu", "bn", "ml")
# Fewer dates than this share, written the other way round, are slips and not a second habit.
_SLIP_SHARE = 0.05
# No crop stands longer, so an older reading is no rival.
_LONGEST_SEASON = timedelta(days=550)


class DateOrder(NamedTuple):
    # None if the column mixes both.
    first: First | None
    proven: bool


def date_order(cells: Iterable[str], stated: str, other_cells: Iterable[str]) -> DateOrder:
    """By the column's own dates such as 25/11, else by its title, else by the other column of dates, else day first."""
    votes = _votes(cells)
    if stated.startswith(("dd mm", "mm dd")):
        votes["day" if stated.startswith("dd") else "month"] += 2
    votes = votes or _votes(other_cells)
    if not votes:
        return DateOrder("day", proven=False)
    first, times = votes.most_common(1)[0]
    if votes.total() - times > _SLIP_SHARE * votes.total():
        return DateOrder(None, proven=False)
    # One date alone does not prove the unusual order: it may be a slip.
    return DateOrder(first, proven=first == "day" or times > 1)


@lru_cache(maxsize=10_000)
def read_date(cell: str, order: DateOrder, day: date) -> tuple[date, bool]:
    """The date, and whether it is sure. The ValueError's text follows the cell in a sentence."""
    readings = _readings(cell)
    if not readings:
        raise ValueError("is no date with a day, a month and a year")
    if len(set(readings.values())) == 1:
        return next(iter(readings.values())), True
    plausible = [one for one in readings.values() if day - _LONGEST_SEASON <= one <= day]
    if order.first:
        return readings[order.first], order.proven or plausible == [readings[order.first]]
    if len(plausible) == 1:
        return plausible[0], False
    raise ValueError("could be day-first or month-first, and the column has both; write it as YYYY-MM-DD")


def _votes(cells: Iterable[str]) -> Counter[First]:
    votes: Counter[First] = Counter()
    for cell, times in Counter(cells).items():
        if len(readings := _readings(cell)) == 1:
            votes.update(dict.fromkeys(readings, times))
    return votes


@lru_cache(maxsize=10_000)
def _readings(cell: str) -> dict[First, date]:
    """The date under each order that gives one. A form that leaves no doubt gives the same under both."""
    text = _TIME.sub("", fold(cell)).strip("' ")
    if parts := _YEAR_LAST.fullmatch(text):
        one, two, year = map(int, parts.groups())
        both: dict[First, date | None] = {"day": _date(year, two, one), "month": _date(year, one, two)}
        return {first: found for first, found in both.items() if found}
    if parts := _YEAR_FIRST.fullmatch(text):
        found = _date(*(int(part) for part in parts.groups() if part))
    elif serial := _SERIAL.fullmatch(text):
        found = _EXCEL_EPOCH + timedelta(days=int(serial[1]))
    else:
        found = _with_month_name(text)
    return {"day": found, "month": found} if found else {}


def _with_month_name(text: str) -> date | None:
    words = [word for word in WORD.findall(text) if not _NO_MONTH.fullmatch(word)]
    numbers = re.findall(r"\d+", text)
    if len(words) != 1 or len(numbers) != 2 or max(map(len, numbers)) > 4:
        return None
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    month = _months(("en", "en_IN")).get(words[0]) or _months(_MONTH_LOCALES).get(_respelt(words[0]))
    return _date(int(year), month, int(day)) if month and len(year) in (2, 4) else None


@cache
def _months(locales: tuple[str, ...]) -> dict[str, int]:
    from babel.dates import get_month_names

    names = (get_month_names(width, locale=locale) for locale in locales for width in ("wide", "abbreviated"))
    return {_respelt(fold(name).strip(".॰")): number for listed in names for number, name in listed.items()}


def _respelt(month: str) -> str:
    """नवम्बर and नवंबर are one."""
    return month.replace("म्ब", "ंब").replace("अक्तू", "अक्टू")


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year + 2000 * (year < 100), month, day)
    except ValueError:
        return None
