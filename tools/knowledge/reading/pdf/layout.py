"""Groups a page's pieces into stacks, and stacks that stand side by side into a table's rows.

Writers emit a table cell by cell, so in extraction order a row moves right, and a new row moves back left.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tools.knowledge.reading.blocks import NUMBERING
from tools.knowledge.reading.pdf.lines import Piece, joined
from tools.knowledge.reading.pdf.words import Word

_MOST_PARAGRAPHS_IN_A_CELL = 12


@dataclass
class Stack:
    """Pieces under each other at the normal line distance: running text, or one cell."""

    pieces: list[Piece]

    @property
    def left(self) -> float:
        return min(piece.left for piece in self.pieces)

    @property
    def right(self) -> float:
        return max(piece.right for piece in self.pieces)

    @property
    def top(self) -> float:
        return self.pieces[0].y - 0.75 * self.pieces[0].size

    @property
    def bottom(self) -> float:
        return self.pieces[-1].y + 0.15 * self.pieces[-1].size

    @property
    def words(self) -> list[Word]:
        return [word for piece in self.pieces for word in piece.words]


@dataclass
class Row:
    cells: list[Stack]

    @property
    def top(self) -> float:
        return min(cell.top for cell in self.cells)

    @property
    def bottom(self) -> float:
        return max(cell.bottom for cell in self.cells)

    @property
    def words(self) -> list[Word]:
        return [word for cell in self.cells for word in cell.words]

    @property
    def text(self) -> str:
        return joined(self.words)

    def is_level_with(self, stack: Stack) -> bool:
        return stack.top < self.bottom and stack.bottom > self.top


def lay_out(pieces: Sequence[Piece], leading_em: float) -> Iterator[Stack | Row]:
    parts: list[Stack | Row] = []
    for row in _with_last_cells_whole(_rows(_stacks(pieces, leading_em))):
        if len(row.cells) == 1 or _is_text_in_columns(row):
            parts += row.cells
        elif _is_numbered_item(row):
            number, item = row.cells
            parts.append(Stack([Piece(number.words + item.pieces[0].words), *item.pieces[1:]]))
        elif parts and isinstance(last := parts[-1], Stack) and _is_lone_cell(last) and _leads(last, row):
            parts[-1] = Row([last, *row.cells])
        else:
            parts.append(row)
    for index, part in enumerate(parts):
        after_row = index and isinstance(parts[index - 1], Row)
        in_table = after_row and (index + 1 == len(parts) or isinstance(parts[index + 1], Row))
        yield Row([part]) if in_table and isinstance(part, Stack) and _is_lone_cell(part) else part


def _is_lone_cell(stack: Stack) -> bool:
    is_plain = not any(piece.bold or piece.bulleted for piece in stack.pieces)
    return is_plain and len(stack.words) <= 4 and not joined(stack.words).endswith((".", ":"))


def _leads(stack: Stack, row: Row) -> bool:
    """It is the row's first cell, set a little higher or lower than the rest."""
    size = stack.pieces[0].size
    return stack.right < row.cells[0].left and row.top - size < stack.bottom and stack.top < row.bottom + size


def _stacks(pieces: Sequence[Piece], leading_em: float) -> list[Stack]:
    stacks: list[Stack] = []
    is_later_cell = False
    for above, piece in zip([None, *pieces], pieces, strict=False):
        if above and _is_next_line(above, piece, leading_em):
            # A line that starts left of the cell above it, and not because both are centred, starts a new row.
            centred = abs(piece.left + piece.right - above.left - above.right) < 2 * piece.size
            if not is_later_cell or centred or piece.left > stacks[-1].left - 2 * piece.size:
                stacks[-1].pieces.append(piece)
                continue
        is_later_cell = above is not None and piece.left > above.left and piece.y < above.y + piece.size / 2
        stacks.append(Stack([piece]))
    return stacks


def _is_next_line(above: Piece, piece: Piece, leading_em: float) -> bool:
    size = max(above.size, piece.size)
    overlaps = piece.left < above.right + 1 and piece.right > above.left - 2 * size
    return overlaps and 0.3 * size < piece.y - above.y < (leading_em + 0.17) * size


