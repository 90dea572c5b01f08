"""The daily water balance of the root zone, with one crop coefficient. Equation numbers are FAO-56's."""

from dataclasses import dataclass

import numpy as np

from tools.irrigation.records import Daily


@dataclass(frozen=True)
class RootZone:
    eta_mm: Daily
    drainage_mm: Daily
    # At the end of each day.
    depletion_mm: Daily


def total_available_mm(theta_fc: Daily | float, theta_wp: Daily | float, root_m: Daily) -> Daily:
    return 1000 * (theta_fc - theta_wp) * root_m  # eq. 82


def readily_available_mm(taw_mm: Daily, p: Daily | float, etc_mm: Daily) -> Daily:
    return np.clip(p + 0.04 * (5 - etc_mm), 0.1, 0.8) * taw_mm  # eq. 83, with table 22's correction of p


def stress_coefficient(depletion_mm: Daily, taw_mm: Daily, raw_mm: Daily) -> Daily:
    return np.minimum(np.maximum((taw_mm - depletion_mm) / (taw_mm - raw_mm), 0), 1)  # eq. 84


def root_zone_balance(start_mm: Daily, etc_mm: Daily, water_mm: Daily, taw_mm: Daily, raw_mm: Daily) -> RootZone:
    """`start_mm` is the depletion before the first day, and `water_mm` the rain and net irrigation."""
    zone = RootZone(np.empty_like(etc_mm), np.empty_like(etc_mm), np.empty_like(etc_mm))
    depletion_mm = start_mm
    for day in range(len(etc_mm)):
        wanted_mm = stress_coefficient(depletion_mm, taw_mm[day], raw_mm[day]) * etc_mm[day]  # eq. 81
        wetted_mm = depletion_mm - water_mm[day]
        # The crop cannot take water below the wilting point (eq. 86), and so the balance closes.
        zone.eta_mm[day] = np.minimum(wanted_mm, taw_mm[day] - wetted_mm)
        left_mm = wetted_mm + zone.eta_mm[day]
        zone.drainage_mm[day] = np.maximum(-left_mm, 0)  # eq. 88
        depletion_mm = zone.depletion_mm[day] = np.maximum(left_mm, 0)  # eq. 85
    return zone
