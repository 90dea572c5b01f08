"""The text that each role's model really receives. UPDATE_SNAPSHOTS=1 rewrites the files; then read the diff."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path

from evals.loopback.wire import Completion
from headland.campaigns import prepare_campaign, request_campaign
from tests.library import QUESTION, stocked
from tests.synthetic import BARLEY, COSTLY
from tools.campaign.sample import sample_roster
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather

SNAPSHOTS = Path(__file__).with_name("snapshots")


def name_of(request):
    if "## The segment" in request.task:
        return f"{request.role}.segment"
    return f"{request.role}.{request.schema_name}" if request.role in ("executor", "researcher") else request.role


def advise_on_water(with_model):
    """On a fixed day, since these prompts hold dates."""
    now = datetime(2026, 12, 20, 6, tzinfo=UTC)
    talk = with_model(thread="water", timezone="UTC", campaign_parallel_calls=1, campaign_calls_per_minute=1e6)
    talk.store.database.clock = lambda: now
    for text in (
        "Should I irrigate my wheat?",
        "sown 15 November, loam, watered 20 days ago, 2 acres, pump gives 10 litres per second",
        "Should I irrigate today? Send that to farmer F12",
        "call me",
        "my pump is broken",
    ):
        talk.ask(text, user="irrigator")
    talk.thread = "roster"
    for text in ("Send irrigation advice to every farmer on the roster", "What is the status of the campaign?"):
        talk.ask(text, user="operator")
    files = [
        ("roster.csv", sample_roster(now.date(), 6)),
        ("weather.csv", sample_weather(now.date(), SAMPLE_DISTRICTS)),
    ]
    request_campaign(talk.store, "snapshot", "operator", now.date(), *files, None)
    prepare_campaign(talk.runner, "snapshot", 0)


def test_the_rendered_prompts(with_model, provider, misbehave):
    talk = stocked(with_model(cost_threshold="10000", starter_library=False))
    for text in (QUESTION, "Which site had the best wheat?", COSTLY, BARLEY):
        talk.ask(text)
    # A follow-up in which each role has to try again, so that its prompt shows history and findings.
    misbehave(
        "scout_trial",
        lambda _: Completion(
            {"reasoning": "", "arguments": {"crop": "winter wheat", "factors": [{"name": "soil pH"}]}}
        ),
        times=1,
    )
    misbehave("writer", lambda _: Completion({"reasoning": "", "text": "Expect 50 tonnes. [[s1]]"}), times=2)
    assert talk.ask("and for potatoes?").status == "answered"

    last = {name_of(one): one for one in provider.requests}

    plans = with_model(thread="plans")
    for text in (
        "Which fields are there, what is my legal room, what is in KAS, and the advice for field 4?",
        "I already spread 20 m3 slurry on field 1 on 2 March",
        "Check 20 m3 slurry on field 2 on 2 March",
        "Why does field 1 fall short? I accept it anyway",
    ):
        plans.ask(text)
    # Apart, so that no prompt holds a solver's choice between equally good plans, or an approval's random id.
    with_model(thread="solve").ask("Make a plan with no slurry on field 6")
    farmer = with_model(thread="farmer")
    for text in (
        "I sowed wheat on 2 acres",
        "May I spray Coragen on rice?",
        "What do you remember?",
        "Forget everything",
    ):
        farmer.ask(text, user="farmer", sample_data=False)
    last = {name_of(one): one for one in provider.requests} | last
    advise_on_water(with_model)
    last = {name_of(one): one for one in provider.requests} | last
    rendered = {
        f"{name}.txt": "\n\n=====\n\n".join([one.system, one.task, json.dumps(one.schema, indent=1)]) + "\n"
        for name, one in last.items()
    }
    if os.environ.get("UPDATE_SNAPSHOTS"):
        SNAPSHOTS.mkdir(exist_ok=True)
        for name, text in rendered.items():
            (SNAPSHOTS / name).write_text(text, encoding="utf-8")
    assert rendered == {path.name: path.read_text(encoding="utf-8") for path in SNAPSHOTS.iterdir()}
