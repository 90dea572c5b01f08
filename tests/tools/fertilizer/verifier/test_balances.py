"""Doses, and the balances of nitrogen and organic matter. Crop figures are from law/crops.csv."""

import pytest

from tests.tools.fertilizer.verifier.farms import (
    BEET,
    GRASS,
    GRASS_SEED,
    OLD_SWARD,
    SPRING_BARLEY,
    WHEAT,
    crop,
    field,
    judge,
    product,
    spread,
)

MEADOW, ARABLE = field(OLD_SWARD), field(SPRING_BARLEY)
BEET_TOPS_KG_N = 14_960 * 0.31 / 0.69 * 17.5 / 1000
# At 1% the logarithm falls away: 1 x 30 x 1000 x 1.5 x 0.038228 x 2^-0.37.
LEAN_SOIL, BREAKDOWN = {"organic_matter_pct": 1, "bulk_density_kg_l": 1.5}, 1331.1


def nitrogen(one_field, *applications, **farm):
    return judge(one_field, *applications, **farm).fields["f1"].n_balance_kg_ha


def test_doses_add_up_in_kg_for_oxides_and_trace_elements():
    oxides = {"p2o5": 2, "k2o": 3, "cao": 4, "mgo": 5, "so3": 6}
    traces = {"cu": 10, "zn": 20, "b": 30, "mn": 40, "mo": 50, "co": 60}
    contents = {f"{key}_g_kg": one for key, one in oxides.items()} | {
        f"{key}_mg_kg": one for key, one in traces.items()
    }
    given = product("x", manure_code=111, n_g_kg=8, n_availability=0.25, neutralising_g_cao_kg=1, **contents)
    result = judge(ARABLE, spread("x", 4000), spread("x", 6000, "09-01"), products=[given]).fields["f1"]
    expected = {key: 10 * one for key, one in oxides.items()} | {key: one / 100 for key, one in traces.items()}
    assert result.dose_kg_ha == pytest.approx({"n_total": 80, "n": 20} | expected)
    assert result.towards_advice("cao") == pytest.approx(10)


@pytest.mark.parametrize(
    ("soil_type", "grown", "supply"),
    [
        ("marine_clay", OLD_SWARD, 0),
        ("marine_clay", crop(258, "12-01"), 300),
        ("marine_clay", crop(258, "2025-04-01", "2025-12-31"), 0),
        ("reclaimed_peat_sand", SPRING_BARLEY, 20),
        ("peat", crop(GRASS, "2020-09-01", "05-15"), 160),
        ("peat", crop(GRASS, "2020-09-01", "05-14"), 20),
        ("peat", crop(GRASS_SEED, "07-15"), 160),
        ("peat", crop(GRASS_SEED, "07-16"), 20),
    ],
)
def test_supply_is_products_deposition_fixation_and_mineralisation(soil_type, grown, supply):
    found = nitrogen(field(grown, soil={"soil_type": soil_type}), spread("slurry", 10_000))
    assert found.supply == pytest.approx(40 + 20 + supply)


@pytest.mark.parametrize(
    ("harvests", "residues", "removal", "ammonia"),
    [
        ([], None, 0, 0),
        ([{}], None, 14_960 * 8 / 1000, 0),
        ([{"yield_dm_kg_ha": 10_000, "n_g_kg_dm": 10}, {"yield_dm_kg_ha": 0}, {"date": "2027-01-05"}], None, 100, 0),
        ([], "removed", BEET_TOPS_KG_N, 0),
        ([{"yield_dm_kg_ha": 6000}, {"yield_dm_kg_ha": 7800}], "removed", 13_800 * 8 / 1000 + 3100 * 17.5 / 1000, 0),
        ([], "left", 0, BEET_TOPS_KG_N * (0.41 * 17.5 - 5.42) / 100),
    ],
)
def test_harvests_and_residues(harvests, residues, removal, ammonia):
    dated = [{"date": "2026-10-14"} | one for one in harvests]
    found = nitrogen(field(crop(BEET, "04-01", harvests=dated, residues=residues)))
    assert (found.removal, found.ammonia, found.surplus) == pytest.approx((removal, ammonia, 20 - removal - ammonia))


def test_straw_is_too_poor_in_nitrogen_to_lose_any():
    assert nitrogen(field(crop(WHEAT, "2025-10-01", "08-01", residues="left"))).ammonia == 0


@pytest.mark.parametrize(
    ("contents", "factor"),
    [
        ({"n_g_kg": 460}, 0.14856),
        ({"n_g_kg": 460, "nh3_factor": 0}, 0),
        ({"n_g_kg": 460, "nh3_factor": 0.05}, 0.05),
        ({"n_g_kg": 260, "nh4_n_g_kg": 190, "no3_n_g_kg": 70, "so3_g_kg": 350}, 0.07962),
        ({"n_g_kg": 150, "no3_n_g_kg": 150, "so3_g_kg": 300}, 0),
        ({"n_g_kg": 820, "nh4_n_g_kg": 820}, 1),
    ],
)
def test_a_mineral_product_loses_by_its_own_factor(contents, factor):
    found = nitrogen(ARABLE, spread("x", 100), products=[product("x", manure_code=115, **contents)])
    assert found.ammonia == pytest.approx(contents["n_g_kg"] / 10 * factor, abs=0.001)


