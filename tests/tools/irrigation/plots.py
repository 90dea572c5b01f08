"""Synthetic plots under steady weather, whose ET0 is about 4.2 mm a day."""

from datetime import date, timedelta

import numpy as np

from tools.irrigation.advice import advise
from tools.irrigation.records import Place, Plot, Weather

TODAY = date(2025, 2, 10)


def day(offset):
    return TODAY + timedelta(offset)


def plot(crop="wheat", age=70, watered=30, soil="loam", method="flood", **more):
    """`age` and `watered` are days before today."""
    irrigated_on = None if watered is None else day(-watered)
    given = {"crop": crop, "sown_on": day(-age), "soil": soil, "method": method, "irrigated_on": irrigated_on}
    return Plot(place=Place(), **given | {"area_ha": 0.5, "pump_l_per_s": 10} | more)


def weather(first=-450, last=6, **changes):
    """Each change maps days from today to that column's values."""
    steady = {"tmin_c": 14, "tmax_c": 29, "rain_mm": 0, "solar_mj": 18}
    unknown = dict.fromkeys(("rh_min", "rh_max", "tdew_c", "wind_ms", "rain_chance"), np.nan)
    columns = {name: np.full(last - first + 1, value, float) for name, value in (steady | unknown).items()}
    for name, values in changes.items():
        for offset, value in values.items():
            columns[name][offset - first] = value
    return Weather("synthetic", day(first), 23, 200, **columns)


def advice_for(one, sky=None, reading=None):
    return advise([one], [sky or weather()], [reading], TODAY)[0]
