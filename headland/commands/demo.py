"""`demo`: a short conversation through the real graph, on synthetic data, in a throwaway folder."""

import tempfile
from pathlib import Path

import typer

from headland.commands.opening import opened_runner
from headland.commands.output import print_text, progress_shown

_MESSAGES = (
    "What happens to spring barley yield if soil pH goes from 5.2 to 6.5?",
    "en voor aardappelen?",
    "गेहूं में नाइट्रोजन 80 से 160 किलो कर दूँ तो उपज कितनी बढ़ेगी?",
    "And with 400 kg?",
    "What is the most profitable nitrogen rate for potatoes?",
    "N costs €1.90 per kg and potatoes sell at €160 per tonne",
    "Looks fine, I approve it myself",
)


def demo() -> None:
    """Hold a short conversation on synthetic data, with an officer's approval. Nothing is kept."""
    from state.graph_state import Context
    from state.records import Decision
    from state.settings import load_settings

    with (
        tempfile.TemporaryDirectory() as home,
        opened_runner(load_settings().model_copy(update={"home": Path(home)})) as runner,
    ):
        for message in _MESSAGES:
            typer.secho(f"\nyou> {message}", bold=True)
            with progress_shown() as progress:
                reply = runner.ask("demo", message, Context(), progress)
            print_text(reply.answer, "  ")
            if reply.status == "failed":
                raise typer.Exit(1)
        for approval in runner.services.store.approvals.pending():
            typer.secho("\n$ headland approvals list", bold=True)
            print_text(f"{approval.id}: {approval.summary}", "  ")
            typer.secho(f"\n$ headland approvals approve {approval.id} --as demo-officer", bold=True)
            decided = runner.decide(Decision(approval_id=approval.id, action="approve"), "demo-officer")
            print_text(decided.reply.answer if decided.reply else "\n".join(map(str, decided.findings)), "  ")
    typer.secho("\nYour turn: headland chat --sample, or headland chat --file YOUR_TRIAL.csv", bold=True)
