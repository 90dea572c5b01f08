"""Recognises crops, factors and kinds of column across languages."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import regex

from tools.language.phrases import any_of
from tools.language.word_lists import read_yaml
from tools.language.words import fold

Patterns = dict[str, regex.Pattern[str]]
_SHORTEST_MISSPELT = 5


@dataclass(frozen=True)
class Vocabulary:
    crops: Patterns
    seasons: Patterns
    factors: Patterns
    products: Patterns
    columns: Patterns
    nutrients: frozenset[str]
    _entries: dict[str, str]

    def spellings(self, concepts: set[str]) -> list[str]:
        """The words for some crops or inputs that are long enough to be known when misspelt."""
        entries = (entry.strip(" *") for concept in sorted(concepts) for entry in self._entries[concept].split(","))
        return [fold(entry) for entry in entries if len(entry) >= _SHORTEST_MISSPELT]


@cache
def vocabulary() -> Vocabulary:
    listed = read_yaml(Path(__file__).with_name("vocabulary.yaml"))
    nutrients = frozenset(listed.pop("nutrients").split(", "))
    groups = {group: {name: any_of(words) for name, words in entries.items()} for group, entries in listed.items()}
    return Vocabulary(**groups, nutrients=nutrients, _entries=listed["crops"] | listed["factors"] | listed["products"])


@lru_cache(maxsize=4096)
def spaced(name: str) -> str:
    """`grainYield_kgN/ha` as `grain yield kg n/ha`."""
    return fold(regex.sub(r"(?<=\p{Ll}{2})(?=\p{Lu})|_", " ", name))


def named_in(name: str, patterns: Patterns) -> set[str]:
    return set(_named_in(name, tuple(patterns.items())))


@lru_cache(maxsize=4096)
def _named_in(name: str, patterns: tuple[tuple[str, regex.Pattern[str]], ...]) -> tuple[str, ...]:
    """Each message asks this again of every header and crop in the table."""
    return tuple(concept for concept, pattern in patterns if pattern.search(spaced(name)))


@lru_cache(maxsize=4096)
def is_kind(name: str, kind: str) -> bool:
    return bool(vocabulary().columns[kind].search(spaced(name)))


def inputs_in(name: str) -> set[str]:
    known = vocabulary()
    return named_in(name, known.products) or named_in(name, known.factors)


def is_outcome(name: str) -> bool:
    """Whether it follows from the treatment, as N uptake and straw yield do."""
    return is_kind(name, "outcome") or is_kind(name, "yield")
