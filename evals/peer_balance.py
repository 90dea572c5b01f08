"""A case run through pyfao56 (USDA-ARS), as a second opinion and a yardstick for speed."""

from datetime import timedelta
from typing import Any

import numpy as np
import pandas as pd
import pyfao56

from tools.irrigation.case import Case
from tools.irrigation.records import Weather


def peer_model(case: Case, weather: Weather) -> Any:
    """Ready to `run()`. The weather needs measured radiation, which pyfao56 does not estimate.

    Its balance has two crop coefficients. It becomes one of a single coefficient with Kc as Kcb and a soil surface
    that never gives up water.
    """
    crop, soil = case.crop, case.soil
    parameters = pyfao56.Parameters(
        *(crop.kc_ini, crop.kc_mid, crop.kc_end) * 2,
        *crop.stage_days,
        thetaFC=soil.theta_fc,
        thetaWP=soil.theta_wp,
        theta0=soil.theta_start,
        Zrini=crop.root_ini_m,
        Zrmax=crop.root_max_m,
        pbase=crop.p,
        REW=1e6,
    )
    days = [(case.sowing_date + timedelta(day)).strftime("%Y-%j") for day in range(len(weather.rain_mm))]
    station = pyfao56.Weather()
    station.z, station.lat, station.wndht = case.elevation_m, case.latitude, 2.0
    columns = {"Srad": weather.solar_mj, "Tmax": weather.tmax_c, "Tmin": weather.tmin_c, "Tdew": weather.tdew_c}
    columns |= {"RHmax": weather.rh_max, "RHmin": weather.rh_min, "Wndsp": weather.wind_ms, "Rain": weather.rain_mm}
    station.wdata = pd.DataFrame({**columns, "Vapr": np.nan, "ETref": np.nan, "MorP": "M"}, index=days)
    irrigations = pyfao56.Irrigation()
    for one in case.irrigations:
        irrigations.addevent(one.date.year, one.date.timetuple().tm_yday, one.depth_mm, 1.0, 100 * one.efficiency)
    return pyfao56.Model(days[0], days[-1], parameters, station, irr=irrigations)
