"""Documents without pages: finds the headings among their paragraphs, and lays out their tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import regex

from tools.knowledge.reading.blocks import (
    FRONT_MATTER,
    NUMBERING,
    SENTENCE_END,
    Block,
    Heading,
    Line,
    Reading,
    in_capitals,
    tidy,
    without_bullet,
)
from tools.knowledge.reading.furniture import without_furniture

_TOP_RANK, _CAPITALS_RANK, _PLAIN_RANK, _LABEL_RANK = 20, 3, 2, 1
_LONGEST_HEADING_WORDS = 14
_LONGEST_PLAIN_HEADING_WORDS = 10
_MOST_HEADINGS_IN_A_ROW = 3
_FIGURE_CAPTION = regex.compile(r"(?i)(?:fig(?:ure|uur)?|चित्र)\W*\d")
_NUMBER_CELL = regex.compile(r"[\d\s.,%/–-]*\d[\d\s.,%/–-]*")
_AMOUNT = regex.compile(r"[@=]|\d\s*(?:%|(?:kg|g|gm|ml|l|t|cm|mm|ha)\b)|[:：]\s*\S*\d|\||\d.*/\p{L}")


@dataclass(frozen=True)
class Paragraph:
    text: str
    # A heading's level as the file states it, from 1. A title has 0.
    level: int | None = None
    # The bold words that it starts with.
    bold: str = ""
    listed: bool = False


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[str]]
    # As the file states it.
    header_rows: int = 0


Part = Paragraph | Table


def read_flow(parts: Sequence[Part], title: str = "") -> Reading:
    paragraphs = [part for part in parts if isinstance(part, Paragraph)]
    marked = sum(one.level is not None or bool(one.bold) for one in paragraphs)
    # Where the author marks headings, a short line is only a short line.
    unmarked = marked <= len(paragraphs) / 200
    blocks: list[Block] = []
    in_labelled_item = False
    for part, after in zip(parts, [*parts[1:], None], strict=False):
        if isinstance(part, Table):
            blocks += _rows(part)
        elif text := without_bullet(tidy(part.text)):
            opens_text = unmarked and isinstance(after, Paragraph) and _is_running_text(after)
            found = list(_paragraph(text, part, unmarked, opens_text))
            if part.listed and in_labelled_item and isinstance(found[0], Line) and NUMBERING.match(text):
                blocks.append(Heading("", _LABEL_RANK))
            if isinstance(found[0], Heading):
                in_labelled_item = part.listed and len(found) > 1
            blocks += found
    blocks = list(_without_listed_names(blocks)) if unmarked else blocks
    blocks = without_furniture(blocks)
    return Reading(blocks, _title(blocks) or title)


def _without_listed_names(blocks: Sequence[Block]) -> Iterator[Block]:
    """Many short lines in a row are a list. Only its first line is a heading, and its last if text follows."""
    for is_heading, group in groupby(blocks, key=lambda one: isinstance(one, Heading) and one.rank == _PLAIN_RANK):
        run = list(group)
        if is_heading and len(run) > _MOST_HEADINGS_IN_A_ROW:
            run[1:-1] = [Line(one.text) for one in run[1:-1]]
        yield from run


def _title(blocks: Sequence[Block]) -> str:
    """A heading that opens the document, unless it is only the first of its chapters."""
    if not blocks or not isinstance(first := blocks[0], Heading) or first.minor or NUMBERING.match(first.text):
        return ""
    if FRONT_MATTER.match(first.text) or first.text.endswith(":"):
        return ""
    peers = any(isinstance(one, Heading) and one.rank >= first.rank for one in blocks[1:])
    return "" if first.declared and peers else first.text


def _paragraph(text: str, paragraph: Paragraph, unmarked: bool, opens_text: bool) -> Iterator[Block]:
    bold, count = without_bullet(tidy(paragraph.bold)), len(text.split())
    has_letters = bool(regex.search(r"\p{L}[\p{L}\p{M}]", text))
    rank = _CAPITALS_RANK if in_capitals(text) else _PLAIN_RANK
    if paragraph.level is not None and has_letters and count <= 2 * _LONGEST_HEADING_WORDS:
        yield Heading(text, _TOP_RANK - paragraph.level, declared=True)
    elif (
        bold and has_letters and not text[len(bold) :].strip(" :.-–") and _is_short(text) and text[0] + text[-1] != "()"
    ) or (unmarked and has_letters and _is_plain_heading(text, paragraph.listed, opens_text)):
        yield Heading(text, rank)
    else:
        labelled = bold.endswith((":", ":-")) or text[len(bold) :].lstrip().startswith(":")
        if labelled and regex.search(r"\p{L}", bold) and len(bold.split()) <= _LONGEST_PLAIN_HEADING_WORDS:
            yield Heading(bold, _LABEL_RANK, minor=True)
        yield Line(text)


def _is_running_text(paragraph: Paragraph) -> bool:
    return len(paragraph.text.split()) > 15 and not paragraph.listed and not NUMBERING.match(paragraph.text)


def _is_short(text: str) -> bool:
    count = len(text.split())
    return count <= _LONGEST_HEADING_WORDS and not (count > 5 and SENTENCE_END.search(text))


def _is_plain_heading(text: str, listed: bool, opens_text: bool) -> bool:
    numbered = NUMBERING.match(text) or regex.match(r"\d{1,2}(?= \D+$)", text)
    rest = text[numbered.end() :].strip() if numbered else text
    if not rest or len(rest.split()) > _LONGEST_PLAIN_HEADING_WORDS or rest[0].islower() or rest[0] in "(*":
        return False
    if _FIGURE_CAPTION.match(rest) or rest.casefold() in ("or", "and", "of", "en", "या", "अथवा"):
        return False
    if SENTENCE_END.search(rest) or rest.endswith((",", ";", "|")) or _AMOUNT.search(rest) or rest[0].isdigit():
        return False
    if listed or (numbered and numbered[0][0].isdigit() and not regex.match(r"\d+\.\d", text)):
        return bool(numbered) and (rest.endswith(":") or (opens_text and len(rest.split()) <= 5))
    return not regex.search(r"[:：]\s*[\p{L}\d]", rest) or in_capitals(rest)


def _rows(table: Table) -> Iterator[Line]:
    rows = [cells for row in table.rows if any(cells := [tidy(cell) for cell in row])]
    filled = [
        index for index in range(max(map(len, rows), default=0)) if any(any(row[index : index + 1]) for row in rows)
    ]
    rows = [[row[index] for index in filled if index < len(row)] for row in rows]
    # A first row of one cell is the table's caption.
    while len(rows) > 1 and len(filled) > 1 and sum(map(bool, rows[0])) == 1 and sum(map(bool, rows[1])) > 1:
        yield Line(" ".join(filter(None, rows.pop(0))))
        table = Table(rows, max(0, table.header_rows - 1))
    if len(filled) < 2:
        yield from (Line(row[0]) for row in rows)
        return
    count = table.header_rows or int(not any(_NUMBER_CELL.fullmatch(cell) for cell in rows[0]))
    header = rows[:count] if count < len(rows) else []
    # A second header row, such as the spacings under "Cost", has no figures, or nothing in the first column.
    if len(header) == 1 and len(rows) > 2 and not all(header[0]):
        names_only = (
            all(rows[1]) and not regex.search(r"\d", "".join(rows[1])) and any(map(_NUMBER_CELL.fullmatch, rows[2]))
        )
        header = rows[: 1 + (names_only or (not rows[1][0] and bool(rows[2][0])))]
    merged = [" ".join(filter(None, (row[i] for row in header if i < len(row)))) for i in range(len(filled))]
    columns = _joined(merged)
    for row in ([merged] if header else []) + rows[len(header) :]:
        yield Line(_joined(row), columns=columns)


def _joined(cells: Sequence[str]) -> str:
    """An empty cell keeps its place, so that the rest stay under their columns."""
    return " ".join(" | ".join(cells).split()).rstrip(" |")
