"""Questions about a plan, each answered for what it asks. The plan is small enough to work out by hand."""

import pytest

from tests.tools.fertilizer.conversation.test_plans_with_models import fills
from tests.tools.fertilizer.parser.talk import calls_for
from tools.fertilizer.figures.codes import crops
from tools.fertilizer.parser.mending import AROUND_AN_ANSWER
from tools.fertilizer.parser.scanner import scan
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.sources.crop_names import names_crop

PARCELS = """Nr;Ha;Gewas;Grondsoort;Jaar
1;0,004;sloot;klei;2026
2;4;blijvend grasland;klei;2026
3;1;snijmais;klei;2026
"""
STOCK = "Product;Voorraad;Eenheid;Prijs per ton\nKAS;1000;kg;400\n"
PLAN = """Perceel;Product;Gift (kg/ha);Datum;Status
2;KAS;200;10-03-2026;gepland
3;KAS;400;20-04-2026;gepland
"""


def checked(talk, asking="Controleer mijn bemestingsplan"):
    for name, content in {"percelen.csv": PARCELS, "voorraad.csv": STOCK, "plan.csv": PLAN}.items():
        talk.attach(name, content)
    return talk.ask(asking)


def test_each_question_gets_its_own_answer(converse):
    first = checked(talk := converse())
    assert "voor dit bedrijf in 2026" in first.answer
    assert first.charts[0].title == "Benutting van de gebruiksnormen"
    assert "werkzame stikstof" in first.charts[0].series[0].x
    # 1200 kg at 0.40, and 5 ha at 12 for a pass.
    for asked, wanted in {
        "wat kost het per hectare?": "€ 108 per hectare: € 540 op 5 ha",
        "welk perceel is het duurst?": "eerst:\n- 3 (mais, snij-, 1 ha): € 172 per hectare",
        "hoeveel KAS moet ik bestellen?": "1200 kg op percelen 2 en 3; voor het hele plan is er 200 kg te weinig",
        "wat moet er in april gebeuren?": "per dag:\n- 20 april: 400 kg KAS op perceel 3\n\n",
        "waarom zoveel stikstof?": "komt uit: KAS, 324 kg",
        "kan het goedkoper?": "Dit eigen plan kost € 540",
        "wanneer mag ik beginnen met uitrijden?": "op perceel 2: 16 februari tot en met 31 augustus",
        "tot wanneer mag ik KAS strooien?": "15 september\n- nooit iets op de bufferstroken: perceel 1",
        "moet ik bekalken?": "kan ik niet zeggen hoeveel kalk",
        "wat is de pH van perceel 2?": "pH niet bekend; aangenomen, niet gemeten: fosfaatklasse",
        "waarom geen drijfmest op de mais?": "20 april 400 kg/ha KAS",
        "stuur me de pdf": "webconsole",
    }.items():
        assert wanted in talk.ask(asked).answer, asked

    asked_back = talk.ask("wat krijgt de spelt?")
    assert "mais, snij-" in [one.text for one in asked_back.choices]
    assert "400 kg/ha KAS" in talk.ask("mais, snij-").answer

    solved = talk.ask("maak een plan").answer
    assert "kosten: van 540 naar" in solved
    assert "van 0 naar 0" not in solved
    assert "staat geen dierlijke mest" in talk.ask("kan dat niet goedkoper?").answer
    waiting = talk.ask(f"accepteer {first.records[0].id}")
    assert talk.decide(waiting.approval_id, "approve").reply.records[0].id == first.records[0].id


def test_a_model_reaches_the_same_answers(with_model, misbehave):
    checked(talk := with_model(), "Check my plan")
    misbehave("show_plan", fills(topic="calendar", months=["mar"], products=["mineral"]))
    assert "by day:\n- 10 March: 800 kg" in talk.ask("Why does field 2 fall short in March?").answer


def test_every_crop_name_that_a_reply_offers_is_read_back():
    def is_read(name, language, code):
        read, *rest = scan(name, language, Scene(crops=[name]))
        return read.kind == "crop" and names_crop(read.value, code) and {one.kind for one in rest} <= AROUND_AN_ANSWER

    names = [(name, language, code) for code, one in crops().items() for language, name in one.term.by_language.items()]
    assert [one for one in names if one[0] and not is_read(*one)] == []


@pytest.mark.parametrize("name", ["De Hoeve", "Mts. J. de Vries", "Van der Plan & Zonen"])
def test_a_farm_is_named_in_any_words(name):
    calls = calls_for(f"Het bedrijf heet {name} en geen ureum", language="nl")
    assert calls["update_farm"] == {"name": name}
    assert calls["make_plan"]["wishes"][0]["products"] == ["urea_46"]
