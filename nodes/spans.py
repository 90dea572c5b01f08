"""A draft's text in spans, which tie each number to its fact and each quote to its citation."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from nodes.drafts import PLACEHOLDER, placed, prose
from prompts.catalogue import Catalogue
from state.records import Choice, Draft, Span
from state.statements import Fact, Phrase, Statement
from tools.language.numbers import find_numbers
from tools.language.words import fold

CHOICES_SLOT = "choices"
_MOST_CHOICES = 16

# Where a number starts and ends, and its fact's id.
_Place = tuple[int, int, str]


def spans_of(draft: Draft, catalogue: Catalogue, language: str) -> list[Span]:
    statements = {one.id: one for one in placed(draft)}
    cited = [one.id for one in statements.values() if one.citation]
    own_words, spans, start = prose(draft), [], 0
    places = _places(own_words, _facts(draft, "officer"), language)
    for index, part in enumerate(PLACEHOLDER.split(draft.text)):
        if index % 2 == 0:
            spans += _cut(own_words, start, start + len(part), places)
            # In the prose, one line break stands for each statement.
            start += len(part) + 1
        else:
            citation = cited.index(part) if part in cited else None
            spans += _worded(statements[part], citation, _facts(draft, "note"), catalogue, language)
    spans = _stripped(_merged(spans))
    return [] if all(map(_is_plain, spans)) else spans


def choices_of(draft: Draft, catalogue: Catalogue, language: str) -> list[Choice]:
    """What a question or a warning holds in its slot `choices`, whether or not its message words that slot."""
    asking = [one for one in placed(draft) if one.kind in ("question", "warning")]
    choices = {one.text: one for statement in asking for one in _offered(statement, catalogue, language)}
    return list(choices.values())[:_MOST_CHOICES]


def _offered(phrase: Phrase, catalogue: Catalogue, language: str) -> Iterator[Choice]:
    """A phrase with a message KEY.said is sent in those fuller words."""
    terms = [term.text(language) for term in phrase.terms.get(CHOICES_SLOT, [])]
    for name in (*phrase.names.get(CHOICES_SLOT, []), *terms):
        yield Choice(label=name, text=name)
    for inner in phrase.phrases.get(CHOICES_SLOT, []):
        if CHOICES_SLOT in (*inner.names, *inner.terms, *inner.phrases):
            yield from _offered(inner, catalogue, language)
            continue
        label, said = catalogue.render(inner, language), inner.model_copy(update={"key": f"{inner.key}.said"})
        yield Choice(label=label, text=catalogue.render(said, language) if catalogue.can_word(said, "en") else label)


def _worded(
    statement: Statement, citation: int | None, note_facts: Sequence[Fact], catalogue: Catalogue, language: str
) -> list[Span]:
    spans = []
    for run in catalogue.runs(statement, language):
        if run.slot == "note" and statement.key == "core.officer_note":
            spans += _cut(run.text, 0, len(run.text), _places(run.text, note_facts, language))
        else:
            is_quote = run.slot == "quote"
            spans.append(Span(text=run.text, fact=run.fact and run.fact.id, citation=citation if is_quote else None))
    # A statement that cites without quoting is marked at its end.
    if citation is not None and all(span.citation is None for span in spans):
        spans.append(Span(text="", citation=citation))
    return spans


def _facts(draft: Draft, prefix: str) -> list[Fact]:
    return [fact for fact in draft.officer_facts if fact.id.startswith(f"{prefix}.")]


def _places(text: str, facts: Sequence[Fact], language: str) -> list[_Place]:
    """An officer's facts were read from the folded text, in this order. Folding may change a text's length."""
    if not facts:
        return []

    def folded_length(end: int) -> int:
        return len(fold(text[:end]))

    ends, places = range(len(text) + 1), []
    for number, fact in zip(find_numbers(fold(text), language), facts, strict=False):
        if number.value == fact.value:
            start = bisect_right(ends, number.start, key=folded_length) - 1
            places.append((start, bisect_left(ends, number.end, key=folded_length), fact.id))
    return places


def _cut(text: str, start: int, end: int, places: Sequence[_Place]) -> list[Span]:
    spans = []
    for first, last, fact_id in places:
        if start <= first < last <= end:
            spans += [Span(text=text[start:first]), Span(text=text[first:last], fact=fact_id)]
            start = last
    return [*spans, Span(text=text[start:end])]


def _is_plain(span: Span) -> bool:
    return span.fact is None and span.citation is None


def _merged(spans: Sequence[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in spans:
        if merged and _is_plain(span) and _is_plain(merged[-1]):
            merged[-1].text += span.text
        else:
            merged.append(span)
    return merged


def _stripped(spans: list[Span]) -> list[Span]:
    """As the answer is."""
    for inwards, strip in ((spans, str.lstrip), (spans[::-1], str.rstrip)):
        for span in inwards:
            span.text = strip(span.text)
            if span.text:
                break
    return [span for span in spans if span.text or not _is_plain(span)]
