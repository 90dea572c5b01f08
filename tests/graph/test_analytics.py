import json

import pytest

from evals.loopback.posthog import KEY, LoopbackPostHog
from graph.analytics.impersonal import impersonal
from prompts.catalogue import Catalogue
from tests.synthetic import COSTLY
from tools.registry import installed

CATALOGUE = Catalogue(installed().message_folders)
FARMER = "farmer:+919876543210"


@pytest.fixture
def posthog():
    with LoopbackPostHog() as server:
        yield server


def test_events_tell_of_use_and_of_nobody(with_model, posthog):
    talk = with_model(thread="whatsapp:+919876543210", posthog_key=KEY, posthog_url=posthog.url)
    talk.ask("Make a plan with less ammonia, no slurry on field 6. Ring Qwertyuiop on 98765 43210", user=FARMER)
    talk.decide(talk.ask(COSTLY, user=FARMER).approval_id, "approve")
    first = talk.store.history.turns(talk.thread)[0].id
    talk.runner.usage.feedback(talk.thread, first, helpful=False, comment="Too much slurry, says Qwertyuiop")
    talk.runner.usage.close()
    assert [one["event"] for one in posthog.events] == ["turn", "turn", "decision", "feedback"]
    plan, costly, decision, feedback = (one["properties"] for one in posthog.events)
    assert (plan["job"], plan["strategies"]) == ("fertilizer_plan", ["reduce-ammonia"])
    assert "no slurry on field" in plan["context"]
    assert plan["tokens"] > plan["model_calls"] > 0
    assert (costly["verdicts"][0], costly["findings"], decision["action"]) == ("review", ["cost"], "approve")
    assert (feedback["helpful"], feedback["turn"]) == (False, plan["turn"])
    assert len({one["distinct_id"] for one in posthog.events}) == 1
    sent = json.dumps(posthog.events).lower()
    assert [detail for detail in ("98765", "qwerty", "officer-a") if detail in sent] == []


def test_without_a_key_nothing_is_sent(converse, posthog):
    talk = converse(posthog_url=posthog.url)
    talk.ask("hello")
    talk.runner.usage.close()
    assert posthog.events == []


def test_a_fault_in_analytics_costs_no_answer(converse, posthog, monkeypatch):
    monkeypatch.setattr("graph.analytics.usage.impersonal", lambda *_: 1 / 0)
    assert converse(posthog_key=KEY, posthog_url=posthog.url).ask("hello").status == "declined"


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("geen drijfmest op perceel Zuidhoekje, 200 kg KAS", "geen drijfmest op perceel … 200 kg kas"),
        ("wheat in Indore, mail wheat@farm.example", "wheat in …"),
        ("water 9876 543 210 kg", "water … kg"),
        ("गेहूं में पानी, रामनगर ९८७६५४३२१०", "गेहूं में पानी …"),
        ("nine eight seven six wheat", "… wheat"),
        ("", ""),
    ],
)
def test_only_words_of_farming_and_amounts_stay(text, left):
    assert impersonal(text, CATALOGUE) == left
