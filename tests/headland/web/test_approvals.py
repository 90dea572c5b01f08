import pytest

from tests.campaigns import farmer
from tests.headland.web.desks import ESTATE, failed_draft, held, prepared


def decide(client, approval_id, action, **more):
    return client.post(f"/approvals/{approval_id}/decisions", json={"action": action, **more})


def waiting(client, **query):
    return [one["id"] for one in client.get("/approvals", params=query).json()["items"]]


def test_an_officer_reads_the_evidence_and_edits_until_the_checks_pass(site):
    request, officer = held(site, "t"), site.client("officer")
    shown = officer.get(f"/approvals/{request}").json()
    assert (shown["reason"], shown["owner"], shown["actions"]) == ("cost", "farmer", ["approve", "edit", "reject"])
    assert shown["text"] == site.store.approvals.get(request).content.text
    [finding] = shown["findings"]
    [cost] = [one["value"] for one in shown["facts"] if one["label"] == "input cost"]
    assert (finding["limit"], finding["actual"]) == ("300 EUR per ha", f"{cost:.2f} EUR per ha")
    assert (len(shown["charts"]), shown["plan"], shown["review"]) == (1, None, None)
    assert officer.get(f"/approvals/{request}/plan").status_code == 404

    assert decide(officer, request, "approve", officer="somebody-else").status_code == 422
    assert decide(officer, request, "approve", text="Words that would be lost.").status_code == 422
    refused = decide(officer, request, "edit", text="Apply 900 kg N/ha.").json()
    assert (refused["outcome"], refused["answer"]) == ("refused", None)
    assert "outside_tested_range" in [one["code"] for one in refused["findings"]]
    assert (waiting(officer), site.store.history.take_unread("t")) == ([request], [])

    passed = decide(officer, request, "edit", text="Apply 150 kg N/ha.", note="See www.example.com").json()
    assert [reply.answer for reply in site.store.history.take_unread("t")] == [passed["answer"]]
    assert passed["answer"].endswith("Apply 150 kg N/ha.")
    assert "was not sent" in passed["remark"]
    again = decide(site.client("administrator"), request, "reject")
    assert (again.status_code, again.json()) == (409, {"error": f"Approval {request} was already edited by officer."})
    assert (waiting(officer), waiting(officer, status="decided")) == ([], [request])
    assert officer.get(f"/approvals/{request}").json()["actions"] == []

    log = officer.get("/decisions").json()
    assert [(one["officer"], one["text"], one["counted"], bool(one["findings"])) for one in log["items"]] == [
        ("officer", "Apply 150 kg N/ha.", True, False),
        ("officer", "Apply 900 kg N/ha.", False, True),
    ]
    assert {one["question"] for one in log["items"]} == {shown["question"]}
    assert officer.get("/decisions?limit=1&offset=1").json() == {"items": log["items"][1:], "total": 2}


def test_an_advisor_decides_only_the_acceptance_of_their_own_plan(site):
    own = {"user": "advisor", "role": "advisor"}
    held(site, "plan", "Make a fertilizer plan", **own)
    acceptance, costly = held(site, "plan", "I accept this plan", **own), held(site, "t", **own)
    advisor, other, officer = site.client("advisor"), site.client("advisor", "other"), site.client("officer")
    assert (waiting(officer), waiting(advisor), waiting(other)) == ([acceptance, costly], [acceptance], [])
    assert advisor.get("/approvals").json()["reasons"] == {"acceptance": 1}
    for client, request in ((advisor, costly), (other, acceptance)):
        tries = [client.get(f"/approvals/{request}{more}") for more in ("", "/plan")] + [
            decide(client, request, "approve")
        ]
        assert [one.status_code for one in tries] == [404] * 3
        together = client.post("/decisions", json={"decisions": [{"approval_id": request, "action": "approve"}]})
        assert together.json()["outcomes"][0]["error"] == f"There is no approval {request}."
    a_farmer = site.client("farmer")
    tries = [
        *map(a_farmer.get, ("/approvals", "/decisions", f"/approvals/{costly}")),
        decide(a_farmer, costly, "reject"),
    ]
    assert [one.status_code for one in tries] == [403] * 4
    assert waiting(officer) == [acceptance, costly]

    assert officer.get(f"/approvals/{acceptance}/plan").content.startswith(b"%PDF")
    assert "Stored as version 1" in decide(advisor, acceptance, "approve").json()["answer"]
    decide(officer, costly, "reject")
    logs = [[one["officer"] for one in who.get("/decisions").json()["items"]] for who in (officer, advisor, other)]
    assert logs == [["officer", "advisor"], ["advisor"], []]


