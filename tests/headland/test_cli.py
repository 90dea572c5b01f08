"""The command line as a process of its own, as scripts use it."""

import json
import os
import re
import subprocess
import sys

import pytest

from evals.loopback.diligent import diligent
from evals.loopback.wire import Completion, error
from tests.synthetic import BARLEY, COSTLY, trial_csv

CONTRACT = {"thread", "language", "job", "status", "answer", "partial", "served_by", "fallback_reason", "facts"}
CONTRACT |= {"citations", "budget", "approval_id"}


@pytest.fixture
def model_settings(provider):
    return {"HEADLAND_MODEL": "bedrock", "HEADLAND_MODEL_URL": provider.url, "HEADLAND_MODEL_BACKOFF_S": "0"}


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "headland", "--help"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True, env=os.environ)
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in imported
    heavy = {
        "numpy",
        "pandas",
        "scipy",
        "sklearn",
        "matplotlib",
        "langgraph",
        "langchain_core",
        "sqlalchemy",
        "pydantic",
    }
    assert not imported & heavy


def test_the_demo_holds_a_conversation_and_keeps_nothing(cli, home):
    done = cli("demo")
    assert done.returncode == 0, done.stderr
    for shown in ("opbrengst van potatoes", "winter wheat की उपज", "I give no estimate", "demo-officer has approved"):
        assert shown in done.stdout
    assert re.search(r"Rows: 1200\..*local outbox.* \d{3} sent", done.stdout, re.DOTALL)
    assert not home.exists()


def test_a_new_process_continues_a_conversation_whose_file_is_gone(cli, tmp_path):
    table, plot = tmp_path / "trial.csv", tmp_path / "curve.png"
    table.write_text(trial_csv())
    first = cli("ask", "Yield if nitrogen goes from 50 to 150?", "--file", table, "--thread", "t1", "--plot", plot)
    assert first.returncode == 0, first.stderr
    assert plot.read_bytes().startswith(b"\x89PNG")
    table.unlink()

    reply = json.loads(cli("ask", "aur 200 tak kar du to?", "--thread", "t1", "--json").stdout)
    assert set(reply) >= CONTRACT
    assert (reply["thread"], reply["language"], reply["status"]) == ("t1", "hi", "answered")
    assert {"tool_calls", "tokens", "exhausted"} <= set(reply["budget"])
    assert all({"id", "value", "unit", "label", "source"} <= set(fact) for fact in reply["facts"])
    assert len({fact["id"] for fact in reply["facts"]}) == len(reply["facts"])
    assert {(50, "kg/ha"), (200, "kg/ha")} <= {(f["value"], f["unit"]) for f in reply["facts"] if f["source"] == "user"}

    other_user = cli("ask", "and at 100?", "--thread", "t1", "--user", "other")
    assert (other_user.returncode, other_user.stderr) == (2, "Conversation t1 belongs to another user.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ask", "yield?", "--file", "no-such.csv"], "no-such.csv: No such file"),
        (["ask", "yield?", "--plot", "curve.bmp"], "curve.bmp: the name must end in"),
        (["trace", "nobody"], "no conversation named nobody"),
        (["approvals", "show", "ap-0"], "no approval ap-0"),
    ],
)
def test_refused_input_exits_2_with_its_cause(cli, arguments, cause):
    done = cli(*arguments, "--json")
    assert done.returncode == 2
    assert cause in done.stderr
    assert json.loads(done.stdout) == {"error": done.stderr.strip()}


def test_a_failed_turn_exits_1(cli, provider, model_settings):
    provider.behaviour = lambda request: error(request, 403, "dummy-secret-key is wrong")
    done = cli("ask", BARLEY, "--json", HEADLAND_FALLBACK="false", HEADLAND_DEBUG="1", **model_settings)
    assert (done.returncode, json.loads(done.stdout)["status"]) == (1, "failed")
    assert "[redacted] is wrong" in done.stderr
    assert "dummy-secret-key" not in done.stdout + done.stderr


def test_chat_shows_progress_and_only_the_trace_shows_a_rejected_draft(cli, misbehave, model_settings):
    def invents(request):
        return Completion({"reasoning": "A bold guess.", "text": f"Apply 987 kg.\n{diligent(request).content['text']}"})

    misbehave("writer", invents, times=1)
    lines = f"{BARLEY}\n/file no-such.csv\nand for potatoes?\n/quit\n"
    chat = cli("chat", "--sample", "--thread", "t", stdin=lines, **model_settings)
    assert chat.returncode == 0
    assert "yield of potatoes" in chat.stdout
    assert "Writing again" in chat.stderr
    assert "no-such.csv" in chat.stderr
    assert "987" not in chat.stdout + chat.stderr + cli("history", "t").stdout

    trace = cli("trace", "t").stdout
    for shown in (
        "1. scout_trial",
        "A bold guess.",
        '"to": [6.5]',
        "Apply 987 kg.",
        "unbacked_quantity",
        " ms, ",
        "tokens",
    ):
        assert shown in trace


def test_officers_in_two_processes_decide_once(cli, converse):
    approval_id = converse().ask(COSTLY).approval_id
    [listed] = json.loads(cli("approvals", "list", "--json").stdout)
    assert (listed["id"], listed["reason"]) == (approval_id, "cost")
    assert "potatoes" in listed["summary"]

    overdose = cli("approvals", "edit", approval_id, "--as", "officer-a", "--text", "Apply 900 kg N/ha.")
    assert (overdose.returncode, overdose.stdout) == (1, "")
    assert "allowed: 0 to 240 kg/ha; found: 900 kg/ha" in overdose.stderr

    racing = [
        cli("approvals", action, approval_id, "--as", "officer-b", wait=False) for action in ("approve", "reject")
    ]
    for process in racing:
        process.communicate(timeout=180)
    assert sorted(process.returncode for process in racing) == [0, 2]
    assert json.loads(cli("approvals", "list", "--json").stdout) == []
    assert len(json.loads(cli("approvals", "show", approval_id, "--json").stdout)["decisions"]) == 2
    assert cli("ask", BARLEY, "--thread", "t").stdout.count("Field officer officer-b has") == 1


@pytest.mark.databases("sqlite")
def test_doctor_calls_each_model_once_and_names_what_is_wrong(cli, provider, model_settings):
    assert json.loads(cli("doctor", "--json", **model_settings).stdout)["ok"]
    assert len(provider.requests) == len({request.model for request in provider.requests}) == 3

    provider.behaviour = lambda request: (
        error(request, 403, "no access") if "nova" in request.model else diligent(request)
    )
    done = cli("doctor", **model_settings)
    [failed] = [line for line in done.stdout.splitlines() if line.startswith("FAIL")]
    assert done.returncode == 1
    assert failed.startswith("FAIL planner")
    assert "AWS_REGION" in failed
    assert "FAIL settings: HEADLAND_MODEL" in cli("doctor", HEADLAND_MODEL="gpt").stdout