def _rows(stacks: Sequence[Stack]) -> list[Row]:
    rows: list[Row] = []
    for stack in stacks:
        if rows and _extends(rows[-1], stack):
            rows[-1:] = _with_cell(rows[-1], stack)
        elif rows and _is_unit_under(rows[-1], stack):
            rows[-1].cells.append(stack)
        elif (index := _row_resumed(rows, stack)) is not None:
            rows[index:] = [Row([cell for row in rows[index:] for cell in row.cells] + [stack])]
        else:
            rows.append(Row([stack]))
    return rows


def _with_last_cells_whole(rows: Sequence[Row]) -> list[Row]:
    """The last cell's further paragraphs hang below the rest of its row, with nothing beside them."""
    whole: list[Row] = []
    for row in rows:
        if whole and len(row.cells) == 1 and len(whole[-1].cells) > 1 and not _is_numbered_item(whole[-1]):
            stack, last, size = row.cells[0], whole[-1].cells[-1], row.words[0].size
            aligned = abs(stack.left - last.left) < 2.5 * size and stack.left > whole[-1].cells[0].right
            if aligned and 0 < stack.top - last.bottom < 1.6 * size and not stack.pieces[0].bold:
                whole[-1].cells.append(stack)
                continue
        whole.append(row)
    return whole


def _is_numbered_item(row: Row) -> bool:
    """A number and its text, a tab apart."""
    number = joined(row.cells[0].words)
    is_chapter = number.isdigit() and all(word.bold for word in row.words)
    return len(row.cells) == 2 and bool(NUMBERING.fullmatch(number) or is_chapter)


def _extends(row: Row, stack: Stack) -> bool:
    last = row.cells[-1]
    size = stack.pieces[0].size
    if len(row.cells) > 1 and stack.top >= last.bottom - size / 2 and stack.left < last.right:
        # A further paragraph of the same cell.
        return stack.left > last.left - 2 * size and stack.top < row.bottom
    beside = stack.left > last.pieces[-1].left + size / 2
    return beside and stack.top < row.bottom + 0.1 * size and stack.bottom > row.top - 0.1 * size


def _is_unit_under(row: Row, stack: Stack) -> bool:
    """Such as "(kg/ha)" under a header."""
    text, size = joined(stack.words), stack.pieces[0].size
    is_unit = text.startswith("(") and text.endswith(")") and len(stack.words) <= 3
    return is_unit and len(row.cells) > 1 and stack.left > row.cells[0].right and 0 < stack.top - row.bottom < size


def _with_cell(row: Row, stack: Stack) -> list[Row]:
    """Lines that run on above the new cell are the text before the table, and no part of its first cell."""
    pieces = row.cells[0].pieces
    above = [i for i, piece in enumerate(pieces[:-1]) if piece.y < stack.top and piece.right > stack.left + piece.size]
    if len(row.cells) > 1 or not above:
        row.cells.append(stack)
        return [row]
    return [Row([Stack(pieces[: above[-1] + 1])]), Row([Stack(pieces[above[-1] + 1 :]), stack])]


def _row_resumed(rows: Sequence[Row], stack: Stack) -> int | None:
    """After a cell of several paragraphs, the next cell starts back up at the level of its row."""
    for index in range(len(rows) - 2, max(-1, len(rows) - _MOST_PARAGRAPHS_IN_A_CELL), -1):
        row, later = rows[index], rows[index + 1].cells[0]
        if later.left > stack.left or later.top < row.top:
            return None
        if row.is_level_with(stack):
            inside = all(one.cells[0].left > row.cells[0].right for one in rows[index + 1 :])
            return index if len(row.cells) > 1 and inside else None
    return None


def _is_text_in_columns(row: Row) -> bool:
    def is_text(cell: Stack) -> bool:
        return len(cell.pieces) >= 4 and len(cell.words) >= 5 * len(cell.pieces)

    is_list = sum(piece.bulleted for piece in row.cells[0].pieces) >= 3
    return is_list or (is_text(row.cells[0]) and any(map(is_text, row.cells[1:])))
