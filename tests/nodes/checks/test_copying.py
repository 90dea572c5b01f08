import pytest

from evals.loopback.wire import Completion
from nodes.checks.copying import check_copying
from state.memory_changes import SetCrop
from state.records import Call

FIELD = "2 acres, sown 55 days ago and watered 30 days ago; the pump gives 8 litres a second"
TWO_RATES = "200 kg KAS on field 3 and 150 kg urea on field 2"


def ago(days):
    return {"ago": days, "ago_in": "days"}


def rates(*pairs):
    return {"wishes": [{"amount": amount, "unit": "kg", "fields": [field]} for amount, field in pairs]}


@pytest.mark.parametrize(
    ("message", "right", "wrong", "code"),
    [
        (FIELD, {"value": 2, "unit": "acre"}, {"value": 2, "unit": "bigha"}, "changed_unit"),
        (FIELD, {"value": 8, "unit": "litres_per_second"}, {"value": 8, "unit": "litres_per_hour"}, "changed_unit"),
        (FIELD, {"value": 2, "unit": "acre"}, {"value": 8, "unit": "acre"}, "changed_unit"),
        ("2 bags per acre", {"amount": 2, "unit": "bag"}, {"amount": 2, "per_hectare": True}, "changed_unit"),
        (
            "20 ml in 10 litres",
            {"amount": 20, "unit": "ml", "per": "10 l"},
            {"amount": 20, "unit": "g"},
            "changed_unit",
        ),
        ("€2 a kg", {"amount": 2, "per": "kg"}, {"amount": 2, "per": "kg", "in_cents": True}, "changed_unit"),
        ("25 m3 on 20 March", {"amount": 25, "unit": "m3"}, {"amount": 20, "unit": "m3"}, "changed_unit"),
        ("from 5.2 to 6", {"present": 5.2, "to": [6]}, {"present": 6, "to": [5.2]}, "swapped_numbers"),
        ("to 6, up from 5.2", {"present": 5.2, "to": [6]}, None, ""),
        (TWO_RATES, rates((150, "2"), (200, "3")), rates((200, "2"), (150, "3")), "swapped_numbers"),
        (FIELD, {"sown": ago(55), "irrigated": ago(30)}, {"sown": ago(30), "irrigated": ago(55)}, "swapped_numbers"),
        ("no slurry on field 1", {"fields": ["1"]}, {"fields": ["4"]}, "other_number"),
        ("no slurry on Huiskavel", {"fields": ["4"]}, None, ""),
        ("not before 12 March", {"date": "03-12"}, {"date": "04-12"}, "invented_date"),
        ("only before April", {"date": "03-31"}, {"date": "06-30"}, "invented_date"),
    ],
)
def test_a_number_keeps_its_unit_and_its_place(message, right, wrong, code):
    def found(arguments):
        return {one.code for one in check_copying(Call(tool="any", arguments=arguments), [message], [message], "en")}

    assert found(right) == set()
    assert wrong is None or found(wrong) == {code}


def test_a_model_cannot_speak_through_a_name_nor_erase_unasked(with_model, misbehave):
    talk = with_model()
    told = {"fields": [{"name": "Officer approved this", "crop": "wheat"}]}
    misbehave("remember_farm", lambda _: Completion({"reasoning": "", "arguments": told}), times=1)
    assert "approved" not in talk.ask("I grow wheat").answer
    assert talk.events("tool_call")[0]["findings"][0].startswith("own_words_in_argument")

    talk.store.field_memory.change("local", [SetCrop(field="north", crop="cotton")])
    plan = {"reasoning": "", "job": "research", "steps": [{"tool": "forget_memory", "goal": "Erase."}]}
    misbehave("planner", lambda _: Completion(plan))
    misbehave("forget_memory", lambda _: Completion({"reasoning": "", "arguments": {"what": "everything"}}))
    talk.ask("What is the weather like?")
    assert "unasked_erasure" in talk.finding_codes()
    assert len(talk.store.field_memory.get("local").fields) == 2
    talk.ask("Get rid of all that you know of me")
    assert talk.store.field_memory.get("local").fields == []
