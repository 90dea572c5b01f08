"""A turn as a stream of JSON lines: its steps as they start, then its reply or its error."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import Literal

from fastapi import Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from graph.runner import Runner
from headland.web.turns.pool import Progress, pool_of
from headland.web.turns.shown import Turn
from state.errors import InputRefused
from state.graph_state import Context
from state.records import Call
from state.secrets import redact

JSON_LINES = "application/x-ndjson"


class Replied(BaseModel):
    type: Literal["reply"] = "reply"
    turn: Turn


class Failed(BaseModel):
    type: Literal["error"] = "error"
    error: str


Line = Progress | Replied | Failed


class _Relay:
    """Hands lines from the turn's thread to the event loop, so that a reader who waits holds no thread."""

    def __init__(self) -> None:
        self._lines: deque[Line] = deque()
        self._wake: Callable[[], object] = lambda: None

    def put(self, line: Line) -> None:
        self._lines.append(line)
        # The reader's loop may have closed.
        with suppress(RuntimeError):
            self._wake()

    async def read(self) -> AsyncIterator[str]:
        loop, arrived = asyncio.get_running_loop(), asyncio.Event()
        self._wake = lambda: loop.call_soon_threadsafe(arrived.set)
        while True:
            while self._lines:
                line = self._lines.popleft()
                yield line.model_dump_json() + "\n"
                if not isinstance(line, Progress):
                    return
            await arrived.wait()
            arrived.clear()


def streamed_turn(
    request: Request, runner: Runner, thread_id: str, text: str, context: Context, calls: Sequence[Call] = ()
) -> StreamingResponse:
    """An empty or overlong message, or a busy conversation, is refused before the stream starts."""
    relay = _Relay()
    turn = pool_of(request.app).start(runner, thread_id, text, context, calls, relay.put)
    turn.add_done_callback(lambda done: relay.put(_last_line(done)))
    return StreamingResponse(relay.read(), media_type=JSON_LINES, headers={"X-Accel-Buffering": "no"})


def _last_line(turn: Future[Turn]) -> Line:
    if not (error := turn.exception()):
        return Replied(turn=turn.result())
    if isinstance(error, InputRefused):
        return Failed(error=redact(str(error)))
    return Failed(error="The server failed before the answer was ready. Send the message again.")
