"""Made-up weather with India's seasons, for the demo. No day in it is real."""

import math
import random
from collections.abc import Iterable
from datetime import date, timedelta

from tools.irrigation.weather.districts import district_key, locate

SAMPLE_DISTRICTS = {
    "Karnal": "hi",
    "Meerut": "hi",
    "Indore": "hi",
    "Nashik": "mr",
    "Yavatmal": "mr",
    "Guntur": "te",
    "Warangal": "te",
    "Thanjavur": "ta",
    "Coimbatore": "ta",
    "Dharwad": "kn",
    "Raichur": "kn",
    "Ludhiana": "pa",
}
_DAYS_BACK, _DAYS_AHEAD = 200, 7
# Every so manyth district has a wet spell coming, whatever the season, so that the demo shows rain deferring water.
_WET_FORECAST_EVERY = 4
_WET_SPELL_MM = {1: 26.0, 2: 18.0}
_CENTRAL_INDIA = (21.0, 78.0, 300.0)


def sample_weather(day: date, districts: Iterable[str]) -> bytes:
    lines = [
        "# Synthetic sample weather. No day in it is real.",
        "district,date,tmin_c,tmax_c,rain_mm,rh_min,rh_max,wind_ms,rain_chance (%)",
    ]
    for index, district in enumerate(dict.fromkeys(districts)):
        spell = _WET_SPELL_MM if index % _WET_FORECAST_EVERY == _WET_FORECAST_EVERY - 1 else {}
        for ahead in range(-_DAYS_BACK, _DAYS_AHEAD + 1):
            when = day + timedelta(days=ahead)
            *values, rain_mm = _made_up(district, when, spell.get(ahead))
            chance = "" if ahead < 0 else 85 if rain_mm else 10
            tmin, tmax, rh_min, rh_max, wind = (f"{value:.1f}" for value in values)
            lines.append(f'"{district}",{when},{tmin},{tmax},{rain_mm:.1f},{rh_min},{rh_max},{wind},{chance}')
    return "\n".join([*lines, ""]).encode()


def _made_up(district: str, day: date, rain_mm: float | None) -> tuple[float, ...]:
    place = locate(district)
    given = (place.latitude, place.longitude, place.elevation_m) if place else _CENTRAL_INDIA
    latitude, longitude, elevation_m = (value or 0 for value in given)
    dice, day_of_year = random.Random(f"{district_key(district)} {day}"), day.timetuple().tm_yday

    def around(peak: int, width_days: int) -> float:
        return math.exp(-((((day_of_year - peak + 182) % 365 - 182) / width_days) ** 2))

    north = min(max((latitude - 10) / 20, 0), 1)
    # The south-east gets most of its rain from the retreating monsoon.
    is_south_east = latitude < 15 and longitude > 76.8
    monsoon = 0.4 * around(225, 55) + 0.9 * around(310, 35) if is_south_east else around(210, round(62 - 20 * north))
    if rain_mm is None:
        rain_mm = round(dice.expovariate(1 / (6 + 9 * monsoon)), 1) if dice.random() < 0.025 + 0.52 * monsoon else 0
    damp = min(monsoon + 0.3 * (rain_mm > 0), 1)
    mean_c = 28 + (3.5 + 2.5 * north) * around(138, 45) - (2.5 + 12 * north) * around(8, 58) - 0.004 * elevation_m
    mean_c += dice.uniform(-1.2, 1.2) - 1.5 * (rain_mm > 0)
    range_c = (11 + 4 * north) * (1 - 0.5 * damp) + dice.uniform(-1, 1)
    rh_min = 40 - 20 * around(120, 45) + 32 * damp + dice.uniform(-4, 4)
    wind_ms = 2 + 1.6 * around(175, 60) + dice.uniform(-0.5, 0.5)
    return mean_c - range_c / 2, mean_c + range_c / 2, rh_min, min(rh_min + 40, 98), wind_ms, rain_mm
