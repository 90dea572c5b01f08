"""What each known word or phrase means: the cues, the vocabulary, and the farm's own names."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import regex

from tools.fertilizer.names import crop_words, group_words, method_words, product_words
from tools.fertilizer.parser.scene import Scene
from tools.language.word_lists import read_yaml
from tools.language.words import fold

Key = tuple[str, ...]
Meaning = tuple[str, Any]
Lexicon = dict[Key, Meaning]

PLAN_ID = regex.compile(r"\bp-[0-9a-f]{10}\b")
ATOM = regex.compile(
    rf"{PLAN_ID.pattern}|"
    r"(?:\p{L}\.){2,}|(?<!\S)['’]t\b|[\p{L}\p{M}]+(?:['’]\p{L}+)?|(?:(?<!\S)-)?\d+(?:[.,]\d+)*|[<>]=|[-=]>|\n|\S"
)
# Within a name these mean nothing: "NV-gebied", "can_27", "ureum (korrel)".
INSIDE_NAMES = frozenset("-_()")


def spelling(atom: str) -> str:
    folded = fold(atom)
    return regex.sub(r"['.]", "", folded) if folded[:1].isalpha() else folded


def key_of(phrase: str) -> Key:
    return tuple(spelling(atom) for atom in ATOM.findall(phrase.strip()) if atom not in INSIDE_NAMES)


@cache
def _listed() -> dict[str, Any]:
    listed: dict[str, Any] = read_yaml(Path(__file__).with_name("cues.yaml"), all_text=True)
    return listed


@cache
def abbreviations() -> frozenset[str]:
    return frozenset(word.strip() for word in _listed()["abbreviation"].split(","))


@cache
def subjects() -> frozenset[str]:
    return frozenset(spelling(word.strip()) for word in _listed()["subject"].split(","))


def cues() -> Iterator[tuple[Key, Meaning]]:
    for kind, entry in _listed().items():
        if kind not in ("abbreviation", "subject"):
            for value, words in entry.items() if isinstance(entry, dict) else [(None, entry)]:
                yield from ((key_of(word), (kind, value)) for word in words.split(","))


@cache
def general_lexicon() -> Lexicon:
    """Later entries win: "strooien" is a verb before it is a method."""
    lexicon: Lexicon = {key_of(word): ("method", method) for word, method in method_words().items()}
    lexicon |= {key_of(word): ("crop", word) for word in crop_words()}
    lexicon |= {key_of(word): ("product", name) for word, name in (product_words() | group_words()).items()}
    return lexicon | dict(cues())


def own_names(scene: Scene) -> Lexicon:
    """Numbers are left out: whether one names a field depends on where it stands."""
    names: Lexicon = {key_of(name): ("product", one.id) for one in scene.products for name in (one.id, one.name)}
    names |= {key_of(name): ("crop", name) for name in scene.crops}
    names |= {key_of(name): ("field", (name,)) for one in scene.fields for name in (one.id, one.name)}

    def is_worded(key: Key) -> bool:
        return any(part[:1].isalpha() and general_lexicon().get((part,), ("",))[0] != "field_word" for part in key)

    # A message loses the full stop after an abbreviation, unless a capital follows.
    return {form: meaning for key, meaning in names.items() if is_worded(key) for form in (key, _without_stops(key))}


def _without_stops(key: Key) -> Key:
    return tuple(part for before, part in pairwise(("", *key)) if part != "." or before not in abbreviations())
