"""Small synthetic farms, written as a farm file holds them."""

import json
from functools import partial

from prompts.catalogue import Catalogue
from tools.fertilizer.farm.files import read_farm, read_plan
from tools.fertilizer.verifier.verify import verify
from tools.registry import installed

GRASS, LEY, MAIZE, WHEAT, BARLEY, POTATO, BEET = 265, 266, 259, 233, 236, 2014, 256
MUSTARD, SPINACH, GRASS_SEED, DITCH, WITHOUT_NORM = 428, 2773, 6750, 343, 172
SOIL = {
    "soil_type": "marine_clay",
    "groundwater_class": "VI",
    "organic_matter_pct": 3,
    "n_total_mg_kg": 2000,
    "p_cacl2_mg_kg": 2,
    "p_al_mg_100g": 50,
}
ALL_METHODS = [
    *("sod_injection", "shallow_injection", "deep_injection", "incorporation_one_pass", "incorporation_two_pass"),
    *("trailing_shoe", "broadcast"),
]
PRODUCTS = {
    "slurry": {"manure_code": 14, "n_g_kg": 4, "nh4_n_g_kg": 2, "p2o5_g_kg": 1.5, "n_availability": 0.6},
    "solid": {"manure_code": 10, "n_g_kg": 6, "nh4_n_g_kg": 1, "p2o5_g_kg": 4, "eom_g_kg": 100},
    "compost": {"manure_code": 111, "n_g_kg": 8, "p2o5_g_kg": 4},
    "can": {"manure_code": 115, "n_g_kg": 250, "nh3_factor": 0.02},
    "tsp": {"manure_code": 115, "p2o5_g_kg": 500},
    "renure": {"manure_code": 130, "n_g_kg": 100, "nh3_factor": 0},
}


def wording(language):
    return partial(Catalogue(installed().message_folders).render, language=language)


def day(text, year=2026):
    return f"{year}-{text}" if len(text) == 5 else text


def crop(code, start, end=None, **more):
    """A day without a year is in 2026."""
    return {"crop_code": code, "start": day(start), "end": end and day(end), **more}


OLD_SWARD = crop(GRASS, "2020-09-01")
SPRING_BARLEY = crop(BARLEY, "03-15", "08-01")


def field(*cultivations, region="clay", soil=None, **more):
    given = {"id": "f1", "area_ha": 10, "soil_region": region, "deposition_kg_n_ha": 20, "soil": SOIL | (soil or {})}
    return given | {"cultivations": list(cultivations)} | more


def product(product_id, **more):
    return {"id": product_id, "methods": ALL_METHODS} | PRODUCTS.get(product_id, {}) | more


def farm_file(*fields, products=(), **more):
    """The given products stand beside the usual ones, or in their place."""
    listed = {one["id"]: one for one in (*map(product, PRODUCTS), *products)}
    return {"year": 2026, "fields": list(fields), "products": list(listed.values())} | more


def farm(*fields, **more):
    return read_farm("farm.json", json.dumps(farm_file(*fields, **more)).encode())


def spread(product_id, kg_ha, on="04-01", method=None, field="f1"):
    usual = "sod_injection" if product_id == "slurry" else "broadcast"
    return {"field": field, "product": product_id, "amount_kg_ha": kg_ha, "date": day(on), "method": method or usual}


def plan(of_farm, *applications):
    return read_plan("plan.json", json.dumps({"applications": applications}).encode(), of_farm)


def judge(fields, *applications, **more):
    """The verdict on one field, or on a list of them."""
    given = farm(*(fields if isinstance(fields, list) else [fields]), **more)
    return verify(given, plan(given, *applications))


def codes(notices):
    return {one.code for one in notices}


def doubts(verdict):
    return {one.code for one in verdict.warnings if one.source == "doubt"}
