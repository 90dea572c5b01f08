"""Crops, soils, methods and stages as people write them. A name that could mean two things means neither."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import Literal, cast

import regex

from state.field_memory import IrrigationMethod
from state.statements import Term
from tools.glossary.entries import built_in_entries
from tools.glossary.spelling import inflections, tokens
from tools.irrigation.figures.tables import rows_of

Kind = Literal["crop", "soil", "method", "stage"]
_Forms = dict[str, list[str]]

# Words beside a name that do not change what it names.
_FILLERS = {
    "crop": "crop field rabi kharif zaid summer hybrid bt desi irrigated fasal ki फसल की रबी खरीफ पीक పంట பயிர் ಬೆಳೆ",
    "soil": "soil soils land type grond bodem mitti mati मिट्टी मृदा भूमि जमीन माती నేల నేలలు மண் ಮಣ್ಣು",
    "method": "irrigation irrigated method system by irrigatie sinchai vidhi se सिंचाई विधि से सिंचन पद्धत "
    "సేద్యం పద్ధతి பாசனம் ನೀರಾವರಿ ಪದ್ಧತಿ",
}
_BRACKETED = regex.compile(r"\(([^()]*)\)")
_ALTERNATIVE = regex.compile(r"[/,;|+&]| - ")
_LONGEST_NAME = 200


def crop_key(written: str) -> str | None:
    return _key("crop", written)


def soil_key(written: str) -> str | None:
    return _key("soil", written)


def method_key(written: str) -> IrrigationMethod | None:
    return cast(IrrigationMethod | None, _key("method", written))


def crop_name(key: str) -> Term:
    return _name("crop", key)


def soil_name(key: str) -> Term:
    return _name("soil", key)


def method_name(key: str) -> Term:
    return _name("method", key)


def stage_name(key: str) -> Term:
    return _name("stage", key)


@cache
def forms(kind: Kind) -> dict[str, str]:
    """Every written form that has one meaning, with its key."""
    every = (form for by_language in _known(kind).values() for listed in by_language.values() for form in listed)
    return {form: key for form in every if (key := _key(kind, form))}


@cache
def _name(kind: Kind, key: str) -> Term:
    return Term(by_language={language: listed[0] for language, listed in _known(kind)[key].items()})


@lru_cache(maxsize=4096)
def _key(kind: Kind, written: str) -> str | None:
    """Also reads `Paddy/धान` and `Wheat (HD 2967)`. Brackets may hold anything but another name."""
    if len(written) > _LONGEST_NAME:
        return None
    meanings = _meanings(kind)
    found = meanings.get(_spelling(kind, written))
    if found is None:
        found = set()
        for part in filter(str.strip, _ALTERNATIVE.split(_BRACKETED.sub(" ", written))):
            found |= meanings.get(_spelling(kind, part), {None})
        for aside in _BRACKETED.findall(written) if found else ():
            found |= meanings.get(_spelling(kind, aside), set())
    return next(iter(found)) if len(found) == 1 else None


def _spelling(kind: Kind, written: str) -> str:
    return "".join(word for word in tokens(written) if word not in _fillers(kind))


@cache
def _fillers(kind: Kind) -> frozenset[str]:
    return frozenset(tokens(_FILLERS.get(kind, "")))


@cache
def _meanings(kind: Kind) -> dict[str, set[str | None]]:
    """None stands for a crop that the glossary knows and that has no figures."""
    known = _known(kind)
    named: list[tuple[str | None, _Forms]] = [*known.items(), *((key, {"": [key]}) for key in known)]
    if kind == "crop":
        counted_as = {one: row["key"] for row in _rows(kind) for one in (row["key"], *_listed(row, "glossary"))}
        named += [(counted_as.get(one), listed | {"": [one]}) for one, listed in _glossary_crops().items()]
    exact: dict[str, set[str | None]] = defaultdict(set)
    inflected: dict[str, set[str | None]] = defaultdict(set)
    for key, by_language in named:
        for language, listed in by_language.items():
            for spelling in filter(None, (_spelling(kind, form) for form in listed)):
                exact[spelling].add(key)
                for plural in inflections(spelling, language):
                    inflected[plural].add(key)
    return {**inflected, **exact}


@cache
def _known(kind: Kind) -> dict[str, _Forms]:
    known: dict[str, _Forms] = {}
    for row in _rows(kind):
        entries = (row["key"], *_listed(row, "glossary")) if kind == "crop" else ()
        own = {column: _listed(row, column) for column in row if column not in ("kind", "key", "glossary")}
        merged: _Forms = defaultdict(list)
        for by_language in (*(_glossary_crops().get(one, {}) for one in entries), own):
            for language, listed in by_language.items():
                merged[language] += listed
        known[row["key"]] = dict(merged)
    return known


@cache
def _glossary_crops() -> dict[str, _Forms]:
    return {
        entry.id: {language: [form.replace("*", "") for form in listed] for language, listed in entry.forms.items()}
        for entry in built_in_entries()
        if entry.kind == "crop"
    }


def _rows(kind: Kind) -> list[dict[str, str]]:
    return [row for row in rows_of("names") if row["kind"] == kind]


def _listed(row: dict[str, str], column: str) -> list[str]:
    return row[column].split("; ") if column in row else []
