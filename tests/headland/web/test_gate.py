import asyncio
import json
import sqlite3
from contextlib import suppress

import httpx
import pytest
from fastapi import HTTPException
from fastapi.testclient import TestClient
from sqlalchemy.exc import IntegrityError, OperationalError

from headland.logs import JsonFormatter
from headland.web import bodies
from headland.web.gate import API
from headland.web.limits import RequestRate
from state.errors import DatabaseUnavailable, InputRefused
from state.settings import load_settings
from state.store.conversations import Conversations

JSON, FORM = "application/json", "multipart/form-data; boundary=b"
PART = b'--b\r\nContent-Disposition: form-data; name="files"; filename="a.csv"\r\n\r\n'


def send_in_pieces(site, client, route, headers):
    """An endless body. Gives the status, and how many megabytes the server took."""
    taken_mb = 0

    async def pieces():
        nonlocal taken_mb
        yield PART
        while taken_mb < 200:
            taken_mb += 1
            yield b"1" * 1_000_000

    async def send():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(site.app), headers=dict(client.headers)) as sender:
            return await sender.post(f"http://127.0.0.1{API}{route}", content=pieces(), headers=headers)

    return asyncio.run(send()).status_code, taken_mb


def test_a_large_body_is_refused_unread_or_as_it_arrives(site, monkeypatch):
    officer = site.client("officer")
    conversation = f"/conversations/{officer.post('/conversations').json()['id']}"
    for route, kind, stated in (
        (f"{conversation}/turns", JSON, 1_000_001),
        (f"{conversation}/files", FORM, 21_000_001),
        ("/campaigns", FORM, 61_000_001),
        ("/library/documents", FORM, 101_000_001),
        ("/users", FORM, 1_000_001),
    ):
        assert send_in_pieces(site, officer, route, {"Content-Type": kind, "Content-Length": str(stated)}) == (413, 0)
    monkeypatch.setitem(bodies.UPLOAD_BYTES, "conversations", 2_000_000)
    assert send_in_pieces(site, officer, f"{conversation}/turns", {"Content-Type": JSON}) == (413, 1)
    assert send_in_pieces(site, officer, f"{conversation}/files", {"Content-Type": FORM}) == (413, 3)
    assert send_in_pieces(site, site.client(), f"{conversation}/files", {"Content-Type": FORM}) == (401, 0)
    assert officer.get(conversation).json()["files"] == []


def test_what_the_store_cannot_hold_is_refused_before_any_route(site):
    admin = site.client("administrator")
    conversation = f"/conversations/{admin.post('/conversations').json()['id']}"
    addresses = ("/conversations/a%00b", "/users?search=%00", "http://127.0.0.1/console/%00")
    assert [admin.get(address).status_code for address in addresses] == [400] * 3
    for body, cause in (
        (r'{"text": "a\u0000b"}', "NUL"),
        (r'{"text": "\ud83d"}', "lone surrogate"),
        (r'{"text": "a", "more": [{"\udc00": 1}]}', "lone surrogate"),
        ('{"text": 1e999}', "not finite"),
        ('{"text": NaN}', "not finite"),
        ("[" * 100_000, "parsing"),
    ):
        answer = admin.post(f"{conversation}/turns", content=body, headers={"Content-Type": JSON})
        assert (answer.is_client_error, cause in answer.json()["error"]) == (True, True), body[:40]
    in_a_form = admin.post(f"{conversation}/files", data={"note": "a\0b"}, files={"files": ("a.csv", b"a,b\n1,2\n")})
    assert "NUL" in in_a_form.json()["error"]
    pair_and_backslash = r'{"id": "\ud83c\udf3e\\u0000", "role": "farmer"}'
    answer = admin.post("/users", content=pair_and_backslash, headers={"Content-Type": JSON})
    assert answer.json()["error"].startswith("A user name has")


