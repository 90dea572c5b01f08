"""A turn's trace as the conversation's owner may see it.

The stored trace holds text that no check has passed: rejected and held drafts, a model's reasoning, and findings that
quote them. So nothing is copied unless it is named here, and a kind of event that is not named is left out.
Goals, queries and arguments are a model's own words too. Staff see them up to the first finding, and a farmer never.
"""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, Field

from state.records import Budget, UserRole
from state.store.history import StoredTurn, TraceStep


class PlannedStep(BaseModel):
    tool: str
    goal: str | None


class TraceEvent(BaseModel):
    """Only the fields that suit its kind are set."""

    kind: str
    job: str | None = None
    steps: list[PlannedStep] | None = None
    tool: str | None = None
    arguments: dict[str, Any] | None = None
    outcome: str | None = None
    query: str | None = None
    found: list[str] | None = None
    model: str | None = None
    tokens: int | None = None
    findings: list[str] | None = Field(default=None, description="Their codes. Their details may quote a draft.")
    withheld: bool = Field(default=False, description="Its text is left out, since no check has passed it.")


class TracedStep(BaseModel):
    node: str
    duration_ms: float
    tokens: int
    events: list[TraceEvent]


class Trace(BaseModel):
    started_at: str
    duration_ms: float
    tokens: int
    budget: Budget | None
    served_by: dict[str, str]
    steps: list[TracedStep]


def owners_trace(turn: StoredTurn, steps: Sequence[TraceStep], role: UserRole) -> Trace:
    traced, withheld = [], role == "farmer"
    for step in steps:
        events: list[TraceEvent] = []
        for stored in step.events:
            # From the first finding on, the roles have read it, and may repeat it in a goal or an argument.
            withheld |= bool(stored.get("findings"))
            events += filter(None, [_shown(stored, withheld=withheld)])
        traced.append(TracedStep(node=step.node, duration_ms=step.duration_ms, tokens=step.tokens, events=events))
    return Trace(
        started_at=turn.started_at,
        duration_ms=round(sum(step.duration_ms for step in steps), 1),
        tokens=sum(step.tokens for step in steps),
        budget=turn.reply.budget if turn.reply else None,
        served_by=turn.reply.served_by if turn.reply else {},
        steps=traced,
    )


def _shown(event: dict[str, Any], *, withheld: bool) -> TraceEvent | None:
    def own(text: Any) -> Any:
        return None if withheld else text

    match kind := event["kind"]:
        case "plan":
            steps = [PlannedStep(tool=step["tool"], goal=own(step["goal"])) for step in event["steps"]]
            return TraceEvent(kind=kind, job=event["job"], steps=steps, withheld=withheld)
        case "tool_call":
            call = {"tool": event["tool"], "arguments": own(event["arguments"]), "outcome": event["outcome"]}
            return TraceEvent(kind=kind, **call, findings=_codes(event), withheld=withheld)
        case "search":
            search = {"query": own(event["query"]), "found": event.get("found", [])}
            return TraceEvent(kind=kind, **search, outcome="failed" if "error" in event else "done", withheld=withheld)
        case "model_call":
            outcome = "failed" if "failure" in event else "done"
            return TraceEvent(kind=kind, model=event["model"], tokens=event["tokens"], outcome=outcome)
        case "verdict":
            return TraceEvent(kind=kind, outcome=event["verdict"], findings=_codes(event))
        case "decision":
            return TraceEvent(kind=kind, outcome=event["action"])
        case "model_failed" | "draft_discarded" | "quote_discarded" | "review_opened":
            return TraceEvent(kind=kind)
    return None


def _codes(event: dict[str, Any]) -> list[str]:
    """A verdict stores its findings whole, and a tool call as text that starts with the code."""
    return [one["code"] if isinstance(one, dict) else one.partition(":")[0] for one in event["findings"]]
