import io

import openpyxl
import pytest
from sqlalchemy import select

from headland.campaigns import prepare_campaign, request_campaign
from headland.worker import Worker
from state.graph_state import Context
from state.store.schema.accounts import audit
from tests.campaigns import TODAY, ago, farmer, roster, weather
from tests.headland.web.desks import ESTATE, cut_off, files, prepared

MIXED = [
    farmer(1),
    farmer(2, district="Nashik", last_irrigation=ago(45), name="Other farmer"),
    farmer(3, last_irrigation=ago(1)),
    farmer(4, phone="12"),
    farmer(5, district=""),
    farmer(6, district="Karnal"),
    farmer(7, sowing_date=ago(300), last_irrigation=ago(250)),
    farmer(8, phone="13"),
    farmer(9, area=""),
]


def audited(site):
    with site.store.database.reading() as connection:
        logged = connection.execute(select(audit.c.actor, audit.c.action, audit.c.detail).order_by(audit.c.number))
        return [tuple(one) for one in logged]


def rows_by_cause(problems):
    return {one["code"]: [row["row"] for row in one["first_rows"]] for one in problems}


@pytest.mark.databases("sqlite", "postgres")
def test_a_roster_is_checked_prepared_and_read_by_region(site):
    advisor = site.client("advisor")
    found = advisor.post("/campaigns/checks", files=files(*MIXED)).json()
    assert (found["rows"], found["usable"], rows_by_cause(found["cautions"])) == (9, 4, {"area_missing": [10]})
    causes = {"bad_phone": [5, 9], "no_place": [6], "district_not_in_weather": [7], "season_over": [8]}
    assert rows_by_cause(found["set_aside"]) == causes
    assert site.store.campaigns.all() == []

    queued = advisor.post("/campaigns", data={"name": "रबी 1?"}, files=files(*MIXED)).json()
    assert (queued["stage"], queued["worker_running"], queued["date"]) == ("requested", False, str(TODAY))
    route = "/campaigns/रबी 1%3F"
    assert advisor.get(f"{route}/review").status_code == 404
    prepare_campaign(site.runner, "रबी 1?", 0)
    shown = advisor.get(route).json()
    assert shown["counts"] == {"skipped": 5, "no_action": 1, "awaiting_approval": 3}
    assert shown["progress"] == {"read": 9, "balanced": 9, "finished": 9}
    assert {one["code"]: one["first_rows"] for one in advisor.get(f"{route}/review").json()["set_aside"]} == causes

    regions = advisor.get(f"{route}/regions").json()
    assert [(one["region"], one["counts"]) for one in regions["items"]] == [
        ("Nashik", {"awaiting_approval": 1}),
        ("Indore", {"skipped": 3, "no_action": 1, "awaiting_approval": 2}),
        ("", {"skipped": 1}),
        ("Karnal", {"skipped": 1}),
    ]

    def rows(**query):
        page = advisor.get(f"{route}/rows", params=query).json()
        return [one["row"] for one in page["items"]], page["total"]

    assert rows(region="Indore", status="skipped", limit=1, offset=1) == ([8], 3)
    assert (rows(region=""), rows(search="OTHER"), rows(search="%")) == (([6], 1), ([3], 1), ([], 0))
    assert rows(order="urgency", limit=2) == ([3, 2], 9)
    book = openpyxl.load_workbook(io.BytesIO(advisor.get(f"{route}/report").content))
    listed = advisor.get(f"{route}/rows").json()["items"]
    assert [row[:4] for row in book.active.values][1:] == [
        (one["farmer_id"], one["status"], one["reason"], one["message"]) for one in listed
    ]
    assert "पानी दें" in listed[0]["message"]


def test_what_cannot_become_a_campaign_is_refused_with_its_cause(site):
    advisor, good = site.client("advisor"), files(farmer(1))
    for data, given, cause in [
        ({}, {"weather": good["weather"]}, "Give a roster"),
        ({}, {"roster": good["roster"]}, "There is no weather"),
        ({}, good | {"roster": ("notes.csv", b"a,b\n1,2")}, "notes.csv is no roster"),
        ({}, good | {"weather": ("sky.csv", b"a,b\n1,2")}, "sky.csv"),
        ({}, good | {"sensors": ("probes.csv", b"a,b\n1,2")}, "probes.csv"),
        ({"sample": "true"}, {"roster": good["roster"]}, "The sample takes no file"),
        ({"date": "0001-01-01"}, good, "too far from today"),
        ({"name": ".."}, good, "part of its address"),
        ({"name": " x"}, good, "printable characters"),
    ]:
        refused = advisor.post("/campaigns", data={"name": "rabi"} | data, files=given)
        assert (refused.status_code, cause in refused.json()["error"]) == (422, True), refused.text
    assert site.store.campaigns.all() == []


