import copy
from contextlib import suppress
from itertools import permutations

import pytest

from evals.loopback.whatsapp import VERIFY_TOKEN, incoming, preference, signed, status, webhook
from state.errors import InputRefused
from state.outreach import Outgoing
from tests.tools.outreach.delivery.office import content, phone
from tools.outreach.webhooks.signing import NotSigned
from tools.outreach.webhooks.whatsapp import answer_challenge, receive


def kinds(office):
    return [(one.kind, one.text) for one in office.store.inbox.unanswered()]


def test_nothing_unsigned_is_read(office, meta):
    body, signature = meta.farmer_writes(phone(1), "STOP")
    for forged in ((body, None), (body, "é"), (body + b" ", signature), signed(body, "another secret")):
        with pytest.raises(NotSigned):
            office.hear(forged)
    office.without("whatsapp_app_secret")
    with pytest.raises(NotSigned, match="HEADLAND_WHATSAPP_APP_SECRET"):
        office.hear(signed(body, ""))
    assert kinds(office) == []


def test_the_challenge_needs_the_token(office):
    query = {"hub.mode": "subscribe", "hub.verify_token": VERIFY_TOKEN, "hub.challenge": "17"}
    assert answer_challenge(office.settings, query) == "17"
    with pytest.raises(NotSigned):
        answer_challenge(office.settings, query | {"hub.verify_token": "guess"})


def test_statuses_in_any_order_end_the_same(office, meta, twilio):
    orders = list(permutations(["sent", "read", "failed"]))
    office.add(*range(1, len(orders) + 1))
    office.send()
    for request, order in zip(meta.accepted, orders, strict=True):
        for name in order * 2:
            office.hear_status(request, name, 131026 if name == "failed" else None)
    assert office.send().counts == {}
    ends = {(one.state, one.channel, one.sent_text) for one in office.store.outbox.all()}
    assert (ends, twilio.requests) == ({("delivered", "whatsapp", "advice says")}, [])


def test_late_statuses_do_not_disturb_the_fallback(office, meta, twilio):
    office.add(1)
    office.send()
    for name in ("failed", "sent", "failed"):
        office.hear_status(meta.accepted[0], name, 131026)
    assert (office.message().state, office.message().channel) == ("ready", "voice")
    office.send()
    for name in ("failed", "delivered"):
        office.hear_status(meta.accepted[0], name, 131000)
    assert (office.message().state, office.message().sent_text, len(twilio.accepted)) == ("sent", "कल पानी दें", 1)


@pytest.mark.parametrize(("name", "code", "state"), [("delivered", None, "delivered"), ("failed", 132000, "failed")])
def test_a_status_may_come_before_the_answer(office, meta, name, code, state):
    meta.after = lambda request: office.hear_status(request, name, code)
    office.add(1)
    assert office.send().counts == {state: 1}
    assert office.states() == [state]


def test_a_status_without_a_tracker_is_found_by_its_id_and_others_are_ignored(office, meta):
    office.add(1, 2)
    office.send()
    first = meta.accepted[0]
    untracked = {key: value for key, value in status(first, "delivered").items() if "callback" not in key}
    strangers = [status(first._replace(tracker="nobody#1"), "read"), untracked | {"id": "wamid.other"}]
    office.hear(signed(webhook(statuses=[*strangers, untracked])))
    assert office.states() == ["delivered", "sent"]


def test_a_halt_by_webhook_lasts_until_a_person_lifts_it(office, meta):
    office.add(1)
    office.send()
    office.hear_status(meta.accepted[0], "failed", 131042)
    office.add(2)
    assert "payment" in office.send().stopped
    office.store.outbox.lift_halts()
    assert office.send().counts == {"sent": 2}


def test_stop_cancels_at_once_and_only_replies_still_go(office, meta):
    office.add(1)
    office.add(1, purpose="offer", state="held")
    office.hear(meta.farmer_writes(phone(1), "बंद करो"))
    assert office.states() == ["skipped", "skipped"]
    office.add(1, purpose="message")
    office.add(1, purpose="reply")
    assert office.send().counts == {"sent": 1, "skipped": 1}
    assert [one.tracker for one in meta.requests] == ["c.1.reply#1"]


@pytest.mark.parametrize(("older", "newer"), [("STOP", "START"), ("START", "STOP")])
def test_the_later_of_stop_and_start_holds_whichever_arrives_first(office, clock, older, newer):
    for text, age_s in ((newer, 10), (older, 20)):
        office.hear(signed(webhook(messages=[incoming(phone(1), text, clock.now_s() - age_s)])))
    assert bool(office.store.contacts.get(phone(1)).opted_out_at) == (newer == "STOP")
    assert kinds(office) == [(newer.lower(), newer)]


