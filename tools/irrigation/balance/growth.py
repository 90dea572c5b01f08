"""The crop coefficient and the root depth through a season. Day 0 is the day of sowing."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from tools.irrigation.records import Daily


class Growing(Protocol):
    kc_ini: float
    kc_mid: float
    kc_end: float
    root_ini_m: float
    root_max_m: float

    @property
    def stage_days(self) -> Sequence[int]: ...


def growth(crops: Sequence[Growing], days_after_sowing: Daily) -> tuple[Daily, Daily]:
    """Kc (FAO-56 eq. 66) and the root depth in m, for one crop in each column."""
    figures = [(one.kc_ini, one.kc_mid, one.kc_end, one.root_ini_m, one.root_max_m, *one.stage_days) for one in crops]
    kc_ini, kc_mid, kc_end, root_ini_m, root_max_m, initial, developing, middle, late = np.array(figures).T.copy()
    grown = _share_of(days_after_sowing - initial, developing)
    ripened = _share_of(days_after_sowing - (initial + developing + middle), late)
    kc = kc_ini + grown * (kc_mid - kc_ini) + ripened * (kc_end - kc_mid)
    return kc, root_ini_m + grown * (root_max_m - root_ini_m)


def _share_of(days_into_stage: Daily, stage_days: Daily) -> Daily:
    # A stage of no days is a step.
    return np.clip(days_into_stage / np.maximum(stage_days, 1), 0, 1)
