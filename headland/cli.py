"""The command line. Exit status: 0 done, 1 done but the verdict is no, 2 input refused."""

import atexit
import gc
import io
import logging
import sys

import typer

from headland.commands import (
    approvals,
    backup,
    campaign,
    conversation,
    demo,
    doctor,
    fertilizer,
    kb,
    memory,
    outbox,
    plans,
    predict,
    reference,
    serve,
    templates,
    trace,
    users,
    water,
    worker,
)
from headland.commands.output import print_json, warn
from headland.logs import start_logs
from state.errors import InputRefused, NoSolution
from state.secrets import describe_error, redact

app = typer.Typer(
    help="A farm advisor whose every answer can be checked.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    demo.demo,
    conversation.chat,
    conversation.ask,
    trace.history,
    trace.trace,
    predict.predict,
    fertilizer.simulate,
    fertilizer.plan,
    water.water,
    serve.serve,
    worker.worker,
    backup.backup,
    backup.restore,
    doctor.doctor,
):
    app.command()(command)
app.add_typer(approvals.app, name="approvals")
app.add_typer(campaign.app, name="campaign")
app.add_typer(kb.app, name="kb")
app.add_typer(memory.app, name="memory")
app.add_typer(outbox.app, name="outbox")
app.add_typer(plans.app, name="plans")
app.add_typer(reference.app, name="reference")
app.add_typer(templates.app, name="templates")
app.add_typer(users.app, name="users")


def main() -> None:
    # By default the collector walks every library while it loads, and again at exit, for a second each time.
    gc.set_threshold(100_000, 20, 20)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A Windows pipe would otherwise fail on Hindi.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    start_logs()
    try:
        app(predict.spread_values(sys.argv[1:]), prog_name="headland")
    except InputRefused as refusal:
        _stop(redact(str(refusal)), 2)
    except NoSolution as verdict:
        _stop(str(verdict), 1)
    except Exception as error:
        logging.getLogger(__name__).exception("unexpected failure")
        _stop(f"Headland failed: {describe_error(error)}. HEADLAND_DEBUG=1 shows where.", 1)


def _stop(message: str, status: int) -> None:
    warn(message)
    if "--json" in sys.argv:
        print_json({"error": message})
    sys.exit(status)
