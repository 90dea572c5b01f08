"""Gives the rows of PDF tables their header, also where that stood pages earlier."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from tools.knowledge.reading.blocks import Line
from tools.knowledge.reading.pdf.layout import Row
from tools.knowledge.reading.pdf.lines import joined

_FIGURE = regex.compile(r"[\d.,%*/–-]*\d[\d.,%*/–-]*")
_MOST_HEADER_ROWS = 4
# A register gives its header once, and then a table of that shape under each product.
_FEWEST_CELLS_OF_A_REGISTER = 4


@dataclass
class _Header:
    text: str
    cells: int
    tables: int = 1


class Headers:
    """Remembers the headers so far, and how many cells the rows under each had."""

    def __init__(self) -> None:
        self._seen: list[_Header] = []
        self._latest = ""
        self._awaits_rows = False
        self._edges: list[float] = []

    def lines(self, rows: Sequence[Row], page: int, *, resumed: bool) -> Iterator[Line]:
        """`resumed` if only a page break or a label parts these rows from the last."""
        edges = [cell.left for cell in rows[0].cells]
        aligned = len(edges) == len(self._edges) > 1 and all(
            abs(a - b) < 1 for a, b in zip(edges, self._edges, strict=True)
        )
        self._edges = [cell.left for cell in rows[-1].cells]
        resumed |= self._awaits_rows
        count = _header_rows(rows, resumed)
        cells = max(len(row.cells) for row in rows[count:] or rows)
        if count:
            self._latest = " ".join(row.text for row in rows[:count])
            self._seen.append(_Header(self._latest, cells))
            yield Line(self._latest, page, self._latest)
        elif not (resumed or aligned) or not self._latest:
            self._latest = self._likeliest(cells)
        self._awaits_rows = count == len(rows) and len(rows[0].cells) > 1 and not resumed
        yield from (Line(text, page, self._latest) for text in _whole_rows(rows[count:]) if text)

    def _likeliest(self, cells: int) -> str:
        """The latest of that shape, but one that has served many tables goes before one that has served its own."""

        def distance(header: _Header) -> float:
            return abs(header.cells - cells) - math.log2(header.tables)

        header = min(reversed(self._seen), key=distance, default=None)
        if not header or distance(header) > 1 or header.cells < _FEWEST_CELLS_OF_A_REGISTER:
            return ""
        if cells < _FEWEST_CELLS_OF_A_REGISTER and header.tables < 3:
            return ""
        header.tables += 1
        return header.text


def _has_figures(row: Row) -> bool:
    return any(_FIGURE.fullmatch(joined(cell.words)) for cell in row.cells)


def _whole_rows(rows: Sequence[Row]) -> list[str]:
    """Some tables are extracted line by line, so the second lines of a row's cells look like a row."""
    texts: list[str] = []
    for index, row in enumerate(rows):
        close = index and 0 <= row.top - rows[index - 1].bottom < 0.4 * row.words[0].size
        if close and regex.match(r"\p{Ll}{2}|\(\p{L}{3}", row.text) and not _has_figures(row):
            texts[-1] += f" {row.text}"
        else:
            texts.append(row.text)
    return texts


def _header_rows(rows: Sequence[Row], resumed: bool) -> int:
    def is_bold(row: Row) -> bool:
        return sum(word.bold for word in row.words) >= 0.8 * len(row.words)

    count = 0
    while count < min(len(rows), _MOST_HEADER_ROWS) and is_bold(rows[count]) and not _has_figures(rows[count]):
        count += 1
    if count or resumed or len(rows) < 3:
        return count
    return int(not regex.search(r"\d", rows[0].text) and all(map(_has_figures, rows[1:3])))
