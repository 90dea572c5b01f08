"""A synthetic roster for any day, with the faults that real ones have. None of its phones can ring."""

import csv
import io
import random
from datetime import date, timedelta

from tools.irrigation.figures import crops
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS
from tools.outreach.phones import UNROUTABLE

_TITLE = "Synthetic sample roster: these farmers do not exist and their phones cannot ring"
_WINTER_CROPS = ("wheat", "wheat", "wheat", "mustard", "chickpea", "potato", "onion", "maize")
_SUMMER_CROPS = ("green_gram", "groundnut", "maize", "onion", "tomato", "sunflower", "rice")
_MONSOON_CROPS = ("rice", "rice", "cotton", "cotton", "maize", "soybean", "groundnut", "chilli")
_SOILS = ("sandy loam", "sandy loam", "loam", "loam", "silt loam", "clay", "loamy sand")
_METHODS = ("flood", "flood", "flood", "furrow", "sprinkler", "drip")
# The sample weather reaches further back than this.
_OLDEST_CROP_DAYS = 150
_ROWS_PER_FAULT = 33
_ROWS_PER_ESTATE = 400
_FAULTS = (
    {"consent": ""},
    {"phone": "9.99E+11"},
    {"consent": "STOP"},
    {"area_unit": "bigha"},
    {"crop": ""},
    {"sowing_date": "after the rains"},
    {"last_irrigation": ""},
    {"area": "-2"},
    {"soil": "good"},
    {"language": "Odia"},
)


def sample_roster(day: date, farmers: int) -> bytes:
    """`farmers` rows. A longer roster for the same day starts with the shorter one."""
    chance = random.Random(0)
    rows: list[dict[str, str]] = []
    for number in range(1, farmers + 1):
        row = _farmer(number, day, chance)
        if number % _ROWS_PER_ESTATE == _ROWS_PER_ESTATE // 2:
            row |= _thirsty_estate(day)
        elif number % _ROWS_PER_FAULT == 0:
            row = _spoilt(row, rows[-1], number // _ROWS_PER_FAULT)
        rows.append(row)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerows([[_TITLE], list(_farmer(0, day, chance)), *(row.values() for row in rows)])
    return text.getvalue().encode()


def _farmer(number: int, day: date, chance: random.Random) -> dict[str, str]:
    district, language = chance.choice(list(SAMPLE_DISTRICTS.items()))
    crop = chance.choice(_in_season(day))
    age_days = chance.randint(12, min(crops()[crop].season_days - 5, _OLDEST_CROP_DAYS))
    method = "flood" if crops()[crop].ponded else chance.choice(_METHODS)
    dry_days = chance.randint(1, min(age_days, 6 if method == "drip" or crops()[crop].ponded else 28))
    return {
        "farmer_id": f"S{number:06}",
        "name": "Sample farmer",
        "phone": f"{UNROUTABLE}{number:09}",
        "language": language,
        "script": "Latin" if language == "hi" and chance.random() < 0.2 else "",
        "channel": "voice" if chance.random() < 0.2 else "whatsapp",
        "consent": "yes",
        "district": district,
        "crop": crop.replace("_", " "),
        "sowing_date": str(day - timedelta(days=age_days)),
        "area": f"{chance.randint(2, 24) / 4:g}",
        "area_unit": "acre",
        "soil": "clay" if crops()[crop].ponded else chance.choice(_SOILS),
        "irrigation_method": method,
        "last_irrigation": str(day - timedelta(days=dry_days)),
        "pump_l_per_s": chance.choice(("", "5", "8", "10", "12")),
    }


def _in_season(day: date) -> tuple[str, ...]:
    return _SUMMER_CROPS if 4 <= day.month <= 6 else _MONSOON_CROPS if 7 <= day.month <= 10 else _WINTER_CROPS


def _thirsty_estate(day: date) -> dict[str, str]:
    """So large that one watering costs more than an officer lets pass unseen."""
    dates = {"sowing_date": str(day - timedelta(days=65)), "last_irrigation": str(day - timedelta(days=35))}
    plot = {"crop": "maize", "soil": "sandy loam", "irrigation_method": "flood", "area": "90", "pump_l_per_s": "150"}
    # The south-east is the driest part in the summer monsoon.
    district = "Coimbatore" if 7 <= day.month <= 9 else "Karnal"
    return dates | plot | {"district": district, "language": SAMPLE_DISTRICTS[district], "script": ""}


def _spoilt(row: dict[str, str], above: dict[str, str], turn: int) -> dict[str, str]:
    if (kind := turn % (len(_FAULTS) + 1)) < len(_FAULTS):
        return row | _FAULTS[kind]
    # The same plot again, with its phone written another way.
    return above | {"farmer_id": row["farmer_id"], "phone": above["phone"].replace(UNROUTABLE, "00999 ")}


def sample_offers() -> bytes:
    """An operator's products, for `headland reference load offers`."""
    lines = [
        "# Synthetic sample offers. The prices are made up.",
        "product,crop,from_day,to_day,dose_per_ha,unit,price,pack_size",
        *(f"urea,{crop},20,45,50,kg,270,45" for crop in ("wheat", "maize", "rice", "cotton")),
    ]
    return "\n".join([*lines, ""]).encode()
