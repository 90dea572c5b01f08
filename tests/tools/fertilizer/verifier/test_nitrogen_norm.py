"""The main crop and the nitrogen that it earns. On clay no reduction applies. Figures are from law/n_norms.csv."""

import pytest

from tests.tools.fertilizer.verifier.farms import (
    BARLEY,
    GRASS,
    GRASS_SEED,
    LEY,
    MAIZE,
    MUSTARD,
    OLD_SWARD,
    POTATO,
    SPINACH,
    SPRING_BARLEY,
    WHEAT,
    WITHOUT_NORM,
    crop,
    doubts,
    field,
    judge,
)

LEEK, IRIS, HERBS, LUCERNE, RED_FESCUE, INDUSTRIAL_GRASS, CLOVER = 2749, 1000, 2743, 258, 1917, 3805, 800
SILAGE = crop(MAIZE, "04-25", "09-01")


def earned(*cultivations, region="clay", nv_area=False, **farm):
    verdict = judge(field(*cultivations, region=region, nv_area=nv_area), **farm)
    return verdict.fields["f1"].norms_kg_ha["workable_n"], *sorted(doubts(verdict))


@pytest.mark.parametrize(
    ("cultivations", "main"),
    [
        ([], 6794),
        ([crop(BARLEY, "03-01", "05-15")], 6794),
        ([crop(BARLEY, "03-01", "05-16")], BARLEY),
        ([crop(BARLEY, "07-14")], BARLEY),
        ([crop(BARLEY, "07-15")], 6794),
        ([crop(GRASS, "2020-09-01", "05-20"), crop(MAIZE, "05-22", "10-01")], MAIZE),
        ([crop(MAIZE, "04-01", "06-14"), crop(POTATO, "06-15", "10-01")], POTATO),
        ([crop(MAIZE, "04-01", "06-15"), crop(POTATO, "06-15", "10-01")], MAIZE),
        # Two stands of one crop do not add up.
        ([crop(SPINACH, "04-01", "06-03"), crop(BARLEY, "06-03", "06-26"), crop(SPINACH, "06-26", "09-01")], BARLEY),
    ],
)
def test_the_main_crop_stands_longest_and_a_tie_goes_by_text(cultivations, main):
    assert judge(field(*cultivations)).fields["f1"].main_crop == main


@pytest.mark.parametrize(
    ("region", "nv_area", "norm"),
    [
        *[("clay", False, 245), ("sand_north", False, 160), ("sand_south", False, 160), ("loess", False, 190)],
        *[("peat", False, 160), ("clay", True, 196), ("sand_north", True, 128)],
    ],
)
def test_the_column_follows_the_region(region, nv_area, norm):
    assert earned(crop(WHEAT, "2025-10-01", "08-01"), region=region, nv_area=nv_area) == (norm,)


@pytest.mark.parametrize(
    ("start", "end", "norm"),
    [
        *[("2025-09-01", "04-14", 0), ("2025-09-01", "04-15", 60), ("2025-09-01", "05-14", 60)],
        *[("2025-09-01", "05-15", 110), ("2025-09-01", "08-15", 250), ("2025-09-01", "09-15", 280)],
        *[("2025-09-01", "10-14", 280), ("2025-09-01", "10-15", 310), ("04-14", "08-15", 250), ("04-15", "10-14", 0)],
        *[("04-15", None, 310), ("05-14", None, 310), ("05-15", None, 280), ("08-15", None, 95), ("09-15", None, 30)],
        *[("10-14", None, 30), ("10-15", None, 0)],
    ],
)
def test_temporary_grass_earns_by_its_period(start, end, norm):
    assert earned(crop(LEY, start, end)) == (norm,)


@pytest.mark.parametrize(
    ("cultivations", "expected"),
    [
        ([OLD_SWARD], (385,)),
        ([crop(GRASS, "2020-09-01", "08-01"), crop(GRASS, "08-10")], (385, "sward_clay_peat")),
        ([crop(LEY, "2025-03-01", "08-01"), crop(LEY, "10-14")], (30, "grass_resown", "sward_clay_peat")),
        ([crop(LEY, "2025-03-01", "08-20"), crop(LEY, "10-15")], (250, "sward_clay_peat")),
        ([crop(LEY, "2025-03-01", "08-20"), crop(LEY, "08-21", "10-14")], (250, "sward_clay_peat")),
        ([crop(GRASS, "2020-09-01", "04-20"), crop(BARLEY, "04-21", "08-01")], (80,)),
        ([crop(LEY, "2025-09-01", "04-20"), crop(BARLEY, "04-21", "08-01")], (60 + 80,)),
        ([crop(LEY, "2025-09-01", "04-20"), crop(BARLEY, "04-21", "08-01"), crop(LEY, "08-20")], (60 + 80,)),
        ([crop(LEY, "2025-09-01", "04-14"), crop(BARLEY, "04-21", "08-01"), crop(LEY, "08-20")], (80 + 95,)),
        ([SPRING_BARLEY, crop(GRASS, "08-20")], (80 + 95,)),
        ([SILAGE, crop(LEY, "09-02")], (185,)),
        ([crop(814, "04-25", "09-01"), crop(LEY, "09-02")], (200,)),
    ],
)
def test_one_stand_of_grass_earns_a_norm(cultivations, expected):
    assert earned(*cultivations) == expected


def test_a_grazing_farm_has_the_lower_grass_norm():
    assert earned(OLD_SWARD, grazing=True) == (345,)


