"""Finds the header among titles and notes, and the data among empty rows and totals."""

import re
from collections import Counter, defaultdict

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.tables.cells import is_gap, read_number, tidy
from tools.tables.grid import Grid
from tools.tables.table import Column, Table

_SUMMARY = re.compile(
    r"(?:grand |sub|eind|overall )?(?:totals?|totaal|sum|som|means?|average|avg|gemiddelde?|lsd|sed|कुल|योग|औसत)"
    r"(?: [^\d]{1,20}| \d{4}| ?\(.*\))?[:.]?",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[\[(].*[\])]|.*[/%°].*|[mkc]?[gml]|t|q|ha|ppm|units?|eenheid|yr|years?|days?|-", re.IGNORECASE)
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}")
_HEADER_SEARCH_ROWS = 60


def build_table(name: str, grid: Grid) -> Table:
    tidied = {cell: tidy(cell) for cell in {cell for row in grid.rows for cell in row}}
    numbered = {number: [tidied[cell] for cell in row] for number, row in enumerate(grid.rows, grid.first_row_number)}
    rows = {number: row for number, row in numbered.items() if any(row)}
    if not rows:
        raise InputRefused(f"{name} is empty.")
    header_numbers = [grid.first_row_number] if grid.starts_with_header else _find_header(name, rows)
    header_rows = [rows[number] for number in header_numbers]
    names, units = _names_and_units(header_rows)

    set_aside = defaultdict(list)
    data = {}
    for number, row in numbered.items():
        if number in header_numbers:
            continue
        if reason := _why_not_data(row, header_rows, above_header=number < header_numbers[0]):
            set_aside[reason].append(number)
        else:
            data[number] = row
    if not data:
        raise InputRefused(f"{name} has a header but no data rows.")
    if grid.separator:
        _require_even_rows(name, data, header_rows, grid.separator)

    table = Table(name, list(data), dict(set_aside), grid.separator)
    table.notes = {number: " ".join(filter(None, numbered[number])) for number in table.set_aside.get("note", [])}
    for index in range(max(len(names), *map(len, data.values()))):
        cells = [row[index] if index < len(row) else "" for row in data.values()]
        title = names[index] if index < len(names) else ""
        if title or any(cells):
            table.columns.append(Column(table, title or f"column {index + 1}", cells, units.get(index, "")))
    _require_distinct_names(table, header_numbers[0])
    return table


def _filled(row: list[str]) -> int:
    return sum(map(bool, row))


def _is_data_like(row: list[str]) -> bool:
    return any(read_number(cell) for cell in row)


