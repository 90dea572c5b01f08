"""Seeded synthetic farms, strategies and wishes, with the awkward cases left in."""

import random

from tests.tools.fertilizer.verifier.farms import DITCH, crop, farm
from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.figures.codes import groundwater_classes
from tools.fertilizer.figures.rows import rows
from tools.fertilizer.wishes import STRATEGIES, Wish

SOILS = {
    "clay": "marine_clay",
    "sand_north": "cover_sand",
    "sand_south": "cover_sand",
    "loess": "loess",
    "peat": "peat",
}
ADVISED = [int(row["crop_codes"].split("|")[0]) for row in rows("agronomy/advice_crops")]
COMMON = [265, 265, 266, 259, 2014, 256, 233]


def _cultivations(pick, year):
    code = pick.choice(pick.choice([COMMON, COMMON, ADVISED, [DITCH, 6794, 247]]))
    if code in (265, 266, 331, DITCH):
        cuts = [{"date": f"{year}-0{month}-10", "yield_dm_kg_ha": 2400} for month in range(5, pick.randint(5, 10))]
        return [crop(code, f"{year - 3}-09-01", pick.choice([None, None, f"{year}-07-05"]), harvests=cuts)]
    start = f"{year - 1}-10-10" if code in (233, 235) else f"{year}-0{pick.choice('345')}-{pick.randint(10, 28)}"
    end = f"{year}-{pick.choice(['07', '08', '09', '10'])}-12"
    before = [crop(266, f"{year - 2}-09-01", f"{year}-03-{pick.randint(10, 28)}")] if pick.random() < 0.3 else []
    return [*before, crop(code, start, end, harvests=[{"date": end}])]


def _field(pick, number, year):
    region = pick.choice(list(SOILS))
    soil = {
        "soil_type": SOILS[region],
        "groundwater_class": pick.choice(list(groundwater_classes())),
        "organic_matter_pct": round(pick.uniform(1.5, 9), 1),
        "n_total_mg_kg": pick.randint(900, 3500),
        "p_cacl2_mg_kg": round(pick.uniform(0.4, 6), 2),
        "p_al_mg_100g": pick.randint(15, 80),
        "ph_cacl2": round(pick.uniform(4.5, 7.3), 1),
        "clay_pct": 20,
        "mg_cacl2_mg_kg": pick.randint(30, 200),
        "b_water_mg_kg": round(pick.uniform(0.1, 0.8), 2),
    }
    flags = {
        flag: pick.random() < share for flag, share in (("nv_area", 0.4), ("buffer_strip", 0.08), ("natura2000", 0.1))
    }
    own_advice = {"n": pick.randint(0, 260), "p2o5": pick.randint(40, 160)} if pick.random() < 0.2 else {}
    return flags | {
        "id": f"f{number}",
        "area_ha": round(pick.uniform(0.2, 14), 2),
        "soil_region": region,
        "deposition_kg_n_ha": 22,
        "soil": soil,
        "cultivations": _cultivations(pick, year),
        "advice_kg_ha": own_advice,
    }


def _product(pick, standard, area_ha):
    given = standard.model_dump(exclude_defaults=True)
    if standard.code.kind != "mineral" or standard.code.renure_2026:
        given["stock_kg"] = pick.choice([None, round(area_ha * standard.max_rate_kg_ha * pick.uniform(0, 1.5))])
        given |= {"own_manure": pick.random() < 0.4, "diluted": pick.random() < 0.3}
        given["p2o5_g_kg"] = given.get("p2o5_g_kg", 0) * pick.choice([1, 1, 0.3])
    return given | {
        "price_eur_t": pick.choice([None, round(pick.uniform(-15, 15), 1)]) if "stock_kg" in given else None
    }


def random_farm(seed, most_fields=6):
    pick = random.Random(seed)
    year = pick.choice([2025, 2026, 2027])
    fields = [_field(pick, number, year) for number in range(1, pick.randint(1, most_fields) + 1)]
    area_ha = sum(one["area_ha"] for one in fields)
    chosen = dict.fromkeys(["cattle_slurry", "can_27", *pick.sample(sorted(catalogue()), pick.randint(1, 12))])
    about = {"grazing": pick.random() < 0.4, "derogation": pick.random() < 0.4, "organic": pick.random() < 0.1}
    made = farm(*fields, year=year, **about)
    products = [catalogue()[one].model_validate(_product(pick, catalogue()[one], area_ha)) for one in chosen]
    return made.model_copy(update={"products": products})


def random_strategies(seed):
    pick = random.Random(f"strategies {seed}")
    return pick.sample(STRATEGIES, pick.choice([0, 1, 1, 2, 4]))


def random_wishes(seed, on_farm):
    pick = random.Random(f"wishes {seed}")
    one = [pick.choice(on_farm.fields).id]
    possible = [
        Wish(kind="avoid", products=["slurry"], fields=one),
        Wish(kind="avoid", fields=one),
        Wish(kind="only_these_products", products=["can_27"], fields=one),
        Wish(kind="not_before", date=pick.choice(["03-15", "04-12", "06-01"])),
        Wish(kind="not_after", products=["manure"], date="05-15"),
        Wish(kind="use_first", products=["cattle_slurry"], amount=pick.randint(20, 900), unit="m3"),
        Wish(
            kind="exactly",
            products=["can_27"],
            fields=one,
            amount=pick.choice([200, 203, 20]),
            unit="kg",
            per_hectare=True,
        ),
        Wish(kind="at_least", products=["slurry"], amount=20, unit="m3", per_hectare=True, fields=one),
        Wish(kind="at_most", nutrient="n", amount=120, unit="kg", per_hectare=True),
        Wish(kind="at_most", products=["mineral"], amount=2, unit="t"),
        Wish(kind="prefer", products=["slurry"], fields=one),
        Wish(kind="method", method="sod_injection", products=["slurry"]),
        Wish(kind="budget", amount=pick.choice([0, 1500, 5000])),
    ]
    return pick.sample(possible, pick.choice([0, 0, 1, 2, 3]))
