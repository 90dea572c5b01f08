"""What a question wants a passage to hold."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

import regex

from state.store.reference import ReadReference
from tools.glossary.lookup import Glossary, Mention, glossary, respelt
from tools.glossary.spelling import TOKEN, normal, stem, tokens
from tools.knowledge.search.index import Index
from tools.knowledge.search.roles import LIGHT, OF_ONE_CROP, STANDS_IN
from tools.knowledge.search.subjects import ids_of, narrowest
from tools.knowledge.search.terms import REMEDY, entry_term, product_term, within_term
from tools.labels.products import find_products
from tools.language.detect import detect_language
from tools.language.lexicons import lexicons
from tools.language.sentences import sentence_spans

# How well a term stands in for what was written.
_A_KIND_OF_IT, _ITS_OWN_WORD, _RESPELT, _ITS_GROUP = 0.9, 0.85, 0.8, 0.35
# Whoever names a pest and asks nothing more wants to be rid of it. Of a scheme, they want to know what it is.
_IMPLIED = {"pest": "control", "scheme": "objective"}
_CARRIED = regex.compile(r"\[[^\[\]]*\]$")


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
    carried: bool = False

    @property
    def is_light(self) -> bool:
        return bool(self.ids) and LIGHT.issuperset(self.ids)


@dataclass(frozen=True)
class Question:
    language: str
    wants: list[Want]
    crops: list[str]
    regions: list[str]
    cues: set[str]
    # The crop was not named, but carried over from earlier.
    crop_assumed: bool

    @cached_property
    def essential(self) -> list[Want]:
        """The others only help to choose between passages that hold these."""
        asked = [want for want in self.wants if not want.background and not want.is_light]
        # Where the question proper is slight, what led up to it is the subject.
        if len(asked) < 2:
            asked += [want for want in self.wants if want.background and not want.is_light and not want.carried]
        return asked or [want for want in self.wants if "cultivation" in want.ids]

    @property
    def depends_on_the_crop(self) -> bool:
        return any(want.kind == "pest" or OF_ONE_CROP.intersection(want.ids) for want in self.wants)

    @property
    def ids(self) -> set[str]:
        return {one for want in self.wants for one in want.ids}


def read_question(text: str, index: Index, reference: ReadReference) -> Question:
    words, language = glossary(reference), detect_language(text)
    products = [one for one in find_products(text, reference) if one.is_chemical]
    taken = [(one.start, one.name_end) for one in products]
    mentions = [
        one
        for one in words.find(text, language, forgiving=True, correct=index.stems)
        if not _overlaps(one.start, one.end, taken)
    ]
    placed = [(one.start, _of_product(text[one.start : one.name_end], one.ingredient, index)) for one in products]
    for (start, end), alike in groupby(mentions, lambda one: (one.start, one.end)):
        taken.append((start, end))
        same_span = list(alike)
        if not any(one.kind in ("filler", "cue", "crop", "region") for one in same_span):
            placed.append((start, _of_entries(text[start:end], same_span, words, language)))
    for token in TOKEN.finditer(text):
        word = normal(token[0])
        if not _overlaps(*token.span(), taken) and word not in lexicons()[language].common:
            placed.append((token.start(), _of_word(token[0], word, index, language)))

    own = carried.start() if (carried := _CARRIED.search(text)) else len(text)
    asking = _asking_spans(text[:own], mentions)
    wants: dict[frozenset[str], Want] = {}
    for start, want in sorted(placed, key=lambda pair: not _overlaps(pair[0], pair[0] + 1, asking)):
        want.background, want.carried = not _overlaps(start, start + 1, asking), start >= own
        # A pest, product or scheme is the subject wherever it was named.
        want.background &= want.kind not in ("pest", "product", "scheme")
        wants.setdefault(frozenset(want.ids or want.terms), want)
    crops, regions = (narrowest(words, ids_of(mentions, kind)) for kind in ("crop", "region"))
    # Beside a crop, "fruit" is a part of it.
    crops = [crop for crop in crops if crop != "fruit"] or crops
    assumed = all(one.start >= own for one in mentions if one.kind == "crop")
    # A phrase such as "how much seed" takes its question word with it.
    cues = {cue for word in text.split() for cue in words.ids(word, "cue", language)}.union(ids_of(mentions, "cue"))
    kinds = {want.kind for want in wants.values() if not want.is_light} - {"word"}
    if len(kinds) == 1 and (implied := _IMPLIED.get(kinds.pop())) and cues <= {"how", "what", "and"}:
        wants[frozenset()] = _of_entries(implied, [Mention(implied, "topic", 0, 0)], words, "en")
    return Question(language, list(wants.values()), crops, regions, cues, assumed)


def _overlaps(start: int, end: int, spans: list[tuple[int, int]]) -> bool:
    return any(start < other_end and other_start < end for other_start, other_end in spans)


def _asking_spans(text: str, mentions: list[Mention]) -> list[tuple[int, int]]:
    """The sentences that ask something; all of them, if those say too little by themselves."""
    cues = [(one.start, one.end) for one in mentions if one.kind == "cue" and one.id not in ("and", "or")]
    asking = [span for span in sentence_spans(text) if text[slice(*span)].rstrip()[-1] == "?" or _overlaps(*span, cues)]
    telling = any(one.kind not in ("cue", "filler") and _overlaps(one.start, one.end, asking) for one in mentions)
    return asking if telling else [(0, len(text))]


def _of_product(written: str, ingredient: str, index: Index) -> Want:
    """A name of several words is known by its rarest."""
    rarest = (
        min(map(stem, tokens(name)), key=lambda term: len(index.holding("sentence", term)))
        for name in (written, ingredient)
        if len(name) > 5
    )
    return Want(written, "product", dict.fromkeys([product_term(ingredient), *rarest], 1))


def _of_entries(written: str, mentions: list[Mention], words: Glossary, language: str) -> Want:
    terms: dict[str, float] = {}
    for mention in mentions:
        terms |= {entry_term(above): _ITS_GROUP for above in words.entries[mention.id].broader}
        terms |= {entry_term(other): fit for other, fit in STANDS_IN.get(mention.id, {}).items()}
        terms |= {REMEDY: _A_KIND_OF_IT} if mention.id in ("control", "spray", "pesticide") else {}
    for mention in mentions:
        terms |= {entry_term(mention.id): 1, within_term(mention.id): _A_KIND_OF_IT}
    if mentions[0].kind in ("topic", "term"):
        # Its word may stand inside a longer name, as "yellow" does in "yellow mustard".
        names = [(written, language), (words.name(mentions[0].id).text("en"), "en")]
        terms |= {stem(normal(name), tag): _ITS_OWN_WORD for name, tag in names if " " not in name}
    return Want(written, mentions[0].kind, terms, [mention.id for mention in mentions])


def _of_word(written: str, word: str, index: Index, language: str) -> Want:
    if word[0].isdigit():
        return Want(written, "number", {word: 1})
    own = stem(word, language)
    known = bool(len(index.holding("sentence", own)))
    # In a short word, one letter's change too often makes another word.
    others = [] if known or len(word) < 6 else [index.stems[one] for one in respelt(word, index.stems)]
    if language not in ("en", "nl") or not (known or others):
        others += index.sounding_like(word, loosely=not word.isascii())
    return Want(written, "word", dict.fromkeys(others, _RESPELT) | {own: 1})
