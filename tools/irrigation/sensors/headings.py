"""What a sensor table's column names and units mean."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from tools.language.words import name_key

_MOISTURE = (
    r"(?:(?:soil|volumetric|vol) )*(?:moisture(?: content)?|water content|soilmoisture|vwc|swc|vsm|sm|theta|"
    r"bodemvocht|vochtgehalte|(?:मिट्टी (?:की )?|मृदा )?नमी|ओलावा)"
)
_SUCTION = r"(?:soil )?(?:water )?(?:matric potential|water potential|tension|suction|zuigspanning)"
_ROLES = {
    role: re.compile(pattern)
    for role, pattern in {
        "farmer": r"(?:farmer|farm|grower|member|kisan|किसान)(?: ?(?:id|code|no|number|आईडी))?",
        "id": r"id",
        "probe": r"(?:probe|sensor|device|logger|port|node)(?: ?(?:id|name|no|number))?",
        "date": r"(?:(?:reading|measurement|observation) )?(?:timestamps?|time stamp|date ?time|date|datum|tijdstip|"
        r"दिनांक|तारीख)(?: utc| ist| local)?|(?:measured|recorded|taken|observed|read) (?:at|on)|ts",
        "time": r"(?:(?:reading|measurement) )?time|tijd|समय",
        "unit": r"units?|eenheid",
        "crop": r"crop|gewas|फसल",
        "quantity": r"parameter|variable|measurement|quantity|metric",
    }.items()
}
_MEASURED = {
    role: re.compile(rf"(?P<before>.*?) ?(?<!\S)(?:{pattern})(?!\S) ?(?P<after>.*)")
    for role, pattern in {
        "capacity": r"field capacity|theta fc|fc|veldcapaciteit",
        "moisture": _MOISTURE,
        "suction": _SUCTION,
        "depth": r"(?:sensor |probe )?depth|diepte",
        "value": r"value|reading|waarde",
    }.items()
}
_DEPTH = re.compile(r"\b(?:at )?(?:\d+ )?(\d+) cm\b(?! 3)")
_PERCENT = re.compile(r"(?:vol|vwc|in)?(?:%|pct|percent(?:age)?|procent)(?:vv|vol|vwc)?")
_FRACTION = re.compile(r"fraction|frac|m3m3|cm3cm3|vv")
_OTHER_UNIT = re.compile(r"[khm]pa|c?bars?|cb|centibars?|pf|raw\w*|counts?|adc|m?v|k?ohms?|gg")
_OTHER_RECORDS = re.compile(
    r"\b(?:yield\w*|yld|trait|treatments?|trt|rep|replicates?|harvest\w*|grain|consent|sowing|sown|\w*opbrengst)\b"
)
_WEATHER = re.compile(r"\b(?:t ?max|max\w* temp\w*|temp\w* (?:2 m )?max\w*|temperature 2 m)\b")


class Heading(NamedTuple):
    role: str
    unit: str = ""
    depth_cm: float = math.nan


@lru_cache(maxsize=2_000)
def read_heading(title: str) -> Heading | None:
    key = name_key(title[:200])
    if role := _plain_role(key):
        return Heading(role)
    depth = _DEPTH.search(key)
    for role, pattern in _MEASURED.items():
        if match := pattern.fullmatch(" ".join(_DEPTH.sub(" ", key).split())):
            rest = f"{match['before']} {match['after']}"
            unit = re.sub(r"\b(?:value|reading|sensor)\b|^ ?\d+\b| ", "", rest)
            if role == "depth":
                return Heading(role, unit) if unit in ("", "cm", "m", "mm") else None
            if not unit or scale_of(unit) != math.inf or _OTHER_UNIT.fullmatch(unit):
                return Heading(role, unit, float(depth[1]) if depth else math.nan)
    role = _plain_role(name_key(title[:200].partition("(")[0]))
    return Heading(role) if role else None


def _plain_role(key: str) -> str:
    return next((role for role, pattern in _ROLES.items() if pattern.fullmatch(key)), "")


@lru_cache(maxsize=200)
def scale_of(unit: str) -> float:
    """What turns a value into a volume fraction: NaN if the unit does not say, and infinite if nothing can."""
    key = name_key(unit).replace(" ", "")
    if key in ("", "vwc", "na"):
        return math.nan
    return 0.01 if _PERCENT.fullmatch(key) else 1 if _FRACTION.fullmatch(key) else math.inf


def names_moisture(quantity: str) -> bool:
    heading = read_heading(quantity)
    return heading is not None and heading.role == "moisture"


def is_sensor_header(header: list[str]) -> bool:
    roles = {heading.role for title in header if (heading := read_heading(title))}
    is_owned = bool(roles & {"farmer", "probe"})
    is_measured = bool(roles & {"moisture", "suction"}) or ("value" in roles and is_owned)
    if not is_measured or not roles & {"date", "time"}:
        return False
    names = " | ".join(map(name_key, header))
    is_weather = _WEATHER.search(names) and not is_owned and "water content" not in names
    return not is_weather and not _OTHER_RECORDS.search(names)
