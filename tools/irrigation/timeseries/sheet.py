"""Finds a table by the names in its header, in text, a workbook or JSON records."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice

from state.errors import InputRefused
from tools.tables.cells import tidy
from tools.tables.delimited import decode
from tools.tables.json_records import json_grid
from tools.tables.workbook import SIGNATURES, workbook_grids

LONGEST_FILE_BYTES = 100_000_000
HEADER_SEARCH_ROWS = 80
# In order of preference: a file with decimal commas splits on commas too. None stands for spaces.
_SEPARATORS = ("\t", ";", "|", ",", None)
_BLOCK_ROWS = 5_000
_LONGEST_HEADER = 20_000
_SAMPLE_ROWS = 50
_FIGURE = re.compile(r"[-+]?[.,]?\d[-\d.,/:T ]*%?")

Row = tuple[int, list[str]]
IsHeader = Callable[[list[str]], bool]


@dataclass
class Body:
    """The data, by column. `uneven` lists the rows whose cells have shifted, which are left out."""

    row_numbers: list[int] = field(default_factory=list)
    columns: dict[int, list[str]] = field(default_factory=dict)
    uneven: list[int] = field(default_factory=list)


@dataclass
class Sheet:
    """`rows` can be read once. Their numbers are those that a spreadsheet shows."""

    name: str
    header: list[str]
    rows: Iterable[Row]
    above: list[list[str]] = field(default_factory=list)

    def body(self, places: Iterable[int]) -> Body:
        body, width = Body(columns={place: [] for place in places}), len(self.header)
        named_width = max(place + 1 for place, cell in enumerate(self.header) if cell)
        # Equal cells share one string, which keeps half a million rows small.
        shared: dict[str, str] = {}
        short, rows = [], iter(self.rows)
        while block := list(islice(rows, _BLOCK_ROWS)):
            kept = []
            for number, row in block:
                if len(row) != width:
                    if "".join(row[width:]).strip():
                        body.uneven.append(number)
                        continue
                    short += [number] * (len(row) < named_width)
                    row = row + [""] * (width - len(row))
                body.row_numbers.append(number)
                kept.append(row)
            for place, column in body.columns.items():
                cells = [row[place].strip() for row in kept]
                column += map(shared.setdefault, cells, cells)
        # Some programs leave off a row's empty last cells; then short rows are many.
        if len(short) == 1:
            index = body.row_numbers.index(short[0])
            body.uneven.append(body.row_numbers.pop(index))
            for column in body.columns.values():
                del column[index]
        return body


def text_of(name: str, content: bytes) -> str | None:
    """None for a workbook."""
    if len(content) > LONGEST_FILE_BYTES:
        raise InputRefused(f"{name} is larger than the limit of {LONGEST_FILE_BYTES // 10**6} MB. Split it.")
    if not content.strip():
        raise InputRefused(f"{name} is empty.")
    return None if content.startswith(SIGNATURES) else decode(name, content)


def is_json(text: str) -> bool:
    return bool(re.match(r"\s*(?:\[\s*)?\{", text))


def text_sheet(name: str, text: str, is_header: IsHeader, search_rows: int = HEADER_SEARCH_ROWS) -> Sheet | None:
    if is_json(text):
        return _grid_sheet(name, json_grid(name, text).rows, is_header, first_number=0)
    lines = text.splitlines()
    for index, line in enumerate(lines[:search_rows]):
        for separator in _SEPARATORS if len(line) < _LONGEST_HEADER else ():
            if separator is None and any(mark in line for mark in ",;|\t:"):
                continue
            header = list(map(tidy, _split(line, separator)))
            if len(header) > 1 and is_header(header) and _heads_a_table(lines, index, separator):
                above = [_split(one, separator) for one in lines[:index]]
                rows = ((number, _split(lines[number - 1], separator)) for number in range(index + 2, len(lines) + 1))
                return _sheet(name, above, header, rows)
    return None


def _heads_a_table(lines: list[str], index: int, separator: str | None) -> bool:
    """A sentence about rain and time also splits into the names of columns, but no rows of figures follow it."""
    below = [_split(line, separator) for line in lines[index + 1 : index + _SAMPLE_ROWS]]
    below = [row for row in below if "".join(row).strip()]
    if not below:
        return separator is not None and not any(lines[:index])
    figures = sum(len(row) > 1 and any(_FIGURE.fullmatch(cell.strip()) for cell in row) for row in below)
    if separator is None:
        figures = min(figures, sum(len(row) == len(_split(lines[index], None)) for row in below))
    return figures >= len(below) / 2


def workbook_sheets(name: str, content: bytes, is_header: IsHeader) -> list[Sheet]:
    """`name` may end in `#SHEET` to choose one."""
    grids = workbook_grids(name, content)
    chosen = [grid for title, grid in grids.items() if name.casefold().endswith(f"#{title.casefold()}")]
    named = {name if len(grids) == 1 else f"{name}#{title}": grid for title, grid in grids.items()}
    candidates = {name: chosen[0]} if chosen else named
    return [sheet for source, grid in candidates.items() if (sheet := _grid_sheet(source, grid.rows, is_header))]


def _grid_sheet(name: str, rows: Sequence[list[str]], is_header: IsHeader, first_number: int = 1) -> Sheet | None:
    for index, row in enumerate(rows[:HEADER_SEARCH_ROWS]):
        if is_header(header := list(map(tidy, row))):
            return _sheet(name, list(rows[:index]), header, enumerate(rows[index + 1 :], first_number + index + 1))
    return None


def _split(line: str, separator: str | None) -> list[str]:
    """One line at a time, so that a stray quotation mark cannot swallow the rows below it."""
    if '"' in line:
        with suppress(csv.Error):
            return next(csv.reader([line], delimiter=separator or " ", skipinitialspace=True))
    return line.split(separator)


def _sheet(name: str, above: list[list[str]], header: list[str], rows: Iterable[Row]) -> Sheet:
    data = _data_rows(rows, header)
    first = next(data, None)
    if first and len(first[1]) <= len(header) and not re.search(r"\d\d|\d[.,]\d", "".join(first[1])):
        units = [tidy(cell).strip("[]()-") for cell in first[1]] + [""] * len(header)
        header = [f"{title} ({unit})" if unit else title for title, unit in zip(header, units, strict=False)]
        first = None
    return Sheet(name, header, chain([first] if first else [], data), above)


def _data_rows(rows: Iterable[Row], header: list[str]) -> Iterator[Row]:
    """Without empty rows, comments and repeats of the header."""
    for number, row in rows:
        opening = row[0].strip() if row else ""
        if opening and opening != header[0] and opening[0] != "#":
            yield number, row
            continue
        if "".join(row).strip() and not opening.startswith("# ") and list(map(tidy, row)) != header:
            yield number, row
