"""A conversation's turns: sending a message, reading the replies, and saying whether one helped."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, ConfigDict, Field, StrictBool

from headland.web.access import OwnThread, SignedIn, TheRunner, TheStore, context_of
from headland.web.paging import PAGE, Limit, Offset
from headland.web.turns.pool import finish_turns, pool_of
from headland.web.turns.shown import OwnTurn, Turn, shown_turns
from headland.web.turns.streaming import JSON_LINES, streamed_turn
from nodes.intake import LONGEST_MESSAGE
from state.errors import InputRefused
from state.store.feedback import Feedback
from state.untrusted import clean

_LINES = (
    'JSON lines: `{"type": "progress", "node", "text", "tool"}` for each step, '
    'then `{"type": "reply", "turn"}` or `{"type": "error", "error"}`.'
)


@asynccontextmanager
async def _finishing_turns(app: FastAPI) -> AsyncIterator[None]:
    yield
    await run_in_threadpool(finish_turns, app)


router = APIRouter(prefix="/conversations/{conversation_id}", tags=["conversations"], lifespan=_finishing_turns)


class UserMessage(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: str = Field(min_length=1, max_length=LONGEST_MESSAGE)


class TurnList(BaseModel):
    items: list[Turn]
    total: int


class Opinion(BaseModel):
    model_config = ConfigDict(extra="forbid")

    helpful: StrictBool
    comment: str = Field(default="", max_length=2000)


@router.get("/turns")
def list_turns(
    thread_id: OwnThread,
    store: TheStore,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> TurnList:
    """The turns, newest first, with the replies that an officer has released."""
    store.conversations.get(thread_id)
    turns, total = store.history.page(thread_id, limit, offset)
    return TurnList(items=shown_turns(store, turns), total=total)


@router.post("/turns")
async def send_message(
    request: Request, thread_id: OwnThread, account: SignedIn, runner: TheRunner, message: UserMessage
) -> Turn:
    """Send a message and wait for the reply. 409 if the conversation is busy."""
    start = pool_of(request.app).start
    turn = await run_in_threadpool(start, runner, thread_id, message.text, context_of(account))
    # Shielded, so that a caller who leaves does not cancel a turn that still waits for a thread.
    return await asyncio.shield(asyncio.wrap_future(turn))


@router.post(
    "/streamed-turns",
    response_class=StreamingResponse,
    responses={200: {"description": _LINES, "content": {JSON_LINES: {"schema": {"type": "string"}}}}},
)
def stream_message(
    request: Request, thread_id: OwnThread, account: SignedIn, runner: TheRunner, message: UserMessage
) -> StreamingResponse:
    """Send a message and follow its steps. The turn finishes even if the caller leaves."""
    return streamed_turn(request, runner, thread_id, message.text, context_of(account))


@router.get("/turns/{turn_id}")
def get_turn(turn: OwnTurn, store: TheStore) -> Turn:
    """One turn."""
    return shown_turns(store, [turn])[0]


@router.put("/turns/{turn_id}/feedback")
def give_feedback(thread_id: OwnThread, turn: OwnTurn, runner: TheRunner, opinion: Opinion) -> Feedback:
    """Say whether an answer helped. It replaces what was said before."""
    if not turn.reply:
        raise InputRefused("This turn has no answer to give feedback on.")
    given = runner.services.store.feedback.put(turn.id, helpful=opinion.helpful, comment=clean(opinion.comment))
    runner.usage.feedback(thread_id, turn.id, helpful=given.helpful, comment=given.comment)
    return given
