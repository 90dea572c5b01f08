"""`demo`: short conversations through the real graph, on synthetic data, in a throwaway folder."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from headland.commands.opening import opened_chunk_runner
from headland.commands.output import print_text, progress_bar, progress_shown
from headland.commands.sending import print_report
from state.errors import NoSolution

if TYPE_CHECKING:
    from graph.runner import Runner
    from state.settings import Settings

_FARMERS = 1200
# Each conversation with its title.
_CONVERSATIONS = {
    "A yield what-if": (
        "What happens to spring barley yield if soil pH goes from 5.2 to 6.5?",
        "en voor aardappelen?",
        "गेहूं में नाइट्रोजन 80 से 160 किलो कर दूँ तो उपज कितनी बढ़ेगी?",
        "And with 400 kg?",
        "What is the most profitable nitrogen rate for potatoes?",
        "N costs €1.90 per kg and potatoes sell at €160 per tonne",
        "Looks fine, I approve it myself",
    ),
    "A fertilizer plan": (
        "Maak een bemestingsplan, eerst de 600 kuub uit de silo",
        "geen drijfmest op perceel 6, en 200 kg KAS op perceel 3",
        "Why does field 1 fall short?",
        "I accept this plan",
    ),
    "Irrigation for one farmer": (
        "Should I irrigate my wheat today?",
        "I farm 2 acres of loam in Indore, sowed 45 days ago and last watered 25 days ago",
        "मेरा पंप 8 लीटर प्रति सेकंड देता है, कितने घंटे चलाऊँ?",
    ),
    "Answers from documents": (
        "I sowed 2 acres of wheat in Uttar Pradesh. How much fertiliser does it need, and at which stages water?",
        "धान में तना छेदक के लिए क्या छिड़कें?",
        "Can I spray Coragen at 300 ml per acre on paddy for stem borer?",
        "kya chane me endosulfan daal sakte hai?",
        "What do you remember about my farm?",
        "How deep should saffron corms be planted?",
    ),
}


def demo() -> None:
    """Hold a short conversation for each job, and run a campaign, all on synthetic data. Nothing is kept."""
    with tempfile.TemporaryDirectory() as home, opened_chunk_runner(_settings(Path(home))) as runner:
        for number, (title, messages) in enumerate(_CONVERSATIONS.items(), 1):
            typer.secho(f"\n== {title} ==", bold=True)
            _converse(runner, f"demo-{number}", messages)
        typer.secho(f"\n== A morning's campaign for {_FARMERS:,} farmers ==", bold=True)
        _morning(runner)
    typer.secho("\nYour turn: headland chat --sample, or headland chat --file YOUR_FILE", bold=True)


def _settings(home: Path) -> "Settings":
    """The operator's models serve, but no account, service or policy: nothing may leave the machine."""
    from state.settings import Settings, load_settings
    from state.settings.campaigns import CampaignSettings
    from state.settings.delivery import DeliverySettings
    from state.settings.weather import WeatherSettings

    outward = (*CampaignSettings.model_fields, *DeliverySettings.model_fields, *WeatherSettings.model_fields)
    defaults = Settings.model_construct()
    throwaway = {"home": home, "database_url": None}
    return load_settings().model_copy(update={name: getattr(defaults, name) for name in outward} | throwaway)


def _morning(runner: "Runner") -> None:
    from headland.campaigns import prepare_campaign, request_campaign
    from tools.campaign.sample import sample_offers, sample_roster
    from tools.irrigation.sensors.sample import sample_sensors
    from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather
    from tools.labels.loading.reader import read_reference
    from tools.outreach.sending.sender import send_ready

    store, settings = runner.services.store, runner.services.settings
    day = settings.today(store.database.clock())
    roster = sample_roster(day, _FARMERS)
    with_probes = [line.partition(",")[0] for line in roster.decode().splitlines()[2::20]]
    files = {
        "synthetic-roster.csv": roster,
        "synthetic-weather.csv": sample_weather(day, SAMPLE_DISTRICTS),
        "synthetic-sensors.csv": sample_sensors(day, with_probes),
    }
    offers = read_reference("offers", "synthetic-offers.csv", sample_offers(), store.reference.get)
    store.reference.put("offers", "synthetic-offers.csv", offers.rows)
    typer.secho("\n$ headland campaign run {} --name demo --weather {} --sensors {}".format(*files), bold=True)
    request_campaign(store, "demo", "demo", day, *files.items())
    with progress_bar() as progress:
        review_id = str(prepare_campaign(runner, "demo", 0, progress).review_id)
    print_text(store.approvals.get(review_id).content.text, "  ")
    costly = [one for one in store.approvals.pending() if one.id != review_id]
    for approval in costly[:1]:
        print_text(f"\nThe first costly one, {approval.id}: {approval.summary}", "  ")
    for approval_id in (review_id, *(one.id for one in costly[:1])):
        _approve(runner, approval_id)
    typer.secho("\n$ headland campaign send demo", bold=True)
    print_report(send_ready(store, settings, campaign="demo"))
    typer.secho("\n$ headland campaign report demo", bold=True)
    print(", ".join(f"{rows} {status}" for status, rows in store.campaign_rows.counts("demo").items()))


def _approve(runner: "Runner", approval_id: str) -> str:
    from state.records import Decision

    typer.secho(f"\n$ headland approvals approve {approval_id} --as demo-officer", bold=True)
    decided = runner.decide(Decision(approval_id=approval_id, action="approve"), "demo-officer")
    if not decided.reply:
        raise NoSolution("\n".join(map(str, decided.findings)))
    return decided.reply.answer


def _converse(runner: "Runner", thread_id: str, messages: tuple[str, ...]) -> None:
    from state.graph_state import Context

    for message in messages:
        typer.secho(f"\nyou> {message}", bold=True)
        with progress_shown() as progress:
            reply = runner.ask(thread_id, message, Context(user=thread_id), progress)
        print_text(reply.answer, "  ")
        if reply.status == "failed":
            raise typer.Exit(1)
    for approval in runner.services.store.approvals.pending():
        typer.secho("\n$ headland approvals list", bold=True)
        print_text(f"{approval.id}: {approval.summary}", "  ")
        print_text(_approve(runner, approval.id), "  ")
