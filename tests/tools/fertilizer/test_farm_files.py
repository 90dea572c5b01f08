"""A farm file or plan file is read whole, or refused with the place and the cause."""

import json
import re
from datetime import date

import pytest

from state.errors import InputRefused
from tests.tools.fertilizer.verifier.farms import (
    BARLEY,
    OLD_SWARD,
    SOIL,
    crop,
    farm,
    farm_file,
    field,
    plan,
    product,
    spread,
)
from tools.fertilizer.farm.files import read_farm, read_plan
from tools.fertilizer.farm.product import Application
from tools.fertilizer.verifier.verify import verify

MEADOW = field(OLD_SWARD)
FARM = farm(MEADOW)


def refused(*parts):
    return pytest.raises(InputRefused, match=".*".join(map(re.escape, parts)))


@pytest.mark.parametrize(
    ("land", "place", "cause"),
    [
        (MEADOW | {"area_ha": 0}, "area_ha", "greater than 0"),
        (MEADOW | {"area_ha": "2,5"}, "area_ha", '"2,5"'),
        (MEADOW | {"area_ha": True}, "area_ha", "true"),
        (MEADOW | {"area_ha": float("nan")}, "area_ha", "NaN"),
        (MEADOW | {"deposition_kg_n_ha": float("inf")}, "deposition_kg_n_ha", "Infinity"),
        (MEADOW | {"deposition_kg_n_ha": None}, "deposition_kg_n_ha", "is missing"),
        (MEADOW | {"soil_region": "sand"}, "soil_region", "sand_north"),
        (MEADOW | {"nv_area": "no"}, "nv_area", '"no"'),
        (MEADOW | {"nv_gebied": True}, "nv_gebied", "not a key"),
        (MEADOW | {"advice_kg_ha": {"k": 100}}, "advice_kg_ha.k", "k2o"),
        (MEADOW | {"advice_kg_ha": {"n": -1}}, "advice_kg_ha.n", "-1"),
        (field(soil={"soil_type": "klei"}), "soil.soil_type", "unknown soil type 'klei'. Known: cover_sand"),
        (field(soil={"groundwater_class": "IX"}), "soil.groundwater_class", "unknown groundwater class 'IX'"),
        (field(soil={"organic_matter_pct": 0}), "soil.organic_matter_pct", "greater than 0"),
        (field(soil={"ph_cacl2": 55}), "soil.ph_cacl2", "55"),
        *((field(soil={key: None}), f"soil.{key}", "is missing") for key in SOIL),
        (field(crop(99_999, "04-01")), "cultivations[0].crop_code", "unknown crop code 99999"),
        (field(crop(True, "04-01")), "cultivations[0].crop_code", "must be a whole number"),
        (field(crop(BARLEY, "04-02", "04-01")), "cultivations[0]", "ends on 2026-04-01, before it starts"),
        (field(crop(BARLEY, "01-04-2026")), "cultivations[0].start", "YYYY-MM-DD"),
        (field(crop(BARLEY, "02-30")), "cultivations[0].start", "2026-02-30"),
        (field(crop(1000, "04-01", norm_variant="big")), "cultivations[0]", "'big' for crop 1000. Known: large_bulb"),
        (field(crop(BARLEY, "04-01", residues="burnt")), "cultivations[0].residues", "burnt"),
    ],
)
def test_a_fault_in_a_field_is_named(land, place, cause):
    with refused(f"farm.json: fields[f1].{place}", cause):
        farm(land)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"year": 2024}, "year: there are no rules for the year 2024. Known: 2025, 2026, 2027"),
        ({"year": None}, "year: is missing"),
        ({"fields": []}, "fields: List should have at least 1 item"),
        ({"fields": [MEADOW, MEADOW]}, "the field id 'f1' is used 2 times"),
        ({"products": [product("can"), product("can")]}, "the product id 'can' is used 2 times"),
        ({"products": [product("can", manure_code=15)]}, "products[can].manure_code: unknown manure code 15"),
        ({"products": [product("can", methods=["drone"])]}, "products[can].methods[0]: unknown method 'drone'"),
        ({"products": [product("can", n_g_kg=1001)]}, "products[can].n_g_kg"),
        ({"products": [product("can", n_availability=60)]}, "products[can].n_availability"),
        ({"products": [product("can", min_rate_kg_ha=2, max_rate_kg_ha=1)]}, "min_rate_kg_ha is above max_rate_kg_ha"),
        ({"pasture_manure_n_kg": -1}, "pasture_manure_n_kg"),
        ({"applied": [spread("can", 100, field="f9")]}, "applied[0]: unknown field 'f9'"),
    ],
)
def test_a_fault_in_the_farm_is_named(more, message):
    with refused(message):
        read_farm("farm.json", json.dumps(farm_file(MEADOW) | more).encode())


@pytest.mark.parametrize(
    ("application", "cause"),
    [
        (spread("can", 100, field="f9"), "unknown field 'f9'"),
        (spread("urea", 100), "unknown product 'urea'"),
        (spread("can", 100, method="drone"), "unknown method 'drone'"),
        (spread("can", -1), "-1"),
        (spread("can", "25.000"), '"25.000"'),
        (spread("can", 100, "2025-12-31"), "outside the farm's year 2026"),
        (spread("can", 100, "2027-01-01"), "outside the farm's year 2026"),
        (spread("can", 100) | {"date": 20260401}, "YYYY-MM-DD"),
        (spread("can", 100) | {"method": None}, "is missing"),
    ],
)
def test_a_fault_in_a_plan_is_named(application, cause):
    with refused("plan.json", "applications[1]", cause):
        plan(FARM, spread("can", 100), application)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "is empty"),
        (b'{\n"year": 2026,,}', "line 2: not valid JSON"),
        (b"[]", "one JSON object, with the keys year, fields"),
        (b'{"year": 2026, "year": 2025}', "“year” stands twice"),
        (b'{"applications": []}', "is a plan file"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=range(6),
)
def test_what_is_no_farm_file_is_refused(content, cause):
    with refused("farm.json", cause):
        read_farm("farm.json", content)


def test_many_faults_are_counted():
    with refused("There are 3 more faults"):
        farm(*(MEADOW | {"id": f"f{number}", "area_ha": 0} for number in range(8)))


def test_a_plan_must_list_its_applications():
    with refused("applications: is missing"):
        read_plan("plan.json", b'{"aplications": []}', FARM)


def test_a_plan_may_carry_its_result():
    content = json.dumps({"applications": [spread("can", 100)], "result": {"legal": True}}).encode()
    assert [one.date for one in read_plan("plan.json", content, FARM)] == [date(2026, 4, 1)]


def test_the_verifier_refuses_an_application_that_no_file_was_checked_for():
    with refused("unknown field 'f9'"):
        verify(FARM, [Application.model_validate(spread("can", 100, field="f9"))])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_ids_stay_text_and_a_null_is_an_absent_key(encoding):
    given = farm_file(MEADOW | {"id": "0101", "name": "Löss"}, MEADOW | {"id": 7, "nv_area": None})
    read = read_farm("farm.json", json.dumps(given, ensure_ascii=False).encode(encoding))
    assert [(one.id, one.name, one.nv_area) for one in read.fields] == [("0101", "Löss", False), ("7", "", False)]


def test_a_farm_comes_back_from_its_own_json():
    given = farm(field(crop(BARLEY, "04-01", harvests=[{"date": "2026-08-01"}])), applied=[spread("can", 100)])
    assert read_farm("farm.json", given.model_dump_json().encode()) == given
