"""The job through the whole graph, with the built-in roles."""

import json
from dataclasses import replace

import pytest

from tools.fertilizer.conversation import desk
from tools.fertilizer.sample import SAMPLE_NAME, sample_files
from tools.registry import Registry, installed

PLAN = "Make a fertilizer plan"


def stored(talk, kind=desk.PLAN_RECORD):
    records = talk.store.records
    return [desk.PlanAtHand.model_validate(records.body(one)) for one in records.of_kinds([kind])]


def passes(plan, field, product):
    return [one for one in plan.dossier.applications if (one.field, one.product) == (field, product)]


def test_a_plan_is_revised_wish_by_wish(converse):
    talk = converse()
    first = talk.ask("Maak een bemestingsplan, eerst de 600 kuub uit de silo")
    assert (first.job, first.status, first.language) == ("fertilizer_plan", "answered", "nl")
    assert "wens 1: eerst 600 m³ rundveedrijfmest opmaken" in first.answer
    assert "indicatief" in first.answer
    assert "bevroren" in first.answer

    second = converse().ask("geen drijfmest op perceel 6")
    before, after = stored(talk)
    assert passes(before, "6", "cattle_slurry")
    assert not passes(after, "6", "cattle_slurry")
    assert len(after.dossier.wishes) == 2
    facts = {fact.label: fact.value for fact in second.facts}
    assert facts["change in cost"] == facts["cost now"] - facts["cost before"] != 0
    assert {"change in ammonia", "change in nitrate", "change in manure_n filling"} <= facts.keys()
    assert facts["unchanged fields"] >= 4
    assert [record.id for record in second.records] == [after.id]

    third = talk.ask("200 kg KAS op perceel 3")
    assert sum(one.amount_kg_ha for one in passes(stored(talk)[-1], "3", "can_27")) == 200
    assert "200 kg/ha KAS" in third.answer
    assert "Deze wens is vervallen: 200 kg/ha KAS" in talk.ask("300 kg KAS op perceel 3").answer


def test_a_wish_that_is_not_understood_is_said_to_be_so_and_changes_nothing(converse):
    talk = converse()
    talk.ask(PLAN)
    reply = talk.ask("only spread slurry when the neighbours are away")
    assert reply.status == "needs_input"
    assert "I did not understand this" in reply.answer
    assert len(stored(talk)) == 1


def test_conflicting_wishes_leave_the_plan_until_one_is_dropped(converse):
    talk = converse()
    talk.ask("Make an organic fertilizer plan")
    reply = talk.ask("200 kg KAS on field 3")
    assert reply.status == "needs_input"
    assert "cannot hold together: the strategy “organic” and wish 1" in reply.answer
    assert talk.ask("drop organic").status == "answered"
    assert passes(stored(talk)[-1], "3", "can_27")


def test_accepting_is_an_approval_that_stores_a_version(converse):
    talk = converse()
    for version, message in enumerate((PLAN, "no urea"), 1):
        talk.ask(message)
        held = talk.ask("I accept this plan")
        assert held.status == "awaiting_approval"
        assert len(stored(talk, desk.ACCEPTED_RECORD)) == version - 1
        reply = converse().decide(held.approval_id, "approve").reply
        assert f"Stored as version {version}" in reply.answer
        assert stored(talk, desk.ACCEPTED_RECORD)[-1] == stored(talk)[-1]
    assert "already accepted, as version 2" in talk.ask("I accept this plan").answer
    assert "version 2" in converse("other").ask("Show the accepted versions of the fertilizer plan").answer
    assert (
        "No plan has been"
        in converse("theirs").ask("Show the accepted versions of the fertilizer plan", user="b").answer
    )


@pytest.mark.parametrize("decision", [{"action": "reject"}, {"action": "edit", "text": "Please call me about this."}])
def test_no_version_is_stored_unless_the_acceptance_itself_goes_out(converse, decision):
    talk = converse()
    talk.ask(PLAN)
    assert talk.decide(talk.ask("I accept this plan").approval_id, **decision).reply
    assert stored(talk, desk.ACCEPTED_RECORD) == []


def test_an_officer_cannot_slip_in_a_rate(converse):
    talk = converse()
    talk.ask(PLAN)
    decided = talk.decide(talk.ask("I accept this plan").approval_id, "edit", text="Fine, and add 60 m3 of slurry.")
    assert [finding.code for finding in decided.findings] == ["unverified_rate"]


