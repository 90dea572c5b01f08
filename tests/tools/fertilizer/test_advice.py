"""Nutrient advice, worked out from the tables in figures/nl/agronomy."""

from datetime import date

import pytest

from tests.tools.fertilizer.verifier.farms import BARLEY, BEET, GRASS, MAIZE, POTATO, WHEAT, crop, farm, field
from tools.fertilizer.advice import advise
from tools.fertilizer.figures.rows import rows

HERBS, NATURAL_GRASS, SAND = 2743, 331, "sand_north"


def advice(code, region="clay", soil=None, *, grazing=False, end=None, **more):
    given = farm(field(crop(code, "03-01", end), region=region, soil=soil, **more), grazing=grazing)
    return advise(given, given.fields[0])


@pytest.mark.parametrize(
    ("nutrient", "code", "region", "soil", "kg_ha", "status"),
    [
        ("n", POTATO, "clay", {}, 252, "assumed"),
        ("n", POTATO, "loess", {"n_min_kg_ha": 50}, 230, "recalled"),
        ("n", POTATO, "peat", {"n_min_kg_ha": 50}, 210, "recalled"),
        ("n", BEET, "clay", {"n_min_kg_ha": 5}, 192, "sourced"),
        ("n", BEET, "clay", {"n_min_kg_ha": 0}, 200, "sourced"),
        ("n", BEET, "clay", {"n_min_kg_ha": 200}, 0, "sourced"),
        # The soil supplies 63.2, 106.4, 250, 200 and 250 kg.
        ("n", GRASS, "clay", {"n_total_mg_kg": 1000}, 376, "recalled"),
        ("n", GRASS, SAND, {"n_total_mg_kg": 1000}, 356, "recalled"),
        ("n", GRASS, "loess", {"n_total_mg_kg": 9000}, 268, "recalled"),
        ("n", GRASS, SAND, {"n_total_mg_kg": 9000}, 302, "recalled"),
        ("n", GRASS, "peat", {"n_total_mg_kg": 1000}, 268, "recalled"),
        ("p2o5", POTATO, "clay", {"pw": 35}, 103, "recalled"),
        ("p2o5", POTATO, "clay", {"pw": 2}, 185, "recalled"),
        ("p2o5", POTATO, "clay", {"pw": 90}, 0, "recalled"),
        ("p2o5", BEET, SAND, {}, 55, "recalled"),
        ("p2o5", BEET, "clay", {}, 40, "recalled"),
        ("p2o5", GRASS, "clay", {}, 70, "assumed"),
        ("p2o5", MAIZE, "clay", {"p_al_mg_100g": 10}, 95, "assumed"),
        ("p2o5", NATURAL_GRASS, "clay", {"pw": 10}, 0, "assumed"),
        ("k2o", POTATO, SAND, {}, 160, "assumed"),
        ("k2o", POTATO, "clay", {}, 230, "assumed"),
        ("k2o", BEET, "clay", {"k_number": 16}, 100, "recalled"),
        ("k2o", MAIZE, SAND, {}, 105, "assumed"),
        ("k2o", MAIZE, SAND, {"k_cacl2_mg_kg": 40}, 165, "recalled"),
        ("k2o", MAIZE, SAND, {"k_cacl2_mg_kg": 200}, 0, "recalled"),
        ("k2o", GRASS, SAND, {}, 230, "assumed"),
        ("k2o", GRASS, SAND, {"k_cacl2_mg_kg": 55}, 330, "assumed"),
        ("mgo", BEET, SAND, {"mg_cacl2_mg_kg": 10, "bulk_density_kg_l": 1.2}, 207, "assumed"),
        ("mgo", BEET, "loess", {"mg_cacl2_mg_kg": 40, "bulk_density_kg_l": 1.2}, 62, "assumed"),
        ("mgo", BEET, SAND, {"mg_cacl2_mg_kg": 75, "soil_type": "cover_sand"}, 71, "assumed"),
        ("mgo", BEET, SAND, {"mg_cacl2_mg_kg": 75.1}, 0, "assumed"),
        ("mgo", BEET, SAND, {}, 0, "unmeasured"),
        ("mgo", BEET, "peat", {"mg_cacl2_mg_kg": 10}, 0, "sourced"),
        ("so3", 2777, "sand_south", {}, 125, "sourced"),
        ("so3", 2777, "loess", {}, 112, "sourced"),
        ("so3", 2777, "peat", {}, 0, "sourced"),
        ("so3", GRASS, "clay", {}, 37, "assumed"),
        # On sand with 4% organic matter k is 103.5; the targets are 5.7 for arable land and 5.31 for forage.
        ("cao", BEET, SAND, {"ph_cacl2": 5.4, "organic_matter_pct": 4}, 776, "recalled"),
        ("cao", BEET, SAND, {"ph_cacl2": 5.41, "organic_matter_pct": 4}, 0, "assumed"),
        ("cao", BEET, SAND, {"ph_cacl2": 4.2, "organic_matter_pct": 4}, 2000, "recalled"),
        ("cao", GRASS, SAND, {"ph_cacl2": 4.91, "organic_matter_pct": 4}, 414, "recalled"),
        ("cao", MAIZE, SAND, {"ph_cacl2": 4.91, "organic_matter_pct": 4}, 1035, "recalled"),
        ("cao", BEET, "clay", {"ph_cacl2": 6, "clay_pct": 20, "bulk_density_kg_l": 1.25}, 1400, "recalled"),
        ("cao", BEET, "clay", {"ph_cacl2": 5}, 0, "unmeasured"),
        ("cao", BEET, SAND, {}, 0, "unmeasured"),
        ("b", BEET, SAND, {"b_water_mg_kg": 0.19}, 0.4, "sourced"),
        ("b", BEET, SAND, {"b_water_mg_kg": 0.2}, 0.3, "sourced"),
        ("b", BEET, SAND, {"b_water_mg_kg": 0.355}, 0, "assumed"),
        ("b", BEET, SAND, {}, 0, "unmeasured"),
        ("b", BARLEY, SAND, {"b_water_mg_kg": 0.1}, 0, "assumed"),
        ("cu", WHEAT, SAND, {"cu_hno3_mg_kg": 3}, 2.5, "recalled"),
        ("cu", GRASS, SAND, {"cu_hno3_mg_kg": 1.9}, 6, "recalled"),
        ("co", GRASS, SAND, {"co_acetic_mg_kg": 0.11}, 0.3, "recalled"),
        ("mn", BEET, SAND, {}, 0, "sourced"),
        ("mo", BEET, SAND, {}, 0, "sourced"),
        ("zn", MAIZE, SAND, {}, 0, "assumed"),
    ],
)
def test_each_figure_and_what_it_rests_on(nutrient, code, region, soil, kg_ha, status):
    found = advice(code, region, soil)
    assert (found.kg_ha[nutrient], found.status[nutrient]) == (kg_ha, status)


