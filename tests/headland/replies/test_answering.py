import threading
from datetime import timedelta

import pytest

from headland.replies import answer_replies, limits
from headland.replies.line import Line, split_text
from state.store.inbox import Inbox
from state.store.outbox import Outbox
from state.store.phone_threads import PhoneThreads
from tests.village import DAY, PHONE, STRANGER, model_settings, opened_village


class Killed(BaseException):
    """No handler of errors gets to see it."""


@pytest.fixture
def village(home):
    with opened_village(home) as village:
        yield village


def killed_at(monkeypatch, village, owner, name):
    def die(*_, **__):
        raise Killed

    with monkeypatch.context() as patch:
        patch.setattr(owner, name, die)
        with pytest.raises(Killed):
            answer_replies(village.runner)


def test_a_reply_to_an_advisory_continues_from_it(village):
    advisory = village.enrol(advised=True)
    hours = advisory.partition(" hours")[0].split()[-1]
    for text in ("why?", "how many hours?", "I watered yesterday"):
        village.write(text)
    assert answer_replies(village.runner) == 3
    assert [(turn.reply.job, turn.reply.status) for turn in village.turns()] == [("irrigation", "answered")] * 3
    assert village.answers() == [turn.reply.answer for turn in village.turns()]
    assert f"{hours} hours" in village.answers()[1]
    assert village.store.field_memory.get(f"farmer:{PHONE}").fields[0].irrigated_on == DAY - timedelta(days=1)
    assert answer_replies(village.runner) == 0


@pytest.mark.parametrize("model", ["bedrock", "gemini"])
def test_a_model_sees_the_advisory_and_the_roster(home, provider, model):
    asked, behave = [], provider.behaviour
    provider.behaviour = lambda request: asked.append(request) or behave(request)
    with opened_village(home, **model_settings(model, provider)) as village:
        advisory = village.enrol(advised=True)
        for text in ("Should I irrigate today?", "call me"):
            village.write(text)
        answer_replies(village.runner)
        assert [turn.reply.status for turn in village.turns()] == ["answered"] * 2
        assert [one.channel for one in village.queued("message")] == ["voice"]
    assert asked[0].framed("headland") == [advisory]
    assert "2026-11-10" in asked[0].framed("field_memory")[0]


def test_a_farmer_can_have_the_advisory_read_out_and_reach_nobody_else(village):
    village.enrol(advised=True)
    for text in ("call me", "send it to 9876543211", "send it to farmer F99"):
        village.write(text)
    answer_replies(village.runner)
    assert [one.content for one in village.queued("message")] == [one.content for one in village.queued("advice")]
    assert village.answers()[1:] == [village.words("outreach.only_yourself")] * 2


def test_what_a_farmer_erased_does_not_come_back(village):
    village.enrol()
    for text in ("forget everything about me", "Should I irrigate today?"):
        village.write(text)
    answer_replies(village.runner)
    assert village.turns()[-1].reply.status == "needs_input"
    assert village.store.field_memory.get(f"farmer:{PHONE}").fields == []


@pytest.mark.parametrize("step", ["ask", "prune", "queue", "mark_answered"])
def test_a_kill_between_any_two_steps_loses_and_doubles_nothing(village, monkeypatch, step):
    village.write("tell me a joke")
    answer_replies(village.runner)
    village.write("tell me a joke")
    killed_at(monkeypatch, village, {"queue": Outbox, "mark_answered": Inbox}.get(step, village.runner), step)
    assert answer_replies(village.runner) == 1
    assert (len(village.turns()), len(village.answers()), village.store.inbox.unanswered()) == (2, 2, [])


def test_two_workers_answer_each_message_once_and_in_order(village, home):
    texts = [f"tell me joke {letter}" for letter in "abc"]
    for text in texts:
        village.write(text)
    with opened_village(home) as other:
        rival = threading.Thread(target=answer_replies, args=[other.runner])
        rival.start()
        answer_replies(village.runner)
        rival.join()
    assert [turn.text for turn in village.turns()] == texts
    assert len(village.answers()) == 3


def test_a_busy_phone_holds_up_no_other(village):
    village.write("", "unsupported")
    village.write("", "unsupported", STRANGER)
    with Line(village.store, PHONE).held():
        assert answer_replies(village.runner) == 1
    assert [one.phone for one in village.store.inbox.unanswered()] == [PHONE]


def test_fixed_notices_are_in_the_farmers_language_and_run_no_turn(village):
    village.enrol("te")
    village.write("today")
    village.wait(days=2)
    for text, kind in (("STOP", "stop"), ("START", "start"), ("", "unsupported"), ("x" * 8001, "text")):
        village.write(text, kind)
    answer_replies(village.runner)
    notices = ("failed", "stop", "start", "unsupported", "too_long")
    assert village.answers() == [village.words(f"outreach.notice.{name}", "te") for name in notices]
    assert village.turns() == []


def test_a_failing_turn_gets_a_notice_and_leaks_nothing(village, monkeypatch, caplog):
    monkeypatch.setattr(village.runner, "ask", lambda thread, *_: {}[thread])
    village.write("hello")
    village.write("", "unsupported")
    assert answer_replies(village.runner) == 2
    assert village.answers() == [village.words(f"outreach.notice.{name}") for name in ("failed", "unsupported")]
    assert "KeyError" in caplog.text
    assert PHONE[3:] not in caplog.text


def test_an_auto_responder_gets_one_notice_and_then_silence(village):
    most = limits.LIMITS[-1].answers
    for _ in range(most + 3):
        village.write("", "unsupported")
    village.write("Should I irrigate today?")
    village.write("STOP", "stop")
    village.write("STOP", "stop")
    answer_replies(village.runner)
    assert village.answers()[most:] == [village.words(f"outreach.notice.{name}") for name in ("hour_limit", "stop")]
    assert (village.turns(), village.store.inbox.unanswered()) == ([], [])
    village.wait(minutes=61)
    village.write("tell me a joke")
    answer_replies(village.runner)
    assert len(village.turns()) == 1


@pytest.mark.parametrize("opts_out", [False, True])
def test_an_officers_answer_reaches_the_farmer_once(village, monkeypatch, opts_out):
    village.enrol()
    village.write("my pump is broken")
    answer_replies(village.runner)
    village.wait(days=2)
    if opts_out:
        village.store.contacts.opt_out(PHONE)
    decided = village.decide(village.turns()[0].reply.approval_id, "edit", text="A mechanic will come to your farm.")
    killed_at(monkeypatch, village, PhoneThreads, "mark_read")
    assert [answer_replies(village.runner), answer_replies(village.runner)] == [1, 0]
    _, answer = village.queued("reply")
    assert answer.content.text == decided.reply.answer
    outside_window = [answer.content.script, *(one.text for one in answer.content.templates)]
    assert sum("A mechanic will come" in text for text in outside_window) == (0 if opts_out else 2)


def test_a_long_answer_is_split_at_paragraph_ends_and_loses_no_word():
    assert split_text("aa bb\n\ncc\ndd\n\nee ff", 12) == ["aa bb\n\ncc\ndd", "ee ff"]
    assert split_text("One two. Three four five", 12) == ["One two.", "Three four", "five"]
    assert split_text("x" * 25, 12) == ["x" * 12, "x" * 12, "x"]
