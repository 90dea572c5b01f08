"""What a weather table's column names mean."""

import re
from functools import lru_cache
from typing import NamedTuple

from tools.irrigation.weather.quantities import QUANTITIES
from tools.language.words import name_key

_SYNONYMS = {
    "minimum": "min", "maximum": "max", "lowest": "min", "highest": "max", "low": "min", "high": "max",
    "temp": "t", "temperature": "t", "temperatuur": "t", "tmp": "t", "तापमान": "t", "न्यूनतम": "min", "अधिकतम": "max",
    "किमान": "min", "कमाल": "max", "humidity": "rh", "आर्द्रता": "rh", "rainfall": "rain", "windspeed": "wind",
    "ws": "wind", "average": "mean", "avg": "mean", "probability": "chance", "prob": "chance", "rad": "radiation",
    "precip": "precipitation",
}  # fmt: skip
_FILLERS = {"daily", "air", "at", "of", "speed", "total", "sum", "relative", "name", "amount", "hrs"}
_NAMES = {
    "date": "date, datum, datetime, date time, timestamp, observation date, obs date, forecast date, yyyymmdd, "
    "दिनांक, तारीख, तिथि, తేదీ, தேதி, ದಿನಾಂಕ",
    "time": "time",
    "year": "year, yr, jaar",
    "month": "month, mo, mm, maand",
    "day": "day, dy, dd, dag",
    "day_of_year": "doy",
    "hour": "hr, hour",
    "district": "district, dist, zila, जिला, जिल्हा, జిల్లా, மாவட்டம், ಜಿಲ್ಲೆ, provincie, province",
    "place": "city, station, location, place, region, location id, station id, plaats",
    "state": "state, राज्य",
    "latitude": "latitude, lat",
    "longitude": "longitude, lon, long, lng",
    "elevation_m": "elevation, elev, altitude, elevation m, altitude m",
    "wind_height_m": "wind height, wind height m",
    "tmin_c": "tmin, t min, mint, tn, tempmin, mintemp, minimumtemperatuur",
    "tmax_c": "tmax, t max, maxt, tx, tempmax, maxtemp, maximumtemperatuur",
    "rain_mm": "rain, precipitation, prcp, prec, ppt, rf, prectotcorr, prectot, neerslag, regen, वर्षा, बारिश, पाऊस",
    "rh_min": "rh min, rhmin, minrh, rh ii, rh evening, rh afternoon, rh 1730",
    "rh_max": "rh max, rhmax, maxrh, rh i, rh morning, rh 0830",
    "tdew_c": "tdew, t dew, dew, dewp, dewpoint, dew point, dew point mean, dewpoint mean, dew point t, dauwpunt",
    "wind_ms": "wind, wind mean, wspd, windsnelheid",
    "solar_mj": "solar, srad, rs, radiation, solar radiation, shortwave radiation, global radiation, "
    "allsky sfc sw dwn, straling",
    "rain_chance": "rain chance, precipitation chance, precipitation chance max, pop",
    "temperature_c": "t, t mean, tmean, tavg",
    "rh": "rh, rh mean, rhum",
}
_ROLES = {frozenset(name_key(name).split()): role for role, names in _NAMES.items() for name in names.split(", ")}
_HEIGHT = re.compile(r"\b(\d+(?:\.\d+)?) (?:m|meters?|metres?)\b|\b(2) m(?=dew)")
_METRES = re.compile(r"(?:m|meters?|metres?)(?: ?a?m?sl)?")
_MAXIMUM_WIND = re.compile(r"\b(?:wind\w*|ws)\b.*\bmax|\bmax\w* wind|gust")
_OTHER_RECORDS = re.compile(
    r"\b(?:yield\w*|yld|biomass|grain|harvest\w*|treatments?|trt|rep|replicates?|plot|variety|crop|nitrogen|dose|"
    r"phone|mobile|whatsapp|consent|farmer|sowing|gewas|\w*opbrengst|उपज|फसल|किसान|water content)\b"
)


class Heading(NamedTuple):
    """`unit` is a key of the quantity's units, unless the header names one that is unknown."""

    role: str
    unit: str = ""
    height_m: float | None = None


@lru_cache(maxsize=2_000)
def read_heading(title: str) -> Heading | None:
    key = name_key(re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", title))
    height = _HEIGHT.search(key)
    height_m = float(height[1] or height[2]) if height else None
    words = _HEIGHT.sub(" ", key).split()
    for split in range(len(words), 0, -1):
        if (role := _role(words[:split])) in QUANTITIES:
            unit = "".join(word for word in words[split:] if word != "per")
            for spelling in (unit, unit.removeprefix("in")):
                if not unit or (spelling and spelling in QUANTITIES[role].units):
                    return Heading(role, spelling, height_m)
        elif role and split == len(words):
            return Heading(role)
    outside, bracket, inside = title.replace("[", "(").partition("(")
    if bracket and (heading := read_heading(outside)):
        if heading.role.endswith("_m") and not _METRES.fullmatch(name_key(inside)):
            return None
        return heading._replace(unit=inside.strip("]) ")) if heading.role in QUANTITIES else heading
    return None


def _role(words: list[str]) -> str:
    return _ROLES.get(frozenset(_SYNONYMS.get(word, word) for word in words if word not in _FILLERS), "")


def is_maximum_wind(title: str) -> bool:
    return bool(_MAXIMUM_WIND.search(name_key(title)))


def is_weather_header(header: list[str]) -> bool:
    """Dated rain or temperatures, and nothing of a trial, a roster or a probe."""
    roles = _roles(header)
    is_dated = bool(roles & {"date", "time", "day"}) or {"year", "day_of_year"} <= roles
    measured = roles & QUANTITIES.keys()
    is_weather = bool(measured & {"rain_mm", "tmin_c", "tmax_c"}) or ("temperature_c" in measured and len(measured) > 1)
    return is_dated and is_weather and not _OTHER_RECORDS.search(" | ".join(map(name_key, header)))


def is_daily_header(header: list[str]) -> bool:
    return is_weather_header(header) and "tmax_c" in _roles(header)


def _roles(header: list[str]) -> set[str]:
    return {heading.role for title in header if (heading := read_heading(title[:200]))}
