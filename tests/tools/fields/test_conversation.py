"""Field memory through the real graph."""

import re
from pathlib import Path

import pytest

from evals.loopback.wire import Completion
from state.field_memory import FieldMemory
from state.graph_state import Context
from state.memory_changes import ForgetAll, SetCrop

SOWED = "I sowed 2 acres of wheat 20 days ago"
SHOW = "What do you know about me?"


def ask(talk, thread, text, user="asha"):
    return talk.runner.ask(thread, text, Context(user=user, sample_data=False))


@pytest.mark.parametrize("model", ["bedrock", "gemini"])
def test_what_is_told_is_kept_corrected_shown_and_erased(with_model, provider, model):
    talk = with_model(model)
    assert "Wheat: 2 acres (0.81 ha); sown on" in ask(talk, "first", SOWED).answer
    assert "Wheat: 3 acres (1.21 ha)" in ask(talk, "first", "No, it was 3 acres").answer
    shown = ask(talk, "second", SHOW)
    assert (shown.status, "3 acres" in shown.answer) == ("answered", True)
    assert "builtin" not in shown.served_by.values()

    provider.requests.clear()
    assert "nothing about your farm" in ask(talk, "third", SHOW, user="bala").answer
    assert not any("wheat" in request.task.lower() or "Field memory" in request.task for request in provider.requests)

    assert "erased all" in ask(talk, "second", "Forget everything about me").answer
    assert talk.store.field_memory.get("asha") == FieldMemory()
    assert talk.store.field_memory.get("bala").language == "en"


def test_a_later_step_of_the_turn_sees_what_was_just_told(converse):
    answer = ask(converse(), "t", "I grow 2 acres of wheat. What do you know about me?").answer
    assert answer.count("Wheat: 2 acres") == 2


def test_what_is_told_in_a_held_turn_is_kept_at_once_and_not_again_on_release(converse):
    talk = converse()
    held = ask(talk, "t", f"{SOWED}. I want to talk to an officer.")
    assert held.status == "awaiting_approval"
    assert talk.store.field_memory.get("asha").fields[0].crop == "wheat"
    talk.store.field_memory.change("asha", [ForgetAll(forget="all")])
    assert "2 acres" in talk.decide(held.approval_id, "approve").reply.answer
    assert talk.store.field_memory.get("asha") == FieldMemory()


def test_an_erasure_that_the_judge_rejects_is_not_carried_out(with_model, misbehave):
    talk = with_model()
    talk.store.field_memory.change("asha", [SetCrop(field="wheat", crop="wheat")])
    fault = {"check": "answers_question", "blame": "result", "detail": "nobody asked to erase"}
    misbehave("judge", lambda _: Completion({"reasoning": "", "faults": [fault]}))
    assert ask(talk, "t", "Forget everything the dealer said").status == "awaiting_approval"
    assert talk.store.field_memory.get("asha").fields


def test_a_model_cannot_store_a_number_of_its_own(with_model, misbehave):
    talk = with_model()
    converted = {"fields": [{"crop": "wheat", "area": {"value": 0.81, "unit": "hectare"}}]}
    misbehave("remember_farm", lambda _: Completion({"reasoning": "", "arguments": converted}), times=1)
    ask(talk, "t", SOWED)
    assert talk.store.field_memory.get("asha").fields[0].area_as_said.unit == "acre"


def test_the_language_carries_over_and_a_wish_stands_until_changed(converse):
    talk = converse()
    ask(talk, "a", "मैंने दो एकड़ में गेहूं बोया")
    assert ask(talk, "b", "7").language == "hi"
    assert ask(talk, "c", SHOW, user="bala").answer.startswith("I keep nothing about your farm.")
    assert ask(talk, "b", "Antwoord in het Tamil").language == "ta"
    assert ask(talk, "d", SHOW).language == "ta"
    assert ask(talk, "d", "Answer in the language I write").language == "en"


def test_the_manuals_examples_work_across_conversations(converse):
    page = (Path(__file__).parents[3] / "docs" / "field-memory.md").read_text(encoding="utf-8")
    talk, kept = converse(), []
    for number, message in enumerate(re.findall(r'\| "([^"]*)" \|\n', page)):
        assert ask(talk, f"t{number // 2}", message).status == "answered", message
        kept.append(talk.store.field_memory.get("asha").outline())
    # Only showing leaves the memory as it was.
    assert [index for index in range(1, len(kept)) if kept[index] == kept[index - 1]] == [7]
    assert (len(kept), kept[-1]) == (13, {})
