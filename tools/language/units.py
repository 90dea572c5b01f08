"""Finds the units, months and weekdays in a text."""

from functools import cache
from typing import Literal, NamedTuple

import regex
from babel.dates import get_day_names, get_month_names

from tools.language.lexicons import lexicons
from tools.language.phrases import any_of
from tools.language.prose_words import prose_words
from tools.language.words import fold

Dimension = Literal["amount", "area", "time", "money", "share"]
_DIMENSIONS: dict[Dimension, str] = {
    "area": "hectare acre bigha guntha kanal square_metre",
    "time": "second minute hour day week month",
    "money": "euro rupee dollar cent",
    "share": "percent",
}
_SIGNS = {"€": "euro", "₹": "rupee", "$": "dollar", "%": "percent"}
_SIGN = regex.compile(f"[{''.join(_SIGNS)}]")
# Without its capital, or with no word before it and no verb after, "May" is the verb.
_MONTH_OF_MAY = regex.compile(
    r"(?<=[\w,][ -])May\b|(?<=\d )may\b|\b[Mm]ay(?= \d)|\bMay(?= (?:is|was|will|would|has|and|or|to)\b)"
)


class Unit(NamedTuple):
    """`start` and `end` index the folded text."""

    name: str
    start: int
    end: int

    @property
    def dimension(self) -> Dimension:
        """Weights, volumes and depths are one, since any of them can be a dose."""
        return next((one for one, names in _DIMENSIONS.items() if self.name in names.split()), "amount")


def find_units(folded: str, language: str) -> list[Unit]:
    found = [Unit(_SIGNS[sign[0]], *sign.span()) for sign in _SIGN.finditer(folded)]
    for name, pattern in prose_words(language).units.items():
        found += [Unit(name, *match.span()) for match in pattern.finditer(folded)]
    return sorted(found, key=lambda unit: unit.start)


def months_in(text: str, language: str) -> set[int]:
    folded = regex.sub(r"\bmay\b", " ", fold(text))
    named = {number for number, pattern in _calendar(language, "months").items() if pattern.search(folded)}
    return named | ({5} if _MONTH_OF_MAY.search(text) else set())


def weekdays_in(text: str, language: str) -> set[int]:
    return {number for number, pattern in _calendar(language, "days").items() if pattern.search(fold(text))}


@cache
def _calendar(language: str, part: Literal["months", "days"]) -> dict[int, regex.Pattern[str]]:
    read = get_month_names if part == "months" else get_day_names
    numbers = range(1, 13) if part == "months" else range(7)
    own, english = (read("wide", locale=tag.replace("-", "_")) for tag in (language, "en"))

    def inflected(name: str) -> str:
        """An ending takes the place of a last vowel sign. A short stem would then match other words."""
        stem, lexicon = regex.sub(r"\p{M}+$", "", name), lexicons()[language]
        joins = lexicon.agglutinates or (lexicon.compounds and part == "days")
        return next((f"{start}*" for start in (stem, name) if joins and len(start) > 3), name)

    return {number: any_of(f"{inflected(own[number])},{english[number]}") for number in numbers}
