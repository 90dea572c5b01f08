"""Turns a table's cells into a row's values, by the names of its columns."""

import time
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from math import isnan
from pathlib import Path
from typing import Any

import regex
import yaml

from state.errors import InputRefused
from state.untrusted import clean
from tools.labels.folding import folded
from tools.labels.rows import Row
from tools.labels.vocabulary import Key, finder, says
from tools.language.words import name_key
from tools.tables import Column, Table
from tools.tables.cells import is_gap

_NUMBERS = regex.compile(r"_per_ha$|^(?:waiting_days|page|price|pack_size|max_applications|from_day|to_day)$")
_IN_THE_ROWS_UNIT = ("dose_min_per_ha", "dose_max_per_ha", "max_per_ha", "dose_per_ha", "pack_size")
_CHOICES = ("standing", "only_for", "measured_as")
_UNITS: tuple[Key, ...] = ("g", "kg", "ml", "l")
_BRACKETS = regex.compile(r"\s*[(\[](.*)[)\]]\s*$")
_DATE_FORMS = ("%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%b-%Y", "%d-%B-%Y", "%b-%d-%Y", "%B-%d-%Y", "%d-%b-%y")


def refusal(table: Table, index: int, column: str, cause: str) -> InputRefused:
    where = f"{table.name}, row {table.row_numbers[index]}" + f", column {column}" * bool(column)
    return InputRefused(f"{where}: {cause.rstrip('.')}. Nothing was loaded.")


@cache
def _aliases() -> dict[str, list[str]]:
    listed = yaml.safe_load(Path(__file__).with_name("headers.yaml").read_text(encoding="utf-8"))
    return {field: [name_key(one) for one in names.split(",")] for field, names in listed.items()}


@dataclass(frozen=True)
class Sheet:
    table: Table
    columns: dict[str, Column]

    @classmethod
    def of(cls, table: Table, kind: type[Row]) -> "Sheet":
        columns: dict[str, Column] = {}
        for column in table.columns:
            keys = {name_key(column.name), name_key(_BRACKETS.sub("", column.name))}
            own = [field for field in kind.model_fields if name_key(field) in keys]
            for field in (own or [one for one in kind.model_fields if keys.intersection(_aliases().get(one, ()))])[:1]:
                if field in columns:
                    raise InputRefused(
                        f"{table.name}: columns {columns[field].name} and {column.name} both mean {field}."
                    )
                columns[field] = column
        sheet = cls(table, columns)
        missing = [name for name, field in kind.model_fields.items() if field.is_required() and name not in columns]
        if missing := [one for one in missing if one != "unit" or not sheet._stated_unit()]:
            found = ", ".join(column.name for column in table.columns)
            raise InputRefused(f"{table.name} has no column for {', '.join(missing)}. Its columns are: {found}.")
        return sheet

    @property
    def unused(self) -> list[str]:
        return [column.name for column in self.table.columns if column not in self.columns.values()]

    def refusal(self, index: int, field: str, cause: str) -> InputRefused:
        column = self.columns.get(field)
        quoted = f"“{clean(column.cells[index])[:80]}” " if column and column.cells[index] else ""
        return refusal(self.table, index, column.name if column else field, quoted + cause)

    def values(self, index: int) -> dict[str, Any]:
        filled = [field for field, column in self.columns.items() if not is_gap(column.cells[index])]
        values = {field: self._value(index, field) for field in filled}
        stated = self._stated_unit()
        if stated and values.setdefault("unit", stated) != stated:
            raise self.refusal(index, "unit", f"is not the {stated} that the amounts are given in")
        return values

    def _value(self, index: int, field: str) -> object:
        column = self.columns[field]
        cell = clean(column.cells[index])
        if _NUMBERS.search(field):
            if says(folded(f"{column.name} {column.unit}").text, "acre", "pump"):
                raise self.refusal(index, field, "is not per hectare. Give every amount per hectare")
            if isnan(number := float(column.numbers[index])):
                raise self.refusal(index, field, "is not one number")
            return number
        if field == "edition":
            if len(dates := _dates(cell, column.cells)) != 1:
                raise self.refusal(index, field, "is no date that can be read in just one way. Write it as 2026-03-31")
            return dates.pop()
        if field == "unit":
            return _unit(cell) or cell
        return (
            "_".join(cell.lower().rstrip(".").split())
            if field in _CHOICES
            else cell.upper().rstrip(".")
            if field == "currency"
            else cell
        )

    def _stated_unit(self) -> str:
        """The unit in the amounts' own cells, or in brackets above them."""
        amounts = [column for field, column in self.columns.items() if field in _IN_THE_ROWS_UNIT]
        stated = (one.unit or (brackets[1] if (brackets := _BRACKETS.search(one.name)) else "") for one in amounts)
        units = {unit for text in stated if (unit := _unit(text))}
        if len(units) > 1:
            raise InputRefused(f"{self.table.name} gives its amounts in {' and '.join(sorted(units))}. Use one unit.")
        return next(iter(units), "")


def _unit(text: str) -> str:
    bare = regex.sub(r"\.?(?:\s*(?:/|per )\s*(?:ha|hectare))?$", "", folded(text).text)
    return next((unit for unit in _UNITS if finder(unit).fullmatch(bare)), "")


def _dates(cell: str, column: list[str]) -> set[date]:
    """One 31/03 shows that 04/11 in the same column has its day first."""
    readings = {form: day for form in _DATE_FORMS if (day := _date(cell, form))}
    filled = {one for one in column if not is_gap(one)} if len(readings) > 1 else ()
    return {day for form, day in readings.items() if all(_date(one, form) for one in filled)}


@lru_cache(maxsize=4096)
def _date(cell: str, form: str) -> date | None:
    day = regex.sub(r"[\s/.,-]+", "-", regex.sub(r"[T ]\d\d?:\d\d.*", "", cell))
    try:
        return date(*time.strptime(day, form)[:3])
    except ValueError:
        return None