@pytest.mark.parametrize(
    ("before", "green_manure", "region", "expected"),
    [
        (SPRING_BARLEY, crop(MUSTARD, "08-31", "2027-02-01"), "clay", (80 + 60,)),
        (SPRING_BARLEY, crop(MUSTARD, "09-01", "2027-02-01"), "clay", (80,)),
        (SPRING_BARLEY, crop(MUSTARD, "08-31", "2027-01-31"), "clay", (80,)),
        (SPRING_BARLEY, crop(CLOVER, "08-10"), "clay", (80,)),
        (crop(1922, "2025-08-20", "07-20"), crop(MUSTARD, "08-10"), "clay", (205 + 60,)),
        (crop(POTATO, "04-10", "08-01"), crop(MUSTARD, "08-10"), "clay", (250,)),
        (crop(1915, "2025-09-01", "07-20"), crop(MUSTARD, "08-10"), "clay", (140 + 60,)),
        (crop(1915, "2025-09-01", "07-20"), crop(MUSTARD, "08-10"), "sand_north", (130 + 25, "green_manure")),
        (crop(LEY, "2025-03-01", "08-15"), crop(MUSTARD, "08-20"), "sand_north", (210, "green_manure")),
        (crop(WHEAT, "2025-10-01", "04-01"), crop(MUSTARD, "04-10"), "clay", (60, "green_manure")),
        (crop(WHEAT, "2024-10-01", "2025-08-01"), crop(MUSTARD, "04-10"), "clay", (0, "green_manure")),
    ],
)
def test_a_green_manure_earns_by_its_dates_and_the_crop_before(before, green_manure, region, expected):
    assert earned(before, green_manure, region=region) == expected


@pytest.mark.parametrize(
    ("cultivations", "expected"),
    [
        ([crop(LEEK, "2025-07-20", "03-01"), SPRING_BARLEY], (100 + 80,)),
        ([crop(LEEK, "2025-06-01", "03-01"), SPRING_BARLEY], (80,)),
        ([crop(SPINACH, "2025-09-01", "03-01"), SPRING_BARLEY], (80,)),
        ([SPRING_BARLEY, crop(1915, "08-20")], (80 + 60,)),
        ([SPRING_BARLEY, crop(RED_FESCUE, "08-20")], (80 + 35,)),
        ([SILAGE, crop(1915, "09-02")], (185,)),
        ([SPRING_BARLEY, crop(WHEAT, "10-10")], (80,)),
        ([SPRING_BARLEY, crop(LEEK, "08-02", "2027-01-01")], (80, "autumn_sown")),
        ([SPRING_BARLEY, crop(LEEK, "08-02", "12-31")], (80 + 245,)),
        ([SPRING_BARLEY, crop(INDUSTRIAL_GRASS, "08-20")], (80 + 30,)),
        ([SPRING_BARLEY, crop(SPINACH, "08-10", "10-01")], (80 + 185,)),
        ([crop(SPINACH, "03-01", "04-20"), SILAGE], (185 + 185,)),
        ([SPRING_BARLEY, crop(WITHOUT_NORM, "08-10", "10-01")], (80,)),
    ],
)
def test_a_crop_beside_the_main_crop(cultivations, expected):
    assert earned(*cultivations) == expected


@pytest.mark.parametrize(
    ("cultivation", "expected"),
    [
        (crop(1932, "2025-09-01", "07-01"), (130,)),
        (crop(1932, "03-01", "08-01"), (170,)),
        (crop(POTATO, "04-10", variety="BINTJE"), (275,)),
        (crop(POTATO, "04-10", variety="agria"), (225,)),
        (crop(POTATO, "04-10", variety="Voyager 2"), (250,)),
        (crop(POTATO, "04-10", norm_variant="high"), (250,)),
        (crop(2015, "04-10", variety="Adora"), (140,)),
        (crop(2015, "04-10"), (120,)),
        (crop(1923, "04-10"), (120,)),
        (crop(INDUSTRIAL_GRASS, "05-14"), (310,)),
        (crop(INDUSTRIAL_GRASS, "05-15"), (30,)),
        (crop(LUCERNE, "04-01"), (40,)),
        (crop(LUCERNE, "2025-04-01"), (0,)),
        (crop(GRASS_SEED, "03-01"), (165,)),
        (crop(GRASS_SEED, "2025-09-01"), (200, "seed_crop_year")),
        (crop(GRASS_SEED, "2024-09-01"), (200,)),
        (crop(RED_FESCUE, "2025-09-01"), (115, "seed_crop_year")),
        (crop(HERBS, "04-01", harvests=[{"date": "2026-06-01"}, {"date": "2027-06-01"}]), (150,)),
        (crop(HERBS, "04-01", harvests=[{"date": "2026-06-01"}, {"date": "2026-08-01"}]), (275,)),
        (crop(HERBS, "04-01", norm_variant="seed"), (100,)),
        (crop(IRIS, "03-01"), (140,)),
        (crop(IRIS, "03-01", norm_variant="large_bulb"), (170,)),
    ],
)
def test_the_variant_of_a_main_crop(cultivation, expected):
    assert earned(cultivation) == expected


def test_lucerne_sown_again_is_no_first_year():
    assert earned(crop(LUCERNE, "2025-04-01", "2025-10-01"), crop(LUCERNE, "04-01")) == (0,)


@pytest.mark.parametrize(("year", "derogation", "norm"), [(2025, True, 160), (2025, False, 185), (2026, True, 185)])
def test_maize_has_a_lower_norm_under_derogation(year, derogation, norm):
    assert earned(crop(MAIZE, f"{year}-04-25"), year=year, derogation=derogation) == (norm,)
