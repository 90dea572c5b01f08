"""What carries over, and what must not, when the farm, the year or the plan changes under a conversation."""

import json
from datetime import timedelta

import pytest

from tests.tools.fertilizer.conversation.test_plan_conversation import PLAN, passes, stored
from tests.tools.fertilizer.verifier.farms import OLD_SWARD, farm, farm_file, field
from tools.fertilizer.conversation import desk
from tools.fertilizer.conversation.amending import amend
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.facts import StatedPass
from tools.fertilizer.farm.product import Application

SPREAD = "I already spread 20 m3 slurry on field 1 on 2 March"


def client(area_ha=10, **more):
    fields = [field(OLD_SWARD, id=one, area_ha=area_ha, **more) for one in "12"]
    return json.dumps(
        farm_file(
            *fields,
            products=[{"id": "can", "name": "KAS", "manure_code": 115, "n_g_kg": 270, "methods": ["broadcast"]}],
        )
    )


@pytest.fixture
def talk(converse):
    return converse().attach("farm.json", client())


def test_a_corrected_file_keeps_the_facts_and_restates_them(talk):
    talk.ask(SPREAD)
    talk.ask(PLAN)
    reply = talk.attach("farm.json", client(nv_area=True)).ask(PLAN)
    assert "still counts" in reply.answer
    assert len(stored(talk)[-1].dossier.farm.applied) == 1


def test_another_clients_farm_gets_none_of_the_facts_or_wishes(talk):
    talk.ask(SPREAD)
    talk.ask("Make a fertilizer plan, no slurry on field 2")
    reply = talk.attach("next.json", client(area_ha=4)).ask(PLAN)
    dossier = stored(talk)[-1].dossier
    assert (dossier.farm.applied, dossier.wishes) == ([], [])
    assert reply.answer.count("another farm") == 2
    assert "Against the last plan" not in reply.answer


def test_what_was_spread_stays_in_its_year(talk):
    talk.ask(SPREAD)
    assert "belong to another year" in talk.ask("Make a fertilizer plan for 2027").answer
    assert stored(talk)[-1].dossier.farm.applied == []
    talk.decide(talk.ask("I accept this plan").approval_id, "approve")
    assert "(provisional rules)" in talk.ask("Which versions are there?").answer


def test_what_is_spread_comes_off_the_amount_to_use_first(talk):
    talk.ask("Make a fertilizer plan, use 500 m3 slurry first")
    assert "use up 300 m³" in talk.ask(SPREAD).answer


def test_a_late_approval_cannot_undo_later_work(talk):
    talk.ask(PLAN)
    first = talk.ask("I accept this plan")
    held = talk.ask("No slurry on field 1. I want to speak to a person")
    talk.ask("No slurry on field 2")
    second = talk.ask("I accept this plan")
    assert talk.decide(second.approval_id, "approve").reply
    for late in (first, held):
        assert [finding.code for finding in talk.decide(late.approval_id, "approve").findings] == ["superseded"]
        assert talk.decide(late.approval_id, "reject").reply
    assert stored(talk, desk.ACCEPTED_RECORD) == stored(talk)[-1:]


def test_a_check_that_fails_leaves_the_plan(talk):
    talk.ask(PLAN)
    reply = talk.ask("Check: 30 m3 slurry on field 1 on 10 February")
    [plan] = stored(talk)
    assert "NOT legal" in reply.answer
    assert f"plan is still {plan.id}" in reply.answer


def test_a_plan_file_is_checked_until_the_conversation_moves_on(talk):
    own = {"field": "1", "product": "can", "amount_kg_ha": 200, "date": "2026-03-20", "method": "broadcast"}
    assert "are indicative" in talk.attach("own.json", json.dumps({"applications": [own]})).ask("Check my plan").answer
    talk.ask(PLAN)
    talk.ask("Check my plan")
    checked, solved, again = stored(talk)
    assert [one.amount_kg_ha for one in passes(checked, "1", "can")] == [200]
    assert (solved.dossier.strategies, again) == (["split-nitrogen"], solved)


def test_a_pass_replaces_only_the_planned_one_near_it():
    grass = farm(field(OLD_SWARD))
    march, may = (
        Application(field="f1", product="slurry", amount_kg_ha=20_000, date=day, method="sod_injection")
        for day in ("2026-03-02", "2026-05-17")
    )
    before = Dossier(farm=grass, applications=[march, may])
    done = grass.model_copy(update={"applied": [march.model_copy(update={"date": march.date + timedelta(days=1)})]})
    assert amend(before, [], done)[1] == [may]
    stated = StatedPass(fields=["f1"], product="slurry", amount=25, unit="t", date="03-05")
    assert [one.amount_kg_ha for one in amend(before, [stated], grass)[1]] == [25_000, 20_000]
