"""The manure, Renure and phosphate norms, how applications fill all four, and the farm's totals."""

import pytest

from tests.tools.fertilizer.verifier.farms import (
    DITCH,
    OLD_SWARD,
    SPRING_BARLEY,
    WITHOUT_NORM,
    codes,
    crop,
    field,
    judge,
    product,
    spread,
)

MEADOW, ARABLE = field(OLD_SWARD), field(SPRING_BARLEY)
NOTHING = {"manure_n": 0, "workable_n": 0, "phosphate": 0, "renure_n": 0}


def filling(one_field, *applications, **farm):
    return judge(one_field, *applications, **farm).fields["f1"].filling_kg_ha


@pytest.mark.parametrize(
    ("year", "derogation", "zones", "manure", "renure"),
    [
        (2025, False, [], 170, 0),
        (2025, True, [], 200, 0),
        (2025, True, ["nv_area"], 190, 0),
        (2025, True, ["natura2000"], 170, 0),
        (2025, True, ["groundwater_protection"], 170, 0),
        (2025, True, ["derogation_free_zone", "nv_area"], 170, 0),
        (2026, True, [], 170, 80),
        (2027, True, [], 170, 80),
    ],
)
def test_the_manure_and_renure_norms(year, derogation, zones, manure, renure):
    verdict = judge(MEADOW | dict.fromkeys(zones, True), year=year, derogation=derogation)
    norms = verdict.fields["f1"].norms_kg_ha
    assert (norms["manure_n"], norms["renure_n"]) == (manure, renure)
    assert ("derogation_ended" in codes(verdict.warnings)) == (year > 2025)
    assert verdict.provisional == ("provisional_year" in codes(verdict.warnings)) == (year == 2027)


@pytest.mark.parametrize(
    ("grown", "p_cacl2", "p_al", "norm"),
    [
        *[(OLD_SWARD, 0, 0, 120), (OLD_SWARD, 0.5, 20.49, 120), (OLD_SWARD, 0.5, 20.5, 105)],
        *[(OLD_SWARD, 0.749, 40, 105), (OLD_SWARD, 0.75, 40, 95), (OLD_SWARD, 1.45, 40, 90), (OLD_SWARD, 99, 999, 75)],
        *[(SPRING_BARLEY, 2.44, 55.4, 70), (SPRING_BARLEY, 2.45, 55.4, 60), (SPRING_BARLEY, 2.45, 55.5, 40)],
        *[(SPRING_BARLEY, 3.45, 20, 80), (crop(6750, "03-01"), 99, 999, 40)],
    ],
)
def test_the_phosphate_norm_rounds_half_up(grown, p_cacl2, p_al, norm):
    verdict = judge(field(grown, soil={"p_cacl2_mg_kg": p_cacl2, "p_al_mg_100g": p_al}))
    assert verdict.fields["f1"].norms_kg_ha["phosphate"] == norm


@pytest.mark.parametrize(
    ("code", "own", "grazing", "land", "on", "manure", "workable"),
    [
        (14, True, True, MEADOW, "04-01", 100, 45),
        (14, False, True, MEADOW, "04-01", 100, 60),
        (14, True, False, MEADOW, "04-01", 100, 60),
        (50, False, False, MEADOW, "04-01", 100, 60),
        (50, False, False, MEADOW | {"soil_region": "loess"}, "04-01", 100, 80),
        (30, False, False, MEADOW, "04-01", 100, 60),
        (12, False, False, MEADOW, "04-01", 100, 80),
        (10, True, True, MEADOW, "04-01", 100, 45),
        (10, True, False, MEADOW, "04-01", 100, 60),
        (10, False, False, ARABLE, "08-31", 100, 40),
        (10, True, True, ARABLE, "09-01", 100, 30),
        (10, False, False, ARABLE, "01-31", 100, 30),
        (10, False, False, ARABLE, "02-01", 100, 40),
        (10, False, False, MEADOW, "09-01", 100, 40),
        (10, False, False, ARABLE | {"soil_region": "sand_north"}, "09-01", 100, 40),
        (13, False, False, ARABLE, "09-01", 100, 30),
        (39, False, False, ARABLE, "09-01", 100, 55),
        (107, False, False, ARABLE, "04-01", 100, 100),
        (110, False, False, ARABLE, "04-01", 100, 25),
        (111, False, False, ARABLE, "04-01", 0, 10),
        (113, False, False, ARABLE, "04-01", 0, 40),
        (115, False, False, ARABLE, "04-01", 0, 100),
        (116, False, False, ARABLE, "04-01", 0, 50),
        (120, False, False, ARABLE, "04-01", 100, 100),
    ],
)
def test_how_100_kg_of_nitrogen_counts(code, own, grazing, land, on, manure, workable):
    given = product("x", manure_code=code, n_g_kg=10, own_manure=own, n_availability=0.1)
    found = filling(land, spread("x", 10_000, on), products=[given], grazing=grazing)
    assert (found["manure_n"], found["workable_n"]) == pytest.approx((manure, workable))


