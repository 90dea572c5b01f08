"""A number that the user gave must keep its unit and its place. Only a plain contradiction of their words counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import regex

from state.records import Call, Finding
from tools.language.numbers import Number, find_numbers, is_among
from tools.language.prose_words import prose_words
from tools.language.units import Unit, find_units, months_in
from tools.language.words import fold, has_phrase

# The keys of an argument that hold an amount, and those that hold its unit.
_AMOUNTS = ("value", "amount", "amount_high", "ago", "present", "to", "between", "by")
_UNITS = ("unit", "per", "ago_in")
_MONTH_DAY = regex.compile(r"(\d\d)-(\d\d)")
# "From April" and "mid March" name no day.
_EDGES_OF_A_MONTH = (1, 28, 29, 30, 31)
_MIDDLE_OF_A_MONTH = (14, 15, 16)
_PUNCTUATION = r"[;?!।\n]|[.,](?!\d)"


@dataclass(frozen=True)
class _Written:
    """A number in the user's text, with the words around it as far as its clause or the next number."""

    number: Number
    before: str
    after: str


class _Text:
    def __init__(self, messages: Sequence[str], language: str) -> None:
        self.language, self.known, self.original = language, prose_words(language), "\n".join(messages)
        # The digit in "m3" is no number.
        self.folded = regex.sub(r"(?<![a-z])m3\b", "cubic metres", fold(self.original))
        numbers, edge = (
            find_numbers(self.folded, language),
            regex.compile(f"{_PUNCTUATION}|{self.known.conjunctions.pattern}"),
        )
        starts = [0, *(number.end for number in numbers)]
        ends = [*(number.start for number in numbers[1:]), len(self.folded)]
        self._written = [
            _Written(one, edge.split(self.folded[start : one.start])[-1], edge.split(self.folded[one.end : end])[0])
            for one, start, end in zip(numbers, starts, ends, strict=False)
        ]

    def places(self, value: float) -> list[_Written]:
        return [one for one in self._written if is_among(value, {one.number.value, *one.number.readings})]

    def only_place(self, value: object) -> int | None:
        """Where a number or a name stands, if it stands just once."""
        if isinstance(value, list) and len(value) == 1:
            return self.only_place(value[0])
        if isinstance(value, str) and not value.isdecimal():
            found = [one.start() for one in regex.finditer(rf"\b{regex.escape(fold(value))}\b", self.folded)]
        elif isinstance(value, str | int | float) and not isinstance(value, bool):
            found = [one.number.start for one in self.places(float(value))]
        else:
            return None
        return found[0] if len(found) == 1 else None


def check_copying(call: Call, messages: Sequence[str], all_said: Sequence[str], language: str) -> list[Finding]:
    """`messages` are those that this call answers. `all_said` has the earlier ones too, and the records."""
    text, parts = _Text(messages, language), list(_parts(call.arguments))
    faults = {
        "changed_unit": [fault for part in parts for fault in _changed_units(part, text)],
        "swapped_numbers": [
            fault
            for part in parts
            for check in (_reversed, _crossed, _in_each_others_slot)
            for fault in check(part, text)
        ],
        "other_number": list(_other_ids(parts, text)),
        "invented_date": [fault for part in parts for fault in _invented_dates(part, text, all_said)],
    }
    limit = "each number with the unit and the meaning that the user gave it"
    return [
        Finding(code=code, subject=call.tool, limit=limit, actual=fault, about="result")
        for code, found in faults.items()
        for fault in dict.fromkeys(found)
    ]


