import logging
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from datetime import timedelta

import pytest
from argon2 import PasswordHasher
from fastapi.testclient import TestClient

from headland.logs import JsonFormatter
from headland.users import OPERATOR, Users
from headland.web import limits, passwords
from headland.web.gate import API, CONSOLE_HEADER, SESSION_COOKIE
from state.errors import InputRefused
from state.store.paces import Rate

HERE, PASSWORD = "http://127.0.0.1", "zoë walks the barley"


@pytest.fixture(autouse=True)
def _cheap_hashes(monkeypatch):
    monkeypatch.setattr(passwords, "HASHER", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))


def browser_of(site, address="192.0.2.1"):
    return TestClient(site.app, base_url=HERE + API, headers={CONSOLE_HEADER: "1"}, client=(address, 1))


def join(site, link, password=PASSWORD):
    browser = browser_of(site)
    body = {"secret": link.partition("/#/join/")[2], "new_password": password}
    return browser, browser.post("/sessions/by-link", json=body)


def joined(site, name, role="farmer"):
    return join(site, Users(site.store, OPERATOR).add(name, role, HERE).link)[0]


def sign_in(browser, user, password=PASSWORD):
    return browser.post("/sessions", json={"user": user, "password": password})


def statuses(*clients):
    return [client.get("/me").status_code for client in clients]


def later(site, monkeypatch, **time):
    moment = site.store.database.clock() + timedelta(**time)
    monkeypatch.setattr(site.store.database, "clock", lambda: moment)
    monkeypatch.setattr(site.store.database, "time_s", moment.timestamp)


@pytest.mark.databases("sqlite")
def test_from_the_first_link_to_a_colleagues_token_no_secret_is_kept(site, home, caplog):
    caplog.set_level(logging.INFO, "headland")
    operator, admin = Users(site.store, OPERATOR), browser_of(site)
    of_earlier_start, first = operator.first_link(HERE).link, operator.first_link(HERE).link
    assert admin.head(first).status_code == 405
    welcome = admin.get(first, follow_redirects=False)
    assert (welcome.status_code, welcome.headers["Location"]) == (303, "/#/account")
    assert {"HttpOnly", "SameSite=strict"} < set(welcome.headers["Set-Cookie"].split("; "))
    assert [browser_of(site).get(link).status_code for link in (first, of_earlier_start)] == [404, 404]
    assert operator.first_link(HERE) is None
    assert admin.get("/me").json()["has_password"] is False
    assert admin.put("/me/password", json={"new_password": "too short"}).status_code == 422
    assert admin.put("/me/password", json={"new_password": PASSWORD}).status_code == 204

    link = admin.post("/users", json={"id": "north", "role": "officer", "language": "hi"}).json()["link"]
    invitation = link.partition("/#/join/")[2]
    assert browser_of(site).get(f"{HERE}/welcome/{invitation}").status_code == 404
    assert join(site, link, "too short")[1].status_code == 422
    colleague, answer = join(site, link)
    assert (answer.status_code, answer.json()["id"], join(site, link)[1].status_code) == (201, "north", 404)
    token = colleague.post("/tokens", json={"label": "reports"}).json()["secret"]
    assert browser_of(site).get("/me", headers={"Authorization": f"Bearer {token}"}).json()["role"] == "officer"
    assert sign_in(browser_of(site), " North ", PASSWORD.replace("ë", "e\u0308")).status_code == 201
    assert sign_in(browser_of(site), "a password in the wrong field").status_code == 401

    audit = admin.get("/audit")
    assert [(one["actor"], one["action"], one["subject"]) for one in reversed(audit.json()["items"])] == [
        (OPERATOR, "user.add", "admin"),
        ("admin", "user.join", "admin"),
        ("admin", "user.password", "admin"),
        ("admin", "user.add", "north"),
        ("north", "user.join", "north"),
        ("north", "token.add", "north"),
    ]
    assert admin.get("/audit", params={"actor": "north", "limit": 1}).json()["total"] == 2
    log = "\n".join(JsonFormatter().format(one) for one in caplog.records if one.name.startswith("headland"))
    assert '"route": "/welcome/{secret}", "status": 303' in log
    kept = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    shown = (log + audit.text + admin.get("/users").text + colleague.get("/tokens").text).encode()
    sessions = [one.cookies[SESSION_COOKIE] for one in (admin, colleague)]
    secrets = [PASSWORD, "in the wrong field", first.rpartition("/")[2], invitation, token, *sessions]
    assert [one for one in secrets if one.encode() in kept + shown] == []
    assert (b"$argon2id$" in kept, b"$argon2id$" in shown) == (True, False)


