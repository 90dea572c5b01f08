"""Runs chunks as DBOS workflows, which any process with an engine may take, and takes over those of a dead one."""

import contextvars
import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial

from dbos import DBOS, SetWorkflowID
from sqlalchemy import Engine, create_engine
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_fixed

from nodes.batches import work_chunk
from nodes.services import Chunk, Services
from state.errors import DatabaseUnavailable
from state.secrets import describe_error
from state.store.database import Database, connect_sqlite
from state.store.engines import is_postgres
from state.store.threads import LEASE_S, new_holder

FILE_NAME = "workflows.sqlite"
_QUEUE = "chunks"
# DBOS recovers only its own version's work, and would otherwise derive one from the source.
_VERSION = "1"
_POLL_S = 0.05
CONNECTIONS = 3
_log = logging.getLogger(__name__)


class ChunkFailed(Exception):
    """The chunk's rows are as they were, so running the batch again tries it again."""


# DBOS is one for a process, and so are the services that its workflows use.
_running: list[Services] = []


@DBOS.step(name="work")
def _work(job: str, batch_id: str, thread_id: str, phase: str, number: int) -> str:
    """Returns what went wrong, as text: DBOS would pickle an exception."""
    try:
        # A chunk stands alone, and does not fall with the lease of the run that happened to start it.
        contextvars.Context().run(_work_through_outages, _running[0], Chunk(job, batch_id, thread_id, phase, number))
    except Exception as error:
        _log.exception("a chunk failed")
        return describe_error(error)
    return ""


@retry(retry=retry_if_exception_type(DatabaseUnavailable), stop=stop_after_attempt(5), wait=wait_fixed(1), reraise=True)
def _work_through_outages(services: Services, chunk: Chunk) -> None:
    with services.store.database.fenced():
        work_chunk(services, chunk)


@DBOS.workflow(name="chunk")
def _chunk(job: str, batch_id: str, thread_id: str, phase: str, number: int) -> str:
    return _work(job, batch_id, thread_id, phase, number)


@contextmanager
def chunk_engine(services: Services, *, takes_requests: bool = False) -> Iterator[Services]:
    """Yields the services with their chunks on DBOS. `takes_requests` tells conversations that a worker is running."""
    worker_id, workers, stop = new_holder(), services.store.workers, threading.Event()

    def keep_watch() -> None:
        while not stop.wait(LEASE_S / 5):
            try:
                workers.beat(worker_id, takes_requests=takes_requests)
                with services.store.database.telling_outages():
                    _take_over(services)
            except DatabaseUnavailable as outage:
                _log.warning("%s", outage)
            except Exception:
                _log.exception("a heartbeat failed")

    workers.beat(worker_id, takes_requests=takes_requests)
    _running[:] = [services]
    watch = threading.Thread(target=keep_watch, daemon=True)
    engine = _engine_beside(services.store.database)
    try:
        with services.store.database.telling_outages():
            _launch(engine, worker_id)
        watch.start()
        yield replace(services, run_chunks=partial(_run_chunks, services.store.database))
    finally:
        stop.set()
        if watch.is_alive():
            watch.join()
        DBOS.destroy()
        engine.dispose()
        # Then its heartbeat runs out by itself.
        with suppress(DatabaseUnavailable):
            workers.leave(worker_id)


def _engine_beside(database: Database) -> Engine:
    if is_postgres(database):
        return database.new_engine(CONNECTIONS, "postgresql+psycopg://headland@server/headland")
    path = database.home / FILE_NAME
    return create_engine(f"sqlite:///{FILE_NAME}", creator=lambda: connect_sqlite(path))


def _launch(engine: Engine, worker_id: str) -> None:
    DBOS(
        config={
            "name": "headland",
            # Given an engine, DBOS reads only the kind of database from this.
            "system_database_url": str(engine.url),
            "system_database_engine": engine,
            "use_listen_notify": False,
            "application_version": _VERSION,
            "executor_id": worker_id,
            "log_level": "CRITICAL",
        }
    )
    DBOS.launch()
    # Chunks are bound by the processor, so more than one for a process would only cost memory.
    DBOS.register_queue(_QUEUE, worker_concurrency=1, polling_interval_sec=0.5)


def _take_over(services: Services) -> None:
    begun = DBOS.list_workflows(status="PENDING", load_input=False, load_output=False)
    if dead := {str(one.executor_id) for one in begun} - services.store.workers.alive():
        DBOS.recover_workflows(sorted(dead))


def _run_chunks(database: Database, chunks: Sequence[Chunk], tell_done: Callable[[int], None]) -> None:
    # DBOS waits out an outage in some of its calls, and fails in others.
    with database.telling_outages():
        _see_through(database, chunks, tell_done)


def _see_through(database: Database, chunks: Sequence[Chunk], tell_done: Callable[[int], None]) -> None:
    """The store says which chunks are left, so a finished workflow is deleted and its id can serve again."""
    left = {":".join(map(str, chunk)): chunk for chunk in chunks}
    _forget_finished(list(left))
    _start(left)
    failures, check_at_s = [], time.monotonic() + LEASE_S / 5
    while left:
        time.sleep(_POLL_S)
        for workflow_id, failure in _forget_finished(list(left)).items():
            del left[workflow_id]
            failures += [failure] if failure else []
            DBOS.wake_queue(_QUEUE)
            tell_done(len(chunks) - len(left))
        if left and time.monotonic() > check_at_s:
            # A leader that has been replaced stops here. Until then it may have taken some of its successor's results.
            with database.reading() as connection:
                database.check_fences(connection)
            known = DBOS.list_workflows(workflow_ids=list(left), load_input=False, load_output=False)
            _start({one: left[one] for one in left.keys() - {workflow.workflow_id for workflow in known}})
            check_at_s = time.monotonic() + LEASE_S / 5
    if failures:
        raise ChunkFailed(failures[0])


def _start(chunks: Mapping[str, Chunk]) -> None:
    for index, (workflow_id, chunk) in enumerate(chunks.items()):
        with SetWorkflowID(workflow_id):
            if index:
                DBOS.enqueue_workflow(_QUEUE, _chunk, *chunk)
            else:
                # A new queue is first polled after a second, which a small batch need not wait for.
                DBOS.start_workflow(_chunk, *chunk)


def _forget_finished(workflow_ids: list[str]) -> dict[str, str]:
    """What went wrong in each, if anything."""
    ended = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
    finished = DBOS.list_workflows(workflow_ids=workflow_ids, status=ended, load_input=False) if workflow_ids else []
    for one in finished:
        DBOS.delete_workflow(one.workflow_id)
    return {one.workflow_id: str(one.output) if one.status == "SUCCESS" else one.status for one in finished}
