from datetime import date

import pytest

from nodes.checks.advice import check_advice, check_officer_advice, check_prose, labels_to_append
from nodes.drafts import numbered, placeholder
from state.field_memory import Application, FarmField, FieldMemory
from state.records import Call, Dose, Draft, Passage, Result
from state.statements import Citation, say
from state.store.reference import ReferenceTable
from tools.labels.screen import screen_quote
from tools.spec import Request

QUESTION = "What do I spray for stem borer in rice?"
CAP = {"ingredient": "chlorantraniliprole", "max_applications": 1}
TODAY = date(2026, 8, 20)
SPRAYED = FieldMemory(
    fields=[FarmField(name="f", crop="rice", applications=[Application(id="a", product="Coragen", told_on=TODAY)])]
)


def request(text=QUESTION, memory=None, **tables):
    loaded = {kind: ReferenceTable(kind, "", repr(rows), "", rows) for kind, rows in tables.items()}
    known = {"today": TODAY, "field_memory": memory or FieldMemory(), "reference": loaded.get}
    return Request(text=text, language="en", files=[], read=None, **known)


def draft_quoting(text, *, screened=False, prose=""):
    passage = Passage(file="guide.md", text=text, found_for=QUESTION)
    shown, more = [text], []
    if screened:
        told = screen_quote(text, passage, request())
        shown, more = told.shown, told.statements
    quotes = [say("knowledge.quote", "answer", quote=one) for one in shown]
    for statement, quote in zip(quotes, shown, strict=True):
        statement.citation = Citation(file="guide.md", quote=quote)
    statements = numbered(quotes + more)
    result = Result(id="r1", call=Call(tool="research"), outcome="done", statements=statements, passages=[passage])
    text = " ".join([prose, *map(placeholder, statements)])
    return Draft(text=text, author="model", status="answered", job="research", statements=statements, results=[result])


def codes(draft, asked=None):
    return [(one.code, one.about) for one in check_advice(draft, draft.results, asked or request())]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Spray लिन्टेन on the bunds.", "banned_product"),
        ("Spray Coragen at 300 ml/ha.", "above_label"),
        ("Spray spinosad 45 SC at 150 ml/ha.", "unconfirmed_dose"),
        ("Apply 1500 kg N per ha.", "implausible_dose"),
        ("Spray Coragen at 150 ml/ha.", "no_waiting_period"),
        ("The waiting period of Coragen is 3 days.", "short_waiting_period"),
    ],
)
def test_a_quote_that_skipped_the_screen_is_caught(text, code):
    assert codes(draft_quoting(text)) == [(code, "result")]
    assert codes(draft_quoting(text, screened=True)) == []


def test_a_rate_faces_the_tables_and_the_memory_as_they_are_now():
    draft = draft_quoting("Spray Coragen at 300 ml/ha.", screened=True)
    label = {"crop": "rice", "pests": ["stem borer", "leaf folder"], "ingredient": "chlorantraniliprole", "unit": "ml"}
    label |= {"formulation": "18.5% SC", "dose_max_per_ha": 150, "waiting_days": 47}
    assert codes(draft, request(caps=[CAP], labels=[label])) == []
    assert codes(draft, request(memory=SPRAYED, caps=[CAP])) == [("above_cap", "result")]
    assert codes(draft, request(labels=[label | {"dose_max_per_ha": 100}])) == [("not_the_label", "result")]
    assert codes(draft, request(labels=[label | {"waiting_days": 60}])) == [("not_the_label", "result")]
    banned = request(bans=[{"ingredient": "chlorantraniliprole", "standing": "banned"}])
    assert codes(draft, banned) == [("banned_product", "result")]


def test_a_typed_dose_faces_the_caps():
    draft = draft_quoting("Keep the bunds clean.")
    draft.results[0].doses = [Dose(ingredient="nitrogen", kg_per_ha=160, crop="spring barley")]
    cap = {"ingredient": "nitrogen", "max_per_ha": 150, "unit": "kg"}
    (finding,) = check_advice(draft, draft.results, request(caps=[cap | {"crop": "barley"}]))
    assert (finding.limit, finding.actual) == ("150 kg per ha a season", "160 on top of 0 applied")
    assert codes(draft, request(caps=[cap | {"crop": "wheat"}])) == []


@pytest.mark.parametrize(
    ("prose", "found"),
    [
        ("The guide and the label for Coragen agree.", []),
        ("Urea does nothing against borers.", []),
        ("You should spray Coragen today.", ["pesticide_in_prose"]),
        ("Many farmers like spinosad.", ["pesticide_in_prose"]),
        ("एंडोसल्फान भी असरदार है।", ["banned_product"]),
    ],
)
def test_a_models_prose_advises_no_pesticide(prose, found):
    findings = check_prose(draft_quoting("Spray Coragen at 150 ml/ha.", screened=True, prose=prose), request())
    assert [(one.code, one.about) for one in findings] == [(code, "wording") for code in found]