@pytest.mark.parametrize(("contents", "n", "p2o5"), [({}, 40, 15), ({"n_g_kg": 0, "p2o5_g_kg": 0}, 0, 0)])
def test_a_missing_content_is_the_codes_default_and_a_zero_is_zero(contents, n, p2o5):
    result = judge(MEADOW, spread("x", 10_000), products=[product("x", manure_code=14, **contents)]).fields["f1"]
    assert (result.filling_kg_ha["manure_n"], result.filling_kg_ha["phosphate"]) == pytest.approx((n, p2o5))
    assert (result.dose_kg_ha["n_total"], result.dose_kg_ha["p2o5"]) == pytest.approx((n, p2o5))


@pytest.mark.parametrize(
    ("on", "manure", "warned"),
    [("2025-07-01", 50, False), ("2026-06-11", 50, True), ("2026-06-12", 0, False), ("2027-02-01", 0, False)],
)
def test_renure_is_manure_until_its_start(on, manure, warned):
    verdict = judge(MEADOW, spread("renure", 500, on), year=int(on[:4]))
    assert verdict.fields["f1"].filling_kg_ha == NOTHING | {
        "manure_n": manure,
        "workable_n": 50,
        "renure_n": 50 - manure,
    }
    assert ("renure_before_start" in codes(verdict.warnings)) == warned


@pytest.mark.parametrize(
    ("compost", "solid", "mineral", "expected"),
    [
        (19.9, 0, 30, 49.9),
        (20, 0, 30, 5 + 30),
        (8, 12, 0, 2 + 9),
        (100, 0, 0, 0.25 * 70 + 30),
        (40, 60, 10, 0.25 * 40 + 0.75 * 30 + 30 + 10),
    ],
)
def test_organic_rich_phosphate_counts_in_part_from_20_kg_up_to_the_norm_of_70(compost, solid, mineral, expected):
    given = (spread("tsp", 2 * mineral), spread("solid", 250 * solid), spread("compost", 250 * compost))
    assert filling(ARABLE, *given)["phosphate"] == pytest.approx(expected)


@pytest.mark.parametrize(("organic", "expected"), [(False, 40), (True, 30)])
def test_solid_pig_manure_is_organic_rich_on_an_organic_farm(organic, expected):
    pig = product("x", manure_code=40, p2o5_g_kg=8)
    assert filling(ARABLE, spread("x", 5000), products=[pig], organic=organic)["phosphate"] == pytest.approx(expected)


def test_the_discount_is_worked_out_for_each_field():
    halves = [spread("compost", 2500, field=one) for one in ("f1", "f2")]
    assert judge([ARABLE, ARABLE | {"id": "f2"}], *halves).farm.filling_kg["phosphate"] == 200


@pytest.mark.parametrize(
    ("application", "code", "limit", "actual"),
    [
        (spread("can", 1540.19), None, 3850, 3850),
        (spread("can", 1540.2), "workable_n", 3850, 3851),
        (spread("slurry", 42_512), None, 1700, 1700),
        (spread("slurry", 42_512.5), "manure_n", 1700, 1701),
        (spread("tsp", 180.1), "phosphate", 900, 901),
    ],
)
def test_a_norm_is_broken_only_after_rounding(application, code, limit, actual):
    verdict = judge(MEADOW, application)
    assert actual in verdict.farm.filling_kg.values()
    found = [(one.code, one.limit, one.actual, one.difference, one.unit, one.source) for one in verdict.violations]
    assert found == ([(code, limit, actual, 1, "kg", code)] if code else [])


