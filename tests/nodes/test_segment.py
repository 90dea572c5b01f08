import threading

import pytest

from evals.loopback import wire
from evals.loopback.diligent import diligent
from evals.loopback.wire import Completion
from headland.campaigns import NotPrepared
from tests.campaigns import Morning, farmer

OPENING = "This is what the data shows for your question."
QUICK = {"campaign_calls_per_minute": 1e6}
CALLER = {"language": "en", "channel": "voice"}
LANGUAGES = ("en", "hi", "mr", "te", "ta", "kn")


def saying(opening):
    return lambda _: Completion({"reasoning": "", "wordings": [{"form": "voice", "opening": opening}]})


def callers():
    return [farmer(number, language=language, channel="voice") for number, language in enumerate(LANGUAGES, 1)]


@pytest.mark.parametrize("model", ["bedrock", "gemini"])
def test_a_model_words_segments_and_never_sees_a_farmer(with_model, provider, model):
    farmers = [farmer(number, **CALLER, name="Private name", area=str(1 + number % 3)) for number in range(1, 31)]
    morning = Morning(with_model(model, **QUICK), *farmers, farmer(40), farmer(41, language="pa")).prepare()
    assert sorted(request.role for request in provider.requests) == ["judge", "judge", "writer", "writer"]
    assert not any("Private" in one.task or "+999" in one.task for one in provider.requests)
    *calls, template, punjabi = morning.rows
    assert all(OPENING in row.message and f"{row.pump_hours:g} hours" in row.message for row in calls)
    assert len({row.message for row in calls}) == 3
    assert OPENING in morning.review.content.text
    assert {template.status, punjabi.status} == {"awaiting_approval"}


def test_a_models_template_is_used_only_once_it_is_registered(with_model, provider):
    talk = with_model(**QUICK)
    assert OPENING not in Morning(talk, farmer(1, language="en")).prepare().rows[0].message
    for proposed in talk.store.templates.all():
        talk.store.templates.set_status(proposed.name, proposed.language, "approved")
    assert OPENING in Morning(talk, farmer(1, language="en"), name="next").prepare().rows[0].message
    assert len(provider.requests) == 2


@pytest.mark.parametrize(
    ("opening", "code"),
    [
        ("Give two hundred millimetres.", "unbacked_quantity"),
        ("Read more at www.cheap-pumps.example now.", "link"),
        ("Your cotton is thirsty.", "not_for_every_reader"),
        ("You should spray endosulfan as well.", "banned_product"),
        ("आपके खेत में पानी की कमी है, इसलिए ध्यान दें।", "wrong_language"),
        ("Listen to this. [[s1]]", "repeated_statement"),
        ("A good harvest is certain.", "judge_agrees_with_statements"),
    ],
)
def test_unfit_prose_is_rewritten_and_in_the_end_dropped(with_model, misbehave, provider, opening, code):
    misbehave("writer", saying(opening))
    morning = Morning(with_model(**QUICK, campaign_review="on_doubt"), farmer(1, **CALLER)).prepare()
    writings = [one for one in provider.requests if one.role == "writer"]
    assert len(writings) == 3
    assert code in writings[-1].task
    assert opening not in morning.rows[0].message
    assert morning.statuses == ["awaiting_approval"]
    assert "wording was rejected" in morning.review.content.text


def test_segments_are_worded_a_few_at_once_and_every_call_is_paced(with_model, provider, monkeypatch):
    together, paced = threading.Barrier(3, timeout=60), []

    def in_threes(request):
        together.wait()
        return diligent(request)

    provider.behaviour = in_threes
    talk = with_model(campaign_parallel_calls=3, campaign_calls_per_minute=30)
    monkeypatch.setattr(type(talk.store.paces), "wait_turn", lambda _, key, interval_s: paced.append(interval_s))
    Morning(talk, *callers()).prepare()
    assert paced == [2] * len(provider.requests) == [2] * 12


def test_the_budget_of_calls_holds_when_every_draft_is_rejected(with_model, misbehave, provider, monkeypatch):
    monkeypatch.setattr("nodes.segment._FEWEST_CALLS", 9)
    misbehave("writer", saying("Give 500 mm."))
    morning = Morning(with_model(**QUICK), *callers()).prepare()
    assert 4 <= len(provider.requests) <= 9
    assert morning.statuses == ["awaiting_approval"] * 6


def test_a_spent_token_budget_leaves_the_built_in_wording(with_model, provider):
    morning = Morning(with_model(campaign_max_tokens=100), farmer(1, **CALLER)).prepare()
    assert provider.requests == []
    assert "budget ran out" in morning.review.content.text


def test_prose_that_its_judge_could_not_read_is_dropped(with_model, misbehave):
    misbehave("judge", lambda request: wire.error(request, 500, "down"))
    morning = Morning(with_model(**QUICK, fallback=True), farmer(1, **CALLER)).prepare()
    assert OPENING not in morning.rows[0].message
    assert "a model failed" in morning.review.content.text


def test_without_fallback_a_failing_model_stops_a_run_that_can_be_repeated(with_model, misbehave):
    misbehave("writer", lambda request: wire.error(request, 403, "denied"), times=1)
    morning = Morning(with_model(**QUICK), farmer(1, **CALLER))
    with pytest.raises(NotPrepared, match="denied"):
        morning.prepare()
    assert OPENING in morning.prepare().rows[0].message
