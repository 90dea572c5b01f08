"""The parser on the development cases, and on wording that nobody foresaw."""

import random
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from evals.fertilizer_understanding import DEVELOPMENT, OTHER_JOB, as_lines, by_keywords, outcome
from evals.understanding import load_cases
from nodes.checks.arguments import leaves
from tests.tools.fertilizer.parser.talk import FARM, calls_for, play
from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.parser.lexicon import cues
from tools.fertilizer.parser.message import read_message
from tools.fertilizer.parser.planning import read_wishes
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.wishes import Wish
from tools.language.numbers import is_among, values_in

CASES = [case for case in load_cases(DEVELOPMENT) if case["want"] != [OTHER_JOB]]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["say"][-50:])
def test_development_case(case):
    found = as_lines(calls_for(*play(case["say"], case.get("asked"))))
    assert outcome(found, set(case["want"])) == ("said not understood" if case.get("unread") else "right"), found


def test_the_score_tells_a_wrong_reading_from_an_admitted_one():
    wanted = {"avoid slurry @7", "+organic"}
    assert outcome({"+organic", "?"}, wanted) == "said not understood"
    assert outcome({"+organic"}, wanted) == outcome({"avoid slurry", "?"}, wanted) == "misread"
    assert by_keywords({"say": "biologisch, geen drijfmest op perceel 7"}) == wanted


def test_what_is_not_understood_stays_in_the_users_words():
    read = read_wishes("Geen ureum. Géén drijfmest op 7, tenzij 't droog is! Wat is het advies?", "nl", FARM)
    assert read.wishes == [Wish(kind="avoid", products=["urea_46"])]
    assert read.not_understood == ["Géén drijfmest op 7, tenzij 't droog is", "Wat is het advies"]


@pytest.mark.parametrize("text", ["hallo", "we hebben derogatie", "akkoord"])
def test_a_wish_on_the_command_line_is_never_silently_empty(text):
    assert read_wishes(text, "nl", FARM).not_understood == [text]


def test_an_unknown_word_anywhere_in_a_wish_voids_it():
    for wish in ("geen drijfmest op perceel 7", "max 120 kg N op de mais", "only CAN on the grass", "KAS na 15 maart"):
        words = wish.split()
        for at in range(len(words) + 1):
            read = read_wishes(" ".join([*words[:at], "xyzzy", *words[at:]]), "nl", FARM)
            assert (read.wishes, len(read.not_understood)) == ([], 1)


def test_a_farms_own_names_are_read():
    fields = [SimpleNamespace(id="f07", name="Achter de dijk"), SimpleNamespace(id="f08", name="Mais")]
    scene = Scene(fields, [catalogue()["can_27"].model_copy(update={"id": "p1", "name": "Groeimix 20"})])
    read = read_wishes("geen groeimix 20 op achter de dijk, geen ureum op perceel Mais, geen kalk op f8", "nl", scene)
    assert [(wish.products, wish.fields) for wish in read.wishes] == [
        (["p1"], ["Achter de dijk"]),
        (["urea_46"], ["Mais"]),
        (["lime"], ["f8"]),
    ]


def test_shuffled_words_never_crash_it_or_make_it_invent_an_amount():
    chance = random.Random(7)
    words = [word for case in CASES for word in case["say"].replace(" >> ", " ").split()]
    _, scene, memory, _ = play("geen drijfmest op 7, budget 900 euro >> ")
    for _ in range(250):
        text = " ".join(chance.choices(words, k=chance.randint(1, 7)))
        calls = calls_for(text, scene, memory)
        amounts = [one for call in calls.values() for key in call.keys() - {"drop_wishes"} for one in leaves(call[key])]
        said = values_in(text, "nl") | values_in(text, "en") | {0, 900}
        assert calls, text
        assert all(is_among(one, said) for one in amounts if not isinstance(one, str)), text


def test_no_cue_has_two_meanings():
    assert [key for key, times in Counter(key for key, _ in cues()).items() if times > 1] == []


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("Maak een plan voor de familie Jansen", "voor de familie Jansen"),
        ("We had a wet winter and need a fertilizer plan like last year's", "We had a wet winter"),
        ("Welke percelen heb ik? Maak een plan zonder drijfmest op natte grond", "zonder drijfmest op natte grond"),
    ],
)
def test_a_request_for_a_plan_gives_one_whatever_stands_beside_it(text, unread):
    assert calls_for(text)["make_plan"]["not_understood"][0].startswith(unread)


def test_a_question_that_was_not_understood_makes_no_first_plan():
    assert "make_plan" not in calls_for("Wanneer mag ik drijfmest uitrijden?")


def test_a_turn_reads_its_message_once_and_anew_for_another_scene():
    first = read_message("laat wens 1 vervallen", "nl", FARM)
    assert read_message("laat wens 1 vervallen", "nl", replace(FARM, fields=list(FARM.fields))) is first
    other = read_message("laat wens 1 vervallen", "nl", replace(FARM, wishes=[Wish(kind="avoid", fields=["7"])]))
    assert (len(first.parts), len(other.parts)) == (0, 1)


def test_a_question_is_answered_before_other_words_are_handed_back():
    assert list(calls_for("Het regent al weken. Wat is het advies voor perceel 3?")) == [
        "nutrient_advice",
        "update_farm",
    ]
