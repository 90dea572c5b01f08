"""Made-up probe readings, for the demo."""

import random
from collections.abc import Iterable
from datetime import date, timedelta

_READINGS = 4
# Of every so many probes, one has stopped sending and one is stuck.
_FAULTY_EVERY = 12
_SILENT_DAYS = 9


def sample_sensors(day: date, farmer_ids: Iterable[str]) -> bytes:
    lines = [
        "# Synthetic sample readings. No probe in it is real.",
        "farmer_id,timestamp,soil_moisture (%),field_capacity (%)",
    ]
    for index, farmer_id in enumerate(farmer_ids):
        dice = random.Random(f"{farmer_id} {day}")
        capacity = dice.uniform(26, 34)
        latest = capacity - dice.uniform(2, 10)
        is_stale, is_stuck = index % _FAULTY_EVERY == 4, index % _FAULTY_EVERY == 9
        drying = 0 if is_stuck else dice.uniform(0.3, 0.6)
        for back in reversed(range(_READINGS)):
            taken_on = day - timedelta(days=back + _SILENT_DAYS * is_stale)
            lines.append(f"{farmer_id},{taken_on} 05:00,{latest + drying * back:.1f},{capacity:.1f}")
    return "\n".join([*lines, ""]).encode()
