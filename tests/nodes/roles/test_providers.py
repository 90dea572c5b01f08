"""The real client libraries against loopback servers that speak each provider's wire format."""

import json
import threading

import pytest

from evals.loopback.diligent import diligent
from evals.loopback.wire import Completion, HttpReply, error
from tests.synthetic import BARLEY, COSTLY, fact, quadratic, trial_csv
from tools.trials.parser.planning import TrialParser

pytestmark = pytest.mark.parametrize("model", ["bedrock", "gemini", "openai"])


def failures(talk):
    return [event["failure"].split()[0] for event in talk.events("model_call") if "failure" in event]


@pytest.fixture
def no_built_in_roles(monkeypatch):
    def refuse(*_):
        pytest.fail("a built-in role was used")

    for method in ("affinity", "steps", "arguments"):
        monkeypatch.setattr(TrialParser, method, refuse)
    monkeypatch.setattr("nodes.roles.routing.job_probabilities", refuse)


@pytest.mark.usefixtures("no_built_in_roles")
def test_a_conversation_across_restarts(with_model, model):
    first = with_model(model).ask(BARLEY)
    assert first.answer.startswith("This is what the data shows")
    assert (first.status, first.fallback_reason) == ("answered", None)
    assert {role: name.partition(":")[0] for role, name in first.served_by.items()} == dict.fromkeys(
        ("planner", "executor", "writer", "judge"), model
    )

    second = with_model(model).ask("en voor de potatoes?")
    assert second.language == "nl"
    assert "van 5,2 naar 6,5 verandert de opbrengst van potatoes" in second.answer
    assert with_model(model).ask("What is the yield at 120 kg nitrogen?").status == "needs_input"
    assert (
        "nitrogen at 120 kg/ha, a realistic figure for the yield of winter wheat"
        in with_model(model).ask("wheat").answer
    )

    held = with_model(model).ask(COSTLY)
    assert held.status == "awaiting_approval"
    assert "economic optimum" in with_model(model).decide(held.approval_id, "approve").reply.answer


@pytest.mark.usefixtures("no_built_in_roles")
def test_a_users_own_table_and_its_token_count(with_model, provider, model):
    talk = with_model(model).attach("trial.csv", trial_csv())
    reply = talk.ask("What is the yield if nitrogen goes from 50 to 150?")
    assert fact(reply, "realistic yield") == pytest.approx(quadratic(150), abs=0.15)
    read = sum(len(request.system + request.task) // 4 for request in provider.requests)
    assert read < reply.budget.tokens == sum(step.tokens for step in talk.steps()) < 1.2 * read


def test_each_role_calls_its_own_model(with_model, provider, model):
    with_model(model, planner_model=f"{model}:small", judge_model=f"{model}:other", writer_model=f"{model}:big").ask(
        BARLEY
    )
    called = {request.role: request.model for request in provider.requests}
    assert [called[role] for role in ("planner", "writer", "judge")] == ["small", "big", "other"]


def test_json_given_as_text_is_read(with_model, misbehave, model):
    misbehave("planner", lambda request: Completion(f"```json\n{json.dumps(diligent(request).content)}\n```"))
    talk = with_model(model)
    assert talk.ask(BARLEY).status == "answered"
    assert failures(talk) == []


FAULTS = {
    "throttled": ("throttled", 3, lambda request: error(request, 429, "slow down")),
    "down": ("unavailable", 3, lambda request: error(request, 503, "overloaded")),
    "denied": ("refused", 1, lambda request: error(request, 403, "key dummy-google-key dummy-secret-key is wrong")),
    "blocked": ("blocked", 1, lambda _: Completion("", "blocked")),
    # It parses, and would have been taken for whole.
    "cut off": ("truncated", 3, lambda request: Completion(diligent(request).content, "truncated")),
    "prose": ("malformed", 3, lambda _: Completion("Sure! Here is my plan.")),
    "wrong keys": ("malformed", 3, lambda _: Completion({"plan": ["look"]})),
    "unknown tool": (
        "malformed",
        3,
        lambda _: Completion({"reasoning": "", "job": "research", "steps": [{"tool": "shell", "goal": "x"}]}),
    ),
    "a proxy's page": ("malformed", 3, lambda _: HttpReply(200, "<html>Sign in</html>")),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_lasting_fault_fails_the_turn_when_the_fallback_is_off(with_model, provider, misbehave, model, name):
    fault, attempts, behaviour = FAULTS[name]
    misbehave("planner", behaviour)
    talk = with_model(model)
    reply = talk.ask(BARLEY)
    assert (reply.status, reply.facts) == ("failed", [])
    assert f": {fault} (" in reply.error
    # One request for each attempt: no library retries behind the gateway's back.
    assert failures(talk) == [fault] * attempts == [fault] * len(provider.requests)
    assert "dummy-" not in reply.model_dump_json() + str(talk.steps())


@pytest.mark.parametrize("name", ["throttled", "cut off", "prose"])
def test_a_passing_fault_is_tried_again(with_model, misbehave, model, name):
    misbehave("planner", FAULTS[name][2], times=2)
    talk = with_model(model)
    assert talk.ask(BARLEY).status == "answered"
    assert failures(talk) == [FAULTS[name][0]] * 2


def test_a_timeout(with_model, misbehave, model):
    over = threading.Event()
    misbehave("planner", lambda request: over.wait(60) and diligent(request))
    talk = with_model(model, model_timeout_s=1, model_attempts=1)
    try:
        assert talk.ask(BARLEY).status == "failed"
    finally:
        over.set()
    assert failures(talk) == ["timeout"]


def test_the_built_in_roles_stand_in_and_the_reply_says_so(with_model, provider, model):
    provider.behaviour = FAULTS["down"][2]
    reply = with_model(model, fallback=True).ask(BARLEY)
    assert reply.status == "answered"
    assert set(reply.served_by.values()) == {"builtin"}
    assert "unavailable" in reply.fallback_reason
    assert "built-in rules stood in" in reply.answer


def test_a_writer_that_invents_a_number_is_corrected(with_model, provider, misbehave, model):
    def invents(request):
        return Completion({"reasoning": "", "text": f"Expect 9.87 tonnes.\n{diligent(request).content['text']}"})

    misbehave("writer", invents, times=1)
    talk = with_model(model)
    reply = talk.ask(BARLEY)
    assert reply.status == "answered"
    assert "9.87" not in reply.model_dump_json()
    second_try = [request for request in provider.requests if request.role == "writer"][1]
    assert second_try.framed("finding") == [
        "unbacked_quantity: allowed: no quantity outside the statements; found: 9.87",
        "unbacked_unit: allowed: no unit outside the statements; found: tonnes",
    ]


def test_an_executor_that_invents_a_number_is_corrected(with_model, provider, misbehave, model):
    invented = {"dataset": "r1", "moves": [{"present": 5.2, "to": [6.8]}]}
    misbehave("yield_what_if", lambda _: Completion({"reasoning": "", "arguments": invented}), times=1)
    reply = with_model(model).ask(BARLEY)
    assert fact(reply, "asked") == 6.5
    second_try = [request for request in provider.requests if request.schema_name == "yield_what_if"][1]
    assert second_try.framed("finding")[0].startswith("invented_number")
