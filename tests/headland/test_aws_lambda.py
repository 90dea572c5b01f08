"""The handler runs in a process of its own, as on Lambda, and gets each gateway's events."""

import base64
import json
import os
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import timedelta

import httpx
import pytest

from state.store import Store
from tests.synthetic import trial_csv

RUNTIME = """
import json, resource, sys
from headland.aws_lambda import handler
for event in sys.stdin:
    answer = handler(json.loads(event), None)
    print(json.dumps([answer, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss]), flush=True)
"""
QUESTIONS = {
    "yield_what_if": "What happens to barley yield if soil pH goes from 5.2 to 6.5?",
    "fertilizer_plan": "Maak een bemestingsplan",
    "irrigation": "मैंने इंदौर में दोमट मिट्टी में 40 दिन पहले गेहूं बोया, 20 दिन पहले पानी दिया। आज पानी दूँ?",
    "research": "At which growth stages does wheat need irrigation?",
}


def rest_event(request):
    return {
        "resource": "/{proxy+}",
        "path": request.url.path,
        "httpMethod": request.method,
        "headers": dict(request.headers),
        "queryStringParameters": dict(request.url.params) or None,
        "requestContext": {"stage": "live", "identity": {"sourceIp": "192.0.2.1"}},
    }


def http_event(request):
    return {
        "version": "2.0",
        "rawPath": request.url.raw_path.decode().partition("?")[0],
        "rawQueryString": request.url.query.decode(),
        "headers": {name: value for name, value in request.headers.items() if name != "cookie"},
        "cookies": request.headers.get_list("cookie"),
        "requestContext": {"http": {"method": request.method, "path": request.url.path, "sourceIp": "192.0.2.1"}},
    }


class Gateway(httpx.BaseTransport):
    def __init__(self, instance, event_of):
        self.instance, self.event_of, self.peak_mb = instance, event_of, 0

    def handle_request(self, request):
        body = {"body": base64.b64encode(request.read()).decode(), "isBase64Encoded": True}
        print(json.dumps(self.event_of(request) | body), file=self.instance.stdin, flush=True)
        answer, peak = json.loads(line := self.instance.stdout.readline())
        assert len(line) < 6 * 2**20, "Lambda refuses a larger response"
        self.peak_mb = peak / (2**20 if sys.platform == "darwin" else 2**10)
        headers = [*answer["headers"].items(), *(("set-cookie", one) for one in answer.get("cookies", []))]
        content = base64.b64decode(answer["body"]) if answer["isBase64Encoded"] else answer["body"].encode()
        return httpx.Response(answer["statusCode"], headers=headers, content=content)


@contextmanager
def instance(home, **streams):
    environment = os.environ | {"HEADLAND_HOME": str(home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", RUNTIME], env=environment, **pipes, **streams) as process:
        yield process


@pytest.mark.databases("postgres")
def test_each_job_through_both_gateways_within_two_gigabytes(home, tmp_path):
    store = Store(home)
    with closing(store.database):
        store.accounts.add("advisor", "advisor")
        link, token = (store.accounts.issue("advisor", kind, timedelta(hours=1)) for kind in ("link", "token"))
    address = "https://headland.example/api/v1"
    with instance(tmp_path / "first") as first, instance(tmp_path / "second") as second:
        gateway = Gateway(first, http_event)
        browser = httpx.Client(transport=gateway, base_url=address, headers={"X-Headland-Console": "1"})
        program = httpx.Client(
            transport=Gateway(second, rest_event), base_url=address, headers={"Authorization": f"Bearer {token}"}
        )
        assert browser.get("/me").status_code == 401
        browser.post("/sessions/by-link", json={"secret": link, "new_password": "a long password"}).raise_for_status()
        assert len(browser.get("https://headland.example/console/plotly.js").content) > 1e6

        path = f"/conversations/{browser.post('/conversations').json()['id']}"
        browser.post(f"{path}/samples")
        for job, text in QUESTIONS.items():
            reply = browser.post(f"{path}/streamed-turns", json={"text": text}).text.splitlines()[-1]
            assert [json.loads(reply)["turn"]["reply"][key] for key in ("job", "status")] == [job, "answered"]
        [plan] = browser.get("/plans").json()["items"]
        assert browser.get(f"/plans/{plan['id']}/files/pdf").content.startswith(b"%PDF")
        assert 50 < gateway.peak_mb < 2048

        # Another instance, behind the other gateway, has all of it.
        [turn] = program.get(f"{path}/turns", params={"limit": 1, "offset": 1}).json()["items"]
        assert turn["text"] == QUESTIONS["irrigation"]
        attached = program.post(f"{path}/files", files={"files": ("proef.csv", trial_csv().encode("utf-16"))})
        assert "proef.csv" in [file["name"] for file in attached.json()["files"]]


@pytest.mark.databases("sqlite")
def test_it_refuses_to_keep_data_on_a_disk_that_does_not_last(home):
    with instance(home, stderr=subprocess.PIPE) as process:
        assert "HEADLAND_DATABASE_URL is needed" in process.communicate("{}\n")[1]
    assert not home.exists()