def test_one_field_may_use_the_room_of_another():
    verdict = judge([ARABLE, MEADOW | {"id": "f2", "area_ha": 0.5}], spread("can", 390))
    assert (verdict.legal, verdict.farm.norms_kg["workable_n"], verdict.farm.filling_kg["workable_n"]) == (
        True,
        993,
        975,
    )


@pytest.mark.parametrize(
    ("area_ha", "kg_ha", "moved", "warned"),
    [(10, 800, 0, False), (10, 800.4, 0, False), (10, 900, 100, True), (0.1, 850, 1, True), (2.5, 802, 1, True)],
)
def test_renure_above_its_norm_moves_to_manure(area_ha, kg_ha, moved, warned):
    verdict = judge(MEADOW | {"area_ha": area_ha}, spread("renure", kg_ha, "07-01"))
    assert (verdict.farm.filling_kg["manure_n"], verdict.farm.filling_kg["renure_n"]) == (moved, 80 * area_ha)
    assert (verdict.legal, verdict.fields["f1"].filling_kg_ha["manure_n"]) == (True, 0)
    assert ("renure_spill" in codes(verdict.warnings)) == warned


def test_half_a_kg_of_renure_spill_is_named_whatever_the_area():
    for area_ha in (0.5, 1, 2, 2.5, 5, 10, 25, 50):
        verdict = judge(MEADOW | {"area_ha": area_ha}, spread("renure", 800 + 5 / area_ha, "07-01"))
        assert "renure_spill" in codes(verdict.warnings), area_ha


def test_moved_renure_can_break_the_manure_norm():
    assert codes(judge(MEADOW, spread("slurry", 42_500), spread("renure", 810, "07-01")).violations) == {"manure_n"}


def test_pasture_manure_fills_the_farm_and_no_field():
    verdict = judge(MEADOW, grazing=True, pasture_manure_n_kg=1010, pasture_manure_p2o5_kg=300)
    assert verdict.farm.filling_kg == {"manure_n": 1010, "workable_n": 455, "phosphate": 300, "renure_n": 0}
    assert verdict.fields["f1"].filling_kg_ha == NOTHING


def test_what_was_applied_counts_beside_what_is_planned():
    verdict = judge(MEADOW, spread("slurry", 25_000, "06-01"), applied=[spread("slurry", 20_000, "02-15")])
    assert verdict.farm.filling_kg["manure_n"] == 1800
    assert codes(verdict.violations) == {"manure_n", "spreading_period"}


def test_a_buffer_strip_has_no_room_and_joins_no_total():
    strip = field(crop(WITHOUT_NORM, "03-01"), id="strip", buffer_strip=True, advice_kg_ha={"n": 100})
    verdict = judge([MEADOW, strip], spread("slurry", 20_000, field="strip"))
    result, [violation] = verdict.fields["strip"], verdict.violations
    assert (violation.code, violation.field, violation.limit, violation.actual) == ("buffer_strip", "strip", 0, 20_000)
    assert (result.main_crop, result.norms_kg_ha, result.filling_kg_ha) == (WITHOUT_NORM, NOTHING, NOTHING)
    assert {*result.dose_kg_ha.values(), *dict(result.n_balance_kg_ha).values(), result.om_balance_kg_ha} == {0}
    assert verdict.farm == judge(MEADOW).farm


def test_a_farm_of_only_buffer_strips_has_balances_of_zero():
    totals = judge(MEADOW | {"buffer_strip": True}).farm
    assert (totals.norms_kg, totals.n_balance_kg_ha.surplus, totals.om_balance_kg_ha) == (NOTHING, 0, 0)


def test_a_ditch_has_no_room_and_its_applications_count():
    verdict = judge([field(crop(DITCH, "2020-01-01")), MEADOW | {"id": "f2"}], spread("can", 100))
    assert (verdict.fields["f1"].norms_kg_ha, verdict.legal, verdict.farm.filling_kg["workable_n"]) == (
        NOTHING,
        True,
        250,
    )
