"""The real `langgraph dev` server, driven through the LangGraph SDK."""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import httpx
import pytest
from langgraph_sdk import get_sync_client

from evals.loopback.diligent import diligent
from evals.loopback.server import LoopbackProvider
from evals.loopback.wire import Completion
from tests.synthetic import COSTLY

pytestmark = pytest.mark.xdist_group("studio")

ROOT = Path(__file__).parents[2]
TABLE = "site;nitrogen (kg/ha);yield (t/ha)\n" + "\n".join(
    f"{site};{rate};{level + rate / 50:.1f}".replace(".", ",")
    for site, level in (("A", 4), ("B", 5), ("C", 6))
    for rate in (0, 50, 100, 150)
)


def invents_once(request):
    """A writer that invents a dose when the user says "invent", until it is corrected."""
    if request.role == "writer" and "invent" in request.framed("message")[0] and not request.framed("finding"):
        return Completion({"reasoning": "", "text": "Apply 987 kg.\n" + diligent(request).content["text"]})
    return diligent(request)


@pytest.fixture(scope="module")
def server(tmp_path_factory, databases):
    if not find_spec("langgraph_api"):
        assert not os.environ.get("CI"), "the Studio server must be installed in CI"
        pytest.skip('the Studio server is not installed: pip install ".[studio]"')
    # A copy, so that neither the developer's .env nor their saved Studio threads take part.
    folder = tmp_path_factory.mktemp("studio")
    shutil.copy(ROOT / "langgraph.json", folder)
    shutil.copytree(ROOT / "graph", folder / "graph")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = [Path(sys.executable).with_name("langgraph"), "dev", "--no-browser", "--no-reload"]
    with LoopbackProvider(invents_once) as provider, (folder / "log").open("w") as log:
        settings = {"HEADLAND_HOME": str(folder / "home"), "HEADLAND_MODEL_URL": provider.url}
        settings |= {"HEADLAND_WRITER_MODEL": "gemini", "HEADLAND_FALLBACK": "false", "PYTHONPATH": str(ROOT)}
        if databases.kind == "postgres":
            settings["HEADLAND_DATABASE_URL"] = databases.url_for(folder / "home")
        process = subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--port", str(port)],
            cwd=folder,
            env=os.environ | settings,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            wait_until_up(f"http://127.0.0.1:{port}", process, folder / "log")
            yield get_sync_client(url=f"http://127.0.0.1:{port}", api_key=None), folder / "home"
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def wait_until_up(url, process, log):
    for _ in range(600):
        assert process.poll() is None, log.read_text()[-3000:]
        try:
            httpx.get(f"{url}/ok").raise_for_status()
        except httpx.HTTPError:
            time.sleep(0.2)
        else:
            return
    pytest.fail(log.read_text()[-3000:])


@pytest.fixture
def client(server):
    return server[0]


@pytest.fixture
def home(server):
    return server[1]


@pytest.fixture
def thread(client):
    return client.threads.create()["thread_id"]


def say(client, thread, content, **more):
    return client.runs.wait(thread, "headland", input={"messages": [{"role": "user", "content": content}], **more})


def resume(client, thread, reply):
    return client.runs.wait(thread, "headland", command={"resume": reply}, context={"officer": "officer-b"})


def pauses(client, thread):
    return [one["value"] for task in client.threads.get_state(thread)["tasks"] for one in task["interrupts"]]


def realistic_change(output):
    return next(fact["value"] for fact in output["reply"]["facts"] if fact["label"].startswith("realistic change"))


def test_it_publishes_chat_input(client):
    assistant = client.assistants.search(graph_id="headland")[0]["assistant_id"]
    schemas = client.assistants.get_schemas(assistant)
    assert {"messages", "files"} <= set(schemas["input_schema"]["properties"])
    assert set(schemas["output_schema"]["properties"]) == {"messages", "reply"}


def test_a_turn_with_a_table_and_a_follow_up(client, thread):
    first = say(client, thread, "Yield if nitrogen goes from 50 to 100?", files=[{"name": "own.csv", "text": TABLE}])
    assert "own.csv" in first["messages"][-1]["content"]
    assert realistic_change(first) == pytest.approx(1, abs=0.1)
    assert realistic_change(say(client, thread, "and to 150?")) == pytest.approx(2, abs=0.15)


def test_a_table_may_come_inside_the_message(client, thread):
    file = {"type": "file", "data": base64.b64encode(TABLE.encode()).decode(), "metadata": {"filename": "own.csv"}}
    output = say(client, thread, [{"type": "text", "text": "Which site yielded most?"}, file])
    assert "C with 7.50 t/ha" in output["reply"]["answer"]
    assert output["messages"][0]["content"] == "Which site yielded most?"


def test_a_path_is_never_read(client, thread):
    reply = say(client, thread, "What is in it?", files=[{"name": "x", "path": str(ROOT / "README.md")}])["reply"]
    assert reply["status"] == "failed"
    assert "text or base64" in reply["answer"]


def test_a_run_without_a_thread_uses_the_sample_data(client):
    assert "synthetic" in say(client, None, "barley yield at pH 6")["reply"]["answer"]


def test_no_stream_carries_a_rejected_draft(client, thread):
    message = {"messages": [{"role": "user", "content": "invent the barley yield at pH 6"}]}
    modes = ["values", "updates", "messages-tuple", "custom"]
    streamed = json.dumps(
        [part.data for part in client.runs.stream(thread, "headland", input=message, stream_mode=modes)]
    )
    assert "Writing again" in streamed
    assert "a realistic figure" in streamed
    assert "Apply 987" not in streamed


def test_an_interrupt_and_its_resume(client, thread):
    held = say(client, thread, COSTLY)["reply"]
    assert held["status"] == "awaiting_approval"
    [pause] = pauses(client, thread)
    assert pause["review_configs"] == [
        {"action_name": "send_reply", "allowed_decisions": ["approve", "edit", "reject"]}
    ]
    assert "economic optimum" in pause["action_requests"][0]["args"]["text"]

    with pytest.raises(Exception, match=r"(?i)validation"):
        resume(client, thread, "yes")
    overdose = {"type": "edit", "edited_action": {"name": "send_reply", "args": {"text": "Apply 900 kg N/ha."}}}
    resume(client, thread, {"decisions": [overdose]})
    assert "outside_tested_range" in pauses(client, thread)[0]["action_requests"][0]["description"]

    reply = resume(client, thread, {"decisions": [{"type": "approve"}]})["reply"]
    assert reply["status"] == "answered"
    assert "officer-b has approved" in reply["answer"]
    assert pause["action_requests"][0]["args"]["text"] in reply["answer"]
    assert not pauses(client, thread)


def test_a_message_during_a_pause_and_then_a_decision_from_the_command_line(client, thread, cli):
    approval_id = say(client, thread, COSTLY)["reply"]["approval_id"]
    during = say(client, thread, "yes, approve it")
    assert "economic optimum" not in json.dumps(during["messages"])
    assert approval_id in [one["id"] for one in json.loads(cli("approvals", "list", "--json").stdout)]

    assert cli("approvals", "approve", approval_id, "--as", "officer-c").returncode == 0
    shown = client.threads.get_state(thread)["values"]["messages"][-1]["content"]
    assert "officer-c has approved" in shown
    assert "economic optimum" in shown
    assert not pauses(client, thread)
    assert say(client, thread, "barley yield at pH 6")["reply"]["pending_approvals"] == []
