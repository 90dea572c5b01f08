"""Reads a word that no list holds: a typing error, or a Dutch compound of two known words."""

from functools import cached_property

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from tools.fertilizer.names import find_crops
from tools.fertilizer.parser.lexicon import Lexicon, Meaning

_SHORTEST_MISSPELT = 4
# A shorter word with one letter changed is too often another word, so there only slips of the finger count.
_SHORTEST_WITH_ANY_ERROR = 7
_SHORTEST_WITH_TWO_ERRORS = 11
_HEADS = ("product", "crop", "nutrient", "ammonia", "soil")
_TAILS = ("field_word", "land", "filler", "advice", "norms", "room", "stock", "price", "topic", "fertilize", "split")
_VERBS = ("fill", "reduce", "split", "prefer", "at_most")
_MORE_TAILS = ("not", "store", "search", "wish_word", "budget")


class Speller:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    @cached_property
    def _meanings(self) -> dict[str, Meaning]:
        """Written as one word, a phrase is still that phrase: "vastemest"."""
        return {"".join(key): self._lexicon[key] for key in sorted(self._lexicon, key=len, reverse=True)}

    def meanings(self, word: str) -> list[Meaning]:
        if len(word) < _SHORTEST_MISSPELT:
            return []
        if word in self._meanings:
            return [self._meanings[word]]
        # The English third person: "a plan that fills the manure space".
        if (stem := self._meanings.get(word.removesuffix("s"))) and stem[0] in _VERBS:
            return [stem]
        return self._compound(word) or self._corrected(word)

    def _compound(self, word: str) -> list[Meaning]:
        for cut in range(len(word) - 3, 2, -1):
            head = self._meanings.get(word[:cut]) or self._meanings.get(word[:cut].removesuffix("s"))
            tail = self._meanings.get(word[cut:])
            if (
                head
                and tail
                and {head[0], tail[0]} == {"product", "nutrient"}
                and ("product", "mineral") in (head, tail)
            ):
                return [head, tail]
            if head and tail and head[0] in _HEADS and tail[0] in _TAILS + _MORE_TAILS and len(word) - cut > 3:
                return [head, tail]
        return []

    def _corrected(self, word: str) -> list[Meaning]:
        allowed = 2 if len(word) >= _SHORTEST_WITH_TWO_ERRORS else 1
        near = process.extract(
            word, self._meanings.keys(), scorer=DamerauLevenshtein.distance, score_cutoff=allowed, limit=None
        )
        likely = [(known, errors) for known, errors, _ in near if _is_slip(word, known)]
        fewest = min((errors for _, errors in likely), default=0)
        meant = {self._meanings[known] for known, errors in likely if errors == fewest}
        # Two spellings of one crop are no doubt.
        if len(meant) > 1 and {kind for kind, _ in meant} == {"crop"} and len({find_crops(n) for _, n in meant}) == 1:
            return [min(meant)]
        return list(meant) if len(meant) == 1 else []


def _is_slip(word: str, known: str) -> bool:
    if word[0] != known[0] or not known.isalpha():
        return False
    if max(len(word), len(known)) >= _SHORTEST_WITH_ANY_ERROR:
        return True
    return set(word) == set(known) or (len(known) == len(word) + 1 > 5)
