"""A piece of a question, with what the glossary finds in it."""

from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from state.store.reference import ReadReference
from tools.glossary.lookup import Mention, glossary
from tools.glossary.spelling import TOKEN
from tools.knowledge.search.roles import LIGHT
from tools.labels.products import ProductMention, find_products
from tools.language.sentences import sentence_spans

JOINERS = ("and", "or", "compare")


@dataclass(frozen=True)
class Clause:
    text: str
    language: str
    reference: ReadReference
    forgiving: bool = True

    def reworded(self, text: str) -> Self:
        return type(self)(text.strip(" ,;"), self.language, self.reference)

    @cached_property
    def mentions(self) -> list[Mention]:
        return glossary(self.reference).find(self.text, self.language, forgiving=self.forgiving)

    @cached_property
    def pesticides(self) -> list[ProductMention]:
        return [one for one in find_products(self.text, self.reference) if not one.is_fertiliser]

    @property
    def ids(self) -> set[str]:
        return {one.id for one in self.mentions}

    def of_kind(self, kinds: Container[str]) -> list[Mention]:
        """One for each place in the text."""
        return list({one.start: one for one in self.mentions if one.kind in kinds}.values())

    def written(self, kinds: Container[str]) -> list[str]:
        return [self.text[one.start : one.end] for one in self.of_kind(kinds)]

    @property
    def unknown_words(self) -> list[str]:
        known = [range(one.start, one.end) for one in self.mentions]
        return [word[0] for word in TOKEN.finditer(self.text) if not any(word.start() in span for span in known)]

    @property
    def asks(self) -> bool:
        """It has a question word, or opens as "can I" and "does it" do."""
        starts = {start for start, _ in sentence_spans(self.text)}
        inverted = any(one.id == "filler_auxiliary" and one.start in starts for one in self.mentions)
        words = glossary(self.reference)
        cues = {cue for word in self.text.split() for cue in words.ids(word, "cue", self.language)}
        return inverted or bool(cues.union(one.id for one in self.mentions if one.kind == "cue").difference(JOINERS))

    @property
    def says_something(self) -> bool:
        return bool(self.pesticides) or any(one.id not in LIGHT for one in self.of_kind(("topic", "term", "pest")))

    def without(self, spans: list[tuple[int, int]]) -> Self:
        kept = (letter for place, letter in enumerate(self.text) if not any(a <= place < b for a, b in spans))
        return self.reworded(" ".join("".join(kept).split()))
