"""Warnings that are not doubts about a norm, and the wording of every notice."""

import re
from pathlib import Path

import pytest
import yaml

from state.statements import phrase
from tests.tools.fertilizer.verifier.farms import (
    BARLEY,
    BEET,
    DITCH,
    GRASS,
    GRASS_SEED,
    LEY,
    MAIZE,
    MUSTARD,
    OLD_SWARD,
    POTATO,
    SPRING_BARLEY,
    codes,
    crop,
    farm,
    field,
    judge,
    plan,
    product,
    spread,
    wording,
)
from tools.fertilizer import notices as notices_module
from tools.fertilizer.notices import grouped, with_source
from tools.fertilizer.verifier.verify import verify

MEADOW, ARABLE, POTATOES = field(OLD_SWARD), field(SPRING_BARLEY), field(crop(POTATO, "04-10", "09-15"))
ADVISED = MEADOW | {"advice_kg_ha": {"n": 200}}
RANGED = {"products": [product("can", min_rate_kg_ha=100, max_rate_kg_ha=400, stock_kg=3000)]}
ASSUMPTIONS = ["grazing", "nv_area", "protected_area", "phosphate_class", "soil_profile", "deposition", "crop_dates"]


def figures(verdict, code, nutrient=None):
    found = (one for one in verdict.warnings if one.code == code and one.nutrient == nutrient)
    return [(one.limit, one.actual, one.difference) for one in found]


@pytest.mark.parametrize(
    ("code", "land", "application", "more", "expected"),
    [
        ("rate_range", MEADOW, spread("can", 99), RANGED, (100, 99, -1)),
        ("rate_range", MEADOW, spread("can", 100), RANGED, None),
        ("rate_range", MEADOW, spread("can", 400), RANGED, None),
        ("rate_range", MEADOW, spread("can", 401), RANGED, (400, 401, 1)),
        ("rate_range", MEADOW, spread("can", 0), RANGED, None),
        ("rate_range", MEADOW, spread("slurry", 31_000), {}, (30_000, 31_000, 1000)),
        ("stock", MEADOW, spread("can", 300), RANGED, None),
        ("stock", MEADOW, spread("can", 301), RANGED, (3000, 3010, 10)),
        ("stock", MEADOW, spread("can", 200), RANGED | {"applied": [spread("can", 200)]}, (3000, 4000, 1000)),
        ("nitrogen_surplus", MEADOW, spread("renure", 1054), {}, None),
        ("nitrogen_surplus", MEADOW, spread("renure", 1060), {}, (125, 126, 1)),
        (
            "organic_matter",
            field(soil={"organic_matter_pct": 20}),
            spread("solid", 34_000, "07-01", "incorporation_one_pass"),
            {},
            (0, -100, -100),
        ),
        (
            "organic_matter",
            field(soil={"organic_matter_pct": 20}),
            spread("solid", 35_000, "07-01", "incorporation_one_pass"),
            {},
            None,
        ),
        ("ammonia_loss", MEADOW, spread("can", 100), {"products": [product("can", nh3_factor=0.31)]}, (30, 31, 1)),
        ("ammonia_loss", MEADOW, spread("can", 100), {"products": [product("can", nh3_factor=0.29)]}, None),
        ("chloride", POTATOES, spread("can", 100), {"products": [product("can", cl_g_kg=51)]}, (50, 51, 1)),
        ("chloride", POTATOES, spread("can", 100), {"products": [product("can", cl_g_kg=50)]}, None),
        ("chloride", MEADOW, spread("can", 100), {"products": [product("can", cl_g_kg=450)]}, None),
        ("slurry_total", ARABLE, spread("slurry", 20_000), {}, None),
        ("slurry_total", ARABLE, spread("slurry", 21_000), {}, (20_000, 21_000, 1000)),
    ],
)
def test_a_warning_starts_at_its_limit_and_leaves_the_plan_legal(code, land, application, more, expected):
    roomy = MEADOW | {"id": "roomy", "area_ha": 50}
    verdict = judge([land] if code == "nitrogen_surplus" else [land, roomy], application, **more)
    assert (figures(verdict, code), verdict.legal) == ([expected] if expected else [], True)


@pytest.mark.parametrize(
    ("n_kg_ha", "below", "above"),
    [(179, [(200, 179, -21)], []), (180, [], []), (250, [], []), (251, [], [(200, 251, 51)])],
)
def test_a_dose_is_set_against_its_advice(n_kg_ha, below, above):
    verdict = judge(ADVISED, spread("can", 4 * n_kg_ha))
    assert (figures(verdict, "below_advice", "n"), figures(verdict, "above_advice", "n")) == (below, above)


def test_no_dose_is_above_an_advice_that_is_unknown():
    outside_the_scheme = field(crop(2743, "04-01"), advice_kg_ha={"n": 100})
    assert "above_advice" not in codes(judge(outside_the_scheme, spread("tsp", 120)).warnings)


def test_gypsum_does_not_meet_lime_advice():
    gypsum = product("x", manure_code=115, cao_g_kg=320)
    verdict = judge(MEADOW | {"advice_kg_ha": {"cao": 640}}, spread("x", 2000), products=[gypsum])
    assert figures(verdict, "below_advice", "cao") == [(640, 0, -640)]


