from datetime import date
from pathlib import Path

import pytest

from nodes.roles.schema import wire_schema
from tests.tools.fields.farmer import TODAY, Farmer
from tools.fields import units
from tools.fields.applications import MOST_APPLICATIONS
from tools.fields.days import Day, resolve
from tools.fields.seasons import MOST_FIELDS
from tools.fields.tools import TOOLS
from tools.glossary.lookup import glossary
from tools.language.lexicons import lexicons
from tools.spec import BadArguments

YESTERDAY = {"named": "yesterday"}
THREE_BIGHA = {"crop": "wheat", "area": {"value": 3, "unit": "bigha"}}


def spray(product="coragen", crop="rice", **more):
    return {"crop": crop, "applications": [{"product": product, **more}]}


@pytest.mark.parametrize(
    ("said", "day"),
    [
        ({"day": 15, "month": "November"}, date(2026, 11, 15)),
        ({"day": 25, "month": "12"}, TODAY),
        ({"day": 26, "month": "december"}, date(2025, 12, 26)),
        ({"day": 29, "month": "february"}, date(2024, 2, 29)),
        ({"day": 31}, date(2026, 10, 31)),
        ({"day": 3, "month": "1", "year": 27}, date(2027, 1, 3)),
        ({"ago": 20, "ago_in": "days"}, date(2026, 12, 5)),
        ({"ago_in": "weeks"}, date(2026, 12, 18)),
        ({"named": "friday"}, date(2026, 12, 18)),
        ({"named": "day_before_yesterday"}, date(2026, 12, 23)),
        ({"day": 31, "month": "november"}, None),
        ({"day": 1, "month": "13"}, None),
        ({"month": "november"}, None),
        ({"ago": 1e12, "ago_in": "days"}, None),
    ],
)
def test_a_day_is_the_latest_that_fits(said, day):
    assert resolve(Day(**said), TODAY) == day


@pytest.mark.parametrize(
    ("product", "amount", "per_ha"),
    [
        ("coragen", {"value": 60, "unit": "ml", "per": "acre"}, (148.26, "ml")),
        ("coragen", {"value": 0.3, "unit": "litre", "per": "hectare", "per_value": 2}, (150, "ml")),
        ("urea", {"unit": "bag", "per": "hectare"}, (45_000, "g")),
        ("DAP", {"value": 2, "unit": "bag", "per": "field"}, (25_000, "g")),
        ("coragen", {"value": 6, "unit": "ml", "per": "pump"}, (None, None)),
        ("coragen", {"value": 60, "unit": "ml"}, (None, None)),
        ("zorbex", {"unit": "bag", "per": "acre"}, (None, None)),
    ],
)
def test_an_amount_is_converted_or_said_not_to_be(product, amount, per_ha):
    farmer = Farmer()
    told = farmer.tells(spray(product, amount=amount) | {"area": {"value": 4, "unit": "hectare"}})
    kept = farmer.memory.fields[0].applications[0]
    assert (kept.amount_per_ha and round(kept.amount_per_ha, 2), kept.unit) == per_ha
    assert ("amount per hectare not known" in told) == (per_ha[0] is None)


def test_all_that_is_stored_is_read_back_in_every_language():
    farmer = Farmer()
    field = spray(amount={"value": 60, "unit": "ml", "per": "acre"}, applied=YESTERDAY)
    field |= {"name": "canal plot", "area": {"value": 2, "unit": "acre"}, "sown": {"day": 15, "month": "november"}}
    lines = [
        "- Place: Patna; Bihar",
        "- Sprayer tank: 16 litres",
        "- Language: Hindi, as you asked",
        "- Canal plot (rice): 2 acres (0.81 ha); sown on 15 November 2026",
        "- Canal plot (rice): coragen applied; 60 ml per acre (148 ml per ha); on 24 December 2026",
    ]
    assert farmer.tells(field, district="Patna", pump_litres=16, language="hi").splitlines()[1:] == lines
    assert farmer.call("show_memory").splitlines()[1:] == lines
    for language in lexicons():
        assert all(shown in farmer.worded(language) for shown in ("plot", "coragen", "148", "81", "16"))


@pytest.mark.parametrize(
    ("region", "question", "answer", "area_ha"),
    [
        ("", "In which state or district", {"district": "Patna"}, 0.758787),
        ("Uttar Pradesh", "that of the east or that of the west", {"bigha_kind": "west"}, 0.189522),
        ("Rajasthan", "the pucca bigha or the kachcha bigha", {"bigha_kind": "kachcha"}, 0.485622),
        ("Punjab", "How many bigha make an acre", {"bighas_per_acre": 5}, 0.2428116),
        ("Kerala", "How many bigha make an acre", {"bighas_per_acre": 3}, 0.404686),
    ],
)
def test_a_bigha_is_never_guessed(region, question, answer, area_ha):
    farmer = Farmer()
    assert question in farmer.tells(THREE_BIGHA, region=region)
    assert (farmer.memory.fields[0].crop, farmer.memory.fields[0].area_ha) == ("wheat", None)
    assert "I have taken a bigha as" in farmer.tells(**answer)
    assert farmer.memory.fields[0].area_ha == pytest.approx(area_ha)


def test_a_move_to_another_state_takes_the_old_bigha_and_district_away():
    farmer = Farmer()
    farmer.tells(THREE_BIGHA, district="Meerut", bighas_per_acre=5)
    assert "more than one bigha" in farmer.tells(region="Rajasthan")
    assert (farmer.memory.district, farmer.memory.fields[0].area_ha) == ("", None)


