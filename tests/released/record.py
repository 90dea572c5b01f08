"""`python -m tests.released.record` keeps this version's interface and a home, for every later version's tests."""

import json
import tempfile
from contextlib import closing
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path

from typer.main import get_command

from graph.runner import Runner
from headland.backups.making import make_backup
from headland.cli import app as command_line
from headland.web.app import create_app
from headland.web.passwords import hash_password
from nodes.services import Services
from state.settings import Settings
from tests.campaigns import Morning, farmer
from tests.conftest import Conversation
from tools.knowledge.library import add_uploads
from tools.outreach.sending.sender import send_ready

PASSWORD = "a synthetic password"
COSTLY = (
    "What is the most profitable nitrogen rate for potatoes? N costs €1.90 per kg and potatoes sell at €160 per tonne"
)
DOCUMENT = "# Synthetic okra notes\n\nSow okra seed 2 cm deep in warm soil, and thin the seedlings after three weeks.\n"


def interface(app):
    """A line for each name that a program may rely on."""
    schema = app.openapi()
    lines = {f"setting HEADLAND_{name.upper()}" for name in Settings.model_fields} | set(
        _flags(get_command(command_line))
    )
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            lines.add(route := f"route {method.upper()} {path} {operation['operationId']}")
            lines |= {f"{route} {parameter['name']}" for parameter in operation.get("parameters", [])}
    for name, shape in schema["components"]["schemas"].items():
        lines |= {f"key {name}.{key}" for key in shape.get("properties", {})}
    return lines


def _flags(command, path="headland"):
    yield f"command {path}"
    yield from (
        f"command {path} {flag}" for one in command.params for flag in one.opts + one.secondary_opts if "-" in flag
    )
    for name, inner in getattr(command, "commands", {}).items():
        yield from _flags(inner, f"{path} {name}")


def fill_home(runner):
    """All of it is synthetic. Returns what a test needs to find its way."""
    store = runner.services.store
    store.accounts.add("local", "officer")
    store.accounts.set_password("local", hash_password(PASSWORD))
    list(add_uploads(store, [("okra.md", DOCUMENT.encode())], ""))
    Conversation(runner, "farm").ask("I sowed 2 acres of wheat on loam in Indore 45 days ago")
    planning = Conversation(runner, "plan")
    planning.ask("Maak een bemestingsplan")
    planning.decide(planning.ask("I accept this plan").approval_id, "approve")
    Morning(planning, farmer(1), name="sent").prepare().decide()
    send_ready(store, runner.services.settings)
    Morning(planning, farmer(2), name="waiting").prepare()
    return {
        "paused": Conversation(runner, "trial").ask(COSTLY).approval_id,
        "token": store.accounts.issue("local", "token", timedelta(days=1)),
    }


def main():
    folder = Path(__file__).with_name(version("headland"))
    # A released version's record is never made again.
    folder.mkdir()
    with tempfile.TemporaryDirectory() as home, closing(Runner(Services.open(Settings(home=home)))) as runner:
        (folder / "home.json").write_text(json.dumps(fill_home(runner), indent=2) + "\n")
        make_backup(Path(home), folder / "home.zip", datetime.now(UTC))
        (folder / "interface.txt").write_text("".join(f"{line}\n" for line in sorted(interface(create_app(runner)))))


if __name__ == "__main__":
    main()
