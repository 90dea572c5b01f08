import logging
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from tenacity import retry, retry_if_not_result, stop_after_delay, wait_fixed

from evals.loopback.carriers import HANG_UP, Reply
from evals.loopback.whatsapp import TOKEN, Template
from state.errors import InputRefused
from state.outreach import Content
from state.store.traffic import LEASE_S, leased_trackers
from tests.tools.outreach.delivery.office import HOUR_S, content, phone
from tools.outreach.clients.whatsapp import template_statuses


def test_urgent_advice_goes_first_and_offers_follow_at_their_own_endpoint(office, meta):
    office.given["send_threads"] = 1
    office.add(1, purpose="offer", urgency=9)
    office.add(1, urgency=1)
    office.add(2, urgency=5)
    report = office.send()
    assert (report.counts, report.waiting, report.stopped, report.local) == ({"sent": 3}, {}, None, False)
    assert [(one.tracker, one.to, one.path.rpartition("/")[2]) for one in meta.requests] == [
        ("c.2.advice#1", "919800000002", "messages"),
        ("c.1.advice#1", "919800000001", "messages"),
        ("c.1.offer#1", "919800000001", "marketing_messages"),
    ]
    assert meta.refusals == []
    assert office.message().sent_text == "advice says"
    assert office.send().counts == {}


@pytest.mark.parametrize(("hours", "said"), [(23.5, "free text"), (23.9, "advice")])
def test_free_text_goes_only_well_inside_the_window(office, meta, clock, hours, said):
    office.hear(meta.farmer_writes(phone(1), "hello"))
    clock.sleep(hours * HOUR_S)
    office.add(1)
    office.send()
    assert [one.said for one in meta.accepted] == [said]


@pytest.mark.parametrize(("suffix", "version"), [("/", "/v26.0/"), ("/v25.0", "/v25.0/"), ("/v25.0/", "/v25.0/")])
def test_the_address_may_name_the_version(office, meta, suffix, version):
    office.given["whatsapp_url"] = meta.url + suffix
    office.add(1)
    office.send()
    assert meta.accepted[0].path.startswith(version)


def test_the_rate_holds_across_runs(office, meta):
    office.given["whatsapp_per_second"] = meta.per_second = 5
    for start in (1, 8, 15):
        office.add(*range(start, start + 7))
        office.send()
    assert (len(meta.accepted), meta.refusals) == (21, [])


def test_two_senders_share_the_messages_and_the_limits(office, meta):
    office.given["whatsapp_per_second"] = meta.per_second = 40
    office.given["whatsapp_per_day"] = meta.per_day = 60
    office.add(*range(1, 71))
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(lambda _: office.send(sleep=None), range(2)))
    assert len({one.to for one in meta.accepted}) == len(meta.requests) == 60
    assert sum(report.counts.get("sent", 0) for report in reports) == 60


def test_the_daily_limit_counts_people_outside_the_window_across_campaigns(office, meta, clock):
    office.given["whatsapp_per_day"] = meta.per_day = 2
    meta.not_on_whatsapp = {phone(9)[1:]}
    office.add(9, urgency=1, content=content("advice", script=""))
    office.add(1, 2)
    assert office.send().counts == {"failed": 1, "sent": 2}
    office.hear(meta.farmer_writes(phone(5), "hello"))
    office.add(1, 3, 4, 5, campaign="d")
    report = office.send()
    [(reason, count)] = report.waiting.items()
    assert (report.counts, count, report.stopped) == ({"sent": 2}, 2, None)
    assert "HEADLAND_WHATSAPP_PER_DAY" in reason
    clock.sleep(23 * HOUR_S)
    assert office.send().counts == {}
    clock.sleep(1.1 * HOUR_S)
    assert office.send().counts == {"sent": 2}
    assert meta.refusals == [131026]