def test_the_bigha_table_names_regions_of_the_glossary():
    lines = Path(units.__file__).with_name("units.csv").read_text(encoding="utf-8").splitlines()
    regions = {line.split(",")[1] for line in lines if line.startswith("bigha,")}
    assert "bihar" in regions
    assert regions <= glossary().entries.keys()


def test_an_unlisted_place_and_crop_are_kept_as_said():
    farmer = Farmer()
    assert "In which state is Zorapur?" in farmer.tells({"crop": "snake fruit"}, district="Zorapur")
    farmer.tells(region="Bihar")
    assert farmer.summary() == "Zorapur bihar | snake fruit"


def test_a_plan_or_an_impossible_day_is_no_record():
    farmer = Farmer()
    assert "26 December 2026 is still to come" in farmer.tells({"crop": "wheat", "sown": {"named": "tomorrow"}})
    assert farmer.summary() == ""
    assert "still to come" in farmer.tells(spray(applied={"day": 2, "month": "1", "year": 2027}))
    assert "not a possible one" in farmer.tells({"crop": "rice", "sown": {"day": 31, "month": "june"}})
    assert farmer.summary() == "rice"


def test_an_application_told_again_counts_once_and_another_one_twice():
    farmer = Farmer()
    farmer.tells(spray(crop=""))
    farmer.tells(spray(applied=YESTERDAY))
    farmer.tells(spray("chlorantraniliprole", applied={"day": 24}, amount={"value": 60, "unit": "ml", "per": "acre"}))
    farmer.tells(spray())
    assert farmer.summary() == "rice [coragen 60 ml/acre 12-24]"
    farmer.tells(spray(applied={"day": 1}))
    farmer.tells(spray(times=2))
    assert len(farmer.memory.fields[0].applications) == 2
    farmer.tells(spray(again=True))
    assert len(farmer.memory.fields[0].applications) == 3


def test_a_new_sowing_starts_a_season_and_a_correction_does_not():
    farmer = Farmer()
    farmer.tells(spray(applied={"day": 1, "month": "august"}) | {"area": {"unit": "acre"}})
    farmer.tells(spray("DAP", applied={"day": 10, "month": "november"}))
    farmer.tells({"sown": {"day": 1, "month": "october"}}, correction=True)
    assert farmer.summary() == "rice 1 acre 10-01 [coragen 08-01] [DAP 11-10]"
    told = farmer.tells({"crop": "rice", "sown": {"day": 15, "month": "november"}})
    assert "no longer keep these earlier applications: coragen." in told
    assert farmer.summary() == "rice 1 acre 11-15 [DAP 11-10]"
    farmer.tells({"name": "paddy", "crop": "wheat"})
    assert farmer.summary() == "wheat 1 acre"


def test_an_unclear_field_is_asked_for_and_its_application_is_not_lost():
    farmer = Farmer("I grow wheat and rice")
    assert "Which field do you mean?" in farmer.tells(spray(crop="", applied=YESTERDAY) | {"area": {"unit": "acre"}})
    assert farmer.summary() == "wheat | rice | [coragen 12-24]"
    farmer.tells(spray(applied=YESTERDAY))
    assert farmer.summary() == "wheat | rice [coragen 12-24]"


def test_two_fields_of_one_crop_stay_two():
    farmer = Farmer()
    farmer.tells(*({"crop": "wheat", "area": {"value": acres, "unit": "acre"}} for acres in (2, 3)))
    assert farmer.summary() == "wheat 2 acre | 'wheat 2' wheat 3 acre"


def test_the_size_is_bounded_and_a_refused_message_changes_nothing():
    farmer = Farmer()
    farmer.tells(*({"name": f"plot {number}"} for number in range(MOST_FIELDS)))
    before = farmer.memory
    assert f"at most {MOST_FIELDS} fields" in farmer.tells({"name": "one more"}, pump_litres=16)
    too_many = {"name": "plot 1", "applications": [{"product": "urea", "times": MOST_APPLICATIONS + 1}]}
    assert f"at most {MOST_APPLICATIONS} applications" in farmer.tells(too_many)
    assert farmer.memory == before


def test_forgetting_asks_when_several_fit():
    farmer = Farmer()
    farmer.tells(spray(applied={"day": 1}), spray(applied=YESTERDAY), {"crop": "wheat"})
    before = farmer.memory
    assert "erased nothing" in farmer.call("forget_memory", what="application", product="coragen")
    assert "erased nothing" in farmer.call("forget_memory", what="field")
    assert "no such field" in farmer.call("forget_memory", what="field", field="cotton")
    with pytest.raises(BadArguments):
        farmer.call("forget_memory", what="everything", field="wheat")
    assert farmer.memory == before
    assert "24 December" in farmer.call("forget_memory", what="application", latest=True)
    assert farmer.summary() == "rice [coragen 12-01] | wheat"


def test_an_unspoken_language_is_declined():
    farmer = Farmer()
    assert "cannot answer in that language" in farmer.tells(language="fr")
    assert not farmer.memory.language


@pytest.mark.parametrize("tool", TOOLS, ids=lambda tool: tool.name)
def test_every_provider_accepts_the_arguments(tool):
    assert wire_schema(tool.arguments, {})["properties"].keys() == tool.arguments.model_fields.keys()
