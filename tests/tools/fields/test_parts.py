"""Measures that are told in parts. The sentences are model-written."""

import pytest

from evals.loopback.wire import Completion
from state.graph_state import Context
from tests.tools.fields.farmer import TODAY, Farmer

ACRE_HA, BIHAR_BIGHA_HA = 0.404686, 0.252929


@pytest.mark.parametrize(
    ("text", "areas_ha"),
    [
        ("I have 1 acre 20 guntha of wheat and 2 acres 4 kanal of mustard", [1.5 * ACRE_HA, 2.5 * ACRE_HA]),
        ("I have 1 acre and 20 guntha of wheat", [1.5 * ACRE_HA]),
        ("I have wheat on 2 acres and 4 kanal of mustard", [2 * ACRE_HA, 0.5 * ACRE_HA]),
        ("mere paas 2 acre 4 kanal 10 marla gehu hai", [2.5625 * ACRE_HA]),
        ("मेरे 3 बीघा 5 बिस्वा में गेहूं है", [3.25 * BIHAR_BIGHA_HA]),
        ("I grow 1 hectare 20 are of maize", [1.2]),
        ("I have 2 and a half acres of wheat and 1 acre and a half of maize", [2.5 * ACRE_HA, 1.5 * ACRE_HA]),
        ("mere paas sadhe 3 bigha gehu hai", [3.5 * BIHAR_BIGHA_HA]),
        ("mere paas sawa do acre dhan hai", [2.25 * ACRE_HA]),
        ("पौने दो एकड़ में सरसों भी है", [1.75 * ACRE_HA]),
        ("I grow wheat. I have 3 fields and 2 are dry", [0]),
    ],
)
def test_an_areas_parts_are_added(text, areas_ha):
    fields = Farmer("I am from Patna", text).memory.fields
    assert [field.area_ha or 0 for field in fields] == pytest.approx(areas_ha, rel=1e-4)


def test_a_part_without_a_size_is_named_or_asked_about():
    for text, left_out in (("3 acres 5 katha", "5 katha"), ("1 hectare 2.5 acres", "2.5 acres")):
        assert f"I have not counted {left_out}," in Farmer(f"I have {text} of wheat").worded("en")
    farmer = Farmer("I have 1 acre 5 biswa of wheat")
    assert (farmer.memory.fields[0].area_ha, "In which state" in farmer.worded("en")) == (None, True)
    farmer.says("1 acre 5 bigha hota hai")
    assert farmer.memory.fields[0].area_ha == pytest.approx(1.05 * ACRE_HA)
    assert "not counted" not in farmer.tells({"crop": "rice"}, not_counted=["words that nobody wrote"])


def test_amounts_and_lengths_of_time_are_added_too():
    farmer = Farmer(
        "my wheat is 1 month 10 days old",
        "I sprayed 1 litre 200 ml chlorpyrifos on 1 acre 20 guntha of wheat 2 weeks 3 days ago",
        "maine gehu me 1 mahine 5 din se pani nahi diya",
        "maine kal 15 litre 30 ml confidor dal ke chhidka",
    )
    (wheat,) = farmer.memory.fields
    spray, diluted = wheat.applications
    assert [(TODAY - day).days for day in (wheat.sown_on, spray.applied_on, wheat.irrigated_on)] == [40, 17, 35]
    assert spray.amount_per_ha == pytest.approx(1200 / (1.5 * ACRE_HA), rel=1e-4)
    said = diluted.amount_as_said
    assert (said.value, said.unit, said.per_value, said.per) == (30, "ml", 15, "litre")


@pytest.mark.parametrize(
    ("area", "area_ha"),
    [({"value": 2, "plus": [{"value": 4, "unit": "kanal"}]}, 2.5 * ACRE_HA), ({"value": 2.5}, None)],
)
def test_a_model_copies_the_parts_and_may_not_add_them(with_model, misbehave, area, area_ha):
    told = {"fields": [{"crop": "wheat", "area": area | {"unit": "acre"}}]}
    misbehave("remember_farm", lambda _: Completion({"reasoning": "As told.", "arguments": told}))
    talk = with_model("bedrock")
    talk.runner.ask("t", "I sowed 2 acres 4 kanal of wheat", Context(user="asha", sample_data=False))
    kept = [field.area_ha for field in talk.store.field_memory.get("asha").fields]
    assert kept == pytest.approx([area_ha] if area_ha else [], rel=1e-4)
