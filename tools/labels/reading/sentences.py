"""Splits folded text into sentences, list items and table rows, never inside a name or a dose."""

from collections.abc import Sequence

import regex

from tools.labels.folding import Folded
from tools.labels.vocabulary import LETTER, finder

Span = tuple[int, int]
_END = regex.compile(r"\s*\n\s*|(?<=[।॥])\s*|(?<=[.?!][\"”’)*_]*)[ \t]+")
_LAST_WORD = regex.compile(rf"(?r)({LETTER}+)\.?$")
_LIST_NUMBER = regex.compile(r"[\W_]*\w{1,3}[.)]")
_LONGEST_ABBREVIATION = 3


def split_sentences(source: Folded, products: Sequence[Span], amounts: Sequence[Span], *, rows: bool) -> list[Span]:
    text, spans, start = source.text, [], len(source.text) - len(source.text.lstrip())
    for gap in _END.finditer(text, start):
        inside = any(first < gap.start() and gap.end() < last for first, last in (*products, *amounts))
        if inside or gap.end() == len(text) or gap.start() <= start:
            continue
        before, opening = text[start : gap.start()], source.as_written(gap.end(), gap.end() + 1)
        if "\n" in gap[0]:
            opens_an_item = any(first == gap.end() for first, _ in products) or before.endswith((":", "."))
            ends = rows or "|" in before or opens_an_item or not _runs_on(before, opening)
        else:
            ends = not rows and _is_full_stop(before, opening)
        if ends:
            spans.append((start, gap.start()))
            start = gap.end()
    return [*spans, (start, len(text.rstrip()))] if text.strip() else []


def _runs_on(before: str, opening: str) -> bool:
    """A line that was only wrapped."""
    word = _LAST_WORD.search(before)
    open_ended = before.endswith(("@", "+", "/", "(")) or bool(word and finder("per", "of").fullmatch(word[1]))
    return opening.islower() or opening in "@(/%+" or (open_ended and before.isascii())


def _is_full_stop(before: str, opening: str) -> bool:
    if not before.endswith("."):
        return True
    if _LIST_NUMBER.fullmatch(before) or opening.islower() or opening in "@(/":
        return False
    word = _LAST_WORD.search(before)
    if opening.isupper() or not word:
        return True
    return len(word[1]) > _LONGEST_ABBREVIATION and not finder("g", "kg", "ml", "l", "ha").fullmatch(word[1])
