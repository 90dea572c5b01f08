"""Where a district lies, under any of its names."""

import csv
from collections import defaultdict
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tools.glossary.entries import built_in_entries
from tools.glossary.spelling import sound_key, tokens
from tools.irrigation.records import Daily, Place

_DISTRICT_WORDS = frozenset(
    tokens(
        "district dist distt dt zila zilla jila jilla province provincie india "
        "जिला जिले जनपद जिल्हा జిల్లా மாவட்டம் ಜಿಲ್ಲೆ ਜ਼ਿਲ੍ਹਾ ਜਿਲ੍ਹਾ જિલ્લો জেলা ജില്ല"
    )
)
_STATE_CODES = {
    "ap": "andhra_pradesh", "br": "bihar", "cg": "chhattisgarh", "gj": "gujarat", "hp": "himachal_pradesh",
    "hr": "haryana", "ka": "karnataka", "mh": "maharashtra", "mp": "madhya_pradesh", "pb": "punjab",
    "rj": "rajasthan", "tg": "telangana", "tn": "tamil_nadu", "ts": "telangana", "up": "uttar_pradesh",
    "wb": "west_bengal",
}  # fmt: skip
# Shorter sounds are shared by too many names.
_SHORTEST_SOUND = 4
_EARTH_RADIUS_KM = 6371
_SAME_TERRAIN_KM = 150


class _District(NamedTuple):
    state: str
    names: list[str]
    place: Place


def locate(district: str) -> Place | None:
    """None for a name that is unknown, or that two states share and that comes without its state."""
    found = _identify(district)
    return _table()[found].place if found else None


def is_district(written: str) -> bool:
    """By a listed spelling, and not by its sound, so that an everyday word is not taken for one."""
    found = _identify(written)
    return bool(found and _words(written) in map(_words, _table()[found].names))


@lru_cache(maxsize=20_000)
def district_key(written: str) -> str:
    return _identify(written) or " ".join(_words(written))


def distances_km(latitude: float, longitude: float, latitudes: ArrayLike, longitudes: ArrayLike) -> Daily:
    here, there = np.radians(latitude), np.radians(latitudes)
    apart = np.radians(np.subtract(longitudes, longitude))
    haversine = np.sin((there - here) / 2) ** 2 + np.cos(here) * np.cos(there) * np.sin(apart / 2) ** 2
    return np.asarray(2 * _EARTH_RADIUS_KM * np.arcsin(np.sqrt(haversine.clip(0, 1))))


@lru_cache(maxsize=20_000)
def elevation_near_m(latitude: float, longitude: float) -> float:
    """That of the nearest district, or sea level. An error of 500 m moves ET0 by a few percent at most."""
    latitudes, longitudes, elevations_m = _positions()
    away_km = distances_km(latitude, longitude, latitudes, longitudes)
    return float(elevations_m[away_km.argmin()]) if away_km.min() <= _SAME_TERRAIN_KM else 0.0


@lru_cache(maxsize=20_000)
def _identify(written: str) -> str | None:
    words = _words(written)
    found = _named("".join(words))
    for split in range(1, 0 if found else len(words)):
        if state := _states().get("".join(words[split:])):
            found = found or {one for one in _named("".join(words[:split])) if _table()[one].state == state}
    return next(iter(found)) if len(found) == 1 else None


def _words(written: str) -> list[str]:
    return [word for word in tokens(written) if word not in _DISTRICT_WORDS]


def _named(name: str) -> set[str]:
    if not name:
        return set()
    if name in _by_name():
        return _by_name()[name]
    if name.isascii():
        return set()
    # Hindi's Lakhimpur is Kheri to the glossary, as it is to those who write it so.
    return _by_glossary_name().get(name) or _by_sound().get(sound_key(name), set())


@cache
def _table() -> dict[str, _District]:
    lines = Path(__file__).with_suffix(".csv").read_text(encoding="utf-8").splitlines()
    table = {}
    for row in csv.DictReader(line for line in lines if not line.startswith("#")):
        names = row["names"].split("; ")
        position = {column: float(row[column]) for column in ("latitude", "longitude", "elevation_m")}
        table[row["id"]] = _District(row["state"], names, Place(district=names[0], **position))
    return table


@cache
def _positions() -> Daily:
    places = [district.place for district in _table().values()]
    return np.array([(place.latitude, place.longitude, place.elevation_m) for place in places]).T


@cache
def _by_name() -> dict[str, set[str]]:
    index = defaultdict(set)
    for key, district in _table().items():
        for name in district.names:
            index["".join(_words(name))].add(key)
    return dict(index)


@cache
def _glossary_names() -> list[tuple[str, str]]:
    regions = (entry for entry in built_in_entries() if entry.kind == "region")
    return [("".join(_words(form)), one.id) for one in regions for forms in one.forms.values() for form in forms]


@cache
def _by_glossary_name() -> dict[str, set[str]]:
    return {name: {key} for name, key in _glossary_names() if key in _table()}


@cache
def _by_sound() -> dict[str, set[str]]:
    """Finds a name in a script for which the glossary does not list it."""
    index: dict[str, set[str]] = defaultdict(set)
    for name, keys in (_by_name() | _by_glossary_name()).items():
        if len(sound := sound_key(name)) >= _SHORTEST_SOUND:
            index[sound] |= keys
    return dict(index)


@cache
def _states() -> dict[str, str]:
    states = {district.state for district in _table().values()}
    return {name: key for name, key in _glossary_names() if key in states} | _STATE_CODES
