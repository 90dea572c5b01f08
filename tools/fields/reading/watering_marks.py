"""Finds what a message names of irrigation: soils, methods, flows, coordinates, rain depths and probe readings."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args

import regex
import yaml

from tools.fields.arguments import FlowUnit
from tools.fields.reading.cues import Mark
from tools.irrigation.names import Kind, forms, method_key, soil_key
from tools.language.numbers import Number, find_numbers
from tools.language.phrases import any_of

_DEGREES = r"(?<![\d.])(-?\d{{1,3}}\.\d+)\s*°?\s*([{0}](?!\p{{L}}))?"
_POSITION = regex.compile(
    rf"(?P<named>lat\w*\W*?)?{_DEGREES.format('ns')}(?:[\s,;/]|and|en)+(?:lo?n\w*\W*?)?{_DEGREES.format('ew')}"
)
DEPTHS = ("mm", "cm", "inches")
_BEFORE_A_UNIT = regex.compile(r"(?<=half) an? |[ -]")
_COLOURS = ("black_soil", "red_soil")
# In characters.
_BESIDE, _MOST_CHARACTERS_APART = 10, 45


@dataclass(frozen=True)
class ValueMark(Mark):
    """`said` holds the arguments that it stands for."""

    said: tuple[tuple[str, Any], ...] = ()


@cache
def _words() -> dict[str, dict[str, str]]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    words: dict[str, dict[str, str]] = yaml.load(Path(__file__).with_name("watering.yaml").read_text("utf-8"), loader)
    return words


@cache
def cue(name: str) -> regex.Pattern[str]:
    return any_of(",".join(_words()[name].values()))


@cache
def _names(kind: Kind) -> regex.Pattern[str]:
    return any_of(",".join(forms(kind)))


def watering_marks(folded: str, language: str, *, answering: bool, depth_asked: bool) -> Iterator[Mark]:
    """`answering`: the talk is of irrigation already, so that "sandy" needs no "soil" beside it."""
    for match in _names("method").finditer(folded):
        method = method_key(match[0])
        # A flood may be a disaster, and a furrow is for seed too.
        if method in ("drip", "sprinkler") or (method and (answering or cue("watering").search(folded))):
            yield Mark("method", *match.span(), method)
    for soil in _COLOURS:
        for match in cue(soil).finditer(folded):
            near = cue("soil").search(folded, max(match.start() - _BESIDE, 0), match.end() + _BESIDE)
            if near or (answering and match[0] in map(str.strip, folded.split(","))):
                yield Mark("soil", *match.span(), soil)
    if answering or cue("soil").search(folded):
        for match in _names("soil").finditer(folded):
            if texture := soil_key(match[0]):
                yield Mark("soil", *match.span(), texture)
    if not (numbers := find_numbers(folded, language)):
        return
    needs = {"rain": DEPTHS, "standing": DEPTHS, "sensor": ("percent",), "horsepower": ("horsepower",)}
    units = {unit for subject, own in needs.items() if cue(subject).search(folded) for unit in own}
    units |= set(DEPTHS if depth_asked else ("mm",) if answering else ())
    for number in numbers:
        for unit in units:
            if end := _followed_by(folded, number, unit):
                yield Mark(unit, number.start, end, value=number.value)
    if not cue("emitter").search(folded):
        yield from _flows(folded, numbers)
    yield from _positions(folded)


def _followed_by(folded: str, number: Number, unit: str) -> int | None:
    gap = _BEFORE_A_UNIT.match(folded, pos=number.end)
    match = cue(unit).match(folded, pos=gap.end() if gap else number.end)
    return match.end() if match else None


def _flows(folded: str, numbers: list[Number]) -> Iterator[Mark]:
    for number in numbers:
        if short := [(unit, end) for unit in get_args(FlowUnit) if (end := _followed_by(folded, number, unit))]:
            yield ValueMark("flow", number.start, short[0][1], said=(("value", number.value), ("unit", short[0][0])))
            continue
        for volume in ("litres", "cubic_metres"):
            if (end := _followed_by(folded, number, volume)) and (time := _time_near(folded, numbers, number)):
                unit, count = f"{volume}_per_{time.name}", () if time.value is None else (("per_value", time.value),)
                if unit in get_args(FlowUnit):
                    yield ValueMark("flow", number.start, end, said=(("value", number.value), ("unit", unit), *count))
                    yield time


def _time_near(folded: str, numbers: list[Number], volume: Number) -> Mark | None:
    """ "Per second", or "in 25 seconds". "How many hours" is neither."""
    found = []
    for unit in ("second", "minute", "hour"):
        for match in cue(unit).finditer(folded):
            before = folded[: match.start()].rstrip()
            count = next((one for one in numbers if one.end == len(before)), None)
            is_rate = before.endswith("/") or cue("per").fullmatch(before.rpartition(" ")[2])
            if count or is_rate or cue("per_ending").fullmatch(match[0]):
                start = count.start if count else match.start()
                found.append(Mark("filler", start, match.end(), unit, count.value if count else None))
    near = [one for one in found if abs(one.start - volume.start) <= _MOST_CHARACTERS_APART]
    return min(near, key=lambda one: abs(one.start - volume.start), default=None)


def _positions(folded: str) -> Iterator[Mark]:
    for match in _POSITION.finditer(folded):
        named, north, pole, east, side = match.groups()
        # "2.5, 3.5 acres" is no position.
        if named or pole or all(len(one.partition(".")[2]) > 1 for one in (north, east)):
            latitude, longitude = float(north) * (-1 if pole == "s" else 1), float(east) * (-1 if side == "w" else 1)
            end = match.start() + len(match[0].rstrip())
            yield ValueMark("position", match.start(), end, said=(("latitude", latitude), ("longitude", longitude)))