@pytest.mark.databases("sqlite", "postgres")
def test_the_rate_holds_for_a_user_across_servers_and_for_an_address(open_site, monkeypatch):
    sites = [open_site(requests_per_minute=3), open_site(requests_per_minute=3, trusted_proxies="192.0.2.0/24")]
    for site in sites:
        monkeypatch.setattr(site.store.database, "time_s", lambda: 1000.0)
    one, other = (site.client("farmer") for site in sites)
    answers = [client.get("/me") for client in (one, other, one, other, one)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429, 429]
    assert answers[3].headers["Retry-After"] == "20"
    assert sites[0].client("officer").get("/me").status_code == 200
    assert one.get("http://127.0.0.1/health/ready").status_code == 200

    def as_nobody(site, peer, forwarded):
        client = TestClient(site.app, client=(peer, 1))
        return [client.get(f"{API}/me", headers={"X-Forwarded-For": one}).status_code for one in forwarded]

    several, limited = [f"203.0.113.{number}" for number in range(4)], [401, 401, 401, 429]
    assert as_nobody(sites[0], "127.0.0.1", several) == as_nobody(sites[1], "198.51.100.1", several) == limited
    assert as_nobody(sites[1], "192.0.2.1", several) == [401] * 4
    assert as_nobody(sites[1], "192.0.2.1", [f"{claimed}, 203.0.113.9" for claimed in several]) == limited


def test_few_requests_cost_a_write_and_the_allowance_comes_back(site, monkeypatch):
    database, writes, now_s = site.store.database, [], [1000.0]
    monkeypatch.setattr(database, "writing", lambda write=database.writing: writes.append(1) or write())
    monkeypatch.setattr(database, "time_s", lambda: now_s[0])
    monkeypatch.setattr("headland.web.limits.time", type("Clock", (), {"monotonic": lambda: now_s[0]}))
    rate = RequestRate(site.store.paces, 600)

    def admitted(tries):
        count = 0
        for _ in range(tries):
            with suppress(HTTPException):
                rate.count("user east")
                count += 1
        return count

    assert (admitted(2000), len(writes)) == (600, 24)
    now_s[0] += 30
    assert admitted(2000) == 300


def test_a_proxy_must_be_an_address(monkeypatch):
    monkeypatch.setenv("HEADLAND_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8")
    assert load_settings().trusted_proxies == ("127.0.0.1/32", "10.0.0.0/8")
    monkeypatch.setenv("HEADLAND_TRUSTED_PROXIES", "*")
    with pytest.raises(InputRefused, match="HEADLAND_TRUSTED_PROXIES: give addresses"):
        load_settings()


def test_a_failure_tells_the_log_and_not_the_caller(site, monkeypatch, caplog):
    farmer, nobody = site.client("farmer"), TestClient(site.app)
    token = farmer.headers["Authorization"].split()[1]

    def failing(error):
        def fail(*_):
            raise error

        return fail

    for error in (
        KeyError(f"+9991234567890 {token}"),
        IntegrityError("INSERT", ["what a farmer wrote"], sqlite3.IntegrityError("UNIQUE")),
    ):
        monkeypatch.setattr(Conversations, "of_user", failing(error))
        answer = farmer.get("/conversations")
        assert (answer.status_code, answer.json()) == (500, {"error": "The server failed. Its log has the cause."})
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    lines = [json.loads(JsonFormatter().format(one)) for one in caplog.records if one.levelname == "ERROR"]
    assert [line["message"] for line in lines] == [
        "A request failed: KeyError: '[number] [redacted]'",
        "A request failed: IntegrityError: UNIQUE",
    ]
    assert "in list_conversations" in lines[0]["traceback"]

    assert [nobody.get(f"/health/{check}").json() for check in ("live", "ready")] == [{"status": "ok"}] * 2
    for error in (DatabaseUnavailable("gone"), OperationalError("", [], sqlite3.OperationalError("disk I/O error"))):
        monkeypatch.setattr(site.store.database, "reading", failing(error))
        answers = [farmer.get("/me"), nobody.get("/health/ready"), nobody.get("/health/live")]
        assert [answer.status_code for answer in answers] == [503, 503, 200]