@pytest.mark.parametrize(
    ("grown", "share"),
    [([crop(236, "04-02")], 0.02), ([crop(236, "04-01")], 0.24), ([SPRING_BARLEY, crop(GRASS_SEED, "03-20")], 0.17)],
)
def test_manure_loses_ammonium_by_method_and_cover(grown, share):
    assert nitrogen(field(*grown), spread("slurry", 10_000, method="deep_injection")).ammonia == pytest.approx(
        20 * share
    )


@pytest.mark.parametrize(
    ("soil_type", "groundwater", "under_grass", "under_crop"),
    [
        ("peat", "II", (0.06, 125), (0.17, 125)),
        ("river_clay", "VI", (0.11, 125), (0.33, 125)),
        ("river_clay", "VII", (0.11, 125), (0.33, 115)),
        ("loess", "VIII", (0.14, 80), (0.74, 50)),
        ("cover_sand", "IIIb", (0.1, 125), (0.28, 125)),
        ("cover_sand", "VI", (0.21, 125), (0.58, 70)),
        ("cover_sand", "VII", (0.27, 80), (0.74, 50)),
    ],
)
def test_leaching_and_the_target_follow_soil_and_crop(soil_type, groundwater, under_grass, under_crop):
    for grown, expected in ((OLD_SWARD, under_grass), (SPRING_BARLEY, under_crop)):
        found = nitrogen(field(grown, soil={"soil_type": soil_type, "groundwater_class": groundwater}))
        assert (found.nitrate / found.surplus, found.target) == pytest.approx(expected)


def test_clover_is_grass_for_leaching_and_not_for_the_target():
    found = nitrogen(
        field(SPRING_BARLEY, crop(3511, "08-10"), soil={"soil_type": "cover_sand", "groundwater_class": "VII"})
    )
    assert (found.nitrate / found.surplus, found.target) == pytest.approx((0.27, 50))


def test_a_deficit_leaches_nothing():
    found = nitrogen(field(crop(BEET, "04-01", harvests=[{"date": "2026-10-14"}])))
    assert (found.surplus < 0, found.nitrate) == (True, 0)


@pytest.mark.parametrize(
    ("grown", "balance"),
    [
        ([], -BREAKDOWN),
        ([crop(WHEAT, "2025-10-01", "08-01")], 1640 + 990 - BREAKDOWN),
        ([crop(WHEAT, "2025-10-01", "08-01", residues="removed")], 1640 - BREAKDOWN),
        ([SPRING_BARLEY, crop(WHEAT, "10-01", "2027-08-01", residues="left")], 1310 + 1640 - BREAKDOWN),
        ([SPRING_BARLEY, crop(GRASS_SEED, "12-01")], 1310 + 2300 - BREAKDOWN / 3),
    ],
)
def test_organic_matter_is_supply_less_breakdown(grown, balance):
    verdict = judge(field(*grown, soil=LEAN_SOIL), spread("solid", 10_000))
    assert verdict.fields["f1"].om_balance_kg_ha == pytest.approx(1000 + balance, abs=0.1)


@pytest.mark.parametrize(
    ("soil", "breakdown"),
    [
        ({"organic_matter_pct": 1, "soil_type": "loess"}, BREAKDOWN / 1.5 / 0.67935),
        ({"organic_matter_pct": 1, "soil_type": "peat"}, BREAKDOWN / 1.5 * 1.28200),
        # The estimate of 0.41 kg/l is raised to 0.5.
        ({"organic_matter_pct": 70, "soil_type": "cover_sand"}, 70 * 30_000 * 0.5 * 0.000271944 * 0.773782),
        ({"organic_matter_pct": 20}, 3500),
        ({"organic_matter_pct": 90}, 0),
    ],
)
def test_breakdown_uses_an_estimated_density_and_has_limits(soil, breakdown):
    assert judge(field(soil=soil)).fields["f1"].om_balance_kg_ha == pytest.approx(-breakdown, abs=0.1)


def test_the_farms_balances_are_weighted_by_area():
    other = field(OLD_SWARD, id="f2", area_ha=30, deposition_kg_n_ha=40, soil=LEAN_SOIL)
    totals = judge([field(soil=LEAN_SOIL | {"groundwater_class": "VII"}), other]).farm
    assert (totals.n_balance_kg_ha.supply, totals.n_balance_kg_ha.target) == (35, 122.5)
    assert totals.om_balance_kg_ha == pytest.approx((-BREAKDOWN + 3 * (3975 - BREAKDOWN / 3)) / 4, abs=0.1)
