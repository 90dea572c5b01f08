import pytest

from nodes.checks import wording
from nodes.drafts import numbered
from state.records import Call, Draft, Passage, Result
from state.statements import Citation, say

STATEMENTS = numbered(
    [
        say("trials.table_yields", "answer", choices=["S5", "perceel 7", "apply 500 kg"]),
        say("trials.band_meaning", "detail"),
    ]
)


def draft(text, statements=STATEMENTS, **more):
    return Draft(text=text, author="model", status="answered", job="research", statements=statements, **more)


def codes(findings):
    return {finding.code for finding in findings}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Apply 120 kg.", "en"),
        ("Apply a hundred and twenty.", "en"),
        ("The yield will double.", "en"),
        ("Use ½ of it.", "en"),
        ("Use a third more.", "en"),
        ("Apply XL kg.", "en"),
        ("Apply １２０ kg.", "en"),
        ("Apply ౧౨౦ kg.", "en"),
        ("Give perceel 7 kg more.", "en"),
        ("As the table says, apply 500 kg.", "en"),
        ("Strooi honderdtwintig kilo.", "nl"),
        ("१२० किलो डालें।", "hi"),
        ("पचास किलो डालें।", "hi"),
        ("Do bori daalein.", "hi-Latn"),
    ],
)
def test_no_quantity_stands_outside_a_statement(text, language):
    assert codes(wording.check_quantities(draft(text), language)) == {"unbacked_quantity"}


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("S5 did best, and perceel 7 is the one to watch. [[s1]]", "en"),
        ("The response to P2O5 is weak.", "en"),
        ("Een hogere gift levert weinig op.", "nl"),
        ("ज़्यादा नाइट्रोजन से उपज बढ़ सकती है।", "hi"),
    ],
)
def test_names_and_plain_prose_are_no_quantity(text, language):
    assert wording.check_quantities(draft(text), language) == []


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Good news. [[s1]]\n[[s2]]", set()),
        ("[[s1]]", set()),
        ("[[s2]]", {"missing_statement"}),
        ("[[s1]] [[s1]]", {"repeated_statement"}),
        ("[[s1]] [[s9]]", {"unknown_statement"}),
        ("It is false that [[s1]]", {"statement_inside_sentence"}),
        (" ", {"empty_reply", "missing_statement"}),
    ],
)
def test_statements_stand_whole_and_once(text, found):
    assert codes(wording.check_statements(draft(text))) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Read more at www.seeds.example today.", {"link"}),
        ("Buy it at [link] today.", {"link"}),
        ("See manual.pdf for this.", {"source_not_retrieved"}),
        ("<b>Lime</b> helps.", {"markup"}),
        ("The key is [redacted].", {"secret"}),
        ("Lime helps (on acid soil).", set()),
    ],
)
def test_links_sources_and_markup(text, found):
    assert codes(wording.check_markup(draft(text))) == found


@pytest.mark.parametrize("language", ["nl", "hi", "hi-Latn"])
def test_prose_in_another_language_or_script(language):
    english = draft("This is what the trial shows for your field.")
    assert codes(wording.check_language(english, language)) == {"wrong_language"}
    assert wording.check_language(english, "en") == []


@pytest.mark.parametrize(
    ("quote", "page", "holds"),
    [
        ("Spray 25 ml", 3, True),
        ("5 ml", 3, False),
        ("per 1", 3, False),
        ("Spray 25 ml", 4, False),
        ("Spray", None, False),
    ],
)
def test_a_quote_stands_whole_on_the_page_that_was_retrieved(quote, page, holds):
    statement = say("core.quote", "answer", quote=quote, file="a.pdf")
    statement.citation = Citation(file="a.pdf", page=page, quote=quote)
    passage = Passage(file="a.pdf", page=3, text="Spray 25\nml per 1.5 litre.")
    result = Result(id="r1", call=Call(tool="research"), outcome="done", passages=[passage])
    assert (wording.check_citations(draft("[[s1]]", numbered([statement]), results=[result])) == []) is holds
