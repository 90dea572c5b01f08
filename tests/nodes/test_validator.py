"""Rejected drafts and results go back, a bounded number of times, and then to a person."""

import dataclasses

import pytest

from evals.loopback.diligent import diligent
from evals.loopback.wire import Completion, error
from tests.synthetic import BARLEY, fact
from tools.registry import Registry, installed


def writes(prose):
    return lambda request: Completion({"reasoning": "", "text": f"{prose}\n{diligent(request).content['text']}"})


def calls(arguments):
    return lambda _: Completion({"reasoning": "", "arguments": arguments})


def with_yield_job(change):
    jobs = (change(job) if job.name == "yield_what_if" else job for job in installed().all_jobs)
    return Registry(tuple(jobs))


def with_what_if_tool(run):
    def replaced(tool):
        return (
            dataclasses.replace(tool, run=lambda *given: run(tool.run(*given)))
            if tool.name == "yield_what_if"
            else tool
        )

    return with_yield_job(lambda job: dataclasses.replace(job, tools=list(map(replaced, job.tools))))


def test_a_writer_that_keeps_inventing_ends_with_a_person(with_model, misbehave):
    misbehave("writer", writes("Apply 987 kg."))
    talk = with_model()
    reply = talk.ask(BARLEY)
    assert reply.status == "awaiting_approval"
    assert "987 kg" not in reply.model_dump_json()
    assert talk.nodes()[4:] == ["writer", "validator"] * 3 + ["open_review", "validator", "deliver"]

    refused = talk.decide(reply.approval_id, "approve")
    assert (refused.reply, refused.findings[0].code) == (None, "unbacked_quantity")
    assert talk.decide(reply.approval_id, "edit", text="Liming should help a little.").reply.status == "answered"


def test_the_judges_finding_goes_back_to_the_writer(with_model, provider, misbehave):
    misbehave("writer", writes("Liming is sure to pay."), times=1)
    talk = with_model()
    assert "sure to pay" not in talk.ask(BARLEY).answer
    assert talk.finding_codes() == ["judge_agrees_with_statements"]
    assert "sure to pay" in [r for r in provider.requests if r.role == "writer"][1].framed("rejected_draft")[0]


def test_the_built_in_judge_stops_a_promise(with_model, misbehave):
    misbehave("writer", writes("A gain is guaranteed."), times=1)
    talk = with_model(judge_model="builtin")
    assert "guaranteed" not in talk.ask(BARLEY).answer
    assert talk.finding_codes() == ["judge_follows_from_evidence"]


@pytest.mark.parametrize("fallback", [True, False])
def test_prose_that_its_judge_could_not_read_is_discarded(with_model, misbehave, fallback):
    misbehave("judge", lambda request: error(request, 503, "down"))
    reply = with_model(fallback=fallback).ask(BARLEY)
    assert "This is what the data shows" not in reply.answer
    assert reply.status == ("answered" if fallback else "failed")


def test_a_result_for_another_crop_goes_back_to_the_planner(with_model, provider, misbehave):
    misbehave("scout_trial", calls({"crop": "potatoes", "factors": [{"name": "soil pH"}]}), times=1)
    talk = with_model()
    assert "yield of spring barley" in talk.ask(BARLEY).answer
    second_plan = [request for request in provider.requests if request.role == "planner"][1]
    assert second_plan.framed("finding") == ["other_crop: allowed: barley; found: potatoes"]


def test_a_model_cannot_grant_itself_extrapolation(with_model, provider, misbehave):
    misbehave("yield_what_if", calls({"dataset": "r2", "moves": [{"to": [9]}], "allow_extrapolation": True}))
    misbehave("yield_what_if", calls({"dataset": "r1", "moves": [{"to": [9]}], "allow_extrapolation": True}), times=1)
    talk = with_model()
    reply = talk.ask("barley yield at pH 9")
    assert talk.finding_codes()[0] == "unasked_extrapolation"
    assert (reply.status, reply.facts) == ("awaiting_approval", [])
    assert talk.nodes().count("planner") == 3
    second_plan = [request for request in provider.requests if request.schema_name == "yield_what_if"][1]
    assert second_plan.framed("finding")[0].startswith("unasked_extrapolation")


def test_bad_arguments_go_back_to_the_executor(with_model, misbehave):
    misbehave("yield_what_if", calls({"dataset": "r7", "moves": [{"to": [6.5]}]}), times=1)
    talk = with_model()
    assert fact(talk.ask(BARLEY), "asked") == 6.5
    assert [event["outcome"] for event in talk.events("tool_call")] == ["done", "failed", "done"]


def with_nan(output):
    output.statements[0].facts["realistic"].value = float("nan")
    return output


def out_of_order(output):
    output.outcomes[0].level = output.outcomes[0].level._replace(pessimistic=987)
    return output


def crashes(_):
    raise ZeroDivisionError


@pytest.mark.parametrize(
    ("run", "code"),
    [
        (lambda _: {"outcomes": "PLANTED 987", "extrapolated": False}, "malformed_output"),
        (lambda _: None, "malformed_output"),
        (with_nan, "malformed_output"),
        (crashes, "tool_error"),
        (out_of_order, "scenarios_out_of_order"),
    ],
)
def test_a_broken_tools_output_reaches_no_reader(with_model, provider, run, code):
    talk = with_model(registry=with_what_if_tool(run))
    reply = talk.ask(BARLEY)
    assert (reply.status, reply.facts) == ("awaiting_approval", [])
    assert set(talk.finding_codes()) == {code}
    assert not any("PLANTED" in request.task for request in provider.requests)


def test_a_check_that_cannot_run_counts_as_failed(converse):
    talk = converse(registry=with_yield_job(lambda job: dataclasses.replace(job, result_checks=[crashes])))
    assert talk.ask(BARLEY).status == "awaiting_approval"
    assert set(talk.finding_codes()) == {"check_failed"}


def test_counters_do_not_carry_over_to_the_next_turn(with_model, misbehave):
    talk = with_model()
    for _ in range(2):
        misbehave("writer", writes("Apply 987 kg."), times=2)
        assert talk.ask(BARLEY).status == "answered"


def test_a_planners_own_question_is_validated_too(with_model, misbehave):
    plan = {"reasoning": "", "job": "yield_what_if", "question": "Shall I assume 987 kg?"}
    misbehave("planner", lambda _: Completion(plan))
    misbehave("writer", lambda request: Completion({"reasoning": "", "text": request.framed("planner_question")[0]}), 1)
    talk = with_model()
    reply = talk.ask("hmm")
    assert (reply.status, talk.finding_codes()) == ("needs_input", ["unbacked_quantity"])
    assert "987" not in reply.answer
