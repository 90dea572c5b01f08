"""Turns run in threads of their own: they hold up no other request, and finish even if the caller leaves."""

import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, Literal

from fastapi import FastAPI
from pydantic import BaseModel, Field

from graph.runner import Runner, accepted_message
from headland.web.turns.shown import Turn, shown_turns
from state.errors import InputRefused, ThreadBusy
from state.graph_state import Context
from state.records import Call
from state.secrets import describe_error

# More wait their turn. Most of a turn with a model is spent waiting for it.
TURNS_AT_ONCE = 16
_MAKING = threading.Lock()
_log = logging.getLogger(__name__)


class Progress(BaseModel):
    type: Literal["progress"] = "progress"
    node: str
    text: str = Field(description="In English.")
    tool: str | None = Field(description="The tool that this step runs, if it runs one.")


class Running(BaseModel):
    """A message that was accepted and has no reply yet, with its steps so far."""

    text: str
    steps: list[Progress] = []


class TurnPool:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(TURNS_AT_ONCE, thread_name_prefix="turn")
        self._running: dict[str, Running] = {}

    def running(self, thread_id: str) -> Running | None:
        found = self._running.get(thread_id)
        return found and Running(text=found.text, steps=list(found.steps))

    def start(
        self,
        runner: Runner,
        thread_id: str,
        text: str,
        context: Context,
        calls: Sequence[Call] = (),
        on_step: Callable[[Progress], None] | None = None,
    ) -> Future[Turn]:
        """Refuses at once what can be refused at once."""
        running, store = Running(text=accepted_message(text)), runner.services.store
        store.conversations.get(thread_id)
        if self._running.setdefault(thread_id, running) is not running:
            raise ThreadBusy(f"Conversation {thread_id} is busy with another turn. Nothing was done; try again.")

        def watch(event: dict[str, Any]) -> None:
            tool = next((word for word in event["progress"].split() if word in runner.services.registry.tools), None)
            running.steps.append(step := Progress(node=event["node"], text=event["progress"], tool=tool))
            if on_step:
                on_step(step)

        def run() -> Turn:
            try:
                turn_id, _ = runner.take_turn(thread_id, text, context, watch, calls)
                return shown_turns(store, [store.history.turn(thread_id, turn_id)])[0]
            except Exception as error:
                if not isinstance(error, InputRefused):
                    _log.error("A turn failed: %s", describe_error(error))
                raise
            finally:
                del self._running[thread_id]

        return self._threads.submit(copy_context().run, run)

    def finish(self) -> None:
        """Waits for every turn that was accepted."""
        self._threads.shutdown()


def pool_of(app: FastAPI) -> TurnPool:
    with _MAKING:
        pool: TurnPool = getattr(app.state, "turns", None) or TurnPool()
        app.state.turns = pool
        return pool


def finish_turns(app: FastAPI) -> None:
    pool, app.state.turns = pool_of(app), None
    pool.finish()
