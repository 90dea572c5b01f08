"""Reads a PDF page by page."""

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby, pairwise

import pypdfium2
import regex

from state.errors import InputRefused
from tools.knowledge.reading.blocks import NUMBERING, SENTENCE_END, Block, Line, Reading, tidy
from tools.knowledge.reading.furniture import without_furniture
from tools.knowledge.reading.legibility import SCANNED, gibberish_cause
from tools.knowledge.reading.pdf.layout import Row, Stack, lay_out
from tools.knowledge.reading.pdf.lines import Piece, cells_of, joined, without_margins
from tools.knowledge.reading.pdf.prose import prose_blocks
from tools.knowledge.reading.pdf.tables import Headers
from tools.knowledge.reading.pdf.title import title_of, with_cover_as_text
from tools.knowledge.reading.pdf.words import Page, read_page

MOST_PAGES = 3000
DAMAGED = "damaged"
# A scan may carry a stamp such as "Scanned with ...".
_MOST_WORDS_ON_A_SCAN = 5
_LABEL = regex.compile(r"(?:[^\s\d]+ ){0,2}[^\s\d]+")
# pdfium is not safe to call from two threads.
_PDFIUM = threading.Lock()


def read_pdf(name: str, content: bytes) -> Reading:
    with _PDFIUM:
        pages, count, stated_title = _pages(name, content)
    left_out: dict[str, list[int]] = defaultdict(list)
    if damaged := sorted(set(range(1, count + 1)) - {page.number for page in pages}):
        left_out[DAMAGED] = damaged
    legible: dict[int, list[Piece]] = {}
    for page, lines in zip(pages, without_margins(pages), strict=True):
        scanned = page.pictured and sum(len(line.words) for line in lines) <= _MOST_WORDS_ON_A_SCAN
        if cause := SCANNED if scanned else gibberish_cause(" ".join(word.text for word in page.words)):
            left_out[cause].append(page.number)
        elif lines:
            legible[page.number] = lines
    if not legible:
        return Reading([], pages=count, left_out=left_out)
    body_size = Counter(word.size for lines in legible.values() for one in lines for word in one.words).most_common(1)[
        0
    ][0]
    blocks = without_furniture(_mended(list(_blocks(legible, body_size))))
    return Reading(with_cover_as_text(blocks, count), title_of(blocks, body_size, stated_title), count, left_out)


def _pages(name: str, content: bytes) -> tuple[list[Page], int, str]:
    try:
        document = pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        if regex.search(r"(?i)password|security", str(error)):
            raise InputRefused(
                f"{name} is encrypted. Open it with its password, and save a copy without one."
            ) from None
        raise InputRefused(f"{name} is a damaged or incomplete PDF. Download or export it again.") from None
    with closing(document):
        if (count := len(document)) > MOST_PAGES:
            raise InputRefused(f"{name} has {count:,} pages, and the limit is {MOST_PAGES:,}. Split it.")
        pages = []
        for index in range(count):
            try:
                with closing(document[index]) as page:
                    pages.append(read_page(page, index + 1))
            except pypdfium2.PdfiumError:
                continue  # The caller reports the missing page.
        try:
            title = tidy(document.get_metadata_value("Title"))
        except UnicodeError:
            title = ""
        return pages, count, title


def _blocks(pages: dict[int, list[Piece]], body_size: float) -> Iterator[Block]:
    headers, after_row = Headers(), False
    usual_leading_em = _leading_em([line for lines in pages.values() for line in lines], 1.2)
    for number, lines in pages.items():
        width = max(line.right for line in lines) - min(line.left for line in lines)
        parts = lay_out([cell for line in lines for cell in cells_of(line)], _leading_em(lines, usual_leading_em))
        for is_table, group in groupby(parts, key=lambda part: isinstance(part, Row)):
            found = list(group)
            if is_table:
                yield from headers.lines([one for one in found if isinstance(one, Row)], number, resumed=after_row)
            for stack in (one for one in found if isinstance(one, Stack)):
                yield from prose_blocks(stack, number, body_size, width)
            # A label such as "Early varieties" parts a table's rows, and does not end it.
            after_row = is_table or (
                after_row and bool(_LABEL.fullmatch(joined(w for one in found for w in one.words)))
            )


def _leading_em(lines: Sequence[Piece], otherwise: float) -> float:
    """The distance between the lines of a paragraph, measured where a sentence plainly runs on."""
    distances = sorted(
        distance
        for above, line in pairwise(lines)
        if len(above.words) > 5
        and not SENTENCE_END.search(above.text)
        and regex.match(r"[\p{Ll}\p{Lo}]{2}", line.text)
        and 0.9 < (distance := (line.y - above.y) / line.size) < 2.6
    )
    return distances[len(distances) // 2] if len(distances) >= 2 else otherwise


def _mended(blocks: Sequence[Block]) -> list[Block]:
    """Joins a sentence that a picture, a column's end or uneven spacing has cut."""
    mended: list[Block] = []
    for block in blocks:
        last = mended[-1] if mended else None
        if (
            isinstance(last, Line)
            and isinstance(block, Line)
            and (last.page, last.columns, block.columns) == (block.page, "", "")
            and len(last.text.split()) > 7
            and regex.search(r"[\p{L},]$", last.text)
            and regex.match(r"\p{Ll}{2}", block.text)
            and not NUMBERING.match(block.text)
        ):
            mended[-1] = Line(f"{last.text} {block.text}", last.page)
        else:
            mended.append(block)
    return mended