def test_a_campaign_and_its_name_are_their_owners(site):
    owner, other, same = site.client("advisor"), site.client("advisor", "other"), files(farmer(1))
    for name in ("rabi", "rabi", "stopped"):
        assert owner.post("/campaigns", data={"name": name}, files=same).status_code == 202
    site.store.campaigns.advance("stopped", "requested", "stopped")
    before = site.store.campaigns.all()
    for name in ("rabi", "stopped"):
        for given in (same, files(farmer(2))):
            taken = other.post("/campaigns", data={"name": name}, files=given)
            assert (taken.status_code, taken.json()["error"]) == (
                409,
                f"The name {name} is not available. Choose a new name.",
            )
    in_chat = site.runner.ask("t", "Prepare a campaign named stopped", Context(user="other", role="advisor"))
    assert (in_chat.job, in_chat.status) == ("campaign", "needs_input")
    assert site.store.campaigns.all() == before

    request_campaign(site.store, "north/2", "advisor", TODAY, ("r.csv", roster(farmer(1))), ("w.csv", weather()), None)
    clients = [owner, site.client("officer"), other, site.client("farmer")]
    for more in ("", "/regions", "/rows", "/report"):
        assert [one.get(f"/campaigns/north%2F2{more}").status_code for one in clients] == [200, 200, 404, 403]
    assert [one.get("/campaigns").json().get("total") for one in clients] == [3, 3, 0, None]


def test_an_officer_sends_and_settles_and_both_are_audited(site):
    advisor, officer = site.client("advisor"), site.client("officer")
    review = prepared(site, advisor, "rabi", *map(farmer, range(1, 6)), farmer(6, **ESTATE))
    worker = Worker(site.runner, print, sends_unasked=False)

    def messages_after_work():
        worker.run_once()
        return officer.get("/campaigns/rabi").json()["messages"]

    assert officer.post("/campaigns/rabi/send", json={}).status_code == 409
    officer.post(f"/approvals/{review}/decisions", json={"action": "approve"})
    assert advisor.post("/campaigns/rabi/send", json={}).status_code == 403
    assert officer.post("/campaigns/rabi/send", json={"messages": 4}).status_code == 409
    assert messages_after_work() == {"held": 1, "ready": 5}

    in_doubt = cut_off(site, "rabi", 3)
    assert {one["id"] for one in officer.get("/outbox/doubts?campaign=rabi").json()["items"]} == set(in_doubt)
    assert officer.get("/outbox/doubts?campaign=other").json()["total"] == 0
    assert officer.get("/campaigns").json()["items"][0]["in_doubt"] == 3
    asked = officer.post("/campaigns/rabi/send", json={"messages": 2}).json()
    assert (asked["send_asked_by"], asked["outbox"]["local"], asked["costly_waiting"]) == ("officer", True, 1)
    assert messages_after_work() == {"held": 1, "in_doubt": 3, "sent": 2}

    def settle(client, message_ids, settlement):
        return client.post("/outbox/settlements", json={"message_ids": message_ids, "settlement": settlement})

    assert (advisor.get("/outbox/doubts").status_code, settle(advisor, in_doubt, "sent").status_code) == (403, 403)
    assert settle(officer, in_doubt[:1], "failed").json() == {"settled": 1}
    assert "Nothing was settled" in settle(officer, in_doubt[::-1], "resend").json()["error"]
    settle(officer, in_doubt[1:], "resend")
    assert messages_after_work() == {"held": 1, "failed": 1, "sent": 4}
    assert audited(site)[1:] == [
        ("officer", "campaign.send", "2 ready; local outbox"),
        *(("officer", "message.settle", one) for one in ("failed", "resend", "resend")),
    ]


def test_half_an_account_is_never_taken_for_the_local_outbox(open_site):
    site = open_site(whatsapp_token="dummy")
    officer = site.client("officer")
    officer.post("/campaigns", data={"name": "rabi"}, files=files(farmer(1)))
    outbox = officer.get("/campaigns/rabi").json()["outbox"]
    assert (outbox["local"], "HEADLAND_WHATSAPP_PHONE_ID" in outbox["error"]) == (False, True)
    assert officer.post("/campaigns/rabi/send", json={}).json() == {"error": outbox["error"]}
