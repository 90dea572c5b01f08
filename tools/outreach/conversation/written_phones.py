"""Finds the phone numbers in a message."""

from contextlib import suppress
from typing import NamedTuple

import regex

from tools.language.words import fold
from tools.outreach.phones import read_phone

_DIGIT_GROUPS = regex.compile(r"(?<![\p{L}\d])(?:(\+?\d+)[ ()-]{0,2})+")
_FEWEST_DIGITS, _MOST_GROUPS = 10, 7


class WrittenPhone(NamedTuple):
    # A piece of the folded text.
    written: str
    # In E.164, or empty for a long run of digits that is no valid number.
    phone: str


def written_phones(text: str) -> list[WrittenPhone]:
    folded, found = fold(text), []
    for run in _DIGIT_GROUPS.finditer(folded):
        if sum(map(str.isdigit, run[0])) >= _FEWEST_DIGITS - 1:
            found += _valid_within(folded, run.spans(1)) or [WrittenPhone(run[0].strip(" ()-"), "")]
    return found


def _valid_within(folded: str, groups: list[tuple[int, int]]) -> list[WrittenPhone]:
    """Only spaces may part a number from the next one, or from an area."""
    found, first = [], 0
    while first < len(groups):
        for last in reversed(range(first, min(first + _MOST_GROUPS, len(groups)))):
            written = folded[groups[first][0] : groups[last][1]]
            with suppress(ValueError):
                found.append(WrittenPhone(written, read_phone(written)))
                first = last
                break
        first += 1
    return found
