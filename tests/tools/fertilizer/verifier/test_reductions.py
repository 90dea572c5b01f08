"""What ending a sward, and bare soil last winter, take off the nitrogen norm."""

import pytest

from tests.tools.fertilizer.verifier.farms import (
    BARLEY,
    BEET,
    GRASS,
    LEY,
    MAIZE,
    MUSTARD,
    OLD_SWARD,
    POTATO,
    SPINACH,
    SPRING_BARLEY,
    WHEAT,
    crop,
    doubts,
    field,
    judge,
)

LAST_YEARS_BARLEY = crop(BARLEY, "2025-03-15", "2025-08-01")
LAST_YEARS_MAIZE = crop(MAIZE, "2025-04-25", "2025-10-20")


def norm(*cultivations, region="sand_north", flags=None, **farm):
    verdict = judge(field(*cultivations, region=region, **flags or {}), **farm)
    return verdict.fields["f1"].norms_kg_ha["workable_n"], *sorted(doubts(verdict))


@pytest.mark.parametrize(
    ("ends", "after", "expected"),
    [
        ("05-31", GRASS, (320, "sward_window")),
        ("06-01", GRASS, (320 - 50,)),
        ("08-31", GRASS, (320 - 50,)),
        ("09-01", GRASS, (320, "sward_window")),
        ("01-31", MAIZE, (140, "sward_window")),
        ("02-01", MAIZE, (140 - 65,)),
        ("05-10", POTATO, (235 - 65,)),
        ("05-11", MAIZE, (140, "sward_window")),
        ("04-01", 2015, (120,)),
        ("04-01", BARLEY, (80,)),
    ],
)
def test_ending_a_sward_on_sand(ends, after, expected):
    assert norm(crop(GRASS, "2020-09-01", ends), crop(after, ends)) == expected


@pytest.mark.parametrize(("sown", "expected"), [("2025-07-31", 140 - 65), ("2025-08-01", 140), ("2025-12-31", 140)])
def test_grass_that_was_a_catch_crop_costs_nothing(sown, expected):
    assert norm(crop(LEY, sown, "04-01"), crop(MAIZE, "04-25", "10-01")) == (expected,)


def test_each_kind_of_reduction_counts_once():
    twice = (crop(GRASS, "2020-09-01", "07-20"), crop(GRASS, "07-21", "08-20"), crop(GRASS, "08-21"))
    assert norm(*twice) == (320 - 50,)


@pytest.mark.parametrize(
    ("year", "derogation", "nv_area", "ends", "after", "expected"),
    [
        (2025, True, False, "08-01", GRASS, (385 - 50,)),
        (2025, False, False, "08-01", GRASS, (385,)),
        (2025, True, False, "05-31", MAIZE, (160 - 65,)),
        (2025, True, False, "06-01", MAIZE, (160, "sward_window")),
        (2025, True, True, "03-15", MAIZE, (128 - 65,)),
        (2025, True, True, "03-16", MAIZE, (128, "sward_window")),
        (2026, True, False, "04-01", MAIZE, (185, "sward_clay_peat")),
        (2027, False, False, "04-01", MAIZE, (185, "sward_clay_peat")),
    ],
)
def test_ending_a_sward_on_clay(year, derogation, nv_area, ends, after, expected):
    grown = (crop(GRASS, "2020-09-01", f"{year}-{ends}"), crop(after, f"{year}-{ends}"))
    assert norm(*grown, region="clay", flags={"nv_area": nv_area}, year=year, derogation=derogation) == expected


@pytest.mark.parametrize(
    ("sown", "ends", "reduction"),
    [
        *[("10-01", "02-01", 0), ("10-02", "02-01", 5), ("10-14", "02-01", 5), ("10-15", "02-01", 10)],
        *[("10-31", "02-01", 10), ("11-01", "02-01", 20), ("09-01", "01-31", 20)],
    ],
)
def test_a_late_catch_crop_costs_by_its_sowing_day(sown, ends, reduction):
    assert norm(LAST_YEARS_BARLEY, crop(MUSTARD, f"2025-{sown}", ends), SPRING_BARLEY) == (80 - reduction,)


