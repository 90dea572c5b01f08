"""Which job the built-in planner picks when a trial table and a farm are both attached."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from evals import understanding
from evals.fertilizer_understanding import DEVELOPMENT, OTHER_JOB
from nodes.roles.intent import job_probabilities
from state.records import Memory
from tests.tools.fertilizer.parser.talk import FARM, play, request
from tools.fertilizer.parser.planning import FertilizerParser
from tools.fertilizer.sources.kinds import FARM as FARM_KIND
from tools.registry import installed

CASES = understanding.load_cases(DEVELOPMENT)


@pytest.fixture
def is_ours(converse):
    talk = converse()
    talk.ask("hello")
    registry, files = installed(), talk.store.files
    attached = files.attached("t")

    def route(text, scene, memory, language, *, after_trial=False):
        asked, scores = request(text, memory, language), job_probabilities(registry, text)
        of_trial = replace(asked, files=attached, read=files.content, memory=Memory(latest=after_trial))
        scores["fertilizer_plan"] += FertilizerParser(lambda _: scene).affinity(asked)
        scores["yield_what_if"] += registry.jobs["yield_what_if"].parser.affinity(of_trial)
        return max(scores, key=scores.get) == "fertilizer_plan"

    return route


def test_other_jobs_keep_their_messages(is_ours):
    def after_trial(say):
        return is_ours(say.split(" >> ")[-1], FARM, Memory(), "en", after_trial=" >> " in say)

    others = [case["say"] for case in CASES if case["want"] == [OTHER_JOB]]
    in_plan_talk = [say for say in others if "plan >> " in say]
    assert [say for say in in_plan_talk if is_ours(*play(say))] == []
    assert [say for say in others if say not in in_plan_talk and after_trial(say)] == []


def test_wishes_and_follow_ups_come_here(is_ours):
    says = [
        "max 120 kg N op de mais",
        "No slurry on field 7",
        "hoeveel mestruimte heb ik nog?",
        "maak een plan >> akkoord",
        "maak een plan >> 150 kg N op de tarwe",
        "make a plan >> not before 15 March",
        "make a plan >> print it",
        "geen drijfmest op 7 >> laat wens 1 vervallen",
        "maak een plan >> geen drijfmest als het regent",
    ]
    assert [say for say in says if not is_ours(*play(say))] == []


def test_a_chatty_first_request_comes_here(is_ours):
    says = [
        "Wat zit er in KAS?",
        "Ik zit morgen bij iemand aan de keukentafel en heb een bemestingsplan nodig",
        "I'm advising someone near Zwolle and need a fertiliser plan",
    ]
    assert [say for say in says if not is_ours(*play(say))] == []


@pytest.mark.parametrize(
    ("kinds", "say", "claimed"),
    [
        (["farm"], "How much potash do the potatoes need?", True),
        (["farm"], "150 kg N op de tarwe", True),
        (["farm", "trial"], "150 kg N op de tarwe", False),
        ([], "How much potash do the potatoes need?", False),
        (["farm"], "how much urea should I give to my wheat in Punjab", False),
        (["farm"], "should I irrigate field 3 today?", False),
    ],
)
def test_with_only_a_farm_attached_talk_of_fertilizing_comes_here(kinds, say, claimed):
    files = [SimpleNamespace(kind=FARM_KIND if kind == "farm" else kind, sample=False) for kind in kinds]
    assert (FertilizerParser(lambda _: FARM).affinity(replace(request(say), files=files)) > 0.5) == claimed
