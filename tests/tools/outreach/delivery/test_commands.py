import json
import signal
import threading
import time
from collections import Counter
from typing import get_args

import pytest
from typer.testing import CliRunner

from evals.loopback.carriers import HANG_UP
from headland.commands.outbox import State, app
from state.errors import InputRefused
from state.outreach import MessageState


@pytest.fixture
def clock(clock):
    """Commands read the machine's own."""
    clock.offset_s = 0
    return clock


@pytest.fixture
def outbox(office, meta, home):
    def run(*arguments):
        environment = meta.environment() | {"HEADLAND_HOME": str(home)}
        return CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)

    return run


def test_every_state_can_be_listed():
    assert get_args(State) == get_args(MessageState)


def test_a_person_settles_doubts(outbox, office, meta):
    meta.script(HANG_UP, HANG_UP, HANG_UP)
    office.add(1, 2, 3, 4)
    assert outbox("send").stdout.startswith("3 in doubt, 1 sent.")
    ids = [one["id"] for one in json.loads(outbox("list", "--state", "in_doubt", "--json").stdout)]
    for arguments, cause in [
        ((ids[0], "c.4.advice", "--sent"), "is sent, not in doubt"),
        (("nothing", "--sent"), "no message nothing"),
        ((ids[0], "--sent", "--failed"), "exactly one"),
    ]:
        with pytest.raises(InputRefused, match=cause):
            outbox("settle", "--as", "officer-a", *arguments)
    for message_id, word in zip(ids, ("--sent", "--resend", "--failed"), strict=True):
        outbox("settle", message_id, "--as", "officer-a", word)
    assert office.states() == ["sent", "ready", "failed", "sent"]
    assert "officer-a settled that it was sent" in outbox("list").stdout
    office.hear_status(meta.requests[1], "sent")
    assert outbox("send").stdout == "Nothing was sent.\n"


def test_an_operator_records_an_opt_out(outbox, office):
    office.add(1)
    assert "cancelled: 1" in outbox("opt-out", "98000 00001").stdout
    with pytest.raises(InputRefused, match="PHONE"):
        outbox("opt-out", "12")


def test_killed_senders_repeat_nothing_and_lose_nothing(office, meta, cli):
    meta.per_second = 500
    office.add(*range(1, 91))
    environment = meta.environment() | {"HEADLAND_SEND_THREADS": "4"}

    def end_after(count, number):
        signalled = threading.Event()

        def strike(_):
            if len(meta.accepted) >= count and not signalled.is_set():
                signalled.set()
                sender.send_signal(number)

        meta.after = strike
        sender = cli("outbox", "send", wait=False, **environment)
        sender.communicate(timeout=60)
        return sender.returncode

    assert end_after(15, signal.SIGINT) == 1
    assert set(office.states()) == {"sent", "ready"}
    assert [end_after(count, signal.SIGKILL) for count in (40, 65)] == [-signal.SIGKILL] * 2
    office.send(sleep=time.sleep)
    states = Counter(office.states())
    assert 2 <= states["in_doubt"] == 90 - states["sent"] <= 8
    for request in list(meta.accepted):
        office.hear_status(request, "delivered")
    never_left = [one.id for one in office.store.outbox.all("in_doubt")]
    office.store.outbox.settle(never_left, "resend", "officer-a")
    office.send()
    assert len(meta.accepted) == len({one.to for one in meta.accepted}) == 90
    assert meta.refusals == []