@pytest.mark.databases("sqlite", "postgres")
def test_each_of_many_decisions_has_its_own_outcome_and_a_review_is_none_of_them(site, monkeypatch):
    officer = site.client("officer")
    estates = [farmer(2, **ESTATE), farmer(3, **ESTATE, language="pa"), farmer(4, **ESTATE)]
    review = prepared(site, officer, "rabi", farmer(1), *estates, farmer(5, consent=""))
    failed = failed_draft(site, costly := held(site, "t"))
    items = officer.get("/approvals?campaign=rabi&reason=cost").json()["items"]
    hindi, punjabi, broken = sorted(items, key=lambda one: one["recipient"]["row"])
    assert (hindi["actions"], punjabi["actions"]) == (["approve", "edit", "reject"], ["approve", "reject"])
    advisory = officer.get(f"/approvals/{hindi['id']}").json()
    assert ("गेहूं" in advisory["text"], "wheat" in advisory["in_english"]) == (True, True)
    assert set(waiting(officer, campaign="rabi")) == {review, *(one["id"] for one in items)}

    shown = officer.get(f"/approvals/{review}").json()
    assert (shown["alone"], shown["actions"], shown["campaign"]) == (True, ["approve", "reject"], "rabi")
    assert shown["review"]["totals"] == {"rows": 5, "messages": 4, "costly": 3, "no_action": 0, "skipped": 1}
    assert [(one["code"], one["first_rows"]) for one in shown["review"]["set_aside"]] == [("no_consent", [6])]
    assert {one["language"] for one in shown["review"]["samples"] if one["text"] in shown["text"]} == {"hi", "pa"}
    assert decide(officer, review, "edit", text=shown["text"]).status_code == 422

    carry_out = site.runner.decide
    monkeypatch.setattr(
        site.runner, "decide", lambda one, name: 1 / 0 if one.approval_id == broken["id"] else carry_out(one, name)
    )
    asked = [review, failed, broken["id"], hindi["id"], hindi["id"], costly]
    decisions = [{"approval_id": one, "action": "approve"} for one in asked]
    outcomes = officer.post("/decisions", json={"decisions": decisions}).json()["outcomes"]
    assert [one["approval_id"] for one in outcomes] == asked
    assert [one["outcome"] for one in outcomes] == [*["failed"] * 3, "decided", "already_decided", "decided"]
    assert set(waiting(officer)) == {review, failed, broken["id"], punjabi["id"]}
    assert [one["approval_id"] for one in officer.get("/decisions").json()["items"]] == [costly, hindi["id"]]
    assert site.store.campaigns.get("rabi").stage == "in_review"


def test_a_review_shows_every_sentence_of_a_models_that_would_go_out(open_site, provider):
    site = open_site(model="bedrock", model_url=provider.url, fallback=False)
    officer = site.client("officer")
    review = officer.get(f"/approvals/{prepared(site, officer, 'rabi', farmer(1, channel='voice'))}").json()["review"]
    [words] = [one for one in review["model_words"] if one["form"] == "voice"]
    [message] = site.store.outbox.all(campaign="rabi")
    assert words["opening"]
    assert words["opening"] in message.content.script
    assert words["closing"] in message.content.script
