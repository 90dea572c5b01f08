import queue
import socket
import threading
from urllib.parse import urlsplit

import httpx
import pytest
import uvicorn
from fastapi.testclient import TestClient

from evals.loopback import twilio
from evals.loopback.whatsapp import VERIFY_TOKEN, LoopbackWhatsApp, signed
from headland.commands.serve import serve
from headland.replies import answer_replies
from headland.web.app import create_app
from headland.web.webhooks import LONGEST_BODY_BYTES
from tests.village import PHONE, opened_village
from tools.outreach.sending.sender import send_ready

PUBLIC_URL = "https://farm.example/headland"


@pytest.fixture
def whatsapp():
    with LoopbackWhatsApp() as server:
        yield server


def post(client, webhook):
    return client.post("/webhooks/whatsapp", content=webhook.body, headers={"X-Hub-Signature-256": webhook.signature})


@pytest.fixture
def served(home, whatsapp, monkeypatch):
    """The command in a thread of this process, which has the libraries loaded. Gives its address."""
    for name, value in (whatsapp.environment() | {"HEADLAND_HOME": str(home)}).items():
        monkeypatch.setenv(name, value)
    started, run = queue.Queue(), uvicorn.Server.run
    monkeypatch.setattr(
        uvicorn.Server, "run", lambda self, sockets: started.put((self, *sockets)) or run(self, sockets)
    )
    command = threading.Thread(target=serve, kwargs={"port": 0}, daemon=True)
    command.start()
    server, listener = started.get(timeout=120)
    yield "http://{}:{}".format(*listener.getsockname())
    server.should_exit = True
    command.join()


def test_a_signed_reply_is_answered_as_free_text_by_the_server_alone(served, whatsapp, caplog):
    arrived = threading.Event()
    whatsapp.after = lambda _: arrived.set()
    with caplog.at_level("INFO"), httpx.Client(base_url=served, timeout=120, trust_env=False) as client:
        challenge = {"hub.mode": "subscribe", "hub.verify_token": VERIFY_TOKEN, "hub.challenge": "42"}
        assert client.get("/webhooks/whatsapp", params=challenge).text == "42"
        webhook = whatsapp.farmer_writes(PHONE, "is endosulfan banned?")
        assert [post(client, webhook).status_code for _ in range(2)] == [200, 200]
        assert arrived.wait(120)
    log = "\n".join(line for line in caplog.text.splitlines() if f"GET {served}" not in line)
    (answer,) = whatsapp.requests
    assert (answer.body["type"], answer.to, whatsapp.refusals) == ("text", PHONE[1:], [])
    assert "must not be used: endosulfan" in answer.said
    assert [part for part in (PHONE[3:], VERIFY_TOKEN, "Traceback") if part in log] == []


def test_a_busy_port_is_refused(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cli("serve", "--port", port := taken.getsockname()[1])
    assert done.returncode == 2
    assert f"port {port}: Address already in use" in done.stderr


def test_only_what_is_signed_and_stored_gets_200(home, whatsapp, monkeypatch):
    with opened_village(home, **whatsapp.settings()) as village:
        client = TestClient(create_app(village.runner), raise_server_exceptions=False)
        webhook = whatsapp.farmer_writes(PHONE, "hello")
        refused = [signed(webhook.body, "another secret"), signed(b"{"), signed(b" " * (LONGEST_BODY_BYTES + 1))]
        assert [post(client, one).status_code for one in refused] == [403, 400, 413]
        assert client.post("/webhooks/whatsapp", content=webhook.body).status_code == 403
        assert client.get("/webhooks/whatsapp", params={"hub.verify_token": "guess"}).status_code == 403
        with monkeypatch.context() as patch:
            patch.setattr(village.store.database, "writing", lambda: {}[PHONE])
            assert post(client, webhook).status_code == 503
        assert village.store.inbox.unanswered() == []
        assert post(client, webhook).status_code == 200
        assert [one.text for one in village.store.inbox.unanswered()] == ["hello"]
        assert set(client.get("/openapi.json").json()["paths"]) > {"/webhooks/whatsapp", "/webhooks/twilio"}
        assert [client.get(page).status_code for page in ("/docs", "/redoc")] == [404, 404]


def test_a_calls_status_is_verified_against_the_public_address(home):
    with twilio.LoopbackTwilio() as voice, opened_village(home, public_url=PUBLIC_URL, **voice.settings()) as village:
        village.enrol(advised=True)
        village.write("call me")
        answer_replies(village.runner)
        send_ready(village.store, village.runner.services.settings)
        callback = twilio.call_status(voice.accepted[0], "completed")
        client, route = TestClient(create_app(village.runner)), f"/webhooks/twilio?{urlsplit(callback.url).query}"
        as_it_arrives = twilio.signed(f"{client.base_url}{route}", callback.form)
        for one, status, state in ((as_it_arrives, 403, "sent"), (callback, 200, "delivered")):
            response = client.post(route, data=one.form, headers={"X-Twilio-Signature": one.signature})
            assert (response.status_code, village.queued("message")[0].state) == (status, state)
