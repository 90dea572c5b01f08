"""Reads the figures' tables. In a condition an empty cell matches anything, and | separates alternatives."""

import csv
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

Row = dict[str, str]
Status = Literal["sourced", "recalled", "assumed"]


@cache
def rows(table: str) -> tuple[Row, ...]:
    with (Path(__file__).with_name("nl") / f"{table}.csv").open(encoding="utf-8", newline="") as file:
        return tuple(csv.DictReader(file))


@cache
def keyed(table: str, column: str) -> dict[str, Row]:
    return {row[column]: row for row in rows(table)}


def matching(table: str, **facts: str | int | bool) -> list[Row]:
    """The rows whose conditions all hold, in the table's order."""
    return _matching(table, tuple((column, _cell(fact)) for column, fact in facts.items()))


@cache
def _matching(table: str, facts: tuple[tuple[str, str], ...]) -> list[Row]:
    return [
        row for row in rows(table) if all(not row[column] or fact in row[column].split("|") for column, fact in facts)
    ]


def _cell(fact: str | int | bool) -> str:
    return ("yes" if fact else "no") if isinstance(fact, bool) else str(fact)


def day_in(year: int, month_day: str) -> date:
    return date(year, int(month_day[:2]), int(month_day[3:]))


def weakest(*statuses: str) -> Status:
    """A figure is as firm as its least firm part."""
    text = " ".join(statuses)
    return "assumed" if "assumed" in text else "recalled" if "recalled" in text else "sourced"
