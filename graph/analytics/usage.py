"""The events: one for each turn, and one for each thumb up or down."""

import hashlib
import logging
import uuid
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from graph.analytics.impersonal import impersonal
from nodes.services import Services
from state.records import Reply
from state.store.history import TraceStep

if TYPE_CHECKING:
    from posthog import Posthog

_TIMEOUT_S = 3
_log = logging.getLogger(__name__)


class Usage:
    def __init__(self, services: Services) -> None:
        self._services, self._client = services, _connect(services)

    def turn(self, thread_id: str, turn: dict[str, Any], reply: dict[str, Any] | None) -> None:
        """`turn` and `reply` are the graph's. A refused decision has no reply."""

        def properties() -> dict[str, object]:
            steps = self._services.store.history.steps(turn["id"])
            told = _of_steps(steps) | (_of_reply(Reply.model_validate(reply)) if reply else {})
            if decision := turn.get("decision"):
                return told | {"action": decision["action"], "refused": reply is None}
            return told | ({} if turn.get("batch") else {"context": self._impersonal(turn.get("text", ""))})

        event = "decision" if turn.get("decision") else "campaign" if turn.get("batch") else "turn"
        self._capture(event, thread_id, turn["id"], properties, event_id=uuid.uuid5(uuid.NAMESPACE_OID, turn["id"]))

    def feedback(self, thread_id: str, turn_id: str, *, helpful: bool, comment: str) -> None:
        self._capture(
            "feedback", thread_id, turn_id, lambda: {"helpful": helpful, "comment": self._impersonal(comment)}
        )

    def flush(self) -> None:
        if self._client:
            self._client.flush()

    def close(self) -> None:
        if self._client:
            self._client.shutdown()

    def _impersonal(self, text: str) -> str:
        return impersonal(text, self._services.catalogue)

    def _capture(
        self,
        event: str,
        thread_id: str,
        turn_id: str,
        properties: Callable[[], dict[str, object]],
        event_id: uuid.UUID | None = None,
    ) -> None:
        if not self._client:
            return
        # Analytics must never cost a user their answer.
        try:
            # A user's id may be a phone number, and a hash of that can be undone. Their first turn's id is random.
            person = _hashed(self._services.store.history.first_turn_of_owner(thread_id))
            told = properties() | {"turn": _hashed(turn_id), "$process_person_profile": False}
            self._client.capture(event, distinct_id=person, properties=told, uuid=str(event_id or uuid.uuid4()))
        except Exception as error:
            _log.warning("An analytics event was lost: %s.", type(error).__name__)


def _connect(services: Services) -> "Posthog | None":
    if not (key := services.settings.posthog_key):
        return None
    from posthog import Posthog

    host = services.settings.posthog_url
    return Posthog(key, host, timeout=_TIMEOUT_S, max_retries=1, enable_local_evaluation=False, disable_geoip=True)


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _of_steps(steps: list[TraceStep]) -> dict[str, object]:
    def events(kind: str) -> Iterator[dict[str, Any]]:
        return (event for step in steps for event in step.events if event["kind"] == kind)

    calls = [call for call in events("tool_call") if call["outcome"] == "done"]
    return {
        "tools": [call["tool"] for call in calls],
        "strategies": [one for call in calls for one in call["arguments"].get("strategies", [])],
        "searches": len(list(events("search"))),
        "verdicts": [one["verdict"] for one in events("verdict")],
        "findings": [finding["code"] for one in events("verdict") for finding in one["findings"]],
        "model_calls": len(list(events("model_call"))),
        "tokens": sum(step.tokens for step in steps),
        "duration_ms": round(sum(step.duration_ms for step in steps)),
    }


def _of_reply(reply: Reply) -> dict[str, object]:
    told = reply.model_dump(include={"job", "status", "language", "partial", "served_by"})
    return told | {"fallback": reply.fallback_reason is not None}
