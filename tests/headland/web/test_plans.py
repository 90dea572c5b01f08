"""The routes for fertilizer plans."""

import io
import json

import openpyxl
import pytest

from headland.plan_files import download_name
from state.records import Decision

PARCELS = "Nr;Perceel;Ha;Gewas\n1;Huiskavel;5,2;blijvend grasland\n2;De Es;3,1;snijmais\n"
STOCK = "Product;Voorraad;Eenheid\nrundveedrijfmest;200;m3\n"
JSON = {"Content-Type": "application/json"}


def reply(response):
    assert response.status_code == 200, response.text
    *steps, last = map(json.loads, response.text.splitlines())
    assert "validator" in [step["node"] for step in steps]
    return last["turn"]["reply"]


class Advisor:
    def __init__(self, client):
        self.client, self.conversation = client, f"/conversations/{client.post('/conversations').json()['id']}"

    def attach(self, name, text):
        assert self.client.post(f"{self.conversation}/files", files={"files": (name, text)}).status_code == 200

    def say(self, text):
        return reply(self.client.post(f"{self.conversation}/streamed-turns", json={"text": text}))

    def post(self, plan, route, **body):
        return self.client.post(f"/plans/{plan['id']}/{route}", json=body, params={"language": "nl"})

    def plan(self, of_reply):
        return self.fetch(next(one for one in of_reply["records"] if one["kind"] == "fertilizer_plan"))

    def fetch(self, plan, **query):
        return self.client.get(f"/plans/{plan['id']}", params={"language": "nl", **query}).json()


@pytest.fixture
def advisor(site):
    return Advisor(site.client("advisor"))


@pytest.fixture
def first(advisor):
    """The plan that follows the answer to a question back."""
    advisor.attach("percelen.csv", PARCELS)
    advisor.attach("voorraad.csv", STOCK)
    asked = reply(advisor.client.post(f"{advisor.conversation}/plans?language=nl"))
    assert (asked["status"], asked["language"]) == ("needs_input", "nl")
    return advisor.plan(advisor.say("2027, alles ligt op klei"))


def test_switches_and_wishes_make_new_drafts(advisor, first):
    assert first["verdict"]["legal"]
    assert "2027" in first["verdict"]["provisional"]
    assert first["verdict"]["figures"]["gap"].endswith("%")
    assert any("beweid" in one for one in first["reservations"]["about_the_files"])

    wished = advisor.plan(advisor.say("geen drijfmest op perceel 2, en houd de buren blij"))
    assert [one["text"] for one in wished["wishes"]] == wished["changes"]["terms_added"] != []
    assert "houd de buren blij" in wished["not_understood"][0]
    assert "rundveedrijfmest" not in [one["product"] for one in wished["fields"][1]["applications"]]

    assert advisor.post(first, "revisions", strategies=["organic"]).status_code == 409
    assert advisor.post(wished, "revisions", drop_wishes=[2]).json() == {"error": "The plan has no wish 2."}
    organic = advisor.plan(reply(advisor.post(wished, "revisions", strategies=["organic"], drop_wishes=[1])))
    assert {one["product"] for field in organic["fields"] for one in field["applications"]} == {"rundveedrijfmest"}
    assert (organic["draft"], organic["against"], organic["wishes"], organic["not_understood"]) == (3, 2, [], [])
    assert organic["changes"]["terms_removed"] == wished["changes"]["terms_added"]
    against_first = advisor.fetch(organic, against=1)["changes"]
    assert (against_first["terms_added"], against_first["terms_removed"]) == (["Biologisch"], [])
    assert not advisor.fetch(first)["latest"]

    advisor.attach("voorraad.csv", STOCK.replace("200", "100"))
    assert advisor.fetch(organic)["farm_changed"]
    assert advisor.post(organic, "edits", rates=[{"application": 1, "rate": "1"}]).status_code == 409
    assert reply(advisor.post(organic, "acceptance"))["status"] == "declined"
    assert not advisor.plan(reply(advisor.post(organic, "revisions")))["farm_changed"]