def test_the_first_link_never_promotes_an_account_of_that_name(site):
    site.store.accounts.add("admin", "farmer")
    with pytest.raises(InputRefused, match="There is no administrator"):
        Users(site.store, OPERATOR).first_link(HERE)
    site.store.accounts.add("head", "administrator")
    assert Users(site.store, OPERATOR).first_link(HERE).user.id == "head"


def test_what_ends_a_session(site, monkeypatch):
    admin, phone, laptop, left = site.client("administrator"), joined(site, "east"), *map(browser_of, [site] * 2)
    program = site.client("farmer", "east")
    sign_in(laptop, "east")
    copied = sign_in(left, "east").cookies[SESSION_COOKIE]
    assert left.delete("/sessions/current").status_code == 204
    left.cookies.set(SESSION_COOKIE, copied)
    assert statuses(phone, laptop, left) == [200, 200, 401]

    change = {"new_password": "another long one"}
    assert phone.put("/me/password", json=change).status_code == 403
    assert phone.put("/me/password", json=change | {"current_password": PASSWORD}).status_code == 204
    assert statuses(phone, laptop, program) == [200, 401, 200]
    assert sign_in(laptop, "east").status_code == 401

    replaced, reset = (admin.post("/users/east/links").json()["link"] for _ in range(2))
    assert join(site, replaced)[1].status_code == 404
    tablet, _ = join(site, reset)
    assert statuses(phone, tablet) == [401, 200]

    unused = admin.post("/users/east/links").json()["link"]
    assert admin.patch("/users/east", json={"disabled": True}).json()["disabled"] is True
    assert (sign_in(laptop, "east").status_code, admin.post("/users/east/links").status_code) == (401, 422)
    admin.patch("/users/east", json={"disabled": False})
    assert [*statuses(tablet, program), join(site, unused)[1].status_code] == [401, 401, 404]

    assert sign_in(laptop, "east").status_code == 201
    unused = admin.post("/users/east/links").json()["link"]
    later(site, monkeypatch, days=7, seconds=1)
    assert [*statuses(laptop), join(site, unused)[1].status_code] == [200, 404]
    later(site, monkeypatch, days=7)
    assert statuses(laptop) == [401]


def test_a_password_that_changes_while_it_is_checked_starts_no_session(site):
    joined(site, "east")
    checked = site.store.accounts.password_hash("east")
    site.store.accounts.set_password("east", passwords.hash_password("another long one"))
    assert site.store.accounts.start_session("east", checked, timedelta(hours=1)) is None


def test_a_role_holds_at_once_and_the_last_administrator_stays(site):
    first, second = site.client("administrator", "first"), site.client("farmer", "se_cond")
    for change in ({"role": "officer"}, {"disabled": True}):
        assert "last administrator" in first.patch("/users/first", json=change).json()["error"]
    assert [first.post("/users", json={"id": name, "role": "farmer"}).status_code for name in ("first", "wa:1")] == [
        422
    ] * 2
    assert [one["id"] for one in first.get("/users", params={"search": "_"}).json()["items"]] == ["se_cond"]
    first.patch("/users/se_cond", json={"role": "administrator"})
    assert second.patch("/users/first", json={"role": "officer"}).json()["role"] == "officer"
    assert (first.get("/users").status_code, second.get("/users").json()["total"]) == (403, 2)
    assert second.get("/audit").json()["items"][0]["detail"] == "administrator → officer"


