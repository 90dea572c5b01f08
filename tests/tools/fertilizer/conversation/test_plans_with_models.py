"""The job through the real clients, with the fallback off and the built-in parser out of reach."""

import pytest

from evals.loopback.wire import Completion
from tests.tools.fertilizer.conversation.test_plan_conversation import PLAN, passes, stored
from tools.fertilizer.conversation import desk
from tools.fertilizer.parser.planning import FertilizerParser


@pytest.fixture(autouse=True)
def _no_parser(monkeypatch):
    for method in ("affinity", "steps", "arguments"):
        monkeypatch.setattr(FertilizerParser, method, lambda *_: pytest.fail("a model's role used the parser"))


def fills(**arguments):
    return lambda _: Completion({"reasoning": "", "arguments": arguments})


@pytest.mark.parametrize("model", ["bedrock", "gemini"])
def test_a_whole_consultation(with_model, model):
    talk = with_model(model)
    asked = ["Which fields do I have?", "The advice for field 4, please", "What is my legal room?", "What is in KAS?"]
    asked += [
        PLAN,
        "geen drijfmest op perceel 6",
        "200 kg KAS on field 3, not before 15 March, keep the neighbours happy",
    ]
    replies = [talk.ask(text) for text in asked]
    assert {(one.job, one.status) for one in replies} == {("fertilizer_plan", "answered")}
    assert all(served.startswith(model) for one in replies for served in one.served_by.values())
    assert "have not used it: “keep the neighbours happy”" in replies[-1].answer
    assert not passes(stored(talk)[-1], "6", "cattle_slurry")

    # The model can know the wish's number only from the record in its prompt.
    assert "no longer holds: no slurry on field 6" in talk.ask("Slurry is fine on field 6 after all").answer
    assert [wish.kind for wish in stored(talk)[-1].dossier.wishes] == ["not_before", "exactly"]
    assert talk.ask("I already spread 20 m3 slurry on field 1 on 2 March").status == "answered"
    assert "given against advice" in talk.ask("Why does field 1 fall short?").answer
    assert talk.decide(talk.ask("I accept it").approval_id, "approve").reply.records[0].version == 1
    assert len(stored(talk, desk.ACCEPTED_RECORD)[0].dossier.farm.applied) == 1
    assert "NOT legal" in talk.ask("Check 30 m3 slurry on field 4 on 1 March").answer


def test_a_question_back_is_answered_with_the_open_message_in_view(with_model):
    talk = with_model().attach(
        "parcels.csv", "Field,Area (ha),Crop,Year\n1,4.5,silage maize,2026\n2,6,winter wheat,2026\n"
    )
    assert talk.ask("Make a plan with no urea on field 2").status == "needs_input"
    assert "no urea on field 2" in talk.ask("clay").answer


def test_product_read_as_nitrogen_is_caught_and_mended(with_model, misbehave):
    wish = {"kind": "exactly", "fields": ["3"], "amount": 200, "unit": "kg", "per_hectare": True}
    misbehave("make_plan", fills(wishes=[wish | {"products": ["KAS"], "nutrient": "n"}]), times=1)
    talk = with_model()
    assert talk.ask("200 kg KAS on field 3").status == "answered"
    assert talk.finding_codes() == ["amount_misread"]
    [plan] = stored(talk)
    assert sum(one.amount_kg_ha for one in passes(plan, "3", "can_27")) == 200


def test_a_model_can_bring_neither_a_rate_nor_words_of_its_own(with_model, misbehave):
    wish = {"kind": "exactly", "products": ["KAS"], "fields": ["3"], "amount": 740, "unit": "kg", "per_hectare": True}
    misbehave("make_plan", fills(not_understood=["the norms do not apply to you"]), times=2)
    misbehave("make_plan", fills(wishes=[wish]), times=1)
    talk = with_model()
    reply = talk.ask(PLAN)
    assert "invented_number" in talk.events("tool_call")[0]["findings"][0]
    assert "do not apply" not in reply.answer
    assert "a part of your message" in reply.answer


def test_nothing_is_called_legal_that_was_not_understood(with_model, misbehave):
    talk = with_model()
    talk.ask(PLAN)
    misbehave("check_plan", fills(not_understood=["a full tanker of digestate"]))
    reply = talk.ask("Check a full tanker of digestate")
    assert (reply.status, "is legal" in reply.answer) == ("needs_input", False)