def test_grazed_grass_needs_less():
    found = advice(GRASS, "peat", grazing=True)
    assert (found.kg_ha["n"], found.kg_ha["k2o"], found.status["n"]) == (228, 138, "assumed")


def test_a_laboratorys_figure_replaces_only_its_own_nutrient():
    found = advice(POTATO, advice_kg_ha={"n": 0, "mn": 1.25})
    assert [(found.kg_ha[one], found.status[one]) for one in ("n", "mn", "k2o")] == [
        (0, "laboratory"),
        (1.25, "laboratory"),
        (230, "assumed"),
    ]


def test_a_crop_outside_the_scheme_has_only_the_advice_that_it_brings():
    assert advice(HERBS) is None
    assert {key: one for key, one in advice(HERBS, advice_kg_ha={"n": 90}).kg_ha.items() if one} == {"n": 90}


def test_a_buffer_strip_has_no_advice():
    assert advice(GRASS, buffer_strip=True, advice_kg_ha={"n": 90}) is None


@pytest.mark.parametrize(("end", "windows"), [(None, 3), ("07-02", 3), ("06-30", 2)])
def test_a_window_that_opens_after_the_harvest_is_left_out(end, windows):
    opening = [date(2026, 3, 20), date(2026, 6, 1), date(2026, 7, 1)]
    assert [one.first_day for one in advice(POTATO, end=end).windows] == opening[:windows]


@pytest.mark.parametrize("region", ["clay", "sand_north", "sand_south", "loess", "peat"])
def test_every_crop_of_the_scheme_has_a_whole_advice(region):
    measured = dict.fromkeys(
        ("mg_cacl2_mg_kg", "b_water_mg_kg", "cu_hno3_mg_kg", "co_acetic_mg_kg", "pw", "k_number"), 0
    )
    for row in rows("agronomy/advice_crops"):
        found = advice(int(row["crop_codes"].split("|")[-1]), region, measured | {"ph_cacl2": 4, "clay_pct": 20})
        assert "unmeasured" not in found.status.values()
        fed = row["advice_crop"] != "natural_grassland"
        assert (found.kg_ha["p2o5"] > 0, found.kg_ha["k2o"] > 0) == (fed, fed)
        assert sum(one.n_share for one in found.windows) == pytest.approx(int(fed))


def test_every_soil_has_a_target_ph():
    for clay_pct in (0, 8, 12, 18, 25, 30, 35, 100):
        for organic_pct in (0.1, 2, 3, 5, 7.5, 10, 12.5, 15, 20, 25, 30, 35, 100):
            soil = {"ph_cacl2": 3, "clay_pct": clay_pct, "organic_matter_pct": organic_pct}
            assert advice(BEET, "clay", soil).kg_ha["cao"] > 0
