"""Reference evapotranspiration by Penman-Monteith. Equation numbers are FAO-56's. NaN marks a missing input."""

import numpy as np
from numpy.typing import NDArray

from tools.irrigation.records import Daily

# The columns of a Weather that ET0 is worked out from.
ET0_INPUTS = ("tmin_c", "tmax_c", "rh_min", "rh_max", "tdew_c", "wind_ms", "solar_mj")
_ALBEDO = 0.23
# In MJ per K⁴, m² and day, as ASCE rounds it.
_STEFAN_BOLTZMANN = 4.901e-9
_USUAL_WIND_MS = 2.0
_ARID_DEW_POINT_DROP_C = 2.0
# By day of the year, since sines are most of the cost of ET0.
_YEAR_ANGLE = 2 * np.pi * np.arange(367) / 365
_NEARNESS_OF_SUN = 1 + 0.033 * np.cos(_YEAR_ANGLE)  # eq. 23
_DECLINATION = 0.409 * np.sin(_YEAR_ANGLE - 1.39)  # eq. 24
_SIN_DECLINATION, _COS_DECLINATION = np.sin(_DECLINATION), np.cos(_DECLINATION)


def saturation_pressure_kpa(temperature_c: Daily) -> Daily:
    return 0.6108 * np.exp(17.27 * temperature_c / (temperature_c + 237.3))  # eq. 11


def vapour_pressure_kpa(
    tmin_c: Daily, at_tmin_kpa: Daily, at_tmax_kpa: Daily, rh_min: Daily, rh_max: Daily, tdew_c: Daily
) -> Daily:
    """`at_tmin_kpa` and `at_tmax_kpa` are saturation pressures."""
    from_humidity = (at_tmin_kpa * rh_max + at_tmax_kpa * rh_min) / 200  # eq. 17
    no_dew_point = np.isnan(tdew_c)
    from_dew_point = saturation_pressure_kpa(np.where(no_dew_point, tmin_c - _ARID_DEW_POINT_DROP_C, tdew_c))  # 14, 48
    return np.where(no_dew_point & ~np.isnan(from_humidity), from_humidity, from_dew_point)


def extraterrestrial_radiation_mj(day_of_year: NDArray[np.int64], latitude: Daily | float) -> Daily:
    phi = np.radians(latitude)
    sines, cosines = np.sin(phi) * _SIN_DECLINATION[day_of_year], np.cos(phi) * _COS_DECLINATION[day_of_year]
    cos_sunset = np.clip(-sines / cosines, -1, 1)  # eq. 25
    exposure = np.arccos(cos_sunset) * sines + cosines * np.sqrt(1 - cos_sunset**2)
    return np.asarray(37.586 * _NEARNESS_OF_SUN[day_of_year] * exposure)  # eq. 21


def net_longwave_mj(tmin_c: Daily, tmax_c: Daily, vapour_kpa: Daily, solar_mj: Daily, clear_sky_mj: Daily) -> Daily:
    emitted_mj = _STEFAN_BOLTZMANN * (np.square((tmax_c + 273.16) ** 2) + np.square((tmin_c + 273.16) ** 2)) / 2
    # A polar night has no clear-sky radiation to divide by.
    clearness = np.clip(solar_mj / np.maximum(clear_sky_mj, 1e-9), 0.3, 1)
    return np.asarray(emitted_mj * (0.34 - 0.14 * np.sqrt(vapour_kpa)) * (1.35 * clearness - 0.35))  # eq. 39


def reference_et_mm(
    *,
    day_of_year: NDArray[np.int64],
    latitude: Daily | float,
    elevation_m: Daily | float,
    tmin_c: Daily,
    tmax_c: Daily,
    rh_min: Daily,
    rh_max: Daily,
    tdew_c: Daily,
    wind_ms: Daily,
    solar_mj: Daily,
) -> Daily:
    """Wind is the mean at 2 m. Humidity, wind and radiation are estimated where missing; temperatures never are."""
    mean_c = (tmin_c + tmax_c) / 2
    slope_kpa_per_c = 4098 * saturation_pressure_kpa(mean_c) / (mean_c + 237.3) ** 2  # eq. 13
    gamma_kpa_per_c = 0.000665 * 101.3 * ((293 - 0.0065 * elevation_m) / 293) ** 5.26  # eq. 7 and 8
    at_tmin_kpa, at_tmax_kpa = saturation_pressure_kpa(tmin_c), saturation_pressure_kpa(tmax_c)
    saturation_kpa = (at_tmin_kpa + at_tmax_kpa) / 2  # eq. 12
    vapour_kpa = vapour_pressure_kpa(tmin_c, at_tmin_kpa, at_tmax_kpa, rh_min, rh_max, tdew_c)

    above_air_mj = extraterrestrial_radiation_mj(day_of_year, latitude)
    clear_sky_mj = (0.75 + 2e-5 * elevation_m) * above_air_mj  # eq. 37
    range_c = np.where(tmax_c >= tmin_c, tmax_c - tmin_c, np.nan)
    solar_mj = np.where(np.isnan(solar_mj), np.minimum(0.16 * np.sqrt(range_c) * above_air_mj, clear_sky_mj), solar_mj)
    net_mj = (1 - _ALBEDO) * solar_mj - net_longwave_mj(tmin_c, tmax_c, vapour_kpa, solar_mj, clear_sky_mj)  # 38, 40

    wind_ms = np.where(np.isnan(wind_ms), _USUAL_WIND_MS, wind_ms)
    by_radiation = 0.408 * slope_kpa_per_c * net_mj
    by_wind = gamma_kpa_per_c * 900 / (mean_c + 273) * wind_ms * (saturation_kpa - vapour_kpa)
    et0_mm = (by_radiation + by_wind) / (slope_kpa_per_c + gamma_kpa_per_c * (1 + 0.34 * wind_ms))  # eq. 6
    # Dew is not counted as water for the crop.
    return np.asarray(np.maximum(et0_mm, 0))
