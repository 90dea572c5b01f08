"""A generated trial for the demo and for Studio. No figure in it was measured."""

import csv
import io
from functools import cache
from itertools import product

import numpy as np

SAMPLE_NAME = "synthetic-trials.csv"
# Top yield in t/ha, the share of it reached without nitrogen, and the pH below which it falls off.
_CROPS = {"winter wheat": (10.0, 0.45, 5.9), "spring barley": (7.2, 0.55, 6.2), "potatoes": (52.0, 0.6, 5.2)}
_SITES = {"Clay flat": 1.08, "Loam ridge": 1.0, "Sandy rise": 0.86}
_YEARS = (2022, 2023, 2024)
_NITROGEN_KG_HA = (0, 60, 120, 180, 240)
_LIMED_PH = (4.9, 5.6, 6.4, 7.2)


def sample_files() -> dict[str, bytes]:
    return {SAMPLE_NAME: _table()}


@cache
def _table() -> bytes:
    random = np.random.default_rng(7)
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(["site", "year", "crop", "nitrogen (kg/ha)", "soil pH", "yield (t/ha)"])
    for (crop, (top, unfertilised, critical_ph)), (site, fertility), year in product(
        _CROPS.items(), _SITES.items(), _YEARS
    ):
        season, need = random.normal(1, 0.07), random.normal(85, 14)
        for nitrogen, limed in product(_NITROGEN_KG_HA, _LIMED_PH):
            ph = limed + random.normal(0, 0.12)
            fed = 1 - (1 - unfertilised) * np.exp(-nitrogen / need)
            soured = 1 - 0.22 * max(critical_ph - ph, 0) ** 1.5
            harvest = top * fertility * season * fed * soured * random.normal(1, 0.04)
            table.writerow([site, year, crop, nitrogen, f"{ph:.1f}", f"{harvest:.2f}"])
    return text.getvalue().encode()
