import socket

import pytest
from pydantic import ValidationError

from evals.loopback.carriers import HANG_UP, Reply
from evals.loopback.twilio import call_status, key_press, signed
from state.errors import InputRefused
from state.settings import Settings
from tests.tools.outreach.delivery.office import HOUR_S, content, phone
from tools.outreach.webhooks.signing import NotSigned

LANGUAGES = ["en", "nl", "hi", "hi-Latn", "mr", "te", "ta", "kn", "pa", "gu", "bn", "ml"]


@pytest.fixture
def call(office, twilio):
    office.add(1, channel="voice")
    office.send()
    return twilio.accepted[0]


def test_each_language_has_its_voice_and_calls_keep_their_pace(office, twilio):
    for row, language in enumerate(LANGUAGES, 1):
        office.add(row, channel="voice", content=content(language=language, script="N < 5 & <Dial>पानी</Dial>"))
    assert (office.send().counts, twilio.refusals) == ({"sent": 12}, [])
    assert {one.said for one in twilio.accepted} == {"N < 5 & <Dial>पानी</Dial>"}
    assert 'language="ta-IN" voice="Google.ta-IN-Standard-C"' in twilio.accepted[6].body["Twiml"]
    assert twilio.accepted[0].body["MachineDetection"] == "DetectMessageEnd"


def test_without_a_public_url_a_call_offers_no_key(office, twilio):
    office.without("public_url")
    office.add(1, channel="voice")
    office.send()
    assert "StatusCallback" not in twilio.accepted[0].body
    assert "Gather" not in twilio.accepted[0].body["Twiml"]


@pytest.mark.parametrize(("script", "state"), [("क" * 1600, "sent"), ("क" * 1700, "failed"), ("a" * 3900, "failed")])
def test_a_script_that_is_too_long_is_never_cut(office, twilio, script, state):
    office.add(1, channel="voice", content=content(script=script))
    assert office.send().counts == {state: 1}
    assert [one.said for one in twilio.requests] == [script] * (state == "sent")


@pytest.mark.parametrize(("hour", "minute", "calls"), [(9, 59, 0), (10, 0, 1), (20, 54, 1), (20, 55, 0), (23, 0, 0)])
def test_calls_keep_to_the_calling_hours_and_whatsapp_goes_on(office, twilio, clock, hour, minute, calls):
    clock.set(hour, minute)
    office.add(1, channel="voice")
    office.add(2)
    report = office.send()
    assert (len(twilio.accepted), report.counts, report.stopped) == (calls, {"sent": calls + 1}, None)
    assert ["10:00-21:00" in reason for reason in report.waiting] == [True] * (1 - calls)


@pytest.mark.parametrize("hours", ["21:00-10:00", "10-21", "10:00-25:00"])
def test_unclear_calling_hours_are_refused(hours):
    with pytest.raises(ValidationError, match="such as 10:00-21:00"):
        Settings(calling_hours=hours)


def test_whatsapp_waits_when_only_calls_have_an_account(office):
    office.without("whatsapp")
    office.add(1)
    report = office.send()
    assert (report.local, report.waiting) == (False, {"No WhatsApp account is set (HEADLAND_WHATSAPP_TOKEN).": 1})


@pytest.mark.parametrize(
    ("answer", "state"),
    [
        (20429, "sent"),
        (20503, "sent"),
        (21211, "failed"),
        (20003, "ready"),
        (21215, "ready"),
        (20500, "in_doubt"),
        (HANG_UP, "in_doubt"),
        (Reply(503, "Down"), "in_doubt"),
        (Reply(404, "Who?"), "ready"),
    ],
)
def test_twilios_errors(office, twilio, answer, state):
    twilio.script(answer if isinstance(answer, Reply) else twilio.error(answer))
    office.add(1, channel="voice")
    assert bool(office.send().stopped) == (state == "ready")
    assert office.message().state == state


def test_a_refused_connection_leaves_the_call_ready(office):
    office.add(1, channel="voice")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        office.given["twilio_url"] = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert "could not be reached" in office.send().stopped
    assert office.states() == ["ready"]


def test_an_unheard_call_is_repeated_twice(office, twilio, clock, call):
    for ending in ({"status": "busy"}, {"status": "completed", "AnsweredBy": "machine_end_beep"}):
        for _ in range(2):
            office.hear_call(call_status(twilio.accepted[-1], **ending))
        assert office.send().counts == {}
        clock.sleep(2 * HOUR_S + 1)
        assert office.send().counts == {"sent": 1}
    office.hear_call(call_status(call, "failed"))
    assert office.states() == ["sent"]
    office.hear_call(call_status(twilio.accepted[-1], "no-answer"))
    assert office.message().reason == "Nobody answered the call. It was tried 3 times."


def test_no_call_is_repeated_past_its_freshness(office, twilio, clock):
    office.add(1, channel="voice", stale_at_s=clock.now_s() + 600)
    office.send()
    office.hear_call(call_status(twilio.accepted[0], "busy"))
    assert office.states() == ["failed"]


def test_an_answered_call_stays_delivered(office, call):
    for status in ("completed", "ringing", "failed"):
        office.hear_call(call_status(call, status, AnsweredBy="human"))
    assert (office.message().state, office.message().sent_text) == ("delivered", "कल पानी दें")


def test_a_second_call_waits_for_the_first_to_end(office, clock):
    office.add(1, 2, to=1, channel="voice")
    assert office.send().waiting == {"Another call to this person may still be going on.": 1}
    clock.sleep(181)
    assert office.send().counts == {"sent": 1}


def test_only_the_stop_key_opts_out(office, call):
    office.add(1, campaign="d")
    assert "Say" not in office.hear_call(key_press(call, "1"))
    assert office.states() == ["delivered", "ready"]
    assert "संदेश नहीं" in office.hear_call(key_press(call, "9"))
    assert (office.states(), office.store.contacts.get(phone(1)).opted_out_by) == (["delivered", "skipped"], "farmer")


def test_callbacks_are_verified_against_the_public_url(office, call):
    good = call_status(call, "completed")
    for forged in (
        good._replace(signature=None),
        good._replace(signature="é"),
        good._replace(form=good.form | {"Digits": "9"}),
        good._replace(url=good.url.replace("c.1", "c.2")),
        signed(good.url, good.form, "another token"),
    ):
        with pytest.raises(NotSigned):
            office.hear_call(forged)
    with pytest.raises(InputRefused):
        office.hear_call(signed(good.url, {}))
    office.hear_call(good._replace(url=good.url.replace("https://farm.example", "http://127.0.0.1:8000")))
    assert office.states() == ["delivered"]
    office.without("twilio")
    with pytest.raises(NotSigned, match="HEADLAND_TWILIO_AUTH_TOKEN"):
        office.hear_call(signed(good.url, good.form, ""))
