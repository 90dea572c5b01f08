"""A quote in its passage. The whole passage is read, so a quote cannot escape a check by where it was cut."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex

from state.records import Passage
from tools.labels.reading import Reading, Sentence, read_text
from tools.labels.rulings import Judge, Ruling
from tools.labels.setting import Setting
from tools.spec import Request

_EDGE = r"[\p{L}\p{M}\d]"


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
    # The quote's first character in the text that was read.
    start: int


def whole_words(quote: str) -> regex.Pattern[str]:
    words = r"\s+".join(map(regex.escape, quote.split()))
    return regex.compile(rf"(?<!{_EDGE}|\d[.,]){words}(?!{_EDGE}|[.,]\d)")


def excerpts(quote: str, passage: Passage, request: Request) -> Iterator[Excerpt]:
    """One for each place where the quote stands. A quote that is not in the passage is read alone."""
    setting = Setting(request, [passage.found_for], passage.crops)
    places = [one.span() for one in whole_words(quote).finditer(passage.text)] if quote.strip() else []
    reading = read_text(setting.book, passage.text if places else quote, tuple(passage.headings), passage.columns)
    judge = Judge(reading, setting, passage.headings)
    for start, end in places or [(0, len(quote))]:
        parts = []
        for sentence in reading.sentences:
            first, last = reading.source.span(sentence.start, sentence.end)
            if first < end and start < last:
                quoted = [one for one in judge.rulings(sentence) if _touches(one, reading, start, end)]
                parts.append(Part(max(first, start), min(last, end), sentence, quoted))
        yield Excerpt(reading, setting, parts, start)


def _touches(ruling: Ruling, reading: Reading, start: int, end: int) -> bool:
    use = ruling.use
    spans = [(one.start, one.end) for one in use.amounts]
    # A name alone is harmless, unless it is barred.
    spans += [(use.product.start, use.product.end)] if ruling.bans and not use.borrowed else []
    return any(first < end and start < last for first, last in (reading.source.span(*one) for one in spans))
