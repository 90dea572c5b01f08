"""A message that follows one of Headland's questions."""

from dataclasses import replace

import pytest

from evals.fertilizer_understanding import as_lines
from state.records import Memory, OpenMessage
from tests.tools.fertilizer.parser.talk import FARM, calls_for, request
from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.parser.planning import FertilizerParser
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.wishes import Wish


def waiting(*asked):
    return Memory(latest=True, open_messages=[OpenMessage(text=text, asked_for=what) for text, what in asked])


@pytest.mark.parametrize(
    ("first", "asked_for", "answer", "lines"),
    [
        ("plan zonder ureum", "file", "hier is het bestand", {"avoid urea_46"}),
        ("plan zonder ureum", "file", "zie bijlage, en ook biologisch", {"avoid urea_46", "+organic"}),
        ("wat is mijn mestruimte?", "file", "alstublieft", {"legal_norms"}),
        ("plan zonder ureum", "soil_region", "klei", {"field soil_region=clay", "avoid urea_46"}),
        ("maak een plan", "soil_region", "zand, Drenthe", {"field soil_region=sand_north", "make_plan"}),
        ("maak een plan", "soil_region", "zand", {"?"}),
        ("welke percelen heb ik?", "year", "2026", {"year=2026", "describe_farm"}),
        ("geen KAS op 3 en 99", "field", "ik bedoel perceel 8", {"avoid can_27 @3,8"}),
        ("geen KAS op perceel Achterom", "field", "de huiskavel", {"avoid can_27 @1"}),
        ("geen KAS op 99, geen ureum", "field", "geen KAS op 8", {"avoid can_27 @8", "avoid urea_46"}),
        ("geen KAS op 99", "field", "budget 9000 euro", {"budget 9000 eur", "?"}),
        ("geen KAS op 99", "field", "welke percelen heb ik?", {"describe_farm"}),
        ("geen KAS op 99", "field", "laat maar", {"describe_farm"}),
        ("geen KAS op de uien", "crop", "de bieten", {"avoid can_27 @beet"}),
        ("nieuw perceel 10 van 3 ha", "crop", "mais", {"field area_ha=3 @10", "field main_crop=maize @10"}),
        ("op 1 is al 25 kuub uitgereden", "product", "varkensdrijfmest", {"applied pig_slurry 25 m3/ha @1"}),
        ("op 1 is al 200 kg KAS gestrooid", "date", "op 3 maart", {"applied can_27 200 kg/ha 03-03 @1"}),
        ("op 1 is al 200 kg KAS gestrooid", "date", "in maart", {"applied can_27 200 kg/ha @1", "?"}),
        ("eerst de silo leeg", "unit", "600 kuub", {"use_first slurry 600 m3"}),
        ("eerst de silo leeg", "unit", "kuub", {"use_first slurry", "?"}),
        ("200 l/ha KAS op perceel 1", "unit", "kilo", {"exactly can_27 200 kg/ha @1"}),
    ],
)
def test_an_answer_completes_the_open_message(first, asked_for, answer, lines):
    two_slurries = replace(FARM, products=[catalogue()[name] for name in ("cattle_slurry", "pig_slurry", "can_27")])
    assert as_lines(calls_for(answer, two_slurries, waiting((first, asked_for)), "nl")) == lines


def test_questions_can_follow_each_other():
    asked = ("plan zonder ureum", "file"), ("hier", "soil_region"), ("zand", "soil_region"), ("zuid", "year")
    calls = calls_for("2026", Scene(has_farm_files=True), waiting(*asked), "nl")
    assert list(calls) == ["update_farm", "make_plan"]
    assert as_lines(calls) == {"year=2026", "field soil_region=sand_south", "avoid urea_46"}


@pytest.mark.parametrize("closed", [OpenMessage(text="plan voor 2031", declined=True), OpenMessage(text="minder KAS")])
def test_a_message_that_was_declined_or_handed_back_is_not_tried_again(closed):
    memory = Memory(latest=True, open_messages=[closed])
    assert as_lines(calls_for("geen ureum", memory=memory)) == {"avoid urea_46"}


@pytest.mark.parametrize(
    ("answer", "lines"),
    [
        ("laat wens 1 vervallen", {"drop 1", "at_least slurry 30 m3/ha @7", "+organic"}),
        ("perceel 7 toch wel bemesten", {"drop 1", "at_least slurry 30 m3/ha @7", "+organic"}),
        ("laat wens 2 vervallen", {"+organic"}),
        ("vergeet die minimaal 30 kuub", {"+organic"}),
        ("dan niet biologisch", {"at_least slurry 30 m3/ha @7", "-organic"}),
        ("minimaal 20 kuub op perceel 7", {"at_least slurry 20 m3/ha @7", "+organic"}),
        ("begin opnieuw", {"start_over=True"}),
    ],
)
def test_after_a_conflict_the_wishes_that_were_not_stored_are_tried_again(answer, lines):
    scene = replace(FARM, has_plan=True, wishes=[Wish(kind="avoid", fields=["7"])])
    memory = waiting(("minimaal 30 kuub op perceel 7, biologisch", "conflict"))
    assert as_lines(calls_for(answer, scene, memory, "nl")) == lines


def test_a_conflict_numbers_the_wishes_without_one_that_was_being_replaced():
    bans = [Wish(kind="avoid", products=names, fields=["7"]) for names in (["slurry"], [])]
    memory = waiting(("minimaal 30 kuub op perceel 7", "conflict"))
    calls = calls_for("laat wens 1 vervallen", replace(FARM, has_plan=True, wishes=bans), memory, "nl")
    assert as_lines(calls) == {"drop 2", "at_least slurry 30 m3/ha @7"}


@pytest.mark.parametrize(("asked_for", "answer"), [("soil_region", "klei"), ("year", "2026"), ("field", "8")])
def test_a_bare_answer_speaks_for_this_job_only_while_its_question_is_open(asked_for, answer):
    parser = FertilizerParser(lambda _: FARM)
    assert parser.affinity(request(answer, waiting(("maak een plan", asked_for)))) == 1
    assert parser.affinity(request(answer)) < 0.5
