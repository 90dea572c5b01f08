import json
import signal
import socket
import threading
import time
from contextlib import closing, suppress

import httpx

from headland.web.gate import API, CONSOLE_HEADER, SESSION_COOKIE
from state.store import Store

PASSWORD = "walks through the barley"


def wait_until_closed(url):
    with suppress(ConnectionError):
        for _ in range(1200):
            socket.create_connection((url.host, url.port)).close()
            time.sleep(0.05)


def test_from_the_printed_link_to_a_turn_that_outlasts_sigterm(cli, home, provider, misbehave):
    asked, answer, diligent = threading.Event(), threading.Event(), provider.behaviour
    misbehave("planner", lambda request: asked.set() or (answer.wait(120) and diligent(request)), times=1)
    model = {"HEADLAND_MODEL": "bedrock", "HEADLAND_MODEL_URL": provider.url, "HEADLAND_FALLBACK": "false"}
    with cli("serve", "--port", 0, wait=False, **model) as server:
        try:
            assert server.stdout.readline().startswith("Sign in as admin with this link.")
            link = httpx.URL(server.stdout.readline().strip())
            assert link.host == "127.0.0.1"
            options = {"headers": {CONSOLE_HEADER: "1"}, "timeout": 120, "trust_env": False}
            with httpx.Client(base_url=link.join(API), **options) as client:
                assert client.get("/me").status_code == 401
                assert "<title>Headland" in client.get(link, follow_redirects=True).text
                assert client.get("/me").json()["role"] == "administrator"
                assert client.put("/me/password", json={"new_password": PASSWORD}).status_code == 204
                conversation = client.post("/conversations").json()["id"]
                message = {"text": "is endosulfan banned?"}
                with client.stream("POST", f"/conversations/{conversation}/streamed-turns", json=message):
                    assert asked.wait(120)
            server.send_signal(signal.SIGTERM)
            wait_until_closed(link)
            answer.set()
            _, log = server.communicate(timeout=120)
        finally:
            answer.set()
            server.kill()
    assert server.returncode == 0
    with closing((store := Store(home)).database):
        (turn,) = store.history.turns(conversation)
    assert turn.reply, log
    assert "must not be used: endosulfan" in turn.reply.answer
    listening, *lines = log.splitlines()
    assert listening.startswith(f"Listening on http://127.0.0.1:{link.port}")
    logged = [(one.get("route"), one.get("user"), one.get("status")) for one in map(json.loads, lines)]
    assert ("/me", "admin", 200) in logged
    assert [one for one in (link.path.rpartition("/")[2], client.cookies[SESSION_COOKIE], PASSWORD) if one in log] == []