def _find_header(name: str, rows: dict[int, list[str]]) -> list[int]:
    """The row numbers of the header: one row, or two where one holds group names, trait ids or units."""
    top = list(rows)[:_HEADER_SEARCH_ROWS]
    widths = sorted(_filled(row) for row in rows.values())
    usual_width = widths[len(widths) * 3 // 4]

    def could_name_columns(row: list[str]) -> bool:
        names = {cell for cell in row if cell and not read_number(cell)}
        # Years or rates may head some columns, but numbers in most cells mean data.
        return len(names) >= max(2, 0.6 * _filled(row)) and _filled(row) > 0.6 * usual_width

    position = next((place for place, number in enumerate(top) if could_name_columns(rows[number])), None)
    if position is None or any(_filled(rows[number]) >= max(3, usual_width) for number in top[:position][-3:-1]):
        raise InputRefused(f"{name} has no header row: no row near the top names at least two columns.")
    first = top[position]
    if first + 1 in rows and _continues_header(rows[first + 1], [rows[number] for number in top[position + 2 :]]):
        return [first, first + 1]
    if _is_data_like(rows[first]) and _matches_rows_below(
        rows[first], [rows[number] for number in top[position + 1 :]]
    ):
        raise InputRefused(f"{name} has no header row: row {first} already holds data. Add a row of column names.")
    # Columns left unnamed here may be named by a sparse row above.
    above = rows.get(first - 1, [])
    names_a_gap = any(upper and not lower for upper, lower in zip(above, rows[first], strict=False))
    repeats = len({cell for cell in rows[first] if cell}) < _filled(rows[first])
    return [first - 1, first] if _filled(above) > 1 and (names_a_gap or repeats) else [first]


def _numeric_places(rows: list[list[str]]) -> set[int]:
    numbers = Counter(place for row in rows for place, cell in enumerate(row) if read_number(cell))
    filled = Counter(place for row in rows for place, cell in enumerate(row) if not is_gap(cell))
    return {place for place, found in numbers.items() if found > 0.7 * filled[place]}


def _matches_rows_below(row: list[str], below: list[list[str]]) -> bool:
    numeric = _numeric_places(below)
    return all(read_number(cell) or is_gap(cell) for place, cell in enumerate(row) if place in numeric)


def _continues_header(row: list[str], below: list[list[str]]) -> bool:
    """Words, and no numbers, stand over the columns that hold numbers."""
    numeric = _numeric_places(below)
    if _is_data_like(row) or all(is_gap(cell) for place, cell in enumerate(row) if place in numeric):
        return False
    # A first row of data with a mistyped number still shares a label, or the form of a date, with the rows below.
    pairs = (pair for other in below if other != row for pair in zip(row, other, strict=False) if not is_gap(pair[0]))
    return not any(cell == under or (_DATE.match(cell) and _DATE.match(under)) for cell, under in pairs)


def _names_and_units(header_rows: list[list[str]]) -> tuple[list[str], dict[int, str]]:
    width = max(map(len, header_rows))
    upper, lower = ([*row, *[""] * (width - len(row))] for row in (header_rows[0], header_rows[-1]))
    if len(header_rows) == 1:
        return _with_owners([clean_name(cell) for cell in upper]), {}
    under_names = [cell for name, cell in zip(upper, lower, strict=True) if cell and name and cell != name]
    looks_like_units = sum(bool(_UNIT.fullmatch(cell)) for cell in under_names) >= len(under_names) / 2
    if _filled(upper) >= _filled(lower) and looks_like_units:
        units = {place: clean_name(cell.strip("[]()")) for place, cell in enumerate(lower) if cell != upper[place]}
        units = {place: unit for place, unit in units.items() if not is_gap(unit)}
        # A laboratory gives one quantity twice, in two units.
        repeated = {place for place, cell in enumerate(upper) if upper.count(cell) > 1 and place in units}
        names = [f"{cell} ({units.pop(place)})" if place in repeated else cell for place, cell in enumerate(upper)]
        return list(map(clean_name, names)), units
    names, group = [], ""
    for above, cell in zip(upper, lower, strict=True):
        group = above or group
        needs_group = cell and (lower.count(cell) > 1 or _UNIT.fullmatch(cell))
        names.append(clean_name(f"{group} {cell}" if needs_group else cell or above))
    return names, {}


def _with_owners(names: list[str]) -> list[str]:
    """In "Stock, Unit, Price, Unit" each unit column belongs to the column before it."""
    repeated = {name for name in names if name.casefold() in ("unit", "eenheid") and names.count(name) > 1}
    return [f"{before} {name}" if name in repeated else name for before, name in zip(["", *names], names, strict=False)]


def _why_not_data(row: list[str], header_rows: list[list[str]], *, above_header: bool) -> str:
    filled = [cell for cell in row if cell]
    if all(re.fullmatch(r"-|[-=_:]{3,}", cell) for cell in filled):
        return "empty"
    if above_header:
        return "title"
    if row in header_rows:
        return "repeated_header"
    label = next((cell for cell in filled[:2] if not read_number(cell)), "")
    if _SUMMARY.fullmatch(label):
        return "total"
    is_remark = len(filled) == 1 and not read_number(filled[0]) and (len(row) == 1 or " " in filled[0])
    return "note" if is_remark or row[0].startswith("# ") else ""


def _require_even_rows(name: str, data: dict[int, list[str]], header_rows: list[list[str]], separator: str) -> None:
    """A row with a cell too many or too few has shifted, and nobody can tell where."""
    header_width = max(map(len, header_rows))
    named_width = max(place + 1 for row in header_rows for place, cell in enumerate(row) if cell)
    # Some programs leave off a row's empty last cells; then short rows are many.
    short = [number for number, row in data.items() if len(row) < named_width]
    for number, row in data.items():
        if any(row[header_width:]) or (len(short) == 1 and number in short):
            hint = " A decimal comma needs quotes here." if separator == "," and len(row) > header_width else ""
            raise InputRefused(f"{name}, row {number}: {len(row)} cells under a header of {header_width}.{hint}")


def _require_distinct_names(table: Table, header_number: int) -> None:
    for title, times in Counter(column.name for column in table.columns).items():
        if times > 1:
            raise InputRefused(f"{table.name}, row {header_number}: {times} columns are named “{title}”. Rename one.")
