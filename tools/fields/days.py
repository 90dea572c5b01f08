"""A day as a farmer names it, and the date that it stands for."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Literal, get_args

from babel.dates import get_month_names
from pydantic import Field, field_validator

from state.statements import Record

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
Named = Literal["today", "yesterday", "day_before_yesterday", "tomorrow", "day_after_tomorrow", Weekday]
Period = Literal["days", "weeks", "fortnights", "months"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
MONTHS = [get_month_names("wide", locale="en")[number].lower() for number in range(1, 13)]
_DAYS_BACK = {"today": 0, "yesterday": 1, "day_before_yesterday": 2, "tomorrow": -1, "day_after_tomorrow": -2}
_PERIOD_DAYS = {"days": 1, "weeks": 7, "fortnights": 14, "months": 30}
# Far enough to reach the last 29 February.
_MONTHS_BACK = 12 * 4 + 1
_LONGEST_AGO_DAYS = 100 * 365
# Under a month, so that a bare day of the month has one reading.
_AHEAD_DAYS = 16


class Day(Record):
    """A day, in the one form that the user gave. Code knows today's date, and works out the rest."""

    named: Named | None = Field(default=None, description="A weekday is the latest one before today.")
    day: int | None = Field(default=None, description="Of the month.")
    month: str = Field(default="", description="Its English name, or its number if the user wrote a number.")
    year: int | None = Field(default=None, description="Only if the user gave it.")
    ago_in: Period | None = Field(default=None, description="For “20 days ago”, or a crop that is “3 weeks old”.")
    ago: float = Field(default=1, ge=0, description="How many of `ago_in`. Leave out for “a week ago”.")
    plus_weeks: float = Field(default=0, ge=0, description="2 for “1 month 2 weeks ago”.")
    plus_days: float = Field(default=0, ge=0, description="10 for “1 month 10 days ago”.")

    @field_validator("month")
    @classmethod
    def _is_a_month(cls, month: str) -> str:
        if month and not month.isdecimal() and month.lower() not in MONTHS:
            raise ValueError("give the month's English name in full, or its number")
        return month.lower()

    @property
    def is_exact(self) -> bool:
        """ "In November" is not."""
        return bool(self.named or self.ago_in or self.day is not None)


def resolve(said: Day, today: date, corrected: date | None = None) -> date | None:
    """The latest date that fits, not after today unless the words say so. None if the calendar has no such day.

    A bare day of the month that corrects a date stays in that date's month.
    """
    if said.day is not None:
        return _on_calendar(said, said.day, today, corrected)
    if said.ago_in:
        days = said.ago * _PERIOD_DAYS[said.ago_in] + said.plus_weeks * _PERIOD_DAYS["weeks"] + said.plus_days
        return today - timedelta(days=round(days)) if days <= _LONGEST_AGO_DAYS else None
    if said.named in WEEKDAYS:
        return today - timedelta(days=(today.weekday() - WEEKDAYS.index(said.named)) % 7 or 7)
    return today - timedelta(days=_DAYS_BACK[said.named]) if said.named else None


def resolve_ahead(said: Day, today: date) -> date | None:
    """As `resolve`, for what is still to come: the first date that fits, from today on."""
    if said.named in WEEKDAYS:
        return today + timedelta(days=(WEEKDAYS.index(said.named) - today.weekday()) % 7)
    if said.day is not None and said.year is None:
        return resolve(said, today + timedelta(days=_AHEAD_DAYS))
    return resolve(said, today)


def _on_calendar(said: Day, day: int, today: date, corrected: date | None) -> date | None:
    month = None if not said.month else int(said.month) if said.month.isdecimal() else MONTHS.index(said.month) + 1
    if said.year is not None and month is not None:
        found = _date(said.year + 2000 * (said.year < 100), month, day)
        return found if found and (today - found).days <= _LONGEST_AGO_DAYS else None
    if corrected and month is None:
        return _date(corrected.year, corrected.month, day)
    for back in range(_MONTHS_BACK):
        year, index = divmod(today.year * 12 + today.month - 1 - back, 12)
        if month in (None, index + 1) and (found := _date(year, index + 1, day)) and found <= today:
            return found
    return None


def _date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError, OverflowError):
        return date(year, month, day)
    return None
