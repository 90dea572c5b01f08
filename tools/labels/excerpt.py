"""A quote in its passage. The whole passage is read, so a quote cannot escape a check by where it was cut."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import regex

from state.records import Passage
from tools.labels.folding import folded
from tools.labels.reading.text import Reading, read_text
from tools.labels.reading.uses import Sentence
from tools.labels.rulings import Judge, Ruling
from tools.labels.setting import Setting
from tools.labels.vocabulary import denies, finder
from tools.spec import Request

_OPENS = regex.compile(r"(?<![\p{L}\p{M}\d]|\d[.,])")
_CLOSES = regex.compile(r"(?![\p{L}\p{M}\d]|[.,]\d)")
_ITEM = regex.compile(r"[^\w\s¤]|\w{1,2}[.)]")
_LAST_WORDS_OF_A_LEAD_IN = 4


@dataclass(frozen=True)
class Part:
    """The part of one sentence that is quoted. `start` and `end` index the passage as it was given."""

    start: int
    end: int
    sentence: Sentence
    rulings: list[Ruling]
    # The quote had left out words that it cannot do without, and this part has them again.
    restored: bool = False
    # It is an item under "Do not:".
    forbidden: bool = False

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
        spans = [reading.source.span(one.start, one.end) for one in reading.sentences]
        quoted = [index for index, (first, last) in enumerate(spans) if first < end and start < last]
        if quoted and (lead_in := _forbidding_lead_in(reading.sentences, quoted[0])) is not None:
            start, quoted = spans[lead_in][0], list(range(lead_in, quoted[-1] + 1))
        yield Excerpt(reading, setting, [_part(judge, index, start, end) for index in quoted])


def _part(judge: Judge, index: int, start: int, end: int) -> Part:
    """A dose is not parted from the rest of its sentence, nor anything from its "not"."""
    reading = judge.reading
    sentence, text = reading.sentences[index], reading.source.original
    first, last = reading.source.span(sentence.start, sentence.end)
    rulings, forbidden = judge.rulings(sentence), _forbidding_lead_in(reading.sentences, index) is not None
    quoted = [one for one in rulings if _touches(one, reading, start, end)]
    left_out = folded(f"{text[first:start]} {text[end:last]}").text
    if denies(left_out) or (quoted and regex.search(r"[\p{L}\d]", finder("alternative", "joiner").sub("", left_out))):
        return Part(first, last, sentence, [one for one in rulings if one.outcome != "named"], True, forbidden)
    return Part(max(first, start), min(last, end), sentence, quoted, forbidden=forbidden)


def _forbidding_lead_in(sentences: list[Sentence], index: int) -> int | None:
    for place in range(index - 1, -1, -1):
        text = sentences[place].text.rstrip("*_ -")
        if text.endswith(":"):
            return place if denies(" ".join(text.split()[-_LAST_WORDS_OF_A_LEAD_IN:])) else None
        if not _ITEM.match(text) or not _ITEM.match(sentences[index].text):
            break
    return None


def _touches(ruling: Ruling, reading: Reading, start: int, end: int) -> bool:
    use = ruling.use
    # A name alone is harmless, unless it is barred or its cap is used up.
    matters = bool(ruling.bans or ruling.standing)
    if use.borrowed and not use.amounts:
        return matters
    spans = [(one.start, one.end) for one in use.amounts]
    spans += [(use.product.start, use.product.end)] if matters and not use.borrowed else []
    return any(first < end and start < last for first, last in (reading.source.span(*one) for one in spans))