def test_a_marketing_stop_spares_advice_and_can_be_resumed(office, clock):
    def choose(value, age_s):
        chosen = [preference(phone(1), value, clock.now_s() - age_s)]
        office.hear(signed(webhook("user_preferences", user_preferences=chosen)))
        return bool(office.store.contacts.get(phone(1)).marketing_stopped_at)

    office.add(1)
    office.add(1, purpose="offer")
    assert [choose("stop", 20), choose("resume", 30), choose("resume", 10)] == [True, True, False]
    assert office.states() == ["ready", "skipped"]


def test_template_reviews_apply_in_the_order_of_their_times(office, meta, clock):
    def review(event, age_s):
        about = {"event": event, "message_template_name": "first", "message_template_language": "hi"}
        office.hear(signed(webhook("message_template_status_update", clock.now_s() - age_s, **about)))

    for row, (event, age_s) in enumerate([("PAUSED", 20), ("APPROVED", 30), ("REINSTATED", 10)], 1):
        review(event, age_s)
        office.add(row, content=content("first", "second"))
        office.send()
    assert [one.said for one in meta.accepted] == ["second", "second", "first"]


def test_each_kind_of_message_is_stored_once(office, clock):
    def sent(kind, **parts):
        plain = incoming(phone(1), "", clock.now_s())
        return {key: plain[key] for key in ("id", "from", "timestamp")} | {"type": kind} | parts

    messages = [
        sent("text", text={"body": "पानी बंद करूँ? \ud83c"}),
        sent("interactive", interactive={"type": "button_reply", "button_reply": {"id": "1", "title": "Yes"}}),
        sent("audio", audio={"id": "1"}),
        sent("reaction", reaction={"emoji": "👍"}),
        sent("button", button={"text": "Stop promotions", "payload": "x"}),
    ]
    for _ in range(2):
        office.hear(signed(webhook(messages=messages)))
    assert kinds(office) == [
        ("text", "पानी बंद करूँ? ?"),
        ("text", "Yes"),
        ("unsupported", ""),
        ("stop", "Stop promotions"),
    ]
    office.store.inbox.mark_answered(messages[0]["id"])
    assert len(kinds(office)) == 3


def test_a_sender_with_a_hidden_number_can_be_answered(office, meta):
    office.hear(meta.farmer_writes("IN.123", "hello"))
    [asked] = office.store.inbox.unanswered()
    for _ in range(2):
        office.store.outbox.queue(
            "r", Outgoing(purpose="reply", phone=asked.phone, channel="whatsapp", content=content()), "t"
        )
    assert office.send(thread_id="t").counts == {"sent": 1}
    assert meta.accepted[0].body["recipient"] == "IN.123"


@pytest.mark.parametrize("stop_comes_first", [False, True])
def test_a_stop_from_a_hidden_number_reaches_its_phone(office, meta, stop_comes_first):
    office.add(1)
    office.send()
    linking = signed(webhook(statuses=[status(meta.accepted[0], "read") | {"recipient_user_id": "IN.123"}]))
    for event in [linking, meta.farmer_writes("IN.123", "STOP")][:: -1 if stop_comes_first else 1]:
        office.hear(event)
    assert office.store.contacts.get(phone(1)).opted_out_by == "farmer"


def test_events_of_the_accounts_other_numbers_are_ignored(office, clock):
    other = webhook(messages=[incoming(phone(1), "hello", clock.now_s())], metadata={"phone_number_id": "7"})
    office.hear(signed(other))
    assert kinds(office) == []


def test_one_bad_event_does_not_lose_the_others(office, clock):
    body = webhook(messages=[{"id": "x"}, 7, incoming(phone(1), "STOP", clock.now_s())])
    body["entry"].insert(0, None)
    with pytest.raises(InputRefused, match="messages: timestamp: Field required"):
        office.hear(signed(body))
    assert kinds(office) == [("stop", "STOP")]


def spoilt(value):
    """Every copy of `value` with one part replaced."""
    yield from (None, [], {}, "\ud83c", 10**400, float("nan"), [[1]])
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        for part in spoilt(value[key]):
            changed = copy.copy(value)
            changed[key] = part
            yield changed


def test_a_malformed_body_raises_nothing_but_a_refusal(office, meta, clock):
    office.add(1)
    office.send()
    sound = [
        webhook(statuses=[status(meta.accepted[0], "failed", 132000)]),
        webhook(
            messages=[incoming(phone(2), "hi", clock.now_s())], contacts=[{"wa_id": phone(2)[1:], "user_id": "IN.1"}]
        ),
        webhook(user_preferences=[preference(phone(2), "stop", clock.now_s())]),
        webhook(
            "message_template_status_update",
            5,
            event="PAUSED",
            message_template_name="a",
            message_template_language="hi",
        ),
    ]
    settings = office.settings
    for body in (b"", b"\xff", b"[" * 100_000, *(one for whole in sound for one in spoilt(whole))):
        with suppress(InputRefused):
            receive(office.store, settings, *signed(body))
    assert office.states() == ["failed"]
