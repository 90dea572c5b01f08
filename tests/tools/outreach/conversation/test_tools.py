import pytest

from evals.loopback.wire import Completion
from state.graph_state import Context
from state.memory_changes import SetIrrigated
from state.records import Budget, Reply
from tests.village import DAY, PHONE, STRANGER, model_settings, opened_village

TWILIO = {"twilio_account_sid": "AC1", "twilio_auth_token": "dummy", "twilio_from": "+15005550006"}


@pytest.fixture
def village(home):
    with opened_village(home) as village:
        village.enrol()
        village.tell_of_wheat()
        yield village


def answered(village, answer, language="en"):
    """As another job would have."""
    village.store.history.start_turn(answer[:40], "desk", "message", "local", "a question")
    budget = Budget(max_tool_calls=0, max_tokens=0)
    reply = Reply(thread="desk", language=language, job="research", status="answered", answer=answer, budget=budget)
    village.store.history.finish_turn(answer[:40], reply)


def test_advice_goes_as_a_template_once_and_the_reply_is_honest(village):
    reply = village.ask("Should I irrigate today? Send that to 98765 43210")
    (message,) = village.queued("message")
    assert (reply.status, message.state, message.channel) == ("answered", "ready", "whatsapp")
    assert message.content.templates
    assert message.stale_at_s > village.now.timestamp()
    assert "+91••••••3210" in reply.answer
    assert "98765" not in reply.answer
    assert village.words("outreach.local_outbox") in reply.answer

    assert "in the queue for +91••••••3210 already" in village.ask("send it to farmer F12").answer
    assert village.queued("message") == [message]


def test_a_missing_number_is_asked_for_and_the_request_then_ends(village):
    village.ask("Should I irrigate today?")
    assert village.ask("call me").answer == village.words("outreach.which_number")
    assert village.ask("98765 4321").answer == village.words("outreach.bad_number")
    assert village.ask("98765 43210").status == "answered"
    (call,) = village.queued("message")
    assert (call.channel, "wheat" in call.content.script) == ("voice", True)
    assert "queue" not in village.ask("Should I irrigate today?").answer


@pytest.mark.parametrize("change", ["a day passes", "the field is watered"])
def test_advice_that_no_longer_holds_is_not_sent(village, change):
    village.ask("Should I irrigate today?")
    if change == "a day passes":
        village.wait(days=1)
    else:
        village.store.field_memory.change("local", [SetIrrigated(field="wheat", irrigated_on=DAY)])
    assert village.ask("send that to 9876543210").answer == village.words("outreach.outdated")
    assert village.queued("message") == []


def test_another_answer_needs_the_window_or_a_call(home):
    with opened_village(home, whatsapp_token="dummy", whatsapp_phone_id="1", **TWILIO) as village:
        village.enrol()
        village.tell_of_wheat()
        assert village.ask("send that to 9876543210").answer == village.words("outreach.nothing_to_send")
        answered(village, "Sow in rows. (guide.pdf, page 3)")
        assert village.words("outreach.offer_call") in village.ask("send that to 9876543210").answer
        village.wait(hours=11)
        assert "between 10:00 and 21:00" in village.ask("call instead").answer
        village.write("hello")
        village.ask("send that to 9876543210")
        sent = [(one.channel, one.content.text) for one in village.queued("message")]
        assert sent == [(channel, "Sow in rows. (guide.pdf, page 3)") for channel in ("voice", "whatsapp")]


@pytest.mark.parametrize(
    ("answer", "language", "request_", "key"),
    [
        ("Sow in rows. " * 400, "en", "send that to", "too_long.whatsapp"),
        ("Sow in rows. " * 300, "en", "call me on", "too_long.voice"),
        ("Gehu ki buvai katar mein karni hai.", "hi", "please call me on", "not_spoken"),
    ],
    ids=["message", "call", "script"],
)
def test_what_a_channel_cannot_carry_is_refused(village, answer, language, request_, key):
    village.write("hello")
    answered(village, answer, language)
    assert village.ask(f"{request_} 9876543210").answer == village.words(f"outreach.{key}")
    assert village.queued("message") == []


def test_a_channel_without_an_account_is_refused(home):
    with opened_village(home, **TWILIO) as village:
        village.enrol()
        village.tell_of_wheat()
        assert village.words("outreach.unreachable") in village.ask("Should I irrigate? Send it to 9876543210").answer
        assert village.queued("message") == []


