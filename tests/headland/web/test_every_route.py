"""Every route of the application, found from the application itself, against a table of who may call it."""

import json
import re
from datetime import date
from typing import get_args

from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient

from headland.campaigns import request_campaign
from headland.web.gate import API, CONSOLE_HEADER, SESSION_COOKIE
from state.records import UserRole

ROLES = get_args(UserRole)
CONVERSATION = f"{API}/conversations/{{conversation_id}}"
TURN = f"{CONVERSATION}/turns/{{turn_id}}"

# Each is a method, or several, and a path.
ANYONE = [
    "GET /",
    "GET /console",
    "GET /console/plotly.js",
    "GET /console/words/{language}.json",
    "GET,HEAD /openapi.json",
    "GET /health/live",
    "GET /health/ready",
    "GET /welcome/{secret}",
    f"POST {API}/sessions",
    f"POST {API}/sessions/by-link",
]
PROVIDERS = ["GET,POST /webhooks/whatsapp", "POST /webhooks/twilio"]
IN_SESSION = [f"DELETE {API}/sessions/current", f"PUT {API}/me/password", f"POST {API}/tokens"]
SIGNED_IN = [
    f"GET,PATCH {API}/me",
    f"GET {API}/tokens",
    f"DELETE {API}/tokens/{{token_id}}",
    f"GET,POST {API}/conversations",
    f"GET {CONVERSATION}",
    f"POST {CONVERSATION}/files",
    f"POST {CONVERSATION}/samples",
    f"GET,POST {CONVERSATION}/turns",
    f"POST {CONVERSATION}/streamed-turns",
    f"GET {CONVERSATION}/trials",
    f"POST {CONVERSATION}/trials/what-if",
    f"POST {CONVERSATION}/trials/best-rate",
    f"POST {CONVERSATION}/plans",
    f"GET {TURN}",
    f"PUT {TURN}/feedback",
    f"GET {TURN}/facts/{{fact_id}}",
    f"GET {TURN}/citations/{{citation}}",
    f"GET {TURN}/trace",
    f"GET {API}/plans",
    f"GET {API}/plans/{{plan_id}}",
    f"GET {API}/plans/{{plan_id}}/files/{{kind}}",
    f"POST {API}/plans/{{plan_id}}/revisions",
    f"POST {API}/plans/{{plan_id}}/checks",
    f"POST {API}/plans/{{plan_id}}/edits",
    f"POST {API}/plans/{{plan_id}}/acceptance",
    f"GET {API}/library/documents",
    f"GET {API}/library/passages",
    f"GET,DELETE {API}/memory",
    f"GET {API}/memory/export",
    f"PATCH {API}/memory/farm",
    f"POST,PATCH,DELETE {API}/memory/fields",
    f"DELETE {API}/memory/applications/{{application_id}}",
]
STAFF = [
    f"GET {API}/approvals",
    f"GET {API}/approvals/{{approval_id}}",
    f"GET {API}/approvals/{{approval_id}}/plan",
    f"POST {API}/approvals/{{approval_id}}/decisions",
    f"GET,POST {API}/decisions",
    f"GET,POST {API}/campaigns",
    f"POST {API}/campaigns/checks",
    f"GET {API}/campaigns/{{name}}",
    f"GET {API}/campaigns/{{name}}/review",
    f"GET {API}/campaigns/{{name}}/regions",
    f"GET {API}/campaigns/{{name}}/rows",
    f"GET {API}/campaigns/{{name}}/report",
]
OFFICERS = [
    f"POST {API}/campaigns/{{name}}/send",
    f"GET {API}/outbox/doubts",
    f"POST {API}/outbox/settlements",
    f"POST {API}/library/documents",
    f"DELETE {API}/library/documents/{{name}}",
]
ADMINISTRATORS = [
    f"GET,POST {API}/users",
    f"PATCH {API}/users/{{user_id}}",
    f"POST {API}/users/{{user_id}}/links",
    f"GET {API}/audit",
]


def routes(lines):
    return [(method, line.split()[1]) for line in lines for method in line.split()[0].split(",")]


WHO_MAY_CALL = {
    route: callers
    for lines, callers in (
        (ANYONE, (None, *ROLES)),
        (PROVIDERS, ()),
        (IN_SESSION + SIGNED_IN, ROLES),
        (STAFF, ("advisor", "officer", "administrator")),
        (OFFICERS, ("officer", "administrator")),
        (ADMINISTRATORS, ("administrator",)),
    )
    for route in routes(lines)
}


def routes_of(app):
    """A mounted folder has no methods of its own."""
    found = iter_route_contexts(app.routes)
    return {(method, one.path.replace(":path}", "}")) for one in found for method in one.methods or ["GET"]}


def call(client, method, path, ids, body=None):
    address = re.sub(r"\{(\w+)\}", lambda slot: ids.get(slot[1], "0"), path)
    return client.request(method, f"http://127.0.0.1{address}", json=body)


