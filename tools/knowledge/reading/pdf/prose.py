"""Running text: where its paragraphs and list items end, and which of them are headings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

import regex

from tools.knowledge.reading.blocks import NUMBERING, SENTENCE_END, Block, Heading, Line, without_bullet
from tools.knowledge.reading.pdf.layout import Stack
from tools.knowledge.reading.pdf.lines import Piece, joined

_LONGEST_HEADING_WORDS = 18
_LONGEST_LABEL_WORDS = 7
_LARGER = 1.12
_OPEN_END = regex.compile(r"(?i)(?:[,@&/(+-]|\b(?:of|the|and|or|in|to|for|with|at|by|per|a|de|het|en|van|के|की|का|और))$")


def prose_blocks(stack: Stack, page: int, body_size: float, text_width: float) -> Iterator[Block]:
    # In a narrow stack, such as a list of names, the longest line is no sign of a margin.
    wraps = stack.right - stack.left > 0.6 * text_width or any(one.text[:1].islower() for one in stack.pieces[1:])
    paragraph = [stack.pieces[0]]
    for above, piece in pairwise(stack.pieces):
        full = wraps and above.right + (piece.words[0].right - piece.left) + 2.5 * piece.size > stack.right
        if _starts_paragraph(paragraph, piece, full):
            yield from _blocks(paragraph, page, body_size)
            paragraph = []
        paragraph.append(piece)
    yield from _blocks(paragraph, page, body_size)


def _starts_paragraph(paragraph: Sequence[Piece], piece: Piece, after_full_line: bool) -> bool:
    above = paragraph[-1]
    if above.words[-1].broken:
        return False
    if piece.bulleted or without_bullet(piece.text) != piece.text:
        return True
    ended = bool(SENTENCE_END.search(above.text)) or above.text.endswith((":", ";", ":-"))
    open_end = bool(_OPEN_END.search(above.text))
    if NUMBERING.match(piece.text):
        outdented = piece.left < above.left - piece.size / 2
        in_list = NUMBERING.match(paragraph[0].text) and abs(piece.left - paragraph[0].left) < piece.size / 2
        if ended or outdented or (not open_end and (in_list or not after_full_line)):
            return True
    if max(above.size, piece.size) > _LARGER * min(above.size, piece.size) and not piece.text[:1].islower():
        return True
    if not ended and (open_end or piece.text[:1].islower()):
        return False
    if all(one.bold for one in paragraph) and not piece.words[0].bold:
        return ended or not after_full_line or len(paragraph) == 1
    if ended and piece.words[0].bold and not above.words[-1].bold:
        return True
    return not after_full_line


def _blocks(pieces: Sequence[Piece], page: int, body_size: float) -> Iterator[Block]:
    words = [word for piece in pieces for word in piece.words]
    text, size = without_bullet(joined(words)), pieces[0].size
    if not text:
        return
    stands_out = all(piece.bold for piece in pieces) or min(piece.size for piece in pieces) > _LARGER * body_size
    numbered = NUMBERING.match(text)
    name = text[numbered.end() :].strip() if numbered else text
    is_name = regex.search(r"\p{L}[\p{L}\p{M}]{2}", name) and not regex.match(r"\(|\*|\p{Ll}{2}", name)
    is_sentence = len(words) > 7 and regex.search(r"\p{Ll}{3}[.!]$|।$", text)
    # Bold type of about the body's size is all one level. Smaller is a caption's.
    rank = round(size) if size > _LARGER * body_size else body_size - (size < 0.9 * body_size)
    if stands_out and is_name and not is_sentence and len(words) <= _LONGEST_HEADING_WORDS:
        yield Heading(text, rank, page, minor=pieces[0].bulleted)
        return
    lead = list(takewhile(lambda word: word.bold or NUMBERING.fullmatch(word.text), words))
    label = regex.match(r"[^:]*\p{L}[^:]*:", joined(words[: len(lead) + 1]))
    if (
        label
        and is_name
        and lead
        and label[0].rstrip(" :") in joined(lead)
        and len(label[0].split()) <= _LONGEST_LABEL_WORDS
    ):
        yield Heading(label[0], 0, page, minor=True)
    yield Line(text, page)
