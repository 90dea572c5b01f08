"""Campaigns through the command line, on DBOS, with real kills."""

import json
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from evals.loopback.whatsapp import LoopbackWhatsApp
from headland.schedules import request_if_due
from state.store import Store, schema
from tests.campaigns import TODAY, farmer, roster, weather


@pytest.fixture
def files(tmp_path):
    def write(farmers):
        (tmp_path / "roster.csv").write_bytes(roster(*map(farmer, range(1, farmers + 1))))
        (tmp_path / "weather.csv").write_bytes(weather())
        return tmp_path / "roster.csv", "--name", "morning", "--weather", tmp_path / "weather.csv"

    return write


@pytest.fixture
def store(home):
    store = Store(home)
    with closing(store.database):
        yield store


def printed(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def kill_when(process, condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.002)
    process.kill()
    process.communicate()


def let_leases_run_out(store):
    with store.database.writing() as connection:
        connection.execute(update(schema.conversations.threads).values(lease_until_s=0))
        connection.execute(update(schema.campaigns.workers).values(alive_until_s=0))


def test_kills_during_run_and_send_lose_no_message_and_double_none(cli, files, store):
    farmers, small = 240, {"HEADLAND_CAMPAIGN_CHUNK_ROWS": "20"}
    run = ("campaign", "run", *files(farmers), "--json")
    for outcome in ("assessed", "messaged"):
        kill_when(cli(*run, wait=False, **small), lambda: len(store.campaign_rows.chunks("morning", outcome)) > 1)  # noqa: B023
        assert store.approvals.pending() == []
        let_leases_run_out(store)
    summary = printed(cli(*run, **small))
    assert (summary["farmers"], summary["counts"]) == (farmers, {"awaiting_approval": farmers})
    assert [one.id for one in store.approvals.pending()] == [summary["approval_id"]]
    assert cli("approvals", "approve", summary["approval_id"], "--as", "officer-a").returncode == 0

    with LoopbackWhatsApp(per_second=500) as whatsapp:
        whatsapp.register(printed(cli("templates", "export")))
        for mark in (40, 120):
            sender = cli("campaign", "send", "morning", wait=False, **whatsapp.environment())
            kill_when(sender, lambda: len(whatsapp.accepted) >= mark)  # noqa: B023
        assert cli("campaign", "send", "morning", **whatsapp.environment()).returncode == 0
    arrived = Counter(f"+{one.to}" for one in whatsapp.accepted)
    by_status = {"sent": set(), "in_doubt": set()}
    for row in printed(cli("campaign", "report", "morning", "--json")):
        by_status[row["status"]].add(row["phone"])
    assert set(arrived.values()) == {1}
    assert by_status["sent"] <= set(arrived) <= by_status["sent"] | by_status["in_doubt"]
    assert len(by_status["in_doubt"]) <= 16


@pytest.mark.databases("sqlite", "postgres")
def test_a_conversations_campaign_waits_for_a_worker(cli, files, tmp_path):
    roster_path, *_, weather_path = files(3)
    asked = "Send irrigation advice to every farmer on the roster"
    reply = printed(cli("ask", asked, "--file", roster_path, "--file", weather_path, "--json"))
    assert (reply["job"], "queued" in reply["answer"]) == ("campaign", True)
    assert cli("worker", "--once").returncode == 0
    [campaign] = printed(cli("campaign", "list", "--json"))
    assert (campaign["stage"], campaign["counts"]) == ("in_review", {"awaiting_approval": 3})
    cli("approvals", "approve", campaign["approval_id"], "--as", "officer-a")
    assert "3 sent" in cli("worker", "--once").stderr
    assert "3 sent" in cli("campaign", "report", campaign["name"], "--out", tmp_path / "report.xlsx").stdout
    assert (tmp_path / "report.xlsx").read_bytes().startswith(b"PK")


def test_a_schedule_starts_one_campaign_a_day_in_its_own_time_zone(cli, files, store):
    assert cli("campaign", "schedule", "add", *files(2), "--at", "05:00").returncode == 0
    [schedule] = store.schedules.all()
    moments = [datetime(2027, 3, 1, 23, minute, tzinfo=UTC) for minute in (29, 30, 31)]
    assert [request_if_due(store, schedule, now) for now in moments] == [None, "morning-2027-03-02", None]


def test_a_worker_tells_of_a_schedule_whose_file_is_missing_and_runs_the_others(cli, files, store, tmp_path):
    every_day = ("--at", "00:00", "--timezone", "UTC")
    cli("campaign", "schedule", "add", *files(2), *every_day)
    cli("campaign", "schedule", "add", tmp_path / "{date}.csv", *files(2)[3:], "--name", "broken", *every_day)
    done = cli("worker", "--once")
    assert (done.returncode, "Schedule broken" in done.stderr) == (1, True)
    assert [one.stage for one in store.campaigns.all()] == ["in_review"]


@pytest.mark.parametrize(
    ("last", "more", "cause"),
    [(5, ("--date", "12/06/2026"), "--date"), (3, (), "no weather"), (5, ("--name", " "), "needs a name")],
)
def test_a_run_that_cannot_start_is_refused_by_its_cause(cli, files, last, more, cause):
    done = cli("campaign", "run", *files(1)[:last], "--date", TODAY, *more)
    assert (done.returncode, cause in done.stderr, "Traceback" in done.stderr) == (2, True, False)
