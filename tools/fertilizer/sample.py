"""A made-up mixed farm for the demo and for Studio. No figure or outline in it is real."""

import json
import math
from functools import cache
from typing import Any

from tools.fertilizer.catalogue import catalogue

SAMPLE_NAME = "synthetic-farm.json"
_YEAR = 2026
_GRASS, _LEY, _MAIZE, _POTATO, _BEET, _WHEAT, _BARLEY, _RADISH, _RYE = 265, 266, 259, 2014, 256, 233, 236, 3504, 7131
_CUTS = {"05-08": 3200, "06-12": 2600, "07-17": 2000, "08-24": 1700, "10-02": 1300}
_CORNER = (6.31, 52.42)
_METRES_PER_DEGREE = (68_000, 111_270)
_FIELD_DEPTH_M, _GAP_M = 300, 8


def _crop(code: int, start: str, end: str, yield_dm_kg_ha: int = 0, **more: str) -> dict[str, Any]:
    harvests = [{"date": end, "yield_dm_kg_ha": yield_dm_kg_ha}] if yield_dm_kg_ha else []
    return {"crop_code": code, "start": start, "end": end, "harvests": harvests, **more}


def _sward(code: int, start: str) -> dict[str, Any]:
    harvests = [{"date": f"{_YEAR}-{day}", "yield_dm_kg_ha": kg_ha} for day, kg_ha in _CUTS.items()]
    return {"crop_code": code, "start": start, "harvests": harvests}


_LAST_MAIZE = _crop(_MAIZE, "2025-04-28", "2025-09-22", 16_000)
_THIS_MAIZE = [_crop(_MAIZE, "2026-04-28", "2026-09-21", 16_500), _crop(_RYE, "2026-09-25", "2027-03-15")]
# Name, hectares, cultivations, and the soil: organic matter, total N, P-CaCl2, P-AL, K-CaCl2, Mg-CaCl2 and pH.
_FIELDS: list[tuple[str, float, list[dict[str, Any]], tuple[float, ...]]] = [
    ("Huiskavel", 9.4, [_sward(_GRASS, "2015-09-01")], (5.8, 2300, 1.9, 41, 92, 160, 5.3)),
    ("Achter de stal", 6.2, [_sward(_GRASS, "2018-09-10")], (5.1, 2050, 1.3, 33, 74, 140, 5.1)),
    ("Beekweide", 5.1, [_sward(_LEY, "2024-09-05")], (4.4, 1800, 1.1, 28, 68, 125, 5.2)),
    (
        "De Es",
        6.8,
        [_LAST_MAIZE, _crop(_RYE, "2025-09-26", "2026-03-20"), *_THIS_MAIZE],
        (3.9, 1400, 2.2, 44, 85, 95, 5.2),
    ),
    (
        "Heideveld",
        4.3,
        [_crop(_BEET, "2025-04-04", "2025-11-06", 19_000, residues="left"), *_THIS_MAIZE],
        (3.4, 1250, 1.6, 36, 70, 68, 4.8),
    ),
    (
        "Molenkamp",
        5.6,
        [
            _crop(_BARLEY, "2025-03-20", "2025-08-02", 5600),
            _crop(_RADISH, "2025-08-18", "2026-02-20"),
            _crop(_POTATO, "2026-04-20", "2026-09-25", 11_000, variety="Fontane", residues="left"),
        ],
        (3.6, 1300, 1.8, 39, 88, 84, 5.4),
    ),
    (
        "Lange Akker",
        4.9,
        [
            _LAST_MAIZE,
            _crop(_RYE, "2025-09-28", "2026-03-05"),
            _crop(_BEET, "2026-04-06", "2026-11-04", 19_500, residues="left"),
        ],
        (3.7, 1350, 2.0, 42, 80, 90, 5.6),
    ),
    (
        "Hoge Kamp",
        5.2,
        [
            _crop(_POTATO, "2025-04-18", "2025-09-24", 10_500, residues="left"),
            _crop(_WHEAT, "2025-10-14", "2026-08-08", 7600, residues="removed"),
        ],
        (3.2, 1200, 2.6, 48, 96, 88, 5.5),
    ),
    ("Strook langs de beek", 0.3, [{"crop_code": _GRASS, "start": "2023-01-01"}], (4.6, 1900, 1.2, 30, 70, 130, 5.2)),
]
_SOIL_KEYS = (
    "organic_matter_pct",
    "n_total_mg_kg",
    "p_cacl2_mg_kg",
    "p_al_mg_100g",
    "k_cacl2_mg_kg",
    "mg_cacl2_mg_kg",
    "ph_cacl2",
)
# What the farm knows beyond the catalogue.
_PRODUCTS: dict[str, dict[str, Any]] = {
    "cattle_slurry": {
        "n_g_kg": 4.2,
        "nh4_n_g_kg": 2.0,
        "p2o5_g_kg": 1.4,
        "standard_contents": False,
        "own_manure": True,
        "stock_kg": 1_206_000,
        "price_eur_t": 3.5,
    },
    "green_compost": {"stock_kg": 120_000, "price_eur_t": 11},
    "can_27": {"price_eur_t": 355},
    "can_24_sulphur": {"price_eur_t": 380},
    "urea_46": {},
    "triple_superphosphate": {},
    "potash_60": {"price_eur_t": 410},
    "patentkali": {},
    "kieserite": {},
    "ground_limestone": {},
    "soluble_boron": {},
}


def sample_files() -> dict[str, bytes]:
    return {SAMPLE_NAME: _farm_file()}


@cache
def _farm_file() -> bytes:
    outlines = _outlines([area_ha for _, area_ha, _, _ in _FIELDS])
    fields = [
        {
            "id": str(number),
            "name": name,
            "area_ha": area_ha,
            "soil_region": "sand_north",
            "buffer_strip": number == len(_FIELDS),
            "deposition_kg_n_ha": 24,
            "soil": {"soil_type": "cover_sand", "groundwater_class": "VI", "sampled_on": "2024-11-12"}
            | dict(zip(_SOIL_KEYS, soil, strict=True)),
            "cultivations": cultivations,
            "geometry": outlines[number - 1],
        }
        for number, (name, area_ha, cultivations, soil) in enumerate(_FIELDS, 1)
    ]
    products = [catalogue()[key].model_dump(exclude_defaults=True) | own for key, own in _PRODUCTS.items()]
    farm = {"name": "Voorbeeldbedrijf", "year": _YEAR, "synthetic": True, "fields": fields, "products": products}
    return json.dumps(farm, indent=1).encode()


def _outlines(areas_ha: list[float]) -> list[dict[str, Any]]:
    """Rectangles of the right area, in two rows."""
    outlines, east_m, per_row = [], 0.0, math.floor(len(areas_ha) / 2)
    for place, area_ha in enumerate(areas_ha):
        east_m = 0 if place == per_row else east_m
        north_m, width_m = (place >= per_row) * (_FIELD_DEPTH_M + _GAP_M), 10_000 * area_ha / _FIELD_DEPTH_M
        corners = [(0, 0), (width_m, 0), (width_m, _FIELD_DEPTH_M), (0, _FIELD_DEPTH_M), (0, 0)]
        ring = [
            [
                round(_CORNER[0] + (east_m + x) / _METRES_PER_DEGREE[0], 6),
                round(_CORNER[1] + (north_m + y) / _METRES_PER_DEGREE[1], 6),
            ]
            for x, y in corners
        ]
        outlines.append({"type": "Polygon", "coordinates": [ring]})
        east_m += width_m + _GAP_M
    return outlines
