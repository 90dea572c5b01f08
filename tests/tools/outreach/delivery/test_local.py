import json
from datetime import date

import pytest
from sqlalchemy import update

from state.campaigns import CampaignRequest, StoredFile
from state.store.campaign_rows import Row
from state.store.schema.campaigns import campaigns
from tests.tools.outreach.delivery.office import phone
from tools.outreach.sending import local as local_outbox


def lines(home):
    return [json.loads(line) for line in (home / "local-outbox.jsonl").read_text(encoding="utf-8").splitlines()]


@pytest.mark.databases("sqlite")
def test_the_local_outbox_says_what_it_is_and_works_at_any_hour(local, home, clock):
    clock.set(3, 0)
    local.given["whatsapp_per_day"] = 0
    local.add(1, purpose="offer", urgency=9)
    local.add(1)
    local.add(2, channel="voice", urgency=1)
    local.add(3, campaign="other")
    steps = []
    report = local.send(campaign="c", progress=lambda *step: steps.append(step))
    assert (report.counts, report.waiting, report.local, steps[-1]) == ({"sent": 3}, {}, True, (3, 3))
    assert [line["text"] for line in lines(home)] == ["कल पानी दें", "advice says", "offer says"]
    assert all("nothing left this machine" in told for told in (lines(home)[0]["note"], local.message().reason))


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("lost_bytes", [0, 40])
def test_a_crash_between_the_file_and_the_store_repeats_nothing(local, home, monkeypatch, lost_bytes):
    local.add(1, 2, 3)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):  # noqa: PT012
        patch.setattr(local_outbox.os, "fsync", lambda _: 1 / 0)
        local.send()
    file = home / "local-outbox.jsonl"
    file.write_bytes(file.read_bytes()[: -lost_bytes or None])
    local.send()
    assert ([line["phone"] for line in lines(home)], local.states()) == ([phone(1), phone(2), phone(3)], ["sent"] * 3)


@pytest.mark.databases("sqlite")
def test_the_file_may_be_moved_away(local, home):
    for row in (1, 2):
        (home / "local-outbox.jsonl").unlink(missing_ok=True)
        local.add(row)
        local.send()
    assert [line["id"] for line in lines(home)] == ["c.2.advice"]


def test_stale_advice_and_its_offer_are_skipped(local, clock):
    local.add(1, stale_at_s=clock.now_s() - 1)
    local.add(1, purpose="offer")
    assert local.send().counts == {"skipped": 2}
    assert "stale" in local.message().reason


def test_advice_that_goes_stale_keeps_what_it_waited_for(office, clock):
    clock.set(22, 0)
    office.add(1, channel="voice", stale_at_s=clock.now_s() + 60)
    office.send()
    clock.sleep(61)
    assert office.send().counts == {"skipped": 1}
    assert all(word in office.message().reason for word in ("stale", "calling hours"))


def enrol(office, name, day, plots):
    roster = StoredFile(name="roster.csv", sha256="0")
    office.store.campaigns.request(CampaignRequest(name=name, day=date(2026, 7, day), roster=roster), "local")
    rows = [
        Row(row, "", "", phone(row), "", json.dumps({"plot": {"crop": crop, "sown_on": "2026-06-01"}}), outcome=outcome)
        for row, (crop, outcome) in enumerate(plots, 1)
    ]
    office.store.campaign_rows.add_chunk(name, rows, [], "test")
    with office.store.database.writing() as connection:
        connection.execute(update(campaigns).values(stage="approved"))


@pytest.mark.databases("sqlite", "postgres")
def test_a_later_campaign_replaces_unsent_advice_on_the_same_crop(local):
    enrol(local, "d", 2, [("rice", "messaged"), ("rice", "no_action"), ("maize", "messaged"), ("rice", "messaged")])
    enrol(local, "c", 1, [("rice", "messaged")] * 4)
    local.add(1, 2, 3, 4)
    local.add(1, 3, campaign="d")
    local.add(4, campaign="d", state="held")
    assert local.send().counts == {"skipped": 2, "sent": 4}
    sent = {message.id for message in local.store.outbox.all("sent")}
    assert sent == {"c.3.advice", "c.4.advice", "d.1.advice", "d.3.advice"}
    assert local.message(2).reason == "Campaign d has newer advice for this crop."
