"""A turn as its conversation's owner sees it."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Depends, Path
from pydantic import BaseModel, Field

from headland.web.access import OwnThread, TheStore
from state.errors import NotFound
from state.records import Reply
from state.store import Store
from state.store.feedback import Feedback
from state.store.history import StoredTurn, TurnKind
from tools.language.detect import DEFAULT_LANGUAGE, detect_language


class Turn(BaseModel):
    id: str
    kind: TurnKind
    speaker: str
    text: str = Field(description="The user's message. Empty for an officer's reply or a message sent to the user.")
    language: str = Field(description="Of `text`, such as `nl` or `hi-Latn`. The reply may be in another.")
    started_at: str
    reply: Reply | None = Field(description="Null while the turn runs, or if it was cut off.")
    feedback: Feedback | None


def shown_turns(store: Store, turns: Sequence[StoredTurn]) -> list[Turn]:
    given = store.feedback.by_turn([turn.id for turn in turns])
    return [_shown(turn, given.get(turn.id)) for turn in turns]


def _shown(turn: StoredTurn, feedback: Feedback | None) -> Turn:
    text = turn.text if turn.kind == "message" else ""
    language = detect_language(text, turn.reply.language if turn.reply else DEFAULT_LANGUAGE)
    return Turn(**dict(turn) | {"text": text}, language=language, feedback=feedback)


def _own_turn(thread_id: OwnThread, turn_id: Annotated[str, Path(max_length=200)], store: TheStore) -> StoredTurn:
    store.conversations.get(thread_id)
    turn = store.history.turn(thread_id, turn_id)
    # A decision that was refused is between Headland and the officer.
    if turn.kind != "message" and not turn.reply:
        raise NotFound(f"There is no turn {turn_id} in this conversation.")
    return turn


# For a path with {conversation_id} and {turn_id}.
OwnTurn = Annotated[StoredTurn, Depends(_own_turn)]
