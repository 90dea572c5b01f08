"""The words by which doses and warnings are read. A file in words/ adds a language.

Each key lists words, parted by commas. A * stands for any ending, and a full stop may be left out or be a space.
All languages are read at once, because people mix them.
"""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal, get_args

import regex
import yaml

from tools.labels.folding import folded
from tools.language.lexicons import lexicons

Key = Literal[
    "g", "kg", "mg", "ml", "l", "percent", "ppm",
    "bag", "quintal", "tonne",
    "vague_unit",  # a measure that converts to nothing, such as a spoon
    "range", "per", "ha", "acre", "nali", "guntha", "kanal", "pump", "water", "seed",
    "bare_ha",  # means hectare only straight after "per"
    "other_basis",  # what a dose may be per, and no label is
    "active",  # marks an amount of active ingredient
    "of",  # may stand inside a dose: 2 litres *of* water
    "alternative", "joiner", "contrast",
    "spray",  # makes an amount without a product a pesticide's
    "advice", "banned", "not_banned",
    "forbid_before", "forbid_after",  # "do not use", by the side of the name that it stands on
    "after_warning",  # may follow the names in a warning: do not use lindane *on* rice
    "condition",  # limits a warning to some times or people
    "negation",
    "agreed", "assent",  # "yes" as a clause of its own, and "go ahead" anywhere
    "refers",  # advises the product last named: *spray it*
    "waiting", "no_wait", "day", "week",
    "stage",  # of a crop, at which one dose of several is given
    "share",  # marks doses that are parts of another
    "dose", "lead_in", "continuation", "seed_dressing", "filler",
    "multiplied",
    "times",  # after a number of applications
    "times_in_a_word",
    "repeat",  # asks for one more application
    "divided",  # beside a number of applications, makes the dose their total: *in* three applications
    "control",  # of a pest
    "harmless",  # a material that is no pesticide
    "measured",  # explains a weight, but not a dose for a sprayer
    "counted",  # a number before it is no dose
    "ordinary", "ordinary_endings",  # of words that sound like a product and are none
    "salt",  # may stand between a name and its strength
    "chemicals",  # may stand between a warning and the names: avoid *insecticides such as*
    "biofertiliser",
    "endings",  # joined to a product's name
]  # fmt: skip
LETTER = r"[\p{L}\p{M}]"


@cache
def _languages() -> list[dict[str, Any]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    paths = sorted(Path(__file__).with_name("words").glob("*.yaml"))
    return [yaml.load(path.read_text(encoding="utf-8"), loader) for path in paths]


def _split(listing: str) -> list[str]:
    return [folded(word.strip()).text for word in listing.split(",") if word.strip()]


@cache
def listed(key: Key) -> tuple[str, ...]:
    return tuple(word for language in _languages() for word in _split(language.get(key, "")))


def formulation_codes() -> dict[str, str]:
    """Each spelling in another script, with its code."""
    codes = (item for language in _languages() for item in language.get("codes", {}).items())
    return {word: code for code, listing in codes for word in _split(listing)}


def pattern_of(words: list[str]) -> str:
    def spelt(word: str) -> str:
        body = r"\.? ?".join(regex.escape(part, literal_spaces=True) for part in word.rstrip(".*").split("."))
        body = regex.sub(r" (?!\?)", r"\\s+", body)
        return body + (r"\." if word.endswith(".") else f"{LETTER}*+" if word.endswith("*") else f"(?!{LETTER})")

    return f"(?:{'|'.join(map(spelt, sorted(words, key=len, reverse=True)))})"


def any_of(*keys: Key) -> str:
    """A pattern over folded text, which ends at the end of a word."""
    return pattern_of([word for key in keys for word in listed(key)])


@cache
def finder(*keys: Key) -> regex.Pattern[str]:
    return regex.compile(f"(?<!{LETTER}){any_of(*keys)}")


def says(text: str, *keys: Key) -> bool:
    return bool(finder(*keys).search(text))


def denies(text: str) -> bool:
    return says(text, "negation", "forbid_after", "banned")


@cache
def common_words() -> frozenset[str]:
    return frozenset(folded(word).text for lexicon in lexicons().values() for word in lexicon.common)


@lru_cache(maxsize=1 << 16)
def is_plain_word(word: str) -> bool:
    """One that is known to be no product."""
    return word in common_words() or word in _plain_words() or bool(finder("ha", "acre", "water").fullmatch(word))


@cache
def _plain_words() -> frozenset[str]:
    keys = (key for key in get_args(Key) if key not in ("endings", "ordinary_endings", "salt"))
    return frozenset(word.rstrip("*") for key in keys for word in listed(key))