def test_a_plan_is_not_accepted_for_a_farm_that_has_changed(converse):
    talk = converse()
    talk.ask(PLAN)
    held = talk.ask("I accept this plan")
    changed = json.loads(sample_files()[SAMPLE_NAME])
    changed["fields"][0]["nv_area"] = not changed["fields"][0].get("nv_area")
    talk.attach("mine.json", json.dumps(changed))
    assert [finding.code for finding in talk.decide(held.approval_id, "approve").findings] == ["farm_changed"]
    assert "have changed since plan" in talk.ask("I accept this plan").answer
    assert stored(talk, desk.ACCEPTED_RECORD) == []


def test_planned_and_applied_are_different_records(converse):
    talk = converse()
    talk.ask(PLAN)
    reply = talk.ask("I already spread 25 m3 of slurry on field 1 on 20 February")
    assert [record.kind for record in reply.records] == [desk.FACTS_RECORD, desk.PLAN_RECORD]
    before, after = (plan.dossier for plan in stored(talk))
    assert (before.farm.applied, [one.amount_kg_ha for one in after.farm.applied]) == ([], [25_125])
    assert after.farm.applied[0] not in after.applications
    assert "already spread" in talk.ask("what does field 1 get?").answer


def test_an_advisors_own_plan_is_checked_and_an_illegal_one_cannot_be_accepted(converse):
    talk = converse()
    reply = talk.ask("Controleer mijn plan: 30 kuub rundveedrijfmest op perceel 4 op 10 februari")
    assert reply.status == "answered"
    assert "voldoet NIET" in reply.answer
    assert "buiten de uitrijdperiode" in reply.answer
    assert talk.ask("ik accepteer dit plan").status == "declined"
    talk.attach(
        "plan.csv",
        "Perceel;Meststof;Gift;Eenheid;Datum;Methode;Status\n1;KAS;200;kg/ha;20-3-2026;breedwerpig;gepland\n",
    )
    reply = talk.ask("controleer het bijgevoegde plan")
    assert "voldoet aan de regels" in reply.answer
    assert stored(talk)[-1].dossier.verdict().fields["1"].dose_kg_ha["n"] == pytest.approx(54)


def test_missing_data_is_asked_for_or_named_as_the_strictest_default(converse):
    talk = converse()
    assert talk.ask("Maak een bemestingsplan voor 2027", sample_data=False).status == "needs_input"
    talk.attach("percelen.csv", "Perceel;Oppervlakte (ha);Gewas\n1;4,5;snijmais\n2;6;wintertarwe\n")
    assert talk.ask("hier zijn de percelen").status == "needs_input"
    reply = talk.ask("klei")
    assert reply.status == "answered"
    for mark in ("Voorlopig", "fosfaatklasse hoog", "NV-gebied"):
        assert mark in reply.answer
    assert stored(talk)[0].dossier.verdict().farm.norms_kg["phosphate"] == 420


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Welke percelen heb ik?", "Huiskavel"),
        ("Wat is het stikstofadvies voor perceel 1?", "stikstof (N) 337 kg/ha (uit het geheugen"),
        ("How much legal room do I have for manure?", "0 of 8075 kg N"),
        ("Wanneer mag ik drijfmest uitrijden?", "“Beekweide”: 16 februari tot en met 31 augustus"),
        ("Wat zit er in KAS?", "270 kg/t stikstof"),
        ("Welke meststoffen bevatten zink?", "In de catalogus"),
    ],
)
def test_the_look_up_tools(converse, message, expected):
    assert expected in converse().ask(message).answer


def test_in_a_language_without_this_job_the_reader_is_told(converse):
    reply = converse().ask("मेरे फार्म के सभी खेतों के लिए खाद की योजना बनाइए")
    assert (reply.language, reply.job) == ("hi", "fertilizer_plan")
    assert "अंग्रेज़ी" in reply.answer


def test_the_validator_stops_a_tool_that_calls_an_illegal_plan_legal(converse):
    job = installed().jobs["fertilizer_plan"]

    def overdosing(tool):
        def run(arguments, request):
            output = tool.run(arguments, request)
            for one in output.keeps[0].body["dossier"]["applications"]:
                one["amount_kg_ha"] *= 2
            return output

        return replace(tool, run=run) if tool.name == "make_plan" else tool

    others = [one for one in installed().all_jobs if one is not job]
    talk = converse(registry=Registry((replace(job, tools=list(map(overdosing, job.tools))), *others)))
    reply = talk.ask(PLAN)
    assert (reply.status, reply.facts, stored(talk)) == ("awaiting_approval", [], [])
    assert "illegal_plan" in talk.finding_codes()
    assert not talk.decide(reply.approval_id, "approve").reply
