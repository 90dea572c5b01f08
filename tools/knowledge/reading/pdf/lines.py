"""Printed lines, their pieces between wide gaps, and those that repeat in every page's margin."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import regex

from tools.knowledge.reading.blocks import BULLET, NUMBERING, tidy
from tools.knowledge.reading.pdf.words import Page, Word

_CELL_GAP_EM = 0.75
_MARGIN_SHARE = 0.13
_PAGE_NUMBER = regex.compile(
    r"(?i)[-–(\[ ]*(?:(?:page|pagina|पृष्ठ) ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|van|/) ?\d+)?[-–)\] ]*"
)
# What a browser prints above and below a page.
_PRINTED = regex.compile(r"^(?:https?|file)://\S+(?: \d+/\d+)?$|^\d+/\d+/\d+,? \d+:\d\d\b")


@dataclass
class Piece:
    """Words side by side: a line of a paragraph, or of one cell."""

    words: list[Word]
    bulleted: bool = False

    @cached_property
    def text(self) -> str:
        return joined(self.words)

    @property
    def left(self) -> float:
        return self.words[0].left

    @property
    def right(self) -> float:
        return self.words[-1].right

    @cached_property
    def _main_word(self) -> Word:
        return max(self.words, key=lambda word: len(word.text))

    @property
    def y(self) -> float:
        return self._main_word.y

    @property
    def size(self) -> float:
        return self._main_word.size

    @cached_property
    def bold(self) -> bool:
        lettered = [
            word for word in self.words if any(map(str.isalpha, word.text)) and not NUMBERING.fullmatch(word.text)
        ]
        return all(word.bold for word in lettered or self.words)


def joined(words: Iterable[Word]) -> str:
    return tidy("".join(word.text + ("" if word.broken else " ") for word in words))


def printed_lines(page: Page) -> list[Piece]:
    """Without their bullets, which are often drawn, or extracted after all the text."""
    dots = list(page.dots)
    lines: list[list[Word]] = []
    for word in page.words:
        last = lines[-1][-1] if lines else None
        beside = last and abs(word.y - last.y) < 0.45 * max(word.size, last.size) and word.left > last.left - 1
        is_bullet = BULLET.fullmatch(word.text) or (word.text == "o" and not beside)
        if is_bullet and not (last and beside and word.left - last.right < _CELL_GAP_EM * word.size):
            dots.append((word.left, word.y - 0.3 * word.size))
        elif beside:
            lines[-1].append(word)
        else:
            lines.append([word])
    pieces = [Piece(words) for words in lines]
    for piece in pieces:
        size, left, y = piece.size, piece.left, piece.y
        piece.bulleted = any(0 < left - x < 3.5 * size and -0.1 * size < y - down < 0.8 * size for x, down in dots)
    return pieces


def cells_of(line: Piece) -> Iterator[Piece]:
    words = line.words
    gaps = [after.left - before.right for before, after in pairwise(words)]
    numbered = bool(gaps) and bool(NUMBERING.fullmatch(words[0].text) or words[0].text in "-*–")
    inner = sorted(gaps[numbered:])
    lettered = sum(word.text[0].isalpha() for word in words) > len(words) / 2
    justified = len(inner) >= 3 and lettered and inner[-1] < min(1.3 * inner[len(inner) // 4], 2.5 * line.size)
    stretched = {
        index + step for index in range(len(gaps) - 2) if _is_stretched(words, gaps, index) for step in (1, 2, 3)
    }
    start = 0
    for index, gap in enumerate(gaps, 1):
        if (
            gap > _CELL_GAP_EM * line.size
            and not justified
            and index not in stretched
            and not (numbered and index == 1)
        ):
            yield Piece(words[start:index], line.bulleted and not start)
            start = index
    yield Piece(words[start:], line.bulleted and not start)


def _is_stretched(words: Sequence[Word], gaps: Sequence[float], first: int) -> bool:
    """Justified text in a narrow cell has wide gaps too, but they are all the same."""
    three, size = gaps[first : first + 3], words[first].size
    if not _CELL_GAP_EM * size < max(three) < min(min(three) + 0.05 * size, 5 * size):
        return False
    return sum(any(map(str.isalpha, word.text)) for word in words[first : first + 4]) >= 3


def without_margins(pages: Sequence[Page]) -> list[list[Piece]]:
    """Each page's lines, without running heads, feet and page numbers."""
    lines = [printed_lines(page) for page in pages]
    outer = [list(_outermost(page, found)) for page, found in zip(pages, lines, strict=True)]
    seen: dict[tuple[str, int], set[int]] = defaultdict(set)
    for page, found in zip(pages, outer, strict=True):
        for line, _ in found:
            for key in _keys(line, page):
                seen[key].add(page.number)
    often = max(2, min(0.4 * len(pages), 12))
    kept = []
    for page, every, found in zip(pages, lines, outer, strict=True):
        dropped = {
            id(line)
            for line, apart in found
            if (apart and (_PAGE_NUMBER.fullmatch(line.text) or _PRINTED.search(line.text)))
            or (apart and any(len(seen[key]) >= often for key in _keys(line, page)))
        }
        kept.append([line for line in every if id(line) not in dropped])
    return kept


def _outermost(page: Page, lines: Sequence[Piece]) -> Iterator[tuple[Piece, bool]]:
    """The lines in the top and bottom margin, and whether white space parts them from the body."""
    margin = _MARGIN_SHARE * (page.bottom - page.top)
    for edge in (page.top, page.bottom):
        inward = sorted(lines, key=lambda line: abs(line.y - edge))
        near = [line for line in inward[:4] if abs(line.y - edge) < margin]
        gaps = [
            index
            for index, line in enumerate(near)
            if index + 1 == len(inward) or abs(inward[index + 1].y - line.y) > 1.6 * line.size
        ]
        yield from ((line, bool(gaps) and index <= gaps[-1]) for index, line in enumerate(near))


def _keys(line: Piece, page: Page) -> Iterator[tuple[str, int]]:
    """What stays the same from page to page: the height, and the text but for a number that counts the pages."""
    height = round((line.y - page.top) / 6)
    if not (line.bold and len(list(cells_of(line))) > 2):
        yield line.text, height
    for number in regex.finditer(r"[0-9]{1,4}", line.text):
        yield f"{line.text[: number.start()]}#{int(number[0]) - page.number}{line.text[number.end() :]}", height