# The code, and then the message's state, the WhatsApp messages tried, and the calls placed.
ERRORS = [
    *((code, "sent", ["first", "first"], 0) for code in (130429, 80007, 4, 131056, 131000, 131016)),
    *((code, "sent", ["first", "second"], 0) for code in (132001, 132015, 132016)),
    *((code, "sent", ["first"], 1) for code in (131026, 131049, 131050)),
    *((code, "failed", ["first"], 0) for code in (132000, 132012, 132018, 132005, 131009)),
    *((code, "ready", ["first"], 0) for code in (190, 368, 131042, 131048)),
]


@pytest.mark.parametrize("by_webhook", [False, True])
@pytest.mark.parametrize(("code", "state", "tried", "calls"), ERRORS)
def test_each_error_has_its_own_handling(office, meta, twilio, by_webhook, code, state, tried, calls):
    office.add(1, content=content("first", "second"))
    if by_webhook:
        office.send()
        office.hear_status(meta.accepted[0], "failed", code)
    else:
        meta.script(meta.error(code))
    report, message = office.send(), office.message()
    assert (message.state, [one.said for one in meta.requests], len(twilio.accepted)) == (state, tried, calls)
    assert (str(code) in (report.stopped or "")) == (state == "ready")
    if state != "sent":
        assert str(code) in message.reason
        assert message.sent_text is None


def test_a_closed_window_turns_the_text_into_a_template(office, meta, clock):
    office.store.inbox.add("unknown to WhatsApp", phone(1), "text", "hello", clock.now_s())
    office.add(1)
    office.send()
    assert ([one.said for one in meta.requests], meta.refusals) == (["free text", "advice"], [131047])


def test_a_stopped_template_is_not_tried_for_the_next_farmer(office, meta, twilio):
    meta.templates["advice", "hi"] = Template("Give {{1}} mm.", "UTILITY", "PAUSED")
    office.add(1, 2)
    office.send()
    assert (meta.refusals, len(twilio.accepted)) == ([132015], 2)


@pytest.mark.parametrize(("code", "at_once", "next_day"), [(131049, "ready", "sent"), (131050, "skipped", "skipped")])
def test_a_marketing_refusal_holds_back_later_offers(office, meta, twilio, clock, code, at_once, next_day):
    meta.script(None, meta.error(code))
    for campaign in "cd":
        office.add(1, campaign=campaign)
        office.add(1, campaign=campaign, purpose="offer")
        office.send()
    assert office.states() == ["sent", "failed", "sent", at_once]
    clock.sleep(24.1 * HOUR_S)
    office.send()
    assert (office.message(1, "offer", "d").state, twilio.requests) == (next_day, [])


def test_retries_are_bounded(office, meta):
    meta.before = lambda _: meta.error(131000)
    office.add(1)
    assert office.send().counts == {"failed": 1}
    assert len(meta.requests) == 4


@pytest.mark.parametrize(("code", "requests"), [(190, 1), (130429, 6)])
def test_a_provider_that_takes_nothing_stops_the_run_and_loses_nothing(office, meta, code, requests):
    meta.before = lambda _: meta.error(code)
    office.add(*range(1, 11))
    report = office.send()
    assert (report.waiting, len(meta.requests)) == ({report.stopped: 10}, requests)


def test_a_refused_connection_is_tried_again(office, meta):
    office.add(1)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        office.given["whatsapp_url"] = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert "could not be reached" in office.send().stopped
    office.given["whatsapp_url"] = meta.url
    assert office.send().counts == {"sent": 1}


UNCLEAR = [HANG_UP, Reply(502, "Bad gateway"), Reply(200, "Welcome"), Reply(500, {"error": {"code": 1, "message": ""}})]


@pytest.mark.parametrize("answer", [*UNCLEAR, Reply(500, {"error": "oops"}), "late"])
def test_an_unclear_answer_is_in_doubt_until_a_webhook_settles_it(office, meta, answer):
    released = threading.Event()
    meta.after = lambda _: released.wait() and None if answer == "late" else answer
    office.given["send_timeout_s"] = 0.3 if answer == "late" else 20
    office.add(1)
    office.add(1, purpose="offer")
    report = office.send()
    released.set()
    assert (report.counts, sum(report.waiting.values())) == ({"in_doubt": 1}, 1)
    assert (office.send().counts, len(meta.requests)) == ({}, 1)
    office.hear_status(meta.requests[0], "sent")
    assert office.message().state == "sent"


