"""`worker`."""

import logging
import signal
from typing import Annotated

import typer

from headland.commands.opening import opened_chunk_runner
from headland.logs import log_own_work


def worker(once: Annotated[bool, typer.Option("--once", help="Do what is due now, then stop.")] = False) -> None:
    """Prepare queued and scheduled campaigns, send what is approved, and answer farmers' replies."""
    from headland.worker import Worker

    log_own_work()
    with opened_chunk_runner(takes_requests=not once) as runner:
        work = Worker(runner, logging.getLogger("headland.worker").info)
        for stopping in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stopping, lambda *_: work.stop.set())
        if once:
            work.run_once()
            raise typer.Exit(int(work.failures > 0))
        work.tell("The worker is running. Ctrl-C stops it.")
        with work.running():
            work.stop.wait()
