"""`demo`: short conversations through the real graph, on synthetic data, in a throwaway folder."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from headland.commands.opening import opened_runner
from headland.commands.output import print_text, progress_shown

if TYPE_CHECKING:
    from graph.runner import Runner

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
    """Hold a short conversation for each job on synthetic data, with an officer's approval. Nothing is kept."""
    from state.settings import load_settings

    with (
        tempfile.TemporaryDirectory() as home,
        opened_runner(load_settings().model_copy(update={"home": Path(home)})) as runner,
    ):
        for number, (title, messages) in enumerate(_CONVERSATIONS.items(), 1):
            typer.secho(f"\n== {title} ==", bold=True)
            _converse(runner, f"demo-{number}", messages)
    typer.secho("\nYour turn: headland chat --sample, or headland chat --file YOUR_FILE", bold=True)


def _converse(runner: "Runner", thread_id: str, messages: tuple[str, ...]) -> None:
    from state.graph_state import Context
    from state.records import Decision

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
        typer.secho(f"\n$ headland approvals approve {approval.id} --as demo-officer", bold=True)
        decided = runner.decide(Decision(approval_id=approval.id, action="approve"), "demo-officer")
        print_text(decided.reply.answer if decided.reply else "\n".join(map(str, decided.findings)), "  ")