def _parts(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _parts(inner)


def _amounts(part: dict[str, Any], keys: Sequence[str] = _AMOUNTS) -> list[float]:
    values = (one for key in keys if key in part for one in (part[key] if isinstance(part[key], list) else [part[key]]))
    return [one for one in values if isinstance(one, int | float)]


def _changed_units(part: dict[str, Any], text: _Text) -> Iterator[str]:
    # A flag may name a unit too, as `per_hectare` does.
    named = [str(part[key]) for key in _UNITS if key in part] + [key for key, value in part.items() if value is True]
    claimed = find_units(fold(" ".join(named)).replace("_", " "), text.language)
    for value in _amounts(part) if claimed else ():
        if (places := text.places(value)) and all(_contradicts(one, claimed, text.language) for one in places):
            yield f"{value:g} {' per '.join(dict.fromkeys(unit.name for unit in claimed))}".replace("_", " ")


def _contradicts(written: _Written, claimed: list[Unit], language: str) -> bool:
    after = find_units(written.after, language)
    # What stands right after the number before is that number's unit.
    before = [unit for unit in find_units(written.before, language) if unit.start > 1 or unit.dimension == "money"]
    dimensions = {unit.dimension for unit in claimed}
    own = [unit for unit in after if not written.after[: unit.start].strip() and unit.dimension != "money"]
    # A cent is land as well as money, and "18.5%" may be a strength.
    if own and own[0].dimension not in (*dimensions, "share"):
        return True
    if "amount" in dimensions and months_in(" ".join(written.after.split()[:1]), language):
        return True
    for dimension in dimensions:
        stated = [unit for unit in after if unit.dimension == dimension]
        stated = stated or [unit for unit in before if unit.dimension == dimension]
        if stated and {unit.name for unit in stated}.isdisjoint(unit.name for unit in claimed):
            return True
    return False


def _reversed(part: dict[str, Any], text: _Text) -> Iterator[str]:
    def goes(start: float, end: float) -> bool:
        spelt = [
            "|".join(regex.escape(text.folded[one.number.start : one.number.end]) for one in text.places(value))
            or "(?!)"
            for value in (start, end)
        ]
        first, second = (rf"(?<![\d.,])(?:{one})(?![.,]?\d)" for one in spelt)
        patterns = (one.replace("{a}", first).replace("{b}", second) for one in text.known.from_to)
        return any(regex.search(pattern, text.folded) for pattern in patterns)

    for present in _amounts(part, ["present"]):
        for target in _amounts(part, ["to"]):
            if goes(target, present) and not goes(present, target):
                yield f"from {present:g} to {target:g}"


def _crossed(part: dict[str, Any], text: _Text) -> Iterator[str]:
    """Two entries of a list: their amounts stand in the same order as their fields or products do."""
    for listed in (value for value in part.values() if isinstance(value, list)):
        for one, other in combinations([entry for entry in listed if isinstance(entry, dict)], 2):
            ahead = {}
            for key in one.keys() & other.keys():
                first, second = text.only_place(one[key]), text.only_place(other[key])
                if first is not None and second is not None and first != second:
                    ahead[key] = first < second
            for key in set(_AMOUNTS) & set(ahead):
                names = [ahead[name] for name in ahead if name not in (*_AMOUNTS, *_UNITS)]
                if names and ahead[key] not in names:
                    yield f"{one[key]} and {other[key]}"


def _in_each_others_slot(part: dict[str, Any], text: _Text) -> Iterator[str]:
    slots = {key: _amounts(part[key]) for key in text.known.slots if isinstance(part.get(key), dict)}

    def belongs(values: list[float]) -> set[str]:
        around = " | ".join(f"{one.before} {one.after}" for value in values for one in text.places(value))
        return {key for key in slots if text.known.slots[key].search(around)}

    for one, other in combinations(slots, 2):
        if belongs(slots[one]) == {other} and belongs(slots[other]) == {one}:
            yield f"{one} and {other}"


def _other_ids(parts: list[dict[str, Any]], text: _Text) -> Iterator[str]:
    """The user's "field 1" is in no argument, and an id that they did not write is."""
    named = {match[1] for match in regex.finditer(rf"(?:{text.known.numbered.pattern}) (\d+)\b", text.folded)}
    values = [
        one for part in parts for value in part.values() for one in (value if isinstance(value, list) else [value])
    ]
    given = {str(one) for one in values if isinstance(one, str | int)}
    if named and not any(has_phrase(one, number) for one in given for number in named):
        yield from (one for one in values if isinstance(one, str) and one.isdecimal() and not text.places(float(one)))


def _invented_dates(part: dict[str, Any], text: _Text, all_said: Sequence[str]) -> Iterator[str]:
    months = months_in(text.original, text.language)
    for date in (value for value in part.values() if isinstance(value, str) and _MONTH_DAY.fullmatch(value)):
        if not months or any(date in said for said in all_said):
            continue
        month, day = map(int, date.split("-"))
        # "Before 1 April" may end on the last of March, and "after 14 March" start on the 15th.
        is_said = any(text.places(near) for near in (day - 1, day, day + 1)) or day in _MIDDLE_OF_A_MONTH
        is_edge = day in _EDGES_OF_A_MONTH and not months.isdisjoint((month - 1, month, month + 1))
        if not is_edge and not (is_said and (month in months or text.places(month))):
            yield date
