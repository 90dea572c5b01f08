"""A table whose columns have roles, read row by row."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from state.statements import Phrase
from tools.fertilizer.sources.reading.headings import Heading, read_heading, unit_of
from tools.fertilizer.sources.report import Report, Unusable, said, some_names
from tools.language.words import name_key
from tools.tables import Column, Table
from tools.tables.cells import is_gap
from tools.tables.days import is_month_first, read_day

_YES = {"ja", "j", "yes", "y", "true", "waar", "1", "1.0", "x", "wel", "t", "✓", "✔"}
_NO = {"nee", "n", "no", "false", "onwaar", "0", "0.0", "niet", "geen", "f"}
_LONGEST_AMOUNT = 60
_HAS_YEAR = re.compile(r"^\d\d?[-/.]\d\d?[-/.]\d\d")
# A number between a currency and a unit. "<0,3" is below a laboratory's limit, and counts as that limit.
_AMOUNT = re.compile(
    r"<? ?(?P<sign>[-−+]?) ?(?P<currency>€|eur\b)? ?"
    r"(?P<digits>\(?[-−+]?[\d.,][\d.,'’ ]*?(?:e[-+]?\d+)?\)?-?)(?:,-+)? ?(?P<unit>[^\d\s.,'’()-].*)?",
    re.IGNORECASE,
)


class Shape(NamedTuple):
    """A GeoJSON geometry in longitude and latitude. A point has no area."""

    geometry: dict[str, Any]
    area_ha: float


@dataclass(frozen=True, eq=False)
class Layer:
    """A sheet of a workbook or a layer of a map. `source` is what a report calls it."""

    source: str
    table: Table
    shapes: tuple[Shape | None, ...] = ()


class Measure(NamedTuple):
    value: float
    unit: str


class Sheet:
    def __init__(self, layer: Layer, *sections: str) -> None:
        self.layer, self.source, self.table = layer, layer.source, layer.table
        found = [heading for column in layer.table.columns if (heading := read_heading(column, sections))]
        self.headings: dict[str, list[Heading]] = defaultdict(list)
        for heading in sorted(found, key=lambda one: one.rank):
            self.headings[heading.role].append(heading)
        self.used: set[Column] = set()
        self._measures: dict[Column, list[Measure]] = {}

    def has(self, *roles: str) -> bool:
        return self.heading(*roles) is not None

    def heading(self, *roles: str) -> Heading | None:
        return next((heading for role in roles for heading in self.headings[role]), None)

    def rows(self) -> Iterator["Row"]:
        return (Row(self, index) for index in range(len(self.table.row_numbers)))

    def measures(self, column: Column) -> list[Measure]:
        """Each cell may bring its own unit. The table reader decides what a point or a comma means."""
        if column not in self._measures:
            bare, units = self._without_units[column]
            self._measures[column] = list(map(Measure, map(float, bare.numbers), units))
        return self._measures[column]

    @cached_property
    def _without_units(self) -> dict[Column, tuple[Column, list[str]]]:
        """As one table, so that "€ 3,50" in one column settles "1.200" in another."""
        table, found = replace(self.table, columns=[]), {}
        for column in self.table.columns:
            parts = [_AMOUNT.fullmatch(cell) if len(cell) < _LONGEST_AMOUNT else None for cell in column.cells]
            bare = Column(table, column.name, [part["sign"] + part["digits"].strip() if part else "" for part in parts])
            units = [unit_of(f"{part['currency'] or ''} {part['unit'] or ''}") if part else "" for part in parts]
            table.columns.append(bare)
            found[column] = bare, units
        return found

    @cached_property
    def month_first(self) -> bool:
        """One column's 4/30/2026 settles another's 5/1/2026."""
        dated = (column for column in self.table.columns if not column.is_numeric)
        return is_month_first(cell for column in dated for cell in column.cells if _HAS_YEAR.search(cell))

    def account(self, report: Report) -> None:
        """Once the rows are read: which columns were used and as what, and which rows were no data."""
        roles = {heading.column: heading.role for headings in self.headings.values() for heading in headings}
        used = [_mapping(column, roles.get(column, "advice")) for column in self.table.columns if column in self.used]
        if used:
            report.detail("columns", file=self.source, columns=used)
        if unused := [column.name for column in self.table.columns if column not in self.used and any(column.cells)]:
            report.detail("columns_unused", file=self.source, columns=some_names(unused))
        first, last = self.table.row_numbers[0], self.table.row_numbers[-1]
        for why, numbers in self.table.set_aside.items():
            for number in numbers if why != "empty" else ():
                # Among the data, a remark may be a row of which only the name was filled in.
                if why == "note" and first < number < last:
                    report.row("refused", self.source, number, said("reason.note"))
                else:
                    report.row("no_data", self.source, number, said(f"reason.{why}"), "detail")


def _mapping(column: Column, role: str) -> Phrase:
    return said("column_as", column=column.name, role=said(f"role.{role}"))


@dataclass(frozen=True)
class Row:
    """A column is named by role or by heading. An absent column and an empty cell are alike."""

    sheet: Sheet
    index: int

    @property
    def number(self) -> int:
        return self.sheet.table.row_numbers[self.index]

    @property
    def shape(self) -> Shape | None:
        return self.sheet.layer.shapes[self.index] if self.sheet.layer.shapes else None

    def _heading(self, where: str | Heading) -> Heading | None:
        return self.sheet.heading(where) if isinstance(where, str) else where

    def text(self, where: str | Heading) -> str:
        if not (heading := self._heading(where)):
            return ""
        self.sheet.used.add(heading.column)
        cell = heading.column.cells[self.index]
        return "" if is_gap(cell) or name_key(cell) in ("onbekend", "unknown") else re.sub(r"^(\d+)\.0$", r"\1", cell)

    def fault(self, reason: str, where: str | Heading) -> Unusable:
        heading = self._heading(where)
        column = heading.column if heading else None
        return Unusable(reason, column=column.name if column else "", cell=column.cells[self.index] if column else "")

    def measure(self, where: str | Heading) -> Measure | None:
        """The cell's own unit goes before the header's, unless it only repeats part of that."""
        if not (heading := self._heading(where)) or not self.text(heading):
            return None
        value, unit = self.sheet.measures(heading.column)[self.index]
        if math.isnan(value):
            raise self.fault("no_number", heading)
        return Measure(value, heading.unit if set(unit.split()) <= {"eur", *heading.unit.split()} else unit)

    def day(self, where: str | Heading, year: int | None = None) -> date | None:
        if not (heading := self._heading(where)) or not (text := self.text(heading)):
            return None
        try:
            day = read_day(text, month_first=self.sheet.month_first, year=year)
        except ValueError:
            raise self.fault("no_date", heading) from None
        return None if day == date.max else day

    def flag(self, where: str | Heading) -> bool | None:
        if not (text := self.text(where).casefold().rstrip(".!")):
            return None
        if text not in _YES | _NO:
            raise self.fault("no_flag", where)
        return text in _YES