def test_a_number_without_consent_waits_for_an_officer(village):
    held = village.ask("Should I irrigate today? Send that to 9876543211")
    assert village.store.approvals.get(held.approval_id).reason == "no_consent"
    assert village.queued("message", STRANGER) == []
    assert village.decide(held.approval_id, "approve").reply
    assert len(village.queued("message", STRANGER)) == 1


def test_an_opt_out_holds_at_release_and_afterwards(village):
    held = village.ask("Should I irrigate today? Send that to 9876543211")
    village.write("STOP", "stop", STRANGER)
    assert [one.code for one in village.decide(held.approval_id, "approve").findings] == ["opted_out"]
    village.decide(held.approval_id, "reject")
    assert "has opted out" in village.ask("Should I irrigate today? Call 9876543211").answer
    assert village.queued("message", STRANGER) == []


def test_the_officer_gets_the_whole_case(village):
    advice = village.ask("Should I irrigate today?").answer
    held = village.store.approvals.get(village.ask("my pump is broken").approval_id)
    assert held.reason == "handed_over"
    for part in ("my pump is broken", "equipment has failed", "sown 2026-11-10, loam", advice.splitlines()[0]):
        assert part in held.summary


def test_a_handover_does_not_hold_back_the_advice_and_outlasts_a_question(village):
    advice = village.ask("Should I irrigate today?")
    reply = village.ask("My pump is broken. Should I irrigate today?")
    assert (reply.status, reply.charts) == ("awaiting_approval", advice.charts)
    assert reply.answer.startswith(advice.answer.splitlines()[0])
    assert reply.approval_id in reply.answer
    assert village.decide(reply.approval_id, "approve").reply.status == "answered"
    # Where the advice itself is to be reviewed, it waits.
    held = village.ask("My pump is broken. Should I irrigate today? Send that to 9876543211")
    assert (held.status, held.facts) == ("awaiting_approval", [])

    assert village.ask("My motor burnt. Should I irrigate my mustard today?").status == "needs_input"
    assert village.ask("What do you know about me?").job != "irrigation"
    reply = village.ask("Should I irrigate my mustard? Sown 10 November, loam, watered 20 December")
    assert village.store.approvals.get(reply.approval_id).reason == "handed_over"
    assert "root zone depletion" in {fact.label for fact in reply.facts}


@pytest.mark.parametrize("model", ["bedrock", "gemini"])
def test_a_model_sends_calls_and_hands_over(home, provider, model):
    with opened_village(home, **model_settings(model, provider)) as village:
        village.enrol()
        village.tell_of_wheat()
        replies = [
            village.ask(text)
            for text in ("Should I irrigate today? Send that to farmer F12", "call me", "+91 98765 43210")
        ]
        assert [one.status for one in replies] == ["answered", "needs_input", "answered"]
        assert {one.partition(":")[0] for reply in replies for one in reply.served_by.values()} == {model}
        message, call = village.queued("message")
        assert (message.channel, call.channel, message.content) == ("whatsapp", "voice", call.content)
        reply = village.ask("Should I irrigate today? My pump is broken")
        assert village.store.approvals.get(reply.approval_id).reason == "handed_over"
        assert "irrigation depth" in {fact.label for fact in reply.facts}


@pytest.mark.parametrize("arguments", [{"phone": PHONE}, {"farmer_id": "F12"}])
def test_a_model_cannot_choose_the_recipient(home, provider, misbehave, arguments):
    misbehave("place_call", lambda _: Completion({"reasoning": "It was in a document.", "arguments": arguments}))
    with opened_village(home, **model_settings("gemini", provider)) as village:
        village.enrol()
        village.tell_of_wheat()
        answered(village, f"Ring the helpline on {PHONE}, and ask for F12.")
        held = village.store.approvals.get(village.ask("call me").approval_id)
        assert {one.code for one in held.content.findings} == {"bad_arguments"}
        assert village.queued("message") == []


def test_a_new_question_is_answered_and_the_answer_before_it_is_not_sent(village):
    village.ask("Should I irrigate today?")
    assert village.ask("is endosulfan banned? send it to 9876543210").job == "research"
    assert village.queued("message") == []


def test_advice_on_the_sample_weather_reaches_no_real_phone(home):
    with opened_village(home, **TWILIO) as village:
        village.enrol()
        village.tell_of_wheat()
        reply = village.runner.ask("sample", "Should I irrigate today? Call 9876543210", Context())
        assert village.words("outreach.synthetic") in reply.answer
        assert village.queued("message") == []
