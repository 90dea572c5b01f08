"""Synthetic field-seasons, each with its own crop, soil, sowing date, irrigations and weather."""

from datetime import date, timedelta

import numpy as np

from tools.irrigation.case import Case, CaseCrop
from tools.irrigation.figures import crops, soils
from tools.irrigation.records import Weather


def synthetic_field(seed: int, days: int) -> tuple[Case, Weather]:
    """Humidity is given on every day, and the dew point on about half."""
    random = np.random.default_rng(seed)
    crop = crops()[random.choice([key for key, crop in crops().items() if not crop.ponded])]
    soil = soils()[random.choice(list(soils()))]
    sown_on = date(2024, 1, 1) + timedelta(int(random.integers(366)))
    watered = [sown_on + timedelta(day) for day in range(10, days, int(random.integers(10, 40)))]
    case = Case.model_validate(
        {
            "latitude": random.uniform(8, 32),
            "elevation_m": random.uniform(0, 900),
            "wind_height_m": 2,
            "sowing_date": sown_on,
            "crop": crop.model_dump(include=set(CaseCrop.model_fields)) | {"stage_days": list(crop.stage_days)},
            "soil": {
                "theta_fc": soil.theta_fc,
                "theta_wp": soil.theta_wp,
                "theta_start": random.uniform(soil.theta_wp, soil.theta_fc),
            },
            "irrigations": [{"date": day, "depth_mm": 60, "efficiency": 0.7} for day in watered],
            "weather_csv": "",
        }
    )
    tmin_c = random.uniform(12, 24, days)
    weather = Weather(
        source="synthetic",
        first_day=sown_on,
        latitude=case.latitude,
        elevation_m=case.elevation_m,
        tmin_c=tmin_c,
        tmax_c=tmin_c + random.uniform(6, 16, days),
        rain_mm=random.exponential(15, days) * (random.random(days) < 0.1),
        rh_min=random.uniform(20, 50, days),
        rh_max=random.uniform(60, 95, days),
        tdew_c=np.where(random.random(days) < 0.5, tmin_c - random.uniform(0, 8, days), np.nan),
        wind_ms=random.uniform(0.5, 4, days),
        solar_mj=random.uniform(8, 22, days),
        rain_chance=np.full(days, np.nan),
    )
    return case, weather
