import json
import re

import pytest
from typer.testing import CliRunner

from evals.loopback.whatsapp import LoopbackWhatsApp
from headland.commands.templates import app
from state.campaigns import Framing, Segment
from state.errors import InputRefused
from tests.tools.campaign.advisory.advised import WORDS, compose
from tools.campaign.advisory.languages import LANGUAGES
from tools.campaign.advisory.promotion import promotion_in
from tools.campaign.advisory.syncing import synced
from tools.campaign.advisory.templates import body_findings, built_in, framing_findings, has_proposal, propose, proposed

SEGMENT = Segment(id="en:water", language="en", gist="", readers=1, forms=["template"], examples=[])
FRAMING = Framing(opening="Good morning.", closing="Feel free to ask us.")


@pytest.fixture
def run(home, monkeypatch):
    monkeypatch.setenv("HEADLAND_HOME", str(home))
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def test_the_export_is_what_meta_takes(run, tmp_path):
    run("export", "--out", tmp_path / "all.json")
    exported = json.loads((tmp_path / "all.json").read_text("utf-8"))
    assert len({one["name"] for one in exported}) == len(exported) == 12 * len(LANGUAGES)
    for one in exported:
        (body,) = one["components"]
        (examples,) = body["example"]["body_text"]
        assert re.fullmatch(r"[a-z0-9_]+ [a-z]{2}", f"{one['name']} {one['language']}")
        assert one["category"] == ("MARKETING" if "offer" in one["name"] else "UTILITY")
        assert re.findall(r"\{\{(\d+)\}\}", body["text"]) == [str(at) for at, _ in enumerate(examples, 1)]
        assert (list(body_findings(body["text"])), all(examples)) == ([], True)
    with pytest.raises(InputRefused, match="Choose from: en, nl"):
        run("export", "--language", "fr")


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_an_offer_reads_as_promotion(language):
    assert [one.variant[:5] for one in built_in(WORDS, language) if promotion_in(one.body)] == ["offer"] * 2


@pytest.mark.parametrize(
    "body", ["{{1}} is due for water", "The water is due on {{1}}.", "We say {{1}} {{2}} to all of you", "On {{1}} go"]
)
def test_a_body_that_meta_refuses_is_found(body):
    assert [one.code for one in body_findings(body)] == ["template_rule"]


@pytest.mark.parametrize(
    ("form", "opening", "codes"),
    [
        ("template", "Good morning.", []),
        ("template", "Buy from us.", ["promotional"]),
        ("template", "Coragen wishes you well.", ["promotional"]),
        ("template", "Hello.\n\n\nFriend.", ["template_rule"]),
        ("template", "Hello. " * 120, ["too_long"]),
        ("text", "Hello. " * 120, []),
        ("text", "Dear {name}", ["framing_rule"]),
        ("voice", "Reply STOP.", ["framing_rule"]),
        ("voice", "Hello. " * 400, ["too_long"]),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_framing_is_held_to_its_forms_rules(form, opening, codes):
    assert [one.code for one in framing_findings(WORDS, SEGMENT, form, Framing(opening=opening))] == codes


def test_a_models_template_is_used_only_once_approved(store, run):
    def names():
        return [one.name for one in compose(store).messages[0].content.templates]

    (ours,) = names()
    assert not has_proposal(store, SEGMENT.id)
    propose(store, WORDS, SEGMENT, FRAMING)
    listed = json.loads(run("list", "--language", "en", "--json"))
    assert [one["status"] for one in listed] == ["assumed"] * 12 + ["proposed"] * 4
    (theirs,) = [one["name"] for one in listed[12:] if one["name"].startswith("headland_water_en")]
    assert (names(), has_proposal(store, SEGMENT.id), has_proposal(store, "en:rain")) == ([ours], True, False)
    run("mark", theirs, "approved")
    assert (names(), compose(store).findings) == ([theirs, ours], [])
    assert compose(store).messages[0].content.templates[0].text.startswith("Good morning.\n\nWater")
    run("mark", theirs, "stopped")
    assert names() == [ours]
    run("mark", ours, "stopped", "--language", "en")
    assert (names(), compose(store).cautions) == ([], ["template_stopped"])
    with pytest.raises(InputRefused, match="no template"):
        run("mark", ours, "approved", "--language", "hi")


def test_sync_takes_whatsapps_word_and_reports_a_new_category(store):
    propose(store, WORDS, SEGMENT, FRAMING)
    ours = [*built_in(WORDS, "en")[:4], *proposed(store.templates.all())[:2]]
    said = ["APPROVED MARKETING", "PAUSED UTILITY", "PENDING UTILITY", "", "APPROVED UTILITY", "APPROVED MARKETING"]
    theirs = [(one.name, "en", *word.split()) for one, word in zip(ours, said, strict=True) if word]
    report = synced(store, ours, theirs)
    places = {kind: [[one.name for one in ours].index(name) for name in names] for kind, names in report.items()}
    expected = {"approved": [0, 4], "pending": [2], "stopped": [1, 5], "not_registered": [3], "recategorised": [0, 5]}
    assert places == expected
    assert {one.name for one in store.templates.all() if one.status == "stopped"} == set(report["stopped"])


def test_the_exported_templates_are_found_again_by_sync(run, monkeypatch):
    with LoopbackWhatsApp() as whatsapp:
        for name, value in whatsapp.environment().items():
            monkeypatch.setenv(name, value)
        exported = json.loads(run("export", "--language", "hi-Latn"))
        whatsapp.register([exported[0] | {"category": "MARKETING"}, *exported[1:]])
        report = json.loads(run("sync", "--json"))
    assert (report["approved"], report["recategorised"]) == ([one["name"] for one in exported], [exported[0]["name"]])
    assert len(report["not_registered"]) == 12 * (len(LANGUAGES) - 1)
