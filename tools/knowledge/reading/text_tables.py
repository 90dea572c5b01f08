"""Tables drawn in text: Markdown's pipe tables, pandoc's grid tables, and rows with tabs."""

from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest

import regex

from tools.knowledge.reading.flow import Table

_GRID_RULE = regex.compile(r"\s*\+[-=:+]{3,}\+\s*")
_PIPE_RULE = regex.compile(r"\s*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?\s*")
# Hindi is often typed with "|" for its full stop, so rows need short cells, and a figure after a bar.
_PIPED_ROW = r"(?:[^|]{0,60}\|)+[^|]{0,60}$"
_FIGURE_CELL = regex.compile(r"\|\s*\d[^|]{0,20}(?:\||$)")
_BROKEN_ROW = regex.compile(r"(?m)^[^|\n]{1,60}\|.{0,60}\d(?:\n\|[ |]*[\d.-]+)+(?:\n\|$)?")
_CELL_EDGE = regex.compile(r"(?<!\\)\|")
# Where a cell spans rows, the rule between them starts inside the line.
_INNER_RULE = regex.compile(r"\+(?:[-=:]{2,}\+)+")


def split_tables(text: str) -> Iterator[str | Table]:
    """The tables, and the stretches of text between them."""
    # Copied from a web page, a row may break before each of its cells.
    lines = _BROKEN_ROW.sub(lambda row: row[0].replace("\n", " "), text).split("\n")
    start = index = 0
    while index < len(lines):
        end, table = _table_at(lines, index)
        if table:
            yield "\n".join(lines[start:index])
            yield table
            start = end
        index = end
    yield "\n".join(lines[start:])


def _table_at(lines: Sequence[str], first: int) -> tuple[int, Table | None]:
    def end_of(pattern: str) -> int:
        return next((i for i in range(first, len(lines)) if not regex.match(pattern, lines[i])), len(lines))

    if _GRID_RULE.fullmatch(lines[first]):
        end = end_of(r"\s*[+|]")
        return end, _grid(lines[first:end])
    if "|" in lines[first] and first + 1 < len(lines) and _PIPE_RULE.fullmatch(lines[first + 1]):
        end = end_of(r".*\|")
        return end, Table([_cells(line) for line in (lines[first], *lines[first + 2 : end])])
    if lines[first].count("|") > 1 and (end := end_of(_PIPED_ROW)) > first + 1:
        has_figures = any(map(_FIGURE_CELL.search, lines[first:end]))
        return end, Table([_cells(line) for line in lines[first:end]]) if has_figures else None
    if "\t" in lines[first] and (end := end_of(r"(?!\s*(?:\W|\w{1,3}[.)])\t)\s*\S[^\t]*\t+\S")) > first + 1:
        return end, Table([line.split("\t") for line in lines[first:end]])
    return first + 1, None


def _cells(line: str) -> list[str]:
    return _CELL_EDGE.split(line.strip().removeprefix("|").removesuffix("|"))


def _grid(lines: Sequence[str]) -> Table:
    rows = []
    for is_rule, group in groupby(lines, key=lambda line: bool(_INNER_RULE.search(line))):
        cells = [_cells(_INNER_RULE.sub("|", line)) for line in group]
        row = [" ".join(parts) for parts in zip_longest(*cells, fillvalue="")]
        if not is_rule or "".join(row).strip():
            rows.append(row)
    return Table(rows)