def test_only_a_legal_edit_is_kept_and_then_accepted(site, advisor, first):
    slurry = next(one for one in first["fields"][0]["applications"] if one["product"] == "rundveedrijfmest")
    too_much, less = ([{"application": slurry["number"], "rate": rate}] for rate in ("500", "12,5"))

    illegal = advisor.post(first, "checks", rates=too_much).json()["verdict"]
    assert (illegal["legal"], illegal["norms"][0]["exceeded"]) == (False, True)
    refused = advisor.post(first, "edits", rates=too_much)
    assert refused.status_code == 422
    assert "boven de gebruiksnorm" in refused.json()["error"]
    trial = advisor.post(first, "checks", rates=less).json()
    assert len(advisor.fetch(first)["drafts"]) == 1

    kept = advisor.plan(reply(advisor.post(first, "edits", rates=less)))
    assert (kept["verdict"], kept["changes"]) == (trial["verdict"], trial["changes"])
    assert "12,5" in [one["rate"] for one in kept["fields"][0]["applications"]]
    assert (kept["optimised"], kept["verdict"]["figures"]["gap"]) == (False, None)

    approval_id = reply(advisor.post(kept, "acceptance"))["approval_id"]
    assert (advisor.fetch(kept)["approval_id"], advisor.fetch(first)["approval_id"]) == (approval_id, None)
    site.runner.decide(Decision(approval_id=approval_id, action="approve"), "officer-a")
    accepted = advisor.fetch(kept)
    assert (accepted["version"], accepted["accepted_by"], accepted["approval_id"]) == (1, "officer-a", None)
    [listed] = advisor.client.get("/plans").json()["items"]
    assert (listed["id"], listed["draft"], listed["version"], listed["provisional"]) == (kept["id"], 2, 1, True)

    files = {kind: advisor.client.get(f"/plans/{kept['id']}/files/{kind}") for kind in ("pdf", "xlsx", "json")}
    assert (
        files["pdf"].headers["Content-Disposition"] == f'attachment; filename="fertilizer-plan-2027-{kept["id"]}.pdf"'
    )
    assert files["pdf"].content.startswith(b"%PDF")
    assert "Accepted, version 1" in str(list(openpyxl.load_workbook(io.BytesIO(files["xlsx"].content)).active.values))
    assert files["json"].json()["cost_eur"] == kept["verdict"]["figures"]["cost_eur"]


def test_with_a_model_set_it_reads_the_words_and_the_forms_keep_their_calls(open_site, provider):
    site = open_site(model="bedrock", model_url=provider.url, fallback=False, model_backoff_s=0)
    advisor = Advisor(site.client("advisor"))
    advisor.attach("percelen.csv", "Nr;Ha;Gewas;Grondsoort;Jaar\n1;5,2;blijvend grasland;klei;2026\n")
    advisor.attach("voorraad.csv", STOCK)
    first = advisor.plan(reply(advisor.client.post(f"{advisor.conversation}/plans")))
    assert "rundveedrijfmest" in [one["product"] for one in first["fields"][0]["applications"]]

    said = advisor.say("no slurry on field 1")
    assert {"planner", "executor"} <= {role for role, model in said["served_by"].items() if model.startswith("bedrock")}
    wished = advisor.plan(said)
    assert "rundveedrijfmest" not in [one["product"] for one in wished["fields"][0]["applications"]]

    freed = advisor.plan(reply(advisor.post(wished, "revisions", drop_wishes=[1])))
    assert (freed["draft"], len(wished["wishes"]), freed["wishes"]) == (3, 1, [])
    approval_id = reply(advisor.post(freed, "acceptance"))["approval_id"]
    site.runner.decide(Decision(approval_id=approval_id, action="approve"), "officer-a")
    assert advisor.fetch(freed)["version"] == 1


def test_a_plan_is_its_owners_alone_and_bad_input_is_refused(site, advisor, first):
    plan, rates = f"/plans/{first['id']}", {"rates": [{"application": 1, "rate": "1"}]}
    for other in (site.client("advisor", "another"), site.client("administrator")):
        assert other.get("/plans").json() == {"items": [], "total": 0}
        tries = [other.get(plan), other.get(f"{plan}/files/pdf"), other.post(f"{advisor.conversation}/plans")]
        tries += [other.post(f"{plan}/{route}", json=rates) for route in ("checks", "edits", "acceptance")]
        tries.append(other.post(f"{plan}/revisions", json={}))
        assert {one.status_code for one in tries} == {404}

    assert [advisor.client.get(f"{plan}?{query}=2").status_code for query in ("draft", "against")] == [404, 404]
    for bad in ([(999, "1")], [(1, "\ud800")], [(1, "\0")], [(1, "1"), (1, "2")], []):
        body = json.dumps({"rates": [{"application": number, "rate": rate} for number, rate in bad]})
        assert advisor.client.post(f"{plan}/checks", content=body, headers=JSON).status_code == 422
    assert advisor.post(first, "revisions", strategies=["organic"], drop_strategies=["organic"]).status_code == 422


def test_a_download_is_named_by_plain_letters_only():
    assert download_name("Plan 2026", '../Hoeve "Zoë"\r\n खेत', "p-1") == "plan-2026-hoeve-zoe-p-1"
    assert len(download_name("x" * 1000)) == 50