def test_every_route_admits_only_those_whom_the_table_names(site):
    assert routes_of(site.app) ^ set(WHO_MAY_CALL) == set(), "only in the application, or only in the table"
    wrong = []
    for role in (None, *ROLES):
        with site.client(role) as program:
            program.headers[CONSOLE_HEADER] = "1"
            for (method, path), callers in WHO_MAY_CALL.items():
                status = call(program, method, path, {}).status_code
                if role and (method, path) in routes(IN_SESSION):
                    assert status == 403, f"a token may call {method} {path}"
                    session = {SESSION_COOKIE: site.secret(role, "session")}
                    browser = TestClient(site.app, headers={CONSOLE_HEADER: "1"}, cookies=session)
                    status = call(browser, method, path, {}).status_code
                refusal = 403 if role or not callers else 401
                if not (status not in (401, 403, 405) and status < 500 if role in callers else status == refusal):
                    wrong.append((role, method, path, status))
    assert wrong == []


def holdings(site, owner):
    """An advisor's real ids: a plan that waits to be accepted, the turn that made it, and one of everything else."""

    def turn(route, **body):
        return json.loads(owner.post(route, json=body or None).text.splitlines()[-1])["turn"]

    conversation = owner.post("/conversations").json()["id"]
    owner.post(f"/conversations/{conversation}/samples")
    turn(f"/conversations/{conversation}/streamed-turns", text="I applied 50 kg urea on my wheat yesterday")
    (field,) = site.store.field_memory.get("owner").fields
    planned = turn(f"/conversations/{conversation}/plans")
    plan = owner.get("/plans").json()["items"][0]["id"]
    request_campaign(site.store, "owners-morning", "owner", date(2026, 6, 1), ("r.csv", b"phone\n"), None, None)
    return {
        "conversation_id": conversation,
        "turn_id": planned["id"],
        "fact_id": planned["reply"]["facts"][0]["id"],
        "plan_id": plan,
        "kind": "json",
        "approval_id": turn(f"/plans/{plan}/acceptance")["reply"]["approval_id"],
        "name": "owners-morning",
        "token_id": owner.get("/tokens").json()["items"][0]["id"],
        "application_id": field.applications[0].id,
    }


def test_what_is_one_users_looks_to_another_like_nothing(site):
    owner = site.client("advisor", "owner")
    ids = holdings(site, owner)
    personal = [ids[name] for name in ("conversation_id", "turn_id", "plan_id", "token_id", "application_id")]
    for_officers = [ids["approval_id"], ids["name"]]
    with_id = [(method, path) for method, path in routes(SIGNED_IN + STAFF) if "{" in path]
    lists = [(method, path) for method, path in routes(SIGNED_IN + STAFF) if "{" not in path and method == "GET"]
    rejection = {"action": "reject"}

    def listed(client):
        text = "".join(call(client, *route, {}).text for route in lists)
        return {one for one in personal + for_officers if f'"{one}"' in text}

    assert listed(owner) == {*personal, *for_officers} - {ids["turn_id"]}
    for role in ROLES:
        with site.client(role) as other:
            is_officer = role in ("officer", "administrator")
            # An approval names the conversation that it comes from.
            may_know = {*for_officers, ids["conversation_id"]} if is_officer else set()
            assert set(for_officers) & may_know <= listed(other) <= may_know, role
            in_own = ids | {"conversation_id": other.post("/conversations").json()["id"]}
            for method, path in with_id:
                if is_officer and (method, path) in routes(STAFF):
                    continue
                refusal = 404 if role in WHO_MAY_CALL[method, path] else 403
                for given in [ids, in_own] if path.startswith(TURN) else [ids]:
                    assert call(other, method, path, given, rejection).status_code == refusal, (role, method, path)
            if not is_officer:
                other.post("/decisions", json={"decisions": [rejection | {"approval_id": ids["approval_id"]}]})
    assert site.store.approvals.get(ids["approval_id"]).status == "pending"

    # The ids are real: the owner is not told that they do not exist. The token goes last, and no turn is run again.
    not_there = {f"{TURN}/citations/{{citation}}", f"{API}/campaigns/{{name}}/review"}
    run_turns = {f"{CONVERSATION}/plans", f"{API}/plans/{{plan_id}}/acceptance"}
    for method, path in sorted(with_id, key=lambda route: "token_id" in route[1]):
        if path not in not_there | run_turns:
            assert call(owner, method, path, ids, rejection).status_code in (200, 204, 422), (method, path)
    assert site.store.approvals.get(ids["approval_id"]).status == "rejected"
    (decided,) = site.client("administrator").get("/audit", params={"offset": 1}).json()["items"]
    assert (decided["actor"], decided["action"], decided["subject"]) == ("owner", "approval.reject", ids["approval_id"])