@pytest.mark.parametrize(
    ("code", "land", "more", "warned"),
    [
        ("field_conditions", MEADOW, {}, True),
        ("pasture_manure", MEADOW, {"grazing": True}, True),
        ("pasture_manure", MEADOW, {"grazing": True, "pasture_manure_p2o5_kg": 0}, False),
        ("pasture_manure", MEADOW, {}, False),
        ("no_harvest", field(crop(BARLEY, "03-01", harvests=[{"date": "2027-08-01"}])), {}, True),
        ("no_harvest", field(crop(BARLEY, "03-01", harvests=[{"date": "2026-08-01"}])), {}, False),
        ("no_advice", field(crop(2743, "04-01")), {}, True),
        ("no_advice", field(crop(DITCH, "04-01")), {}, False),
        ("advice_unmeasured", ARABLE, {}, True),
        ("advice_unmeasured", field(SPRING_BARLEY, soil={"ph_cacl2": 7, "clay_pct": 20}), {}, False),
        ("old_soil_sample", field(OLD_SWARD, soil={"sampled_on": "2022-05-14"}), {}, True),
        ("old_soil_sample", field(OLD_SWARD, soil={"sampled_on": "2022-05-15"}), {}, False),
        ("assumed_nv_area", MEADOW | {"assumed": ["nv_area"]}, {}, True),
    ],
)
def test_what_the_data_lacks_is_said(code, land, more, warned):
    assert (code in codes(judge(land, **more).warnings)) == warned


@pytest.mark.parametrize(
    ("code", "ph", "locked_up"),
    [(BEET, 7, ["mn"]), (BARLEY, 7.5, ["mn"]), (MAIZE, 7, ["zn"]), (BEET, 6.9, []), (GRASS, 8, [])],
)
def test_a_high_ph_locks_up_a_trace_element(code, ph, locked_up):
    verdict = judge(field(crop(code, "04-01"), soil={"ph_cacl2": ph}))
    assert [one.nutrient for one in verdict.warnings if one.code == "high_ph"] == locked_up


@pytest.fixture(scope="module")
def troubled():
    """Farms that between them bring out every notice."""
    sand = {"region": "sand_north"}
    fields = [
        POTATOES | {"assumed": ASSUMPTIONS, "soil": POTATOES["soil"] | {"ph_cacl2": 7.5, "sampled_on": "2015-01-01"}},
        field(OLD_SWARD, id="strip", buffer_strip=True),
        field(crop(LEY, "2024-03-01", "08-01"), crop(LEY, "08-10"), id="resown"),
        field(crop(GRASS, "2020-09-01", "04-01"), crop(GRASS, "04-10"), id="early", **sand),
        field(crop(MAIZE, "2025-04-25", "2025-10-01"), crop(MUSTARD, "04-01"), id="maize", **sand),
        field(crop(BEET, "2025-04-01", "2025-10-01"), SPRING_BARLEY, crop(2749, "08-10"), id="beet", **sand),
        field(SPRING_BARLEY, id="new", groundwater_protection=True, **sand),
        field(crop(GRASS_SEED, "2025-09-01"), id="seed"),
    ]
    given = [spread("slurry", 900_000, "01-05", "broadcast"), spread("can", 500), spread("can", 50, field="strip")]
    given += [
        spread("renure", 100),
        spread("renure", 90_000, "07-01", field="seed"),
        spread("slurry", 5e6, method="spray"),
    ]
    products = [product("can", cl_g_kg=60, stock_kg=1, nh4_n_g_kg=300)]
    late = field(crop(MUSTARD, "2024-10-10", "2025-03-01"), **sand)
    farms = [
        (farm(*fields, products=products, organic=True, grazing=True, derogation=True), given),
        (farm(late, year=2025, derogation=True), [spread("tsp", 100, "2025-04-01")]),
        (farm(MEADOW, year=2027), []),
    ]
    return [(one, verify(one, plan(one, *applications))) for one, applications in farms]


@pytest.mark.parametrize("language", ["nl", "en"])
def test_every_notice_can_be_worded_with_its_source(troubled, language):
    word, keys = wording(language), set()
    for given, verdict in troubled:
        notices = [*verdict.violations, *verdict.warnings]
        keys |= {one.said.key for one in notices}
        for said in [*(with_source(given, one) for one in notices), *grouped(given, notices)]:
            assert re.fullmatch(r"[A-Z][^{}]{20,}\.", word(said))
    verdict_messages = Path(notices_module.__file__).with_name("messages") / "verdict" / f"{language}.yaml"
    known = set(yaml.safe_load(verdict_messages.read_text(encoding="utf-8")))
    assert keys == {key for key in known if key.startswith(("fertilizer.violation.", "fertilizer.warning."))}


def test_a_violation_in_json_has_its_figures_and_source():
    result = judge(ARABLE, spread("can", 400), spread("can", 1, "12-01"), spread("can", 1, "12-02")).as_json(
        wording("en")
    )
    assert (result["legal"], result["violations"]) == (False, ["spreading_period", "workable_n"])
    assert result["violation_details"][0] == {
        "code": "workable_n",
        "message": "The farm uses 1005 kg N of workable nitrogen, which is 205 kg N above its norm of 800 kg N.",
        "limit": 800,
        "actual": 1005,
        "difference": 205,
        "unit": "kg",
        "source": wording("en")(phrase("fertilizer.source.workable_n")),
    }


def test_fields_that_share_a_warning_get_one_sentence_with_the_worst_figures():
    given = farm(*(ADVISED | {"id": name} for name in "abc"))
    verdict = verify(given, plan(given, spread("can", 400, field="a"), spread("can", 600, field="c")))
    [said] = grouped(given, [one for one in verdict.warnings if one.code == "below_advice" and one.nutrient == "n"])
    assert re.fullmatch(r"Field b: nitrogen \(N\) .*\b0 kg/ha.* 200 kg/ha\..* fields a and c\.", wording("en")(said))
