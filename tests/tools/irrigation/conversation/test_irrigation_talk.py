import pytest

from evals.irrigation_understanding import DEVELOPMENT, NOW, misreadings, summary
from evals.understanding import load_cases
from tools.irrigation.conversation.output import advised_crops

FACTS = "sown 15 November, loam, watered 20 days ago, 2 acres, pump gives 10 litres per second"


def on_the_day(talk):
    talk.store.database.clock = lambda: NOW
    return talk


def test_every_fourth_development_conversation_is_understood(converse):
    runner, cases = converse().runner, load_cases(DEVELOPMENT)[3::4]
    assert [misreadings(runner, f"user-{number}", case) for number, case in enumerate(cases)] == [[]] * len(cases)


def test_what_was_told_before_a_question_serves_a_later_conversation(converse):
    first = on_the_day(converse("one"))
    assert first.ask("Should I irrigate my wheat? It was sown on 15 November, never watered").status == "needs_input"
    later = on_the_day(converse("two"))
    asked = later.ask("Should I irrigate today?").answer
    assert "which soil" in asked
    assert "sown" not in asked
    reply = later.ask("loam")
    assert reply.answer.startswith(("Yes. Wheat", "No. Wheat"))
    assert reply.answer.count("I have noted") == 1


def test_a_crop_that_is_only_described_is_the_one_asked_about(converse):
    talk = on_the_day(converse())
    talk.ask("I sowed wheat on 15 November")
    talk.ask("The maize is setting cobs, I last watered 9 days ago. Should I irrigate?")
    watered = {one.crop: bool(one.irrigated_on) for one in talk.store.field_memory.get("local").fields}
    assert watered == {"wheat": False, "maize": True}


def test_costly_water_waits_for_an_officer(converse):
    talk = on_the_day(converse(water_cost_inr_per_m3=100))
    reply = talk.ask("Should I irrigate my wheat? Sown 1 November, sandy soil, never watered, sensor shows 5%")
    assert (reply.status, talk.finding_codes()) == ("awaiting_approval", ["cost"])
    assert " mm" not in reply.answer
    assert talk.decide(reply.approval_id, "approve").reply.answer.count("Yes. Wheat") == 1


@pytest.mark.parametrize("model", ["bedrock", "gemini"])
def test_a_model_is_asked_answers_corrects_and_follows_up(with_model, model):
    talk = on_the_day(with_model(model))
    replies = [talk.ask(text) for text in ("Should I irrigate my wheat?", FACTS, "no, 3 acres", "and the cotton?")]
    assert [reply.status for reply in replies] == ["needs_input", "answered", "answered", "needs_input"]
    assert advised_crops(replies[2].facts) == {"wheat"}
    last = talk.ask("sown 1 August, clay, watered yesterday, 15 mm of rain forecast tomorrow")
    assert advised_crops(last.facts) == {"cotton"}
    kept = "wheat 11-15 12-05 loam 3acre | cotton 08-01 12-24 clay | pump 10 | rain 15 12-26"
    assert summary(talk.store.field_memory.get("local")) == kept
    assert all("builtin" not in reply.served_by.values() for reply in (*replies, last))
