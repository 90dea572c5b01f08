"""A table whose cells stay text until someone asks for numbers, so an id like 0101 is never changed."""

import math
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.language.words import name_key
from tools.tables.cells import DecimalMark, Reading, is_gap, read_number

# A column of numbers may hold a few remarks or typing errors.
_NUMERIC_SHARE = 0.7


@dataclass(eq=False)
class Column:
    table: "Table" = field(repr=False)
    name: str
    cells: list[str] = field(repr=False)
    stated_unit: str = ""

    @cached_property
    def readings(self) -> dict[str, Reading]:
        return {cell: reading for cell in dict.fromkeys(self.cells) if (reading := read_number(cell))}

    @cached_property
    def marks_proven(self) -> set[DecimalMark]:
        return {mark for reading in self.readings.values() if (mark := reading.proves)}

    @cached_property
    def is_numeric(self) -> bool:
        filled = [cell for cell in self.cells if not is_gap(cell)]
        return bool(filled) and sum(cell in self.readings for cell in filled) >= _NUMERIC_SHARE * len(filled)

    @cached_property
    def labels(self) -> list[str]:
        """The cells as categories: a gap is empty, and spellings that differ only in case or spacing are one."""
        keys = {cell: self._label_key(cell) for cell in dict.fromkeys(self.cells) if not is_gap(cell)}
        usual: dict[str, str] = {}
        for cell, _ in Counter(self.cells).most_common():
            if cell in keys:
                usual.setdefault(keys[cell], clean_name(cell.removesuffix(".0") if cell in self.readings else cell))
        return [usual[keys[cell]] if cell in keys else "" for cell in self.cells]

    @cached_property
    def levels(self) -> list[str]:
        return [label for label in dict.fromkeys(self.labels) if label]

    @cached_property
    def unit(self) -> str:
        """From a row of units or from the cells themselves. A unit inside the name is the caller's to read."""
        units = {reading.unit for reading in self.readings.values() if reading.unit}
        return self.stated_unit or (units.pop() if len(units) == 1 else "")

    @cached_property
    def numbers(self) -> NDArray[np.float64]:
        """NaN where a cell is a gap or no number. Refuses a column that can be read in two ways."""
        units = {reading.unit.lower(): cell for cell, reading in self.readings.items() if reading.unit}
        if len(units) > 1:
            first, second = list(units.values())[:2]
            raise self._refusal(second, f"has another unit than “{first}”. Give the whole column in one unit.")
        doubtful = next((cell for cell, reading in self.readings.items() if reading.ambiguous), "")
        marks = self.marks_proven or self.table.decimal_marks
        if not self.marks_proven and "." in doubtful and self.table.separator == ",":
            marks = {"."}
        if doubtful and len(marks) != 1 and (marks or "," in doubtful or self.table.separator == ";"):
            raise self._refusal(
                doubtful, "could hold a decimal mark or a thousands mark. Save it as .xlsx, or without thousands marks."
            )
        mark: DecimalMark = "," if marks == {","} else "."
        values = {cell: reading.value(mark) for cell, reading in self.readings.items()}
        return np.array([values.get(cell, math.nan) for cell in self.cells])

    def _label_key(self, cell: str) -> str:
        return cell.removesuffix(".0") if cell in self.readings else cell.casefold().replace("_", " ").rstrip(".")

    def _refusal(self, cell: str, cause: str) -> InputRefused:
        row = self.table.row_numbers[self.cells.index(cell)]
        return InputRefused(f"{self.table.name}, row {row}, column {self.name}: “{cell}” {cause}")


@dataclass(eq=False)
class Table:
    """`row_numbers` are those a spreadsheet shows. Each row that is not data or the header is in `set_aside`."""

    name: str
    row_numbers: list[int]
    set_aside: dict[str, list[int]]
    separator: str = ""
    columns: list[Column] = field(default_factory=list)
    # The text of each row set aside as a note, for a reader to whom a name alone is data.
    notes: dict[int, str] = field(default_factory=dict)

    @cached_property
    def decimal_marks(self) -> set[DecimalMark]:
        """The marks that the table's numbers prove. A stray cell, like a note "2,15", is outvoted."""
        numeric = (column for column in self.columns if column.is_numeric)
        votes = Counter(mark for column in numeric for reading in column.readings.values() if (mark := reading.proves))
        return {mark for mark, times in votes.items() if times > votes.total() / 10}

    def find(self, name: str) -> Column | None:
        """By exact name, or else whatever its case, spacing and punctuation."""
        wanted = clean_name(name)
        exact = [column for column in self.columns if column.name == wanted]
        alike = exact or [column for column in self.columns if name_key(column.name) == name_key(wanted)]
        return alike[0] if len(alike) == 1 else None

    def column(self, name: str) -> Column:
        if column := self.find(name):
            return column
        names = [column.name for column in self.columns]
        nearest = [match for match, _, _ in process.extract(name, names, processor=name_key, limit=6)]
        raise InputRefused(f"{self.name} has no single column named “{name}”. The nearest are: {', '.join(nearest)}.")
