"""One message that asks for more than one job."""

import json

import pytest

from evals.loopback.wire import Completion
from tools.fertilizer.sample import SAMPLE_NAME, sample_files

WHAT_IF = "What happens to barley yield if soil pH goes from 5.2 to 6.5?"
STEM_BORER = "Also, how do I control stem borer in paddy?"


def tools_run(talk):
    return [step["tool"] for step in talk.events("plan")[-1]["steps"]]


@pytest.mark.parametrize("message", [f"{WHAT_IF} {STEM_BORER}", f"{STEM_BORER} {WHAT_IF}"])
def test_each_question_is_answered_from_its_own_words(converse, message):
    reply = converse().ask(message)
    assert reply.status == "answered"
    assert "the yield of spring barley changes by" in reply.answer
    assert "against stem borer" in reply.answer
    assert "no rows for" not in reply.answer


def test_a_follow_up_builds_on_the_last_part(converse):
    talk = converse()
    talk.ask(f"{STEM_BORER} {WHAT_IF}")
    assert "from 5.2 to 6.5, the yield of potatoes" in talk.ask("and for potatoes?").answer


def test_a_question_back_holds_up_no_other_part_and_can_be_answered(converse):
    talk = converse()
    reply = talk.ask(f"Should I irrigate my wheat today? {WHAT_IF}")
    assert reply.status == "needs_input"
    assert "the yield of spring barley changes by" in reply.answer
    assert talk.ask("sown 40 days ago, watered 10 days ago, loam").job == "irrigation"
    assert "irrigation_advice" in tools_run(talk)


@pytest.mark.parametrize(
    "message",
    [
        "My wheat has yellow rust. Should I irrigate today?",
        f"{WHAT_IF} And what is the best pH for it?",
        "Should I irrigate my wheat today? Or can it wait?",
    ],
)
def test_sentences_about_one_job_stay_together(converse, message):
    talk = converse()
    talk.ask(message)
    assert "research" not in tools_run(talk)


@pytest.fixture
def plan_held_under_another_job(with_model, misbehave):
    steps = [{"tool": "make_plan", "goal": "Make a fertilizer plan"}]
    misbehave(
        "planner", lambda _: Completion({"reasoning": "", "job": "research", "steps": steps, "wants_officer": True})
    )
    talk = with_model()
    reply = talk.ask("Make a fertilizer plan")
    assert (reply.job, reply.status) == ("research", "awaiting_approval")
    return talk, reply.approval_id


def test_an_officers_words_face_the_checks_of_every_job_that_took_part(plan_held_under_another_job):
    talk, approval_id = plan_held_under_another_job
    decided = talk.decide(approval_id, "edit", text="Fine, and add 60 m3 of slurry.")
    assert "unverified_rate" in [finding.code for finding in decided.findings]


def test_so_does_a_release(plan_held_under_another_job):
    talk, approval_id = plan_held_under_another_job
    changed = json.loads(sample_files()[SAMPLE_NAME])
    changed["fields"][0]["nv_area"] = not changed["fields"][0].get("nv_area")
    talk.attach("mine.json", json.dumps(changed))
    assert [finding.code for finding in talk.decide(approval_id, "approve").findings] == ["farm_changed"]


def test_a_crop_in_one_part_is_not_held_against_the_answer_to_another(converse):
    talk = converse()
    talk.ask(WHAT_IF)
    reply = talk.ask(f"And what is the yield if soil pH goes from 5.5 to 6? {STEM_BORER}")
    assert (reply.status, talk.finding_codes()) == ("answered", [])
    assert "the yield of spring barley" in reply.answer
