"""The manual against the product."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from state.settings import DEFAULT_MODELS, Settings
from tools.fertilizer.farm.files import read_farm, read_plan
from tools.fertilizer.parser.planning import read_wishes
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.verifier.verify import verify
from tools.language.detect import detect_language
from tools.registry import Registry, installed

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
    for reply in map(converse().ask, question.split('", then "')):
        assert reply.status == "answered"
        assert "did not use" not in reply.answer


def test_the_fertilizer_examples_make_one_conversation(converse):
    talk = converse()
    for message in re.findall(r'\| "(.*)" \|', page("docs/fertilizer.md")):
        reply = talk.ask(message)
        assert (reply.job, reply.status) == ("fertilizer_plan", "answered"), message
        assert "niet gebruikt" not in reply.answer


def test_each_example_wish_is_read_as_one():
    table = page("docs/fertilizer.md").partition("| Kind | Example |\n|---|---|\n")[2].partition("\n\n")[0]
    wishes = [wish for row in table.splitlines() for wish in row.split(" | ")[1].rstrip(" |").split("; ")]
    read = [read_wishes(wish, detect_language(wish), Scene()) for wish in wishes]
    assert [(len(one.wishes), one.not_understood) for one in read] == [(1, [])] * 10


def test_the_farm_file_is_documented_whole_and_its_examples_run():
    text = page("docs/fertilizer-formats.md")
    farm_file, plan_file = (block.encode() for block in re.findall(r"```json\n(.*?)```", text, re.DOTALL))
    farm = read_farm("farm.json", farm_file)
    assert verify(farm, read_plan("plan.json", plan_file, farm)).legal
    schema = type(farm).model_json_schema()
    keys = {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}
    assert keys <= set(re.findall(r"\w+", text))


def test_the_diagram_is_the_graph(converse):
    drawn = set(re.findall(r"(\w+) -->(?:\|.*\|)? (\w+)", page("docs/architecture.md")))
    edges = {(edge.source, edge.target) for edge in converse().runner.graph.get_graph().edges}
    assert drawn == {edge for edge in edges if "__" not in "".join(edge)}


def test_the_example_job_works_as_printed(converse, tmp_path):
    blocks = r"(?sm)^`tools/(seed/[^`]+)`.*?```\w+\n(.*?)```"
    for name, content in re.findall(blocks, page("docs/extending.md")):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content, encoding="utf-8")
    jobs = runpy.run_path(str(tmp_path / "seed/job.py"))["JOBS"]
    talk = converse(registry=Registry((*installed().all_jobs, *jobs)))
    assert talk.ask("Work out the seed rate for 280 plants per m2").status == "needs_input"
    assert "sow 134 kg/ha" in talk.ask("48 g").answer


def test_every_setting_and_default_model_is_listed():
    listed = set(re.findall(r"`([^`\n]+)`", "".join(map(page, ROOT.glob("docs/*.md")))))
    assert {f"HEADLAND_{name.upper()}" for name in Settings.model_fields} <= listed
    assert {*DEFAULT_MODELS["bedrock"].values(), *DEFAULT_MODELS["gemini"].values()} <= listed
