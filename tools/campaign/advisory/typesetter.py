"""Words the advisories' statements as the catalogue does, but formats each date and number only once."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple, cast

from state.statements import Phrase
from tools.spec import Words

_MOST_FILLINGS = 200_000


class Line(NamedTuple):
    """A worded statement. There is one more run of fixed words than there are fillings."""

    fixed: tuple[str, ...]
    fillings: list[str]
    text: str


class Typesetter:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._shapes: dict[tuple[str, str], tuple[tuple[str, ...], tuple[str, ...]]] = {}
        self._fillings: dict[Hashable, str] = {}
        self._plain: dict[tuple[str, str], Line] = {}

    def line(self, phrase: Phrase, language: str) -> Line:
        fixed, slots = self._shapes.get((phrase.key, language)) or self._shape(phrase, language)
        fillings = [self._filling(phrase, slots, slot, language) for slot in slots]
        return Line(fixed, fillings, fixed[0] + "".join(map(str.__add__, fillings, fixed[1:])))

    def plain(self, key: str, language: str) -> Line:
        """A message without slots."""
        if (key, language) not in self._plain:
            self._plain[key, language] = self.line(Phrase(key=key), language)
        return self._plain[key, language]

    def _shape(self, phrase: Phrase, language: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Filled with their own names, the slots show the order in which this language has them."""
        if not self._words.can_word(phrase, language):
            raise ValueError(f"No advisory can be worded in the language {language}.")
        named = (*phrase.facts, *phrase.dates, *phrase.terms, *phrase.names, *phrase.phrases)
        pieces = self._words.pieces(Phrase(key=phrase.key, names={slot: [slot] for slot in named}), language)
        slots = tuple(slot for _, slot in pieces if slot)
        fixed = (*(words for words, _ in pieces), "")[: len(slots) + 1]
        self._shapes[phrase.key, language] = fixed, slots
        return fixed, slots

    def _filling(self, phrase: Phrase, slots: tuple[str, ...], slot: str, language: str) -> str:
        if slot in phrase.terms:
            return phrase.terms[slot][0].text(language)
        if slot in phrase.names:
            return phrase.names[slot][0]
        if slot in phrase.phrases:
            return self.line(phrase.phrases[slot][0], language).text
        fact = phrase.facts.get(slot)
        key = (language, (fact.value, fact.decimals) if fact else phrase.dates[slot])
        if (filling := self._fillings.get(key)) is None:
            if len(self._fillings) >= _MOST_FILLINGS:
                self._fillings.clear()
            others = {other: [other] for other in slots if other != slot}
            own = {"facts": {slot: fact}} if fact else {"dates": {slot: phrase.dates[slot]}}
            alone = Phrase.model_validate({"key": phrase.key, "names": others, **own})
            filling = self._fillings[key] = self._words.pieces(alone, language)[slots.index(slot)][1] or ""
        return filling


# Every Words is hashable by identity, which its protocol cannot say.
typesetter = cast(Callable[[Words], Typesetter], lru_cache(maxsize=4)(Typesetter))
