"""Shares a sentence's amounts among the products that it names."""

from functools import cache
from itertools import pairwise

import regex

from tools.labels.amounts import Amount
from tools.labels.reading.uses import NAME, Use, mask, spans_of
from tools.labels.vocabulary import LETTER, any_of, finder, says


def share_out(uses: list[Use], doses: list[Amount], masked: str) -> None:
    first = [one for one in doses if one.start < uses[0].product.start]
    uses[0].amounts = first
    for left, right in pairwise(uses):
        between = [one for one in doses if left.product.end <= one.start < right.product.start]
        divide = _divide(left, right, between, masked)
        left.amounts += [one for one in between if one.start < divide]
        right.amounts += [one for one in between if one.start >= divide]
    uses[-1].amounts += [one for one in doses if one.start >= uses[-1].product.end]
    for use in uses:
        # The sand or manure that a product is mixed with.
        own = [one for one in use.amounts if not _of_something_else().match(masked, one.end)]
        use.amounts = own or (use.amounts if use.product.is_chemical else [])
    # "A or B at 2 ml per litre" is a dose of both.
    for one, other in [*pairwise(reversed(uses)), *pairwise(uses)]:
        start, end = min(one.product.end, other.product.end), max(one.product.start, other.product.start)
        if other.product.is_chemical and not other.amounts and list_gap().fullmatch(masked, start, end):
            other.amounts = list(one.amounts)
    # Fertilisers are weighed, so beside a pesticide without a dose a measure of liquid is that one's.
    liquid = [one for use in uses if use.product.is_fertiliser for one in use.amounts if one.unit in ("ml", "l")]
    for use in uses:
        use.amounts = use.amounts or (list(liquid) if use.product.is_chemical else [])


def _divide(left: Use, right: Use, between: list[Amount], masked: str) -> int:
    """The place between two products up to which amounts are the first one's."""
    start, end = left.product.end, right.product.start
    gap = mask(masked, spans_of(between))
    for marks in (finder("alternative"), regex.compile(r"[;+]"), finder("joiner"), regex.compile(r",")):
        if found := list(marks.finditer(gap, start, end)):
            # "A 2 g with B" keeps its dose, and "A with 2 g of B" does not.
            return found[-1].start()
    before_right = between and opens_with_a_product().match(masked, between[-1].end)
    if before_right and (left.amounts or len(between) > 1 or says(before_right[0], "of")):
        return between[-1].start
    return end


@cache
def list_gap() -> regex.Pattern[str]:
    return regex.compile(rf"(?:[\s,/+()&*_{NAME}]|{any_of('alternative', 'joiner')})*")


@cache
def opens_with_a_product() -> regex.Pattern[str]:
    return regex.compile(rf"\s*(?:{any_of('of')}\s*)?(?:{NAME}|{any_of('spray')})")


@cache
def _of_something_else() -> regex.Pattern[str]:
    return regex.compile(rf"\.?\s*(?:{any_of('of')}\s*)?(?:{LETTER}+\s){{0,1}}?{any_of('harmless', 'measured')}")
