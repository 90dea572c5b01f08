import pytest
import regex

from nodes.drafts import placed, render_draft
from nodes.spans import spans_of
from state.records import Draft
from tests.synthetic import BARLEY, COSTLY
from tools.language.lexicons import lexicons

QUESTIONS = {
    "yield_what_if": BARLEY,
    "fertilizer_plan": "What is the nutrient advice for field 4, and what are the norms?",
    "irrigation": "Should I irrigate 2 acres of wheat on loam, sown 45 days ago and last watered 25 days ago?",
    "campaign": "Start an irrigation campaign for the roster",
    "research": "How do I control stem borer in paddy, and at which stages does wheat need water?",
}
PARCELS = "perceel;oppervlakte (ha);gewas\nHuis;4,2;snijmais\nAchter;3;wintertarwe\n"


def test_spans_join_to_the_answer_for_every_job_and_language(converse):
    talk = converse()
    catalogue = talk.runner.services.catalogue
    assert set(QUESTIONS) == {job.name for job in talk.runner.services.registry.all_jobs if job.tools}
    for job, question in QUESTIONS.items():
        talk.thread = job
        reply = talk.ask(question)
        assert (reply.job, reply.status) == (job, "answered")
        assert "".join(span.text for span in reply.spans) == reply.answer
        draft = talk.store.history.fetch(talk.store.history.turns(job)[-1].id, "d1", Draft)
        quotes = [one.citation.quote for one in placed(draft) if one.citation]
        for language in lexicons():
            spans = spans_of(draft, catalogue, language)
            assert "".join(span.text for span in spans) == render_draft(draft, catalogue, language)
            assert {span.fact for span in spans} - {None} == {fact.id for fact in reply.facts}
            assert all(regex.match(r"[+-]?\d", span.text) for span in spans if span.fact)
            cited = [span for span in spans if span.citation is not None]
            assert [span.citation for span in cited] == list(range(len(quotes)))
            assert all(span.text in ("", quotes[span.citation]) for span in cited)


def test_an_officers_own_numbers_have_spans_too(converse):
    talk = converse()
    edit = "Ｇive ﬁrst १२० kg nitrogen, and 30 kg later."
    reply = talk.decide(talk.ask(COSTLY).approval_id, "edit", text=edit, note="Ask again in 2 weeks.").reply
    assert "".join(span.text for span in reply.spans) == reply.answer
    values = {fact.id: fact.value for fact in reply.facts}
    assert [(span.text, values[span.fact]) for span in reply.spans if span.fact] == [
        ("१२०", 120),
        ("30", 30),
        ("2", 2),
    ]


# A question, the choice that is clicked, and what only a reply that understood it holds.
CLICKS = {
    "a trial's crop": (
        "Wat doet de opbrengst als de pH van 5,2 naar 6,5 gaat?",
        "winter wheat",
        "van winter wheat met",
    ),
    "a trial's factor": ("What happens to barley yield if potassium goes to 60?", "nitrogen (kg/ha)", "nitrogen at 60"),
    "a trial's grouping": ("Which variety yields most for barley?", "site", "By site"),
    "a crop to irrigate": ("क्या आज सिंचाई करूँ?", "गन्ना", "खेत: गन्ना"),
    "a soil": ("Moet ik mijn tarwe vandaag beregenen?", "siltige kleileem", "grond: siltige kleileem"),
    "no irrigation yet": ("Should I irrigate wheat on loam, sown 45 days ago?", "none since sowing", "The soil lacks"),
    "a crop for the documents": ("What should I spray against stem borer?", "rice", "on rice, against stem borer"),
    "a crop on a label": ("कोराजन की मात्रा कितनी है?", "टमाटर", "टमाटर में"),
    "a kind of bigha": ("I have 3 bigha of wheat in Uttar Pradesh", "that of the west", "0.19 ha"),
    "a field with a Dutch name": ("What is the nutrient advice for field 77?", "2 “Achter de stal”", "6.2 ha"),
    "an officer": ("Hoe diep plant ik saffraanknollen?", "ik wil een adviseur spreken", "verzoek ap-"),
}


def test_each_kind_of_choice_is_understood_and_keeps_the_language(converse):
    talk = converse()
    for kind, (question, label, understood) in CLICKS.items():
        talk.thread = kind
        asked = talk.ask(question, user=kind)
        reply = talk.ask({choice.label: choice.text for choice in asked.choices}[label], user=kind)
        assert understood in reply.answer, kind
        assert (reply.job, reply.language) == (asked.job, asked.language), kind


@pytest.mark.parametrize(
    ("question", "region"),
    [("Wat zijn mijn gebruiksnormen?", "noordelijk, westelijk en centraal zand"), ("What are my norms?", "peat")],
)
def test_a_farms_year_and_region_are_settled_by_clicks(converse, question, region):
    talk = converse().attach("percelen.csv", PARCELS)
    reply = talk.ask(question)
    for label in ("2026", region):
        assert reply.status == "needs_input"
        reply = talk.ask({choice.label: choice.text for choice in reply.choices}[label])
    assert (reply.status, reply.choices) == ("answered", [])
    assert "2026" in reply.answer
