"""A quote in its passage. The whole passage is read, so a quote cannot escape a check by where it was cut."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import regex

from state.records import Passage
from tools.labels.reading.text import Reading, read_text
from tools.labels.reading.uses import Sentence
from tools.labels.rulings import Judge, Ruling
from tools.labels.setting import Setting
from tools.spec import Request

_OPENS = regex.compile(r"(?<![\p{L}\p{M}\d]|\d[.,])")
_CLOSES = regex.compile(r"(?![\p{L}\p{M}\d]|[.,]\d)")


@dataclass(frozen=True)
class Part:
    """The part of one sentence that is quoted. `start` and `end` index the passage as it was given."""

    start: int
    end: int
    sentence: Sentence
    rulings: list[Ruling]

    @property
    def withheld(self) -> bool:
        return any(one.withheld for one in self.rulings)


@dataclass(frozen=True)
class Excerpt:
    reading: Reading
    setting: Setting
    parts: list[Part]


def places_of(quote: str, text: str) -> list[tuple[int, int]]:
    """As whole words, whatever the spaces between them."""
    # The standard module compiles a long pattern many times faster.
    found = re.finditer(r"\s+".join(map(re.escape, quote.split())), text) if quote.strip() else ()
    return [one.span() for one in found if _OPENS.match(text, one.start()) and _CLOSES.match(text, one.end())]


def excerpts(quote: str, passage: Passage, request: Request) -> Iterator[Excerpt]:
    """One for each place where the quote stands. A quote that is not in the passage is read alone."""
    setting = Setting(request, [passage.found_for], passage.crops)
    places = places_of(quote, passage.text)
    reading = read_text(setting.book, passage.text if places else quote, tuple(passage.headings), passage.columns)
    judge = Judge(reading, setting, [passage.file, *passage.headings])
    for start, end in places or [(0, len(quote))]:
        parts = []
        for sentence in reading.sentences:
            first, last = reading.source.span(sentence.start, sentence.end)
            if first < end and start < last:
                quoted = [one for one in judge.rulings(sentence) if _touches(one, reading, start, end)]
                parts.append(Part(max(first, start), min(last, end), sentence, quoted))
        yield Excerpt(reading, setting, parts)


def _touches(ruling: Ruling, reading: Reading, start: int, end: int) -> bool:
    use = ruling.use
    spans = [(one.start, one.end) for one in use.amounts]
    # A name alone is harmless, unless it is barred.
    spans += [(use.product.start, use.product.end)] if ruling.bans and not use.borrowed else []
    return any(first < end and start < last for first, last in (reading.source.span(*one) for one in spans))
