"""Each language's words for units and for talk of a farm. A file in words/, named by language tag, adds one."""

from functools import cache
from pathlib import Path

import regex
import yaml
from babel import Locale

from state.statements import Record, Term
from tools.language.phrases import any_of
from tools.language.words import fold


class Vocabulary(Record):
    """Every list is comma-separated, and a * stands for any letters. words/en.yaml describes the keys."""

    verb_last: bool = False
    drops_subject: bool = False
    borrows_from: list[str] = []
    units: dict[str, str]
    plurals: dict[str, str] = {}
    periods: dict[str, str]
    days: dict[str, str]
    months: dict[str, str] = {}
    languages: dict[str, str] = {}
    bigha_kinds: dict[str, str] = {}
    cues: dict[str, str]


@cache
def vocabularies() -> dict[str, Vocabulary]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    paths = sorted(Path(__file__).with_name("words").glob("*.yaml"))
    return {path.stem: Vocabulary(**yaml.load(path.read_text(encoding="utf-8"), loader)) for path in paths}


@cache
def cue_pattern(language: str, cue: str) -> regex.Pattern[str]:
    listed = vocabularies()[language].cues.get(cue)
    return any_of(listed) if listed else regex.compile("(?!)")


@cache
def field_words() -> regex.Pattern[str]:
    return any_of(",".join(one.cues.get(cue, "") for one in vocabularies().values() for cue in ("field", "article")))


def unit_name(unit: str, *, plural: bool = False) -> Term:
    def name(own: Vocabulary) -> str:
        return (own.plurals.get(unit) if plural else "") or own.units[unit].split(",")[0].strip(" *")

    return Term(by_language={tag: name(own) for tag, own in vocabularies().items() if unit in own.units})


def unit_called(name: str) -> str | None:
    listed = (pair for own in vocabularies().values() for pair in own.units.items())
    return next((unit for unit, names in listed if any_of(names).fullmatch(fold(name).strip())), None)


def split_parts(measure: str) -> list[str]:
    """Of a cell or a flag, such as "1 acre 20 guntha" or "2 ac, 4 kanal"."""
    return regex.split(r"(?<=[\p{L}\p{M}]{2})\.?[ ,+&]*(?:(?:and|aur|और|en) +)?(?=\d)", measure)


def language_name(tag: str) -> Term:
    language = Locale.parse(tag, sep="-")
    names = {reader: language.get_display_name(Locale.parse(reader, sep="-")) for reader in vocabularies()}
    return Term(by_language={reader: name or tag for reader, name in names.items()})
