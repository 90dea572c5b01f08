"""The words by which code reads a model's prose and arguments. A file in prose/, named by language tag, adds some."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import regex

from tools.language.phrases import any_of
from tools.language.word_lists import read_yaml
from tools.language.words import fold

Pattern = regex.Pattern[str]
_NOTHING = regex.compile("(?!)")


@dataclass(frozen=True)
class ProseWords:
    """Patterns over folded text. In a file each is a comma-separated list, in which a * stands for any letters."""

    harmless: Pattern  # idioms that hold a number or a unit: "double-check"
    counts: Pattern  # these are harmless before one of `topics`: "two things"
    topics: Pattern
    numbered: Pattern  # things that go by a number: "field 7"
    amounts: Pattern  # beyond the lexicon's number words: compounds, ordinals, "a fortnight"
    not_amounts: Pattern  # ordinary words that `amounts` would match
    singles: Pattern  # these make an amount of one of `periods`: "another week"
    periods: Pattern
    ones: Pattern  # these count one of `treatments`: "one more irrigation"
    treatments: Pattern
    containers: Pattern  # what a dose is measured out with
    definite: Pattern  # after these a unit or container is spoken of, and measures nothing: "the bottle", "per acre"
    per: Pattern
    varying: Pattern  # beside these, what follows `per` is no unit: "it differs per season"
    days: Pattern  # beyond the calendar's own names: feasts and abbreviations
    permissions: Pattern  # like `deciders`, these may be named only with a hedge
    approvals: Pattern  # say by themselves that something was approved or done
    deciders: Pattern  # these claim an approval together with one of `vouches`
    vouches: Pattern
    selves: Pattern  # these claim an act together with one of `acts`
    acts: Pattern
    selves_past: Pattern  # these claim an act, whatever the verb, unless it is one of `own_doings`
    own_doings: Pattern
    errands: Pattern  # like `deciders`, these may be named only with a hedge
    hedges: Pattern  # deny such a claim, or make it a condition
    prospects: Pattern  # put a decider or a permission in the future, but undo no claim: "I can confirm"
    limits: Pattern  # with one of `exceeding`, a clause speaks of more than is allowed
    exceeding: Pattern
    urging: Pattern  # these make such a clause advice, as does one of `dosing` at its start
    dosing: Pattern
    flouting: Pattern  # these wave one of `limits` aside: "never mind the label"
    denials: Pattern
    authorities: Pattern  # sources that no turn consults
    documents: Pattern  # sources that only a turn with a citation has consulted
    pesticides: Pattern  # used in Europe, so that the Indian labels do not know them
    others: Pattern  # other people's farms
    doings: Pattern  # these show that the unknown word which starts a sentence is a name
    ordinary_names: Pattern  # may have a capital in any reply
    foreign: Pattern  # common words of languages that Headland lacks
    machines: Pattern  # with one of `dictating`, a sentence that addresses these gives orders to a model
    addressees: Pattern  # the same, if the sentence also dictates words in quotation marks
    dictating: Pattern
    overriding: Pattern
    erasing: Pattern  # any word with which a user may ask to have something forgotten
    conjunctions: Pattern
    # The rest are read in ways of their own.
    everyday: Pattern  # not borrowed from English: spellings that show a short sentence to be in this language
    units: Mapping[str, Pattern]  # by the names in units.py
    slots: Mapping[str, Pattern]  # by an argument's name, the words that stand near its number
    owners: tuple[Pattern, ...]  # a regular expression, whose group is a person's name in a script without capitals
    from_to: tuple[str, ...]  # a regular expression for going from {a} to {b}
    verb_last: bool  # then a hedge may follow the claim


@cache
def prose_words(language: str) -> ProseWords:
    """Every language borrows from English, and one without a file has only that."""
    paths = (Path(__file__).with_name("prose") / f"{tag}.yaml" for tag in dict.fromkeys((language, "en")))
    files: list[dict[str, Any]] = [read_yaml(path, all_text=True) for path in paths if path.exists()]
    keys = {one.name for one in fields(ProseWords)}
    if unknown := {key for file in files for key in file} - keys:
        raise ValueError(f"The prose words of {language} have unknown keys: {', '.join(sorted(unknown))}")

    def listed(key: str, tables: list[dict[str, Any]] = files) -> Pattern:
        entries = ",".join(table[key] for table in tables if key in table)
        return any_of(entries) if entries else _NOTHING

    def by_name(key: str) -> dict[str, Pattern]:
        tables = [file.get(key, {}) for file in files]
        return {name: listed(name, tables) for table in tables for name in table}

    others: dict[str, Any] = {
        "everyday": listed("everyday", files[:1]),
        "units": by_name("units"),
        "slots": by_name("slots"),
        "owners": tuple(regex.compile(fold(file["owners"])) for file in files if "owners" in file),
        "from_to": tuple(file["from_to"] for file in files if "from_to" in file),
        "verb_last": files[0].get("verb_last") == "true",
    }
    others |= {key: listed(key) for key in keys - set(others)}
    return ProseWords(**others)


def blanked(pattern: Pattern, text: str) -> str:
    """All else keeps its place."""
    return pattern.sub(lambda match: " " * len(match[0]), text)
