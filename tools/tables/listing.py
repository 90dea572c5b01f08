"""A list whose rows stand alone, such as a roster. Unlike in a table, a damaged row harms no other."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.tables.cells import tidy
from tools.tables.delimited import SEPARATORS, wide_or_marked_encoding
from tools.tables.grid import Limits, require_shape
from tools.tables.json_records import flattened, is_json, listed_records
from tools.tables.workbook import SIGNATURES, read_workbook

# How surely a row is the header that the caller wants. Zero if it is not.
HeaderScore = Callable[[list[str]], int]

_HEADER_SEARCH_ROWS = 60
_MOST_LINES_IN_A_ROW = 30
_LONGEST_CELL = 2000
# How exports keep Excel from dropping a leading zero.
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')


class SeveralLists(InputRefused):
    """More than one sheet has the header."""


class Row(NamedTuple):
    # As a spreadsheet shows it. JSON's records count from 1.
    number: int
    cells: list[str]
    # Why the cells cannot be trusted to stand under their headers.
    fault: str = ""


@dataclass(frozen=True)
class Listing:
    header: Row
    # All but the header, also those above it. Each is read when it is asked for.
    rows: Iterator[Row]


def read_listing(name: str, content: bytes, limits: Limits, score: HeaderScore) -> Listing | None:
    """None if no row near the top is the header."""
    if content.startswith(SIGNATURES):
        return _from_workbook(name, content, limits, score)
    text = _decoded(content)
    if is_json(name, text):
        return _from_json(name, text, limits, score)
    return _from_delimited(name, text, limits, score)


def _decoded(content: bytes) -> str:
    """A byte that means nothing becomes U+FFFD, and spoils only its own cell."""
    if encoding := wide_or_marked_encoding(content):
        return content.decode(encoding, errors="replace")
    text = content.decode("utf-8", errors="replace")
    is_western = "\ufffd" in text and not re.search(r"[^\x00-\x7f\ufffd]|\ufffd{3}", text)
    return content.decode("cp1252", errors="replace") if is_western else text


def _tidied(rows: Iterable[Row], header_number: int) -> Iterator[Row]:
    # Most cells repeat, and then share one text.
    @lru_cache(maxsize=20_000)
    def tidied(cell: str) -> str:
        text = tidy(cell[:_LONGEST_CELL])
        return kept[1].strip() if text.startswith("=") and (kept := _KEPT_AS_TEXT.fullmatch(text)) else text

    return (Row(number, list(map(tidied, cells)), fault) for number, cells, fault in rows if number != header_number)


def _best_header(rows: Iterable[Row], score: HeaderScore) -> tuple[int, Row]:
    top = (Row(row.number, [tidy(cell[:200]) for cell in row.cells]) for row in islice(rows, _HEADER_SEARCH_ROWS))
    return max(((score(row.cells), row) for row in top), key=lambda scored: scored[0], default=(0, Row(0, [])))


def _from_workbook(name: str, content: bytes, limits: Limits, score: HeaderScore) -> Listing | None:
    grids = read_workbook(name, content, limits)
    chosen = [sheet for sheet in grids if name.casefold().endswith(f"#{sheet.casefold()}")]
    if not chosen and "#" in name and "." not in name.rpartition("#")[2]:
        raise InputRefused(f"{name}: the workbook has no such sheet. Its sheets are: {', '.join(grids)}.")

    def rows(sheet: str) -> Iterator[Row]:
        return (Row(number, cells) for number, cells in enumerate(grids[sheet].rows, 1))

    scored = {sheet: _best_header(rows(sheet), score) for sheet in chosen or grids}
    headers = {sheet: header for sheet, (points, header) in scored.items() if points}
    if len(headers) > 1:
        sheets = [clean_name(sheet) for sheet in headers]
        raise SeveralLists(
            f"{name} has lists on several sheets ({', '.join(sheets)}). "
            f"Join them, or choose one by adding its name: {name}#{sheets[0]}"
        )
    return next((Listing(header, _tidied(rows(sheet), header.number)) for sheet, header in headers.items()), None)


def _from_json(name: str, text: str, limits: Limits, score: HeaderScore) -> Listing | None:
    try:
        records = [dict(flattened(one)) if isinstance(one, dict) else str(one) for one in _json_records(name, text)]
    except RecursionError:
        raise InputRefused(f"{name} is nested too deeply to be a list.") from None
    keys = list(dict.fromkeys(key for record in records if isinstance(record, dict) for key in record))
    if not score(keys):
        return None
    require_shape(name, len(records), len(keys), limits)
    rows = (
        Row(number, [record.get(key, "") for key in keys])
        if isinstance(record, dict)
        else Row(number, re.split(r'[",:{}\[\]]+', record), "is no JSON object with named fields")
        for number, record in enumerate(records, 1)
    )
    return Listing(Row(0, keys), _tidied(rows, 0))


def _json_records(name: str, text: str) -> list[object]:
    """Where each record has a line of its own, a line that is no JSON stays as its text."""

    def joining_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        # Neither of two values may win in silence.
        record: dict[str, object] = {}
        for key, value in pairs:
            record[key] = value if record.get(key, value) == value else f"{record[key]} / {value}"
        return record

    decode = json.JSONDecoder(object_pairs_hook=joining_repeats, parse_int=str, parse_constant=str, strict=False).decode
    try:
        whole = decode(text)
    except json.JSONDecodeError as error:
        cause = f"{name}, line {error.lineno}: not valid JSON ({error.msg})."
    else:
        is_one_record = isinstance(whole, dict) and not any(isinstance(one, list | dict) for one in whole.values())
        return [whole] if is_one_record else listed_records(name, [whole])
    records: list[object] = []
    for line in filter(None, (line.strip(" \t\r[],") for line in text.split("\n"))):
        try:
            records.append(decode(line))
        except json.JSONDecodeError:
            records.append(line)
    if 2 * sum(isinstance(record, dict) for record in records) < max(len(records), 1):
        raise InputRefused(cause)
    return records


def _from_delimited(name: str, text: str, limits: Limits, score: HeaderScore) -> Listing | None:
    top = _lines(text[:200_000])[:_HEADER_SEARCH_ROWS]
    scored = {separator: _best_header(_split_rows(top, separator, 0), score) for separator in SEPARATORS}
    separator = max(scored, key=lambda one: scored[one][0])
    points, header = scored[separator]
    if not points:
        return None
    lines = _lines(text)
    width = len(header.cells)
    require_shape(name, sum(1 for line in lines if line.strip(f" {separator}")) - header.number, width, limits)
    return Listing(header, _tidied(_split_rows(lines, separator, width, header.number), header.number))


def _lines(text: str) -> list[str]:
    lines = re.split(r"\r*\n|\r", text.rstrip("\x1a\x00"))
    return ["" if line.startswith("```") else line for line in lines]


def _split_rows(
    lines: list[str], separator: str, width: int, header_number: int = _HEADER_SEARCH_ROWS
) -> Iterator[Row]:
    place = number = 0
    while place < len(lines):
        line, taken = lines[place], 1
        number += 1
        if '"' not in line:
            cells = line.split(separator)
        elif quoted := _quoted_cells(line, separator):
            cells = quoted
        else:
            following = lines[place : place + _MOST_LINES_IN_A_ROW]
            cells, taken = _over_lines(following, separator, width if number > header_number else 0)
        yield Row(number, cells)
        place += taken


def _quoted_cells(text: str, separator: str) -> list[str] | None:
    try:
        return next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None


def _over_lines(lines: list[str], separator: str, width: int) -> tuple[list[str], int]:
    """A row whose first line leaves a quote open, and how many lines it takes. A width of 0 is an unknown one."""
    for taken in range(2, len(lines) + 1):
        if '"' in lines[taken - 1] and (cells := _quoted_cells("\n".join(lines[:taken]), separator)):
            # Two stray quotes can pair up, and would make one cell of the rows between them.
            whole_rows = sum(line.count(separator) >= 0.6 * max(width, len(cells), 5) for line in lines[:taken])
            if whole_rows < 2 and width in (0, len(cells)):
                return cells, taken
            break
    cell = rf'(?:^|(?<=\{separator}))(?: *"((?:[^"]|"")*)" *(?=\{separator}|$)|([^\{separator}]*))'
    paired = [inner.replace('""', '"') or bare.strip('" ') for inner, bare in re.findall(cell, lines[0])]
    literal = [part.strip('" ') for part in lines[0].split(separator)]
    return literal if len(paired) != width == len(literal) else paired, 1
