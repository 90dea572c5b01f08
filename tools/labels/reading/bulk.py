"""Fertiliser doses in bags, quintals and tonnes."""

from dataclasses import replace
from functools import cache

import regex

from state import field_memory
from tools.fields.units import per_hectare
from tools.labels.amounts import BULK, Amount
from tools.labels.reading.uses import NAME, Sentence, Use
from tools.labels.vocabulary import any_of, says


def is_a_bulk_dose(amount: Amount, sentence: Sentence) -> bool:
    """Yields and manure go by the same measures, so one that is not beside a fertiliser's name is in doubt."""
    if not any(use.product.is_fertiliser for use in sentence.uses):
        return False
    text, start, end = sentence.text, amount.start - sentence.start, amount.end - sentence.start
    if _name_after().match(text, end) or _name_before().search(text, 0, start):
        return True
    return amount.unit == "bag" and says(text, "advice") and not says(text, "measured", "harmless")


def weighed(use: Use) -> list[Amount]:
    """Its amounts, with bags as their weight. No pesticide's bag has a known size."""
    if not use.product.is_fertiliser:
        return [Amount(one.start, one.end) if one.unit in BULK else one for one in use.amounts]
    size = _bag_g(use.product.ingredient)
    return [
        replace(one, low=one.low * size, high=one.high * size, or_else=one.or_else and one.or_else * size)
        if one.unit == "bag" and one.low is not None and one.high is not None
        else one
        for one in use.amounts
    ]


def _bag_g(fertiliser: str) -> float:
    """As field memory counts it."""
    bag, field = field_memory.Amount(unit="bag", per="hectare"), field_memory.FarmField(name="any")
    weight = per_hectare(bag, fertiliser, field, field_memory.FieldMemory())
    assert weight
    return weight[0]


@cache
def _name_after() -> regex.Pattern[str]:
    return regex.compile(rf"(?:[\s.()]|{any_of('of')}|\d+\s*{any_of('kg')})*{NAME}")


@cache
def _name_before() -> regex.Pattern[str]:
    return regex.compile(rf"{NAME}(?:[\s@:=|(*-]|{any_of('of', 'filler', 'dose')})*$")
