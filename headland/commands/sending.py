"""Sends from the outbox in the foreground, and tells what happened."""

import signal
import threading
from typing import TYPE_CHECKING

import typer

from headland.commands.output import print_json, print_text, progress_bar, warn

if TYPE_CHECKING:
    from state.store import Store
    from tools.outreach.sending.sender import SendReport


def send_and_tell(store: "Store", campaign: str | None, *, as_json: bool) -> None:
    from state.settings import load_settings
    from tools.outreach.sending.sender import send_ready

    stop = threading.Event()
    before = {number: signal.signal(number, lambda *_: stop.set()) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        with progress_bar() as show:
            store.outbox.lift_halts()
            report = send_ready(
                store,
                load_settings(),
                campaign=campaign,
                stop=stop,
                progress=lambda done, total: show("Sending", done=done, total=total),
            )
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if as_json:
        print_json(report.model_dump())
    else:
        print_report(report)
    if stop.is_set():
        warn("Interrupted. Run it again to send the rest.")
    if report.stopped or stop.is_set():
        raise typer.Exit(1)


def print_report(report: "SendReport") -> None:
    done = ", ".join(f"{count:,} {state.replace('_', ' ')}" for state, count in sorted(report.counts.items()))
    print(f"{done}." if done else "Nothing was sent.")
    if report.local and report.counts.get("sent"):
        print_text("No account is set, so they went to the local outbox: nothing left this machine.")
    for reason, count in report.waiting.items():
        print_text(f"{count:,} waiting: {reason}")
    if report.counts.get("in_doubt"):
        print_text("`headland outbox list --state in_doubt` names those in doubt.")
    if report.stopped:
        warn(f"Stopped. {report.stopped}")
