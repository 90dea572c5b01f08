"""What a question wants a passage to hold."""

from dataclasses import dataclass, field
from itertools import groupby

from state.store.reference import ReadReference
from tools.glossary.lookup import Glossary, Mention, glossary, respelt
from tools.glossary.spelling import TOKEN, normal, stem, tokens
from tools.knowledge.search.index import Index
from tools.knowledge.search.sentences import sentence_spans
from tools.knowledge.search.subjects import ids_of, narrowest
from tools.knowledge.search.terms import entry_term, product_term, within_term
from tools.labels.products import find_products
from tools.language.detect import detect_language
from tools.language.lexicons import lexicons

# How well a term stands in for what was written.
_A_KIND_OF_IT, _ITS_OWN_WORD, _RESPELT, _ITS_GROUP = 0.9, 0.85, 0.8, 0.4


@dataclass
class Want:
    """One word or name of the question, and the terms that would meet it."""

    written: str
    # A glossary kind, or "product", "number" or "word".
    kind: str
    terms: dict[str, float]
    ids: list[str] = field(default_factory=list)
    # From a sentence that only leads up to the question.
    background: bool = False


@dataclass(frozen=True)
class Question:
    language: str
    wants: list[Want]
    crops: list[str]
    regions: list[str]
    cues: set[str]

    @property
    def ids(self) -> set[str]:
        return {one for want in self.wants for one in want.ids}


def read_question(text: str, index: Index, reference: ReadReference) -> Question:
    words, language = glossary(reference), detect_language(text)
    products = [one for one in find_products(text, reference) if not one.is_fertiliser]
    taken = [(one.start, one.name_end) for one in products]
    mentions = [
        one
        for one in words.find(text, language, forgiving=True, correct=index.stems)
        if not _overlaps(one.start, one.end, taken)
    ]
    placed = [(one.start, _of_product(text[one.start : one.name_end], one.ingredient)) for one in products]
    for (start, end), alike in groupby(mentions, lambda one: (one.start, one.end)):
        taken.append((start, end))
        same_span = list(alike)
        if not any(one.kind in ("filler", "cue", "crop", "region") for one in same_span):
            placed.append((start, _of_entries(text[start:end], same_span, words, language)))
    for token in TOKEN.finditer(text):
        word = normal(token[0])
        if not _overlaps(*token.span(), taken) and word not in lexicons()[language].common:
            placed.append((token.start(), _of_word(token[0], word, index, language)))

    asking = _asking_spans(text, mentions)
    wants: dict[frozenset[str], Want] = {}
    for start, want in sorted(placed, key=lambda pair: not _overlaps(pair[0], pair[0] + 1, asking)):
        want.background = not _overlaps(start, start + 1, asking)
        wants.setdefault(frozenset(want.ids or want.terms), want)
    crops, regions = (narrowest(words, ids_of(mentions, kind)) for kind in ("crop", "region"))
    return Question(language, list(wants.values()), crops, regions, set(ids_of(mentions, "cue")))


def _overlaps(start: int, end: int, spans: list[tuple[int, int]]) -> bool:
    return any(start < other_end and other_start < end for other_start, other_end in spans)


def _asking_spans(text: str, mentions: list[Mention]) -> list[tuple[int, int]]:
    """The sentences that ask something; all of them, if those say too little by themselves."""
    cues = [(one.start, one.end) for one in mentions if one.kind == "cue" and one.id != "and"]
    asking = [span for span in sentence_spans(text) if text[slice(*span)].rstrip()[-1] == "?" or _overlaps(*span, cues)]
    telling = any(one.kind not in ("cue", "filler") and _overlaps(one.start, one.end, asking) for one in mentions)
    return asking if telling else [(0, len(text))]


def _of_product(written: str, ingredient: str) -> Want:
    """A name of several words is known by its longest."""
    longest = (stem(max(tokens(name), key=len)) for name in (written, ingredient))
    return Want(written, "product", dict.fromkeys([product_term(ingredient), *longest], 1))


def _of_entries(written: str, mentions: list[Mention], words: Glossary, language: str) -> Want:
    terms: dict[str, float] = {}
    for mention in mentions:
        terms |= {entry_term(above): _ITS_GROUP for above in words.entries[mention.id].broader}
    for mention in mentions:
        terms |= {entry_term(mention.id): 1, within_term(mention.id): _A_KIND_OF_IT}
    if " " not in written and mentions[0].kind in ("topic", "term"):
        terms[stem(normal(written), language)] = _ITS_OWN_WORD
    return Want(written, mentions[0].kind, terms, [mention.id for mention in mentions])


def _of_word(written: str, word: str, index: Index, language: str) -> Want:
    if word[0].isdigit():
        return Want(written, "number", {word: 1})
    own = stem(word, language)
    known = bool(len(index.holding("sentence", own)))
    others = [] if known else [index.stems[one] for one in respelt(word, index.stems)]
    if language not in ("en", "nl") or not (known or others):
        others += index.sounding_like(word, loosely=not word.isascii())
    return Want(written, "word", dict.fromkeys(others, _RESPELT) | {own: 1})
