"""Finds out what a column holds from its header: a known name, which a unit or a year may follow."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tools.language.word_lists import read_yaml
from tools.language.words import fold
from tools.tables import Column

_TOKEN = re.compile(r"p2o5|k2o|so3|d?m[23]|cm3|(?:(?!p2o5|k2o)[a-zμ])+|\d+|[%€]")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_YEAR = re.compile(r"20\d\d")
_SPELLINGS = {
    "t": "ton tons tonne tonnes",
    "m3": "kuub kuubs",
    "l": "liter liters litre litres ltr",
    "kg": "kilo kilogram",
    "g": "gram gr",
    "ha": "hectare hectares",
    "eur": "€ euro euros",
    "%": "pct procent percent",
    "": "in per ex excl btw grond product",
}
_USUAL_SPELLING = {word: usual for usual, words in _SPELLINGS.items() for word in words.split()}
_UNIT_WORDS = {
    *("mg", "μg", "ug", "ppm", "mmol", "m", "cm", "m2", "dm3", "cm3", "are", "acre", "acres", "lb", "100", "1000"),
    *("n", "p", "k", "p2o5", "k2o", "mgo", "so3", "cao", "ds", "dm", "jaar", "year"),
    *_SPELLINGS,
}


class Heading(NamedTuple):
    """`unit` is in its usual spelling, without strokes: "mg p2o5 100 g"."""

    role: str
    rank: int
    unit: str
    year: int | None
    column: Column


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(fold(text))


def unit_of(text: str) -> str:
    return " ".join(filter(None, (_USUAL_SPELLING.get(word, word) for word in tokens(text))))


def is_unit(text: str) -> bool:
    return _UNIT_WORDS.issuperset(unit_of(text).split())


@cache
def _aliases(sections: tuple[str, ...]) -> dict[str, tuple[str, int, str]]:
    """Each name with its role, its rank within that role, and the unit that it implies."""
    found = {}
    for section in sections:
        for role, names in _listed()[section].items():
            for rank, name in enumerate(names.split(",")):
                label, _, implied = name.partition("[")
                found["".join(tokens(label))] = (role, rank, unit_of(implied))
    return found


@cache
def _listed() -> dict[str, dict[str, str]]:
    return dict(read_yaml(Path(__file__).with_name("columns.yaml"), all_text=True))


def read_heading(column: Column, sections: tuple[str, ...]) -> Heading | None:
    # Nested JSON keys arrive as outer.inner.
    innermost = column.name if " " in column.name else column.name.rpartition(".")[2]
    names = dict.fromkeys((column.name, _without_remarks(column.name), innermost))
    for words in map(tokens, names):
        for length in range(len(words), 0, -1):
            if not (alias := _aliases(sections).get("".join(words[:length]))):
                continue
            year = next((int(word) for word in words[length:] if _YEAR.fullmatch(word)), None)
            rest = " ".join(word for word in words[length:] if word != str(year))
            if is_unit(rest) or _has_unknown_unit(column.name, words[:length]):
                role, rank, implied = alias
                unit, below = unit_of(rest), unit_of(column.stated_unit)
                if not set(below.split()) <= set(unit.split()):
                    unit = f"{unit} {below}".strip()
                return Heading(role, rank, unit or implied, year, column)
    if "parcels" in sections and _YEAR.fullmatch(column.name) and not column.is_numeric:
        return Heading("crop", 0, "", int(column.name), column)
    return None


def _without_remarks(name: str) -> str:
    """Brackets hold a unit, a year or a remark, as in "Klei (<2 µm) (%)"."""

    def kept(brackets: re.Match[str]) -> str:
        inside = brackets[1]
        return brackets[0] if is_unit(inside) or _YEAR.fullmatch(inside) or _is_a_ratio(inside) else " "

    return _BRACKETS.sub(kept, name)


def _is_a_ratio(text: str) -> bool:
    return "/" in text and fold(text).replace(" ", "") not in ("ja/nee", "j/n", "yes/no", "y/n", "dd/mm/jjjj")


def _has_unknown_unit(name: str, label: list[str]) -> bool:
    """Such a column is recognised, so that its unit is refused and not overlooked."""
    brackets = _BRACKETS.search(name)
    return bool(brackets and _is_a_ratio(brackets[1]) and tokens(name[: brackets.start()]) == label)
