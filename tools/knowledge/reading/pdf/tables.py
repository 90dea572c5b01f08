"""Gives the rows of PDF tables their header, also where that stood pages earlier."""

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
class Headers:
    """Remembers the last header, and how many cells the rows under it had."""

    _columns: str = ""
    _cells: int = 0
    _latest: str = ""

    def lines(self, rows: Sequence[Row], page: int, *, resumed: bool) -> Iterator[Line]:
        """`resumed` if only a page break parts these rows from the last."""
        count = _header_rows(rows, resumed)
        cells = max(len(row.cells) for row in rows[count:] or rows)
        if count:
            columns = self._columns = " ".join(row.text for row in rows[:count])
            self._cells = cells
            yield Line(columns, page, columns)
        elif resumed:
            columns = self._latest
        else:
            alike = min(cells, self._cells) >= _FEWEST_CELLS_OF_A_REGISTER and abs(cells - self._cells) <= 2
            columns = self._columns if alike else ""
        self._latest = columns
        yield from (Line(row.text, page, columns) for row in rows[count:] if row.text)


def _header_rows(rows: Sequence[Row], resumed: bool) -> int:
    def has_figures(row: Row) -> bool:
        return any(_FIGURE.fullmatch(joined(cell.words)) for cell in row.cells)

    def is_bold(row: Row) -> bool:
        return sum(word.bold for word in row.words) >= 0.8 * len(row.words)

    count = 0
    while count < min(len(rows), _MOST_HEADER_ROWS) and is_bold(rows[count]) and not has_figures(rows[count]):
        count += 1
    if count or resumed or len(rows) < 3:
        return count
    return int(not regex.search(r"\d", rows[0].text) and all(map(has_figures, rows[1:3])))
