"""`worker`."""

import logging
import signal
from contextlib import ExitStack
from typing import Annotated

import typer

from headland.commands.opening import opened_chunk_runner
from headland.logs import log_own_work
from state.errors import DatabaseUnavailable

_WAIT_FOR_DATABASE_S = 120


def worker(once: Annotated[bool, typer.Option("--once", help="Do what is due now, then stop.")] = False) -> None:
    """Prepare queued and scheduled campaigns, send what is approved, and answer farmers' replies."""
    from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_fixed

    from headland.worker import Worker

    log_own_work()
    tell = logging.getLogger("headland.worker").info
    patient = Retrying(
        retry=retry_if_exception_type(DatabaseUnavailable),
        stop=stop_after_delay(0 if once else _WAIT_FOR_DATABASE_S),
        wait=wait_fixed(2),
        before_sleep=lambda tried: tell(f"Waiting for the database. {tried.outcome and tried.outcome.exception()}"),
        reraise=True,
    )
    with ExitStack() as stack:
        work = Worker(patient(lambda: stack.enter_context(opened_chunk_runner(takes_requests=not once))), tell)
        for stopping in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stopping, lambda *_: work.stop.set())
        if once:
            work.run_once()
            raise typer.Exit(int(work.failures > 0))
        work.tell("The worker is running. Ctrl-C stops it.")
        with work.running():
            work.stop.wait()
