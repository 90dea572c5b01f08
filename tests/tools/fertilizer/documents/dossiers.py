"""A small synthetic plan whose totals are easy to work out."""

from datetime import date

from state.statements import phrase
from tests.tools.fertilizer.verifier.farms import (
    DITCH,
    OLD_SWARD,
    POTATO,
    crop,
    farm,
    field,
    plan,
    product,
    spread,
)
from tools.fertilizer.dossier import Dossier, Standing

DRAFT = Standing(made_on=date(2026, 1, 20))
ACCEPTED = Standing(made_on=date(2026, 1, 20), version=3, accepted_by="advisor-a")
MEADOW = field(OLD_SWARD, name="Huiskavel", advice_kg_ha={"n": 300})
FIELDS = [
    MEADOW,
    field(crop(POTATO, "04-10", "09-15"), id="0101", area_ha=5, assumed=["phosphate_class"], nv_area=True),
    field(OLD_SWARD, id="strip", area_ha=0.25, buffer_strip=True),
    field(crop(DITCH, "2020-01-01"), id="ditch", area_ha=0.5),
]
PRODUCTS = [
    product("slurry", name="Eigen mest", own_manure=True, density_kg_l=1.005, stock_kg=402_000, price_eur_t=2),
    product("can", name="Korrel", stock_kg=1000, price_eur_t=400),
    {"id": "solid", "manure_code": 10, "methods": ["broadcast", "incorporation_one_pass"]},
]
APPLIED = [spread("slurry", 20_100, "03-01")]
PLANNED = [
    spread("slurry", 15_000, "05-20"),
    spread("can", 200, "05-21"),
    spread("can", 200, "05-21", field="0101"),
    spread("solid", 10_000, "03-25", "incorporation_one_pass", field="0101"),
]


def dossier(fields, applications=(), **more):
    given = farm(*fields, **more)
    return Dossier(farm=given, applications=plan(given, *applications))


def sample(*more_applications):
    made = dossier(
        FIELDS, [*PLANNED, *more_applications], products=PRODUCTS, applied=APPLIED, name="Proef", kvk_number="00123456"
    )
    sentences = {
        key: [phrase("fertilizer.field", names=key)] for key in ("wishes_read_back", "explanation", "shortfalls")
    }
    sentences["field_shortfalls"] = {"f1": [phrase("fertilizer.field", names="why-short")]}
    return made.model_copy(update={"strategies": ["no-renure"], **sentences})


def square(place):
    west, south = 5.5 + place % 20 * 0.003, 52 + place // 20 * 0.002
    corners = [(0, 0), (0.0028, 0), (0.0028, 0.0018), (0, 0.0018), (0, 0)]
    return {"type": "Polygon", "coordinates": [[[west + x, south + y] for x, y in corners]]}
