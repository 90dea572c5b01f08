"""The manual against the product."""

import re
import shlex
from pathlib import Path

import pytest

from state.settings import DEFAULT_MODELS, Settings

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_readmes_session(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    [session] = re.findall(r"```console\n(.*?)```", page("README.md"), re.DOTALL)
    for exchange in session.split("$ headland ")[1:]:
        command, *shown = exchange.splitlines()
        done = cli(*shlex.split(command))
        assert done.returncode == 0, done.stderr
        assert set(shown) - {"..."} <= set(done.stdout.splitlines())
    assert (tmp_path / "potatoes.png").exists()


@pytest.mark.parametrize("question", re.findall(r'\| "(.*)" \|', page("docs/yield.md")))
def test_each_example_question_is_answered_whole(converse, question):
    reply = converse().ask(question)
    assert reply.status == "answered"
    assert "did not use" not in reply.answer


def test_the_diagram_is_the_graph(converse):
    drawn = set(re.findall(r"(\w+) -->(?:\|.*\|)? (\w+)", page("docs/architecture.md")))
    edges = {(edge.source, edge.target) for edge in converse().runner.graph.get_graph().edges}
    assert drawn == {edge for edge in edges if "__" not in "".join(edge)}


def test_every_setting_and_default_model_is_listed():
    listed = set(re.findall(r"`([^`\n]+)`", page("docs/settings.md")))
    assert {f"HEADLAND_{name.upper()}" for name in Settings.model_fields} <= listed
    assert {*DEFAULT_MODELS["bedrock"].values(), *DEFAULT_MODELS["gemini"].values()} <= listed
