"""A row's area, pump flow and position. No unit is ever guessed."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from operator import mul

from state.field_memory import BighaKind, FieldMemory
from tools.campaign.roster.words import key_of, land_units, meanings
from tools.fields.units import OF_BIGHA, is_less_than_one, is_smaller, unit_ha
from tools.fields.vocabulary import split_parts
from tools.language.words import fold
from tools.tables.cells import DecimalMark, read_number

Parts = tuple[tuple[float, str], ...]

# Beyond these a plot is a typing error: 10 square metres, and 10 square kilometres.
SMALLEST_HA, LARGEST_HA = 0.001, 1000
_L_PER_S = {"l/s": 1, "l/min": 1 / 60, "l/h": 1 / 3600, "m3/h": 1 / 3.6}
_FLOWS_L_PER_S = (0.05, 500)
_BIGHAS_PER_ACRE = (1, 8)
_BIGHA_KINDS: dict[str, BighaKind] = {
    **dict.fromkeys(("pucca", "pakka", "पक्का"), "pucca"),
    **dict.fromkeys(("kachcha", "kaccha", "kacha", "कच्चा"), "kachcha"),
}
_AMOUNT = re.compile(r"([-+(]?[\d.,]+(?:e[-+]?\d+)?\)?) ?([^\d.,/-].*)?")
_FRACTION = re.compile(r"(?:(\d{1,3}) +)?([1-3])/([248])\b ?(.*)")
_DEGREES = re.compile(
    r"""(-?\d{1,3}(?:[.,]\d+)?) ?°? ?(?:(\d\d?(?:\.\d+)?)['′] ?(?:([\d.]{1,8})["′']*)?)? ?([nsew])?"""
)


def decimal_mark(cells: Iterable[str]) -> DecimalMark | None:
    """The one that a column's numbers prove, such as the comma of 2,5."""
    amounts = (_AMOUNT.fullmatch(fold(cell)) for cell in cells if "," in cell or "." in cell)
    marks = {reading.proves for one in amounts if one and (reading := read_number(one[1]))} - {None}
    return marks.pop() if len(marks) == 1 else None


@lru_cache(maxsize=10_000)
def amount(cell: str, mark: DecimalMark | None) -> tuple[float, str] | None:
    """A number and the words after it. None also for 1,250 where nothing tells a decimal from a thousand."""
    # 2½ has become 21⁄2 by now.
    text = re.sub(r"(\d)⁄", r" \1/", fold(cell)).strip()
    if part := _FRACTION.fullmatch(text):
        return int(part[1] or 0) + int(part[2]) / int(part[3]), key_of(part[4])
    if not (found := _AMOUNT.fullmatch(text)) or not (reading := read_number(found[1])):
        return None
    if reading.ambiguous and not mark and "," in found[1]:
        return None
    return reading.value(mark or "."), key_of(found[2] or "")


@lru_cache(maxsize=10_000)
def area_parts(cell: str, mark: DecimalMark | None) -> Parts:
    """Two for "1 acre 20 guntha". Empty if any cannot be read."""
    parts = [amount(one, mark) for one in split_parts(cell)]
    return tuple(filter(None, parts)) if all(parts) else ()


@lru_cache(maxsize=10_000)
def area_ha(parts: Parts, first_unit: tuple[str, ...], state: str, bighas_per_acre: str) -> float | str:
    """Or else the code of a caution. `first_unit` is as the row's cells and its header write it, which must agree."""
    named = [[key_of(one).split() for one in first_unit if one], *([unit.split()] for _, unit in parts[1:])]
    values, units = [value for value, _ in parts], list(map(_land_unit, named))
    steps = zip(values[1:], units[1:], units, strict=False)
    if not all(units) or not all(
        is_smaller(one, than) and is_less_than_one(value, one, than) for value, one, than in steps
    ):
        return "area_unit_unknown"
    local = FieldMemory()
    if bighas_per_acre:
        given = amount(bighas_per_acre, None)
        local.bighas_per_acre = given[0] if given and _BIGHAS_PER_ACRE[0] <= given[0] <= _BIGHAS_PER_ACRE[1] else None
    elif state and any(unit in OF_BIGHA for unit in units):
        local.region = _regions().get(key_of(state), "")
        words = (word for part in named for name in part for word in name)
        local.bigha_kind = next((_BIGHA_KINDS[word] for word in words if word in _BIGHA_KINDS), None)
    sizes_ha = [unit_ha(unit, local) or 0 for unit in units]
    return sum(map(mul, values, sizes_ha)) if all(sizes_ha) else "bigha_unknown"


def _land_unit(names: list[list[str]]) -> str:
    units = {land_units().get(" ".join(word for word in words if word not in _BIGHA_KINDS), "") for words in names}
    return units.pop() if len(units) == 1 else ""


@lru_cache(maxsize=2000)
def flow_l_per_s(cell: str, header_unit: str, mark: DecimalMark | None) -> float | None:
    found = amount(cell, mark)
    if not found or not (unit := meanings("flow_units").get(found[1] or header_unit)):
        return None
    flow = round(found[0] * _L_PER_S[unit], 6)
    return flow if _FLOWS_L_PER_S[0] <= flow <= _FLOWS_L_PER_S[1] else None


def elevation_m(cell: str, header_unit: str) -> float | None:
    found = amount(cell, ".")
    in_metres = found and (found[1] or header_unit) in ("", "m", "metres", "meters", "masl", "मीटर")
    return found[0] if found and in_metres and -430 <= found[0] <= 6000 else None


def position(latitude: str, longitude: str, *, in_india: bool) -> tuple[float, float] | None:
    """A swapped Indian position lies in the Arctic, so it fails either test."""
    north, east = _degrees(latitude), _degrees(longitude)
    if north is None or east is None:
        return None
    if in_india:
        return (north, east) if 6 <= north <= 37.5 and 68 <= east <= 98 else None
    return (north, east) if -56 <= north <= 66 and abs(east) <= 180 and north and east else None


@lru_cache(maxsize=10_000)
def _degrees(cell: str) -> float | None:
    if not (parts := _DEGREES.fullmatch(fold(cell))):
        return None
    try:
        value = float(parts[1].replace(",", ".")) + float(parts[2] or 0) / 60 + float(parts[3] or 0) / 3600
    except ValueError:
        return None
    return -value if parts[4] in ("s", "w") else value


@cache
def _regions() -> dict[str, str]:
    from tools.glossary.entries import built_in_entries

    regions = [entry for entry in built_in_entries() if entry.kind == "region"]
    return {key_of(form): entry.id for entry in regions for forms in entry.forms.values() for form in forms}
