"""Reads amounts in folded text: "2-2.5 ml per litre", "200 ग्राम प्रति एकड़", "0.2%"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import regex

from tools.labels.folding import folded
from tools.labels.vocabulary import LETTER, Key, any_of, finder, is_plain_word, listed
from tools.language.lexicons import lexicons

ACRE_HA = 0.404686
AREAS_HA: dict[Key, float] = {"ha": 1.0, "acre": ACRE_HA, "nali": 0.02, "guntha": ACRE_HA / 40, "kanal": ACRE_HA / 8}
# A percentage is 10 g to the litre.
UNIT_SIZES: dict[str, float] = {"percent": 10, "ppm": 0.001, "kg": 1000, "mg": 0.001, "ml": 1, "g": 1, "l": 1000}
# Measures of fertiliser. Bags are only counted until it is known what they hold.
UNIT_SIZES |= {"bag": 1, "quintal": 1e5, "tonne": 1e6}
BULK: tuple[Key, ...] = ("bag", "quintal", "tonne")
_UNITS: tuple[Key, ...] = ("kg", "mg", "ml", "g", "l", "percent", "ppm", "vague_unit", *BULK)
# No pesticide is used by so many litres, so they are water.
_LEAST_WATER_L = 50
_THOUSANDTHS = {"l": "ml", "kg": "g"}
# Beyond these, as in "15 litres 60 ml" and "1 kg 3 g", the first figure is the water or the seed.
_MOST_WHOLE_UNITS, _LEAST_THOUSANDTHS = 9, 50
_DIGITS = r"(?:\d+(?:[.,]\d+)*(?:/\d(?!\d)(?=\s*\p{L}))?|\.\d+)"
# Digits that may belong to the figure after them: "1 150", "1 1/2", "1o5", and "1. 5" where it is no list's number.
_STRAY_DIGITS = regex.compile(
    r"(?r)(?<![\d.,])(?P<digits>\d[\d.,]*(?<=\d))(?:[ '’_]{1,2}|o|(?<=[^\s\d.,:;][ @]+\d{1,2})[.,] )"
)


@dataclass(frozen=True)
class Basis:
    """What an amount is per. `size` is in hectares for an area, and in litres for water."""

    kind: Literal["area", "water", "pump", "seed", "other"]
    size: float = 1.0


@dataclass(frozen=True)
class Amount:
    """In g or ml. A concentration is an amount per litre of water. `high` is None for one that cannot be read."""

    start: int
    end: int
    low: float | None = None
    high: float | None = None
    unit: str = ""
    basis: Basis | None = None
    active: bool = False
    is_water: bool = False
    # For a figure that can be read in two ways, the higher reading.
    or_else: float | None = None
    # For a mixed measure such as "1 litre 200 ml", its figures as they were written.
    parts: tuple[float, ...] = ()

    @property
    def is_concentration(self) -> bool:
        return self.unit in ("percent", "ppm")

    @property
    def per_ha(self) -> float | None:
        on_area = self.high is not None and self.basis and self.basis.kind == "area"
        return self.high / self.basis.size if on_area and self.high is not None and self.basis else None


@cache
def number_words() -> dict[str, float]:
    known = lexicons().values()
    return {folded(word).text: value for one in known for word, value in (one.numbers | one.multiples).items()}


def _named(keys: Sequence[Key], prefix: str) -> str:
    return "|".join(f"(?P<{prefix}{key}>{any_of(key)})" for key in keys)


@cache
def _amount_pattern() -> regex.Pattern[str]:
    word = rf"(?<!{LETTER})\L<words>(?!{LETTER})"
    a_bag = rf"(?<!{LETTER})a(?= {any_of(*BULK)})"
    number = rf"(?:(?<!\d[.,]?){_DIGITS}|{word}(?:[ -](?:an? )?{word})*(?: an?)?|{a_bag})"
    # "30mlpump" has lost its spaces, and perhaps more.
    run_together = rf"\L<weights>(?:per)?{any_of('pump', 'l', 'acre', 'ha')}"
    unit = rf"(?:%|{_named(_UNITS, 'unit_')}|(?P<run_together>{run_together}))"
    return regex.compile(
        rf"(?:(?P<low>{number})\s*(?:-|~|{any_of('range')})\s*)?(?P<high>{number})\s*{unit}"
        rf"(?P<active>\.?\s*\(?(?:{any_of('of')}\s+)?{any_of('active')}\.?\)?)?",
        words=list(number_words()),
        weights=[*listed("g"), *listed("kg"), *listed("ml")],
    )


@cache
def _basis_pattern() -> regex.Pattern[str]:
    of = rf"(?:\.?\s*{any_of('of')}){{0,2}}\.?\s*"
    return regex.compile(
        rf"(?P<per>(?:/|(?<!{LETTER}){any_of('per')})\s*)*(?:(?<![\d.])(?P<size>{_DIGITS})\s*-?|(?<!{LETTER}))"
        rf"(?:{_named([*AREAS_HA, 'pump', 'other_basis', 'bare_ha'], '')}"
        rf"|(?P<litres>{any_of('l')})(?P<of_water>{of}{any_of('water', 'pump')})?"
        rf"|(?P<kilos>{any_of('kg')})(?P<of_seed>{of}{any_of('seed')})?)"
    )


@cache
def _word_before() -> regex.Pattern[str]:
    return regex.compile(rf"(?<!{LETTER})({LETTER}+)[ -](?:of )?$")


@cache
def _gap_pattern() -> regex.Pattern[str]:
    return regex.compile(rf"(?:\.?\s*{any_of('of')}){{0,2}}\.?\s*")


def value_of(number: str) -> float | None:
    if number == "a":
        return 1
    if not number[-1].isdigit():
        return number_words().get(regex.sub(r" an?$", "", number))
    if "/" in number:
        above, below = (value_of(part) for part in number.split("/"))
        return above / below if above and below else None
    if regex.fullmatch(r"[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?", number):
        return float(number.replace(",", ""))
    return float(number.replace(",", ".")) if regex.fullmatch(r"\d*[.,]?\d+", number) else None


def amount_at(text: str, place: int) -> Amount | None:
    match = _amount_pattern().match(text, place)
    return _read(match) if match else None


def find_amounts(text: str) -> list[Amount]:
    """Each with the basis that stands straight after it, if one does."""
    found: list[Amount] = []
    while match := _amount_pattern().search(text, found[-1].end if found else 0):
        amount = _read(match)
        mixed = _mixed_measure(found[-1], amount, text) if found else None
        found[len(found) - bool(mixed) :] = [mixed or amount]
    return found


def _mixed_measure(whole: Amount, rest: Amount, text: str) -> Amount | None:
    """The two parts of "1 litre 200 ml" could each be within a label that their sum is over."""
    if _THOUSANDTHS.get(whole.unit) != rest.unit or whole.basis or whole.is_water or whole.or_else or rest.or_else:
        return None
    if not (whole.high and rest.high) or (whole.low, rest.low) != (whole.high, rest.high):
        return None
    if whole.high > 1000 * _MOST_WHOLE_UNITS or not _LEAST_THOUSANDTHS <= rest.high < 1000:
        return None
    between, following = text[whole.end : rest.start].strip(". "), regex.match(rf"\s*({LETTER}+)", text[rest.end :])
    # In "1 litre and 200 ml of fipronil" the second is another product's.
    closes = rest.basis and (not following or is_plain_word(following[1]))
    if between and not (closes and finder("joiner").fullmatch(between)):
        return None
    total = whole.high + rest.high
    return replace(rest, start=whole.start, low=total, high=total, parts=(whole.high / 1000, rest.high))


def _read(match: regex.Match[str]) -> Amount:
    text = match.string
    if match["run_together"]:
        return Amount(*match.span(), basis=Basis("pump"))
    unit: Key = next((key for key in _UNITS if match[f"unit_{key}"]), "percent")
    size = UNIT_SIZES.get(unit)
    values = [value_of(number) for number in (match["low"] or match["high"], match["high"])]
    known = sorted(value * size for value in values if value is not None and size)
    low, high = known if len(known) == 2 else (None, None)
    amount = Amount(*match.span(), low, high, unit, active=bool(match["active"]))
    stray = _STRAY_DIGITS.match(text, 0, match.start()) if not match[0][0].isalpha() else None
    if stray and size and high is not None:
        grouped = regex.fullmatch(r"\d{1,2} \d{3}", f"{stray['digits']} {match['high']}")
        or_else = high + 1000 * size * int(stray["digits"]) if grouped else high
        amount = replace(amount, start=stray.start(), or_else=or_else)
    if amount.is_concentration:
        return replace(amount, basis=Basis("water"))
    gap = _gap_pattern().match(text, match.end())
    after = gap.end() if gap else match.end()
    water = finder("water", "pump").match(text, after) if unit == "l" else None
    if water:
        gap = _gap_pattern().match(text, water.end())
        amount, after = replace(amount, end=water.end(), is_water=True), gap.end() if gap else water.end()
    elif unit == "l" and (high or 0) >= _LEAST_WATER_L * 1000:
        amount = replace(amount, is_water=True)
    stated = _basis_pattern().match(text, after)
    if stated and (basis := _basis(stated, attached=True)) and (basis.kind == "area" or not amount.is_water):
        return replace(amount, end=stated.end(), basis=basis)
    return amount


def find_bases(text: str, start: int, end: int) -> list[tuple[int, Basis]]:
    """Every "per hectare" and "in 10 litres of water", with its place."""
    found = ((match.start(), _basis(match, attached=False)) for match in _basis_pattern().finditer(text, start, end))
    return [(place, basis) for place, basis in found if basis]


def _basis(match: regex.Match[str], *, attached: bool) -> Basis | None:
    size = value_of(match["size"]) if match["size"] else 1.0
    if not size:
        return Basis("other")
    if area := next((AREAS_HA[key] for key in AREAS_HA if match[key]), None):
        # "Per half an acre"
        word = _word_before().search(match.string, max(match.start() - 20, 0), match.start())
        return Basis("area", area * size * min(number_words().get(word[1], 1) or 1, 1) if word else area * size)
    if match["litres"] and (match["of_water"] or (match["per"] and (attached or not match["size"]))):
        return Basis("water", size)
    if match["kilos"] and match["per"] and (match["of_seed"] or not match["size"]):
        return Basis("seed", size)
    if match["pump"]:
        return Basis("pump", size)
    if match["per"] and match["bare_ha"] and not match["size"]:
        return Basis("area")
    return Basis("other") if match["per"] and match["other_basis"] else None
