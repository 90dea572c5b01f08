"""What weather holds: each quantity's units, and the values that it can have."""

import math
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

import numpy as np

from tools.irrigation.records import Daily, Weather

FIELDS = ("tmin_c", "tmax_c", "rain_mm", "rh_min", "rh_max", "tdew_c", "wind_ms", "solar_mj", "rain_chance")
NEEDED = ("tmin_c", "tmax_c", "rain_mm")
ORDERED_PAIRS = (("tmin_c", "tmax_c"), ("rh_min", "rh_max"))
USUAL_WIND_HEIGHT_M = 10.0


class Unit(NamedTuple):
    factor: float
    offset: float = 0
    # A rate gives the row's total when multiplied by the hours that the row covers.
    per_hour: bool = False

    def convert(self, value: float, row_hours: int) -> float:
        return (value + self.offset) * self.factor * (row_hours if self.per_hour else 1)


class Quantity(NamedTuple):
    """The keys of `units` have no spaces or punctuation. The empty key is the unit that goes without saying."""

    label: str
    low: float
    high: float
    unit: str
    units: Mapping[str, Unit]


def _units(*spellings: tuple[str, Unit]) -> dict[str, Unit]:
    return {name: unit for names, unit in spellings for name in names.split("|")}


_DEGREES = _units(
    ("|c|degc|oc|celsius|degreec|degreesc|degreecelsius|degreescelsius", Unit(1)),
    ("f|degf|fahrenheit", Unit(5 / 9, -32)),
    ("k|kelvin", Unit(1, -273.15)),
)
_DEPTH = _units(
    ("|mm|millimetres|millimeters|मिमी", Unit(1)),
    ("mmday|mmd", Unit(1 / 24, per_hour=True)),
    ("mmhour|mmhr|mmh", Unit(1, per_hour=True)),
    ("cm", Unit(10)),
    ("in|inch|inches", Unit(25.4)),
)
_PERCENT = _units(("|%|pct|percent", Unit(1)), ("fraction", Unit(100)))
_SPEED = _units(
    ("ms|mps|ms1|msec", Unit(1)),
    ("kmh|kmph|kph|kmhr|kmh1", Unit(1 / 3.6)),
    ("kmd|kmday", Unit(1 / 86.4)),
    ("mph", Unit(0.44704)),
    ("kn|kt|knots", Unit(0.514444)),
)
_ENERGY = _units(
    ("mj|mjm2|mjm2day|mjm2d|mjm2d1|mjm2day1|mjhr", Unit(1)),
    ("kwh|kwhm2|kwhm2day|kwhrm2day", Unit(3.6)),
    ("wh|whm2|whm2day", Unit(0.0036)),
    ("wm2", Unit(0.0036, per_hour=True)),
    ("jcm2", Unit(0.01)),
)

# The limits lie just beyond what farmland has seen.
QUANTITIES = {
    "tmin_c": Quantity("minimum temperature", -50, 42, "°C", _DEGREES),
    "tmax_c": Quantity("maximum temperature", -40, 55, "°C", _DEGREES),
    "rain_mm": Quantity("rain", 0, 1000, "mm", _DEPTH),
    "rh_min": Quantity("minimum humidity", 0, 100, "%", _PERCENT),
    "rh_max": Quantity("maximum humidity", 2, 100, "%", _PERCENT),
    "tdew_c": Quantity("dew point", -60, 36, "°C", _DEGREES),
    "wind_ms": Quantity("mean wind", 0, 35, "m/s", _SPEED),
    "solar_mj": Quantity("solar radiation", 0, 45, "MJ/m²", _ENERGY),
    "rain_chance": Quantity("chance of rain", 0, 1, "", _units(("%|pct|percent", Unit(0.01)), ("fraction", Unit(1)))),
    # An hour's value, or a day's mean.
    "temperature_c": Quantity("temperature", -50, 55, "°C", _DEGREES),
    "rh": Quantity("humidity", 1.01, 100, "%", _PERCENT),
}


def wind_factor(height_m: float) -> float:
    """Brings wind to 2 m: FAO-56, equation 47."""
    return 4.87 / math.log(67.8 * height_m - 5.42)


def without_impossible(values: Mapping[str, float]) -> dict[str, float]:
    """One day of a service's reply."""
    kept = {key: value for key, value in values.items() if QUANTITIES[key].low <= value <= QUANTITIES[key].high}
    crossed = [pair for pair in ORDERED_PAIRS if kept.get(pair[0], -math.inf) > kept.get(pair[1], math.inf)]
    return {key: value for key, value in kept.items() if not any(key in pair for pair in crossed)}


def weather_of(source: str, first_day: date, latitude: float, elevation_m: float, days: Mapping[str, Daily]) -> Weather:
    """Many plots share the arrays, so nobody may write to them."""
    missing = np.full(len(next(iter(days.values()))), np.nan)
    arrays = {key: days.get(key, missing) for key in FIELDS}
    for array in arrays.values():
        array.flags.writeable = False
    return Weather(source, first_day, latitude, elevation_m, **arrays)
