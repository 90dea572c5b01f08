"""A conversation's earlier turns, as the store holds them. The graph's state keeps only the last few messages."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from state.records import Reply
from state.store.history import TurnKind
from tools.outreach.conversation.arguments import CALL, SEND
from tools.spec import Outside, Request


@dataclass(frozen=True)
class EarlierTurn:
    id: str
    kind: TurnKind
    text: str
    day: date
    reply: Reply
    # The last plan's calls, each with its `tool`, `arguments` and `outcome`.
    calls: list[dict[str, Any]]

    @property
    def reached_out(self) -> list[dict[str, Any]]:
        return [call for call in self.calls if call["tool"] in (SEND, CALL)]


def outside_of(request: Request) -> Outside:
    if request.outside is None:
        raise RuntimeError("this tool needs the store, which only a conversation gives it")
    return request.outside


def earlier_turns(request: Request) -> Iterator[EarlierTurn]:
    """Those that got a reply, newest first."""
    history = outside_of(request).store.history
    for turn in reversed(history.turns(request.thread_id)):
        if not turn.reply:
            continue
        calls: list[dict[str, Any]] = []
        for event in (event for step in history.steps(turn.id) for event in step.events):
            calls = [] if event["kind"] == "plan" else calls + [event] * (event["kind"] == "tool_call")
        day = request.settings.today(datetime.fromisoformat(turn.started_at))
        yield EarlierTurn(turn.id, turn.kind, turn.text, day, turn.reply, calls)


def users_own_words(request: Request) -> list[str]:
    """No reply, document or file is among them."""
    outside = outside_of(request)
    turns = outside.store.history.turns(request.thread_id)
    return [request.text, *(turn.text for turn in turns if (turn.kind, turn.speaker) == ("message", outside.user))]