def test_an_outage_puts_only_a_few_in_doubt(office, meta):
    meta.before = lambda _: Reply(503, "Down")
    office.add(*range(1, 21))
    report = office.send()
    assert (report.counts, report.waiting) == ({"in_doubt": 5}, {report.stopped: 15})


def test_a_slow_request_keeps_its_lease(office, meta, clock):
    @retry(retry=retry_if_not_result(bool), stop=stop_after_delay(10), wait=wait_fixed(0.05))
    def leased():
        with office.store.database.reading() as connection:
            return leased_trackers(connection, clock.now_s())

    def dawdle(_):
        clock.sleep(2 * LEASE_S)
        seen.extend([leased(), office.states()])

    seen, meta.after = [], dawdle
    office.add(1)
    assert (office.send().counts, seen) == ({"sent": 1}, [{"c.1.advice#1"}, ["sending"]])


def test_stop_leaves_nothing_in_doubt(office, meta):
    stop = threading.Event()
    meta.after = lambda _: stop.set() if len(meta.accepted) >= 5 else None
    office.add(*range(1, 41))
    report = office.send(stop=stop)
    assert set(office.states()) == {"sent", "ready"}
    assert report.counts == {"sent": len(meta.accepted)}


def test_an_opt_out_during_the_run_holds(office, meta):
    meta.after = lambda _: office.store.contacts.opt_out(phone(2)) and None
    office.add(1, 2)
    office.send()
    assert (office.states(), len(meta.requests)) == (["sent", "skipped"], 1)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (content("advice", parameter="two\nlines"), "line break"),
        (Content(language="en", text="hello"), "no template"),
    ],
)
def test_what_whatsapp_would_refuse_is_not_sent(office, meta, given, cause):
    office.add(1, content=given)
    assert (office.send().counts, meta.requests) == ({"failed": 1}, [])
    assert cause in office.message().reason


def test_one_account_never_borrows_the_local_outbox(office, meta, home):
    meta.not_on_whatsapp = {phone(1)[1:]}
    office.without("twilio")
    office.add(1)
    office.add(2, channel="voice")
    assert list(office.send().waiting) == ["No account for calls is set (HEADLAND_TWILIO_ACCOUNT_SID)."]
    assert office.states() == ["failed", "ready"]
    assert "could not go by voice" in office.message().reason
    assert not (home / "local-outbox.jsonl").exists()


@pytest.mark.parametrize(
    ("name", "value"),
    [("whatsapp_phone_id", None), ("whatsapp_token", "a b"), ("twilio_from", "+919800000001"), ("twilio_from", None)],
)
def test_a_wrong_account_is_refused_by_name(office, name, value):
    office.given[name] = value
    with pytest.raises(InputRefused, match=f"^HEADLAND_{name.upper()}"):
        office.send()


def test_logs_and_reasons_hold_no_number_or_secret(office, meta, caplog):
    caplog.set_level(logging.DEBUG)
    meta.script(Reply(400, {"error": {"code": 131009, "message": f"Bad {phone(1)} with Bearer {TOKEN}"}}))
    office.add(1, 2)
    office.add(3, channel="voice")
    assert office.send().counts == {"failed": 1, "sent": 2}
    for told in (caplog.text, office.message().reason):
        assert told
        assert "98000000" not in told
        assert "dummy-" not in told


def test_template_statuses_come_from_every_page(office, meta):
    meta.register(
        {"name": f"t{n}", "language": "hi", "category": "UTILITY", "components": [{"type": "BODY", "text": "Hi"}]}
        for n in range(30)
    )
    assert template_statuses(office.settings) == [(f"t{n}", "hi", "APPROVED", "UTILITY") for n in range(30)]
    office.given["whatsapp_token"] = "expired"
    with pytest.raises(InputRefused, match="HEADLAND_WHATSAPP_TOKEN"):
        template_statuses(office.settings)