@pytest.mark.parametrize(
    ("last_year", "expected"),
    [
        ([], (60, "no_history")),
        ([crop(MUSTARD, "2025-05-01", "03-01")], (60,)),
        ([LAST_YEARS_BARLEY, crop(MUSTARD, "2025-10-20", "03-01"), crop(MUSTARD, "2025-10-05", "03-01")], (75,)),
        ([crop(GRASS, "2020-09-01", "2025-10-01")], (80,)),
        ([crop(GRASS, "2020-09-01", "2025-09-30")], (60, "winter_crop")),
        ([crop(BEET, "2025-04-01", "2025-11-01")], (80,)),
        ([crop(BEET, "2025-04-01", "2025-10-31")], (60, "winter_crop")),
        ([LAST_YEARS_MAIZE], (60, "maize_catch_crop")),
        ([LAST_YEARS_MAIZE, crop(MUSTARD, "2025-10-19", "2025-10-20")], (80,)),
        ([LAST_YEARS_MAIZE, crop(MUSTARD, "2025-06-20", "2025-10-19")], (60, "maize_catch_crop")),
        ([LAST_YEARS_MAIZE, crop(MUSTARD, "2025-10-20", "03-01")], (70, "maize_catch_crop")),
        ([crop(SPINACH, "2025-08-02", "2025-10-10")], (80,)),
        ([crop(SPINACH, "2025-08-01", "2025-10-10")], (60, "winter_crop")),
        ([crop(244, "2025-09-01", "03-01")], (80,)),
        ([crop(244, "2025-08-31", "03-01")], (60, "winter_crop")),
        ([crop(964, "2025-05-01", "2025-11-01", winter_crop_confirmed=True)], (80,)),
        ([crop(964, "2025-05-01", "2025-11-01")], (60, "winter_crop")),
        # Winter wheat that is not the main crop counts only as a catch crop.
        ([LAST_YEARS_BARLEY, crop(WHEAT, "2025-10-20", "03-01")], (70,)),
    ],
)
def test_a_winter_crop_spares_the_reduction(last_year, expected):
    assert norm(*last_year, SPRING_BARLEY) == expected


@pytest.mark.parametrize(("sown", "expected"), [("2025-12-31", 160), ("01-01", 140)])
def test_winter_wheat_as_the_main_crop_spares_it_however_late(sown, expected):
    assert norm(LAST_YEARS_BARLEY, crop(WHEAT, sown, "08-01")) == (expected,)


@pytest.mark.parametrize(("region", "expected"), [("sand_south", 60), ("loess", 60), ("clay", 80), ("peat", 80)])
def test_bare_soil_costs_only_on_sand_and_loess(region, expected):
    assert norm(LAST_YEARS_BARLEY, SPRING_BARLEY, region=region) == (expected,)


@pytest.mark.parametrize(("sown", "expected"), [("10-10", (75, "wet_autumn_2024")), ("11-01", (60,)), ("10-01", (80,))])
def test_the_wet_autumn_is_named_where_it_could_matter(sown, expected):
    grown = (crop(MUSTARD, f"2024-{sown}", "2025-03-01"), crop(BARLEY, "2025-03-15"))
    assert norm(*grown, year=2025) == expected


def test_a_norm_stops_at_zero():
    assert norm(LAST_YEARS_BARLEY) == (0,)


@pytest.mark.parametrize(
    ("region", "nv_area", "expected"),
    [("sand_north", False, (320, "groundwater_area")), ("sand_north", True, (256,)), ("clay", False, (385,))],
)
def test_a_groundwater_area_is_named_and_not_cut(region, nv_area, expected):
    assert norm(OLD_SWARD, region=region, flags={"groundwater_protection": True, "nv_area": nv_area}) == expected