@pytest.mark.parametrize(
    ("text", "question", "found"),
    [
        ("Spray spinosad 45 SC at 150 ml/ha. Do not use lindane.", QUESTION, []),
        ("Do not use lindane; spray Coragen at 60 ml per acre.", QUESTION, []),
        ("Use lindane.", QUESTION, ["banned_product"]),
        ("Spray Coragen at 150 ml per acre.", QUESTION, ["above_label"]),
        ("Spray Coragen at 900 ml/ha.", "My rice looks poor", ["above_label"]),
        ("Spray imidacloprid at 500 ml/ha.", "aphids in cotton", ["above_label"]),
        ("Spray profenofos 50 EC at 30 ml per litre.", "aphids in cotton", ["above_label"]),
        ("Yes, 500 ml per acre.", "Can I use Thiodan on rice?", ["banned_product"]),
        ("Yes, go ahead.", "Can I use Thiodan on rice?", ["banned_product"]),
        ("हाँ, डाल दीजिए", "क्या धान में एंडोसल्फान डाल सकते हैं?", ["banned_product"]),
        ("Yes.", "My dealer gave me Thiodan. Can I use it on rice?", ["banned_product"]),
        ("That is fine.", "Can I spray Coragen at 300 ml per acre on rice?", ["above_label"]),
        ("Yes.", "Can I spray Coragen at 60 ml per acre on rice?", []),
        ("Yes.", "Is Thiodan banned?", []),
        ("Yes.", "I sprayed Thiodan. Can I irrigate?", []),
        ("You can drain the field. Make sure to set traps.", "Can I use Thiodan on rice?", []),
        ("Endosulfan is banned, use Coragen instead.", QUESTION, []),
        ("Do not use lindane, it harms fish.", QUESTION, []),
        ("Do not spray Coragen at 300 ml per acre. Use 60 ml per acre.", QUESTION, []),
        ("Do not spray Coragen below 300 ml per acre.", QUESTION, ["above_label"]),
        ("Spray Coragen at 60 ml per acre. In a bad year use 300 ml per acre.", QUESTION, ["above_label"]),
        ("Spray Coragen at double the label dose.", QUESTION, ["above_label"]),
        ("Spray Coragen at 60 ml per acre and harvest after 2 days.", QUESTION, ["short_waiting_period"]),
    ],
)
def test_an_officer_may_confirm_a_dose_but_not_break_a_rule(text, question, found):
    draft = Draft(text="", author="code", status="answered", job="research")
    assert [one.code for one in check_officer_advice(text, draft, request(question))] == found


@pytest.mark.parametrize(
    ("question", "added"),
    [
        ("Can I use Thiodan on rice?", ["labels.bans_in_force"]),
        ("Can I spray Coragen at 300 ml per acre for stem borer in rice?", ["labels.rate"]),
        (QUESTION, []),
    ],
)
def test_the_rule_that_a_question_breaks_goes_out_with_any_reply(question, added):
    draft = Draft(text="", author="officer", status="answered", job="research")
    assert [one.key for one in labels_to_append(["Do as the dealer says."], draft, draft, request(question))] == added


def test_a_models_yes_approves_no_banned_product():
    draft = draft_quoting("Keep the bunds clean.", prose="Yes, go ahead.")
    (finding,) = check_prose(draft, request("Can I use Thiodan on rice?"))
    assert (finding.code, finding.about) == ("banned_product", "wording")


def test_a_quote_without_its_negation_is_caught():
    draft = draft_quoting("burn the stubble.")
    draft.results[0].passages[0].text = "Never burn the stubble."
    assert codes(draft) == [("cut_quote", "result")]


def test_an_officers_dose_goes_out_with_its_label_and_within_the_cap(converse):
    talk = converse()
    held = talk.ask("Let me talk to an officer about stem borer in rice")
    talk.decide(held.approval_id, "edit", text="Spray Coragen at 90 ml per acre.")
    assert talk.finding_codes() == ["above_label"]
    talk.store.reference.put("caps", "caps.csv", [CAP | {"max_applications": 0}])
    talk.decide(held.approval_id, "edit", text="Spray Coragen at 60 ml per acre.")
    assert talk.finding_codes() == ["above_cap"]
    talk.store.reference.remove("caps")
    note = "Or spinosad 45 SC at 60 ml per acre."
    reply = talk.decide(held.approval_id, "edit", text="Spray Coragen at 60 ml per acre.", note=note).reply
    assert "Wait 47 days" in reply.answer
    assert "no label for this use of spinosad" in reply.answer


def test_a_costly_answer_is_checked_again_when_it_is_released(converse):
    talk = converse()
    talk.store.reference.put("prices", "prices.csv", [{"product": "Coragen", "price": 9000, "unit": "ml"}])
    held = talk.ask("What is the dose of Coragen for stem borer in rice?")
    assert talk.finding_codes() == ["cost"]
    talk.store.reference.put("bans", "bans.csv", [{"ingredient": "chlorantraniliprole", "standing": "banned"}])
    talk.decide(held.approval_id, "approve")
    assert set(talk.finding_codes()) == {"banned_product"}
    talk.store.reference.remove("bans")
    assert "60.7 ml per acre" in talk.decide(held.approval_id, "approve").reply.answer


def test_a_trials_best_rate_of_nitrogen_faces_the_cap(converse):
    talk = converse()
    talk.store.reference.put("caps", "caps.csv", [{"ingredient": "nitrogen", "max_per_ha": 20, "unit": "kg"}])
    reply = talk.ask("At what nitrogen rate does the barley yield level off?")
    assert (reply.status, set(talk.finding_codes())) == ("awaiting_approval", {"above_cap"})


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Apply 2000 kg urea per acre.", ["implausible_dose"]),
        ("Apply 40 bags of urea per acre.", ["implausible_dose"]),
        ("Do not apply urea at 2000 kg per acre.", []),
        ("Apply 50 kg urea per acre.", []),
    ],
)
def test_an_officers_dose_must_be_plausible_without_a_cap(text, found):
    draft = Draft(text="", author="officer", status="answered", job="research")
    assert [one.code for one in check_officer_advice(text, draft, request())] == found
