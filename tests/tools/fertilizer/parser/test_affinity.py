"""Which job the built-in planner picks when a trial table and a farm are both attached."""

from dataclasses import replace

import pytest

from evals import understanding
from evals.fertilizer_understanding import DEVELOPMENT, OTHER_JOB
from nodes.roles.intent import job_probabilities
from state.records import Memory
from tests.tools.fertilizer.parser.talk import FARM, play, request
from tools.fertilizer.parser.planning import FertilizerParser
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
