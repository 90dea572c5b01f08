"""Joins a measure that is told in parts, such as "1 acre 20 guntha" or "1 litre 200 ml", into one mark."""

from dataclasses import replace

import regex

from tools.fields.reading.cues import Mark
from tools.fields.units import is_less_than_one, is_smaller

# The name of a quantity that cannot be counted, such as "5 katha".
UNSIZED = "unsized"
_LEAST_SPRAYER_LITRES = 10
_HALF = 0.5


def join_parts(marks: list[Mark], folded: str) -> list[Mark]:
    # "Wheat 2 acres, and 4 kanal mustard" is two fields.
    one_subject = len({(mark.name, mark.kind) for mark in marks if mark.kind in ("crop", "field_name", "product")}) < 2
    joined: list[Mark] = []
    for mark in marks:
        if halved := _with_half(joined[-2:], mark):
            joined[-1 if mark.kind == "and_a_half" else -2 :] = [halved]
            continue
        index = -2 if len(joined) > 1 and joined[-1].kind == "and" else -1
        if joined and _may_follow(first := joined[index], mark):
            between = folded[first.end : mark.start]
            if not between.strip() or (one_subject and regex.fullmatch(r"[\p{L}\p{M} ,+&]+", between)):
                if is_less_than_one(mark.value or 0, mark.name, _last_unit(first)):
                    joined[index:] = [replace(first, end=mark.end, plus=(*first.plus, (mark.value or 0, mark.name)))]
                    continue
                mark = replace(mark, name=UNSIZED) if one_subject and not between.strip() else mark
        joined.append(mark)
    return joined


def is_sprayer_load(mark: Mark) -> bool:
    """If a dose follows it at once, as in "15 litre 30 ml"."""
    return mark.name == "litre" and (mark.value or 0) >= _LEAST_SPRAYER_LITRES


def _with_half(before: list[Mark], mark: Mark) -> Mark | None:
    """For "2 and a half acres" and "2 acres and a half"."""
    kinds = [one.kind for one in (*before, mark)]
    if kinds == ["number", "and_a_half", "unit"]:
        return Mark("quantity", before[0].start, mark.end, mark.name, before[0].value, ((_HALF, mark.name),))
    if kinds[-2:] == ["quantity", "and_a_half"]:
        return replace(before[-1], end=mark.end, plus=(*before[-1].plus, (_HALF, _last_unit(before[-1]))))
    return None


def _last_unit(mark: Mark) -> str:
    return mark.plus[-1][1] if mark.plus else mark.name


def _may_follow(first: Mark, second: Mark) -> bool:
    return (
        first.kind == second.kind == "quantity"
        and is_smaller(second.name, _last_unit(first))
        and not is_sprayer_load(first)
    )