def test_a_token_expires_can_be_revoked_and_cannot_prolong_itself(site, monkeypatch):
    owner = joined(site, "east")
    made = [owner.post("/tokens", json={"label": "किसान", "valid_days": days}).json() for days in (1, 2, 3)]
    programs = [
        TestClient(site.app, base_url=HERE + API, headers={"Authorization": f"Bearer {one['secret']}"}) for one in made
    ]
    assert programs[0].post("/tokens", json={"label": "more"}).status_code == 403
    assert programs[0].put("/me/password", json={"new_password": PASSWORD}).status_code == 403
    assert owner.delete(f"/tokens/{made[2]['id']}").status_code == 204
    assert statuses(*programs) == [200, 200, 401]
    later(site, monkeypatch, hours=25)
    assert statuses(*programs) == [401, 200, 401]
    assert [one["id"] for one in owner.get("/tokens").json()["items"]] == [made[1]["id"]]
    as_token = {"Authorization": f"Bearer {owner.cookies[SESSION_COOKIE]}"}
    assert owner.get("/me", headers=as_token).status_code == 401


def test_wrong_passwords_are_limited_by_user_and_by_address_and_tell_nothing(site, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_PASSWORDS_PER_USER", Rate(3, 900))
    monkeypatch.setattr(limits, "WRONG_PASSWORDS_PER_ADDRESS", Rate(4, 900))
    joined(site, "east")
    assert [sign_in(browser_of(site), "east").status_code for _ in range(5)] == [201] * 5
    hashed, normal = [], passwords._normal
    monkeypatch.setattr(passwords, "_normal", lambda password: hashed.append(password) or normal(password))
    answers = {
        user: [sign_in(browser_of(site, f"198.51.100.{number}"), user, "a guess") for number in range(4)]
        for user in ("east", "nobody")
    }
    for known, unknown in zip(*answers.values(), strict=True):
        assert (known.status_code, known.text[:36]) == (unknown.status_code, unknown.text[:36])
    assert ([one.status_code for one in answers["east"]], len(hashed)) == ([401, 401, 401, 429], 6)
    assert 0 < int(sign_in(browser_of(site), "east").headers["Retry-After"]) <= 300
    of_one_subscriber = [sign_in(browser_of(site, f"2001:db8::{number}"), f"user{number}") for number in range(1, 6)]
    assert [one.status_code for one in of_one_subscriber] == [401, 401, 401, 401, 429]
    later(site, monkeypatch, minutes=5)
    assert sign_in(browser_of(site), "east").status_code == 201


def test_a_crowd_that_signs_in_is_refused_beyond_a_short_queue(monkeypatch):
    hashing, go = [], threading.Event()
    monkeypatch.setattr(passwords, "_normal", lambda password: hashing.append(password) or (go.wait(60) and password))
    with ThreadPoolExecutor(13) as threads:
        crowd = [threads.submit(passwords.hash_password, PASSWORD) for _ in range(13)]
        refused = next(as_completed(crowd, 60)).exception()
        at_once = len(hashing)
        go.set()
    assert (refused.status_code, at_once <= 2, len(hashing)) == (429, True, 12)


def test_the_cookie_and_the_links_follow_the_public_address(open_site):
    site = open_site(public_url="https://farm.example")
    link = site.client("administrator").post("/users", json={"id": "east", "role": "farmer"}).json()["link"]
    assert link.startswith("https://farm.example/#/join/hl_")
    assert "Secure" in join(site, link)[1].headers["Set-Cookie"].split("; ")


def test_another_site_cannot_act_with_the_cookie(site):
    browser = joined(site, "east")
    del browser.headers[CONSOLE_HEADER]
    elsewhere = {"Origin": "https://elsewhere.example"}
    for headers in (elsewhere, elsewhere | {"Authorization": "Basic cHJveHk6cHJveHk="}):
        assert browser.post("/conversations", headers=headers).status_code == 403
        assert (
            browser.post("/sessions", json={"user": "east", "password": PASSWORD}, headers=headers).status_code == 403
        )
        read = browser.get("/me", headers=headers)
        assert (read.status_code, read.headers["Cross-Origin-Resource-Policy"]) == (200, "same-origin")
    asking = elsewhere | {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": CONSOLE_HEADER}
    permission = browser.options("/conversations", headers=asking)
    assert [name for name in (*read.headers, *permission.headers) if name.startswith("access-control")] == []
    assert browser.post("/conversations", headers={CONSOLE_HEADER: "1"}).status_code == 201
