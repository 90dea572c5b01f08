"""`history` and `trace`: what was said, and how each answer came about."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, print_text

if TYPE_CHECKING:
    from state.store.history import StoredTurn

Thread = Annotated[str, typer.Argument(metavar="THREAD")]


def history(thread: Thread, as_json: AsJson = False) -> None:
    """Show a whole conversation as its user saw it, officers' replies included."""
    with opened_store() as store:
        store.threads.owner(thread)
        turns = [turn for turn in store.history.turns(thread) if turn.kind == "message" or turn.reply]
    if as_json:
        print_json([turn.model_dump(mode="json") for turn in turns])
        return
    for turn in turns:
        print_text(f"{turn.speaker}> {turn.text}")
        print_text(f"{_answer(turn)}\n", "  ")


def trace(
    thread: Thread,
    last: Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the last N turns.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show each step: plans, reasoning, tool calls, rejected drafts with their findings, tokens and time."""
    with opened_store() as store:
        store.threads.owner(thread)
        turns = list(enumerate(store.history.turns(thread), 1))[-(last or 0) :]
        traced = [(number, turn, store.history.steps(turn.id)) for number, turn in turns]
    if as_json:
        print_json(
            [
                turn.model_dump(mode="json") | {"steps": [step.model_dump() for step in steps]}
                for _, turn, steps in traced
            ]
        )
        return
    for number, turn, steps in traced:
        tokens, duration_ms = sum(step.tokens for step in steps), sum(step.duration_ms for step in steps)
        print(f"Turn {number}, {turn.started_at}: {tokens} tokens, {duration_ms:.0f} ms")
        print_text(f"{turn.speaker}> {turn.text}")
        for step in steps:
            print(f"  {step.node} ({step.duration_ms:.0f} ms{f', {step.tokens} tokens' * bool(step.tokens)})")
            for event in step.events:
                print_text(_printable(_event_text(event)), "    ")
        print_text(f"{_answer(turn)}\n", "  | ")


def _answer(turn: "StoredTurn") -> str:
    return turn.reply.answer if turn.reply else "(no reply was sent)"


def _printable(text: str) -> str:
    """A model's text must not drive the terminal."""
    return "".join(letter if letter.isprintable() or letter in "\n\u200c\u200d" else "\ufffd" for letter in text)


def _event_text(event: dict[str, Any]) -> str:
    from state.records import Finding

    match event:
        case {"kind": "reasoning", "role": role, "model": model, "text": text}:
            return f"{role} ({model}): {text}"
        case {"kind": "plan", "job": job, "steps": steps}:
            lines = [f"plan: {job}" + ", and an officer" * event["wants_officer"], *filter(None, [event["question"]])]
            return "\n".join(
                lines + [f"  {place}. {step['tool']}: {step['goal']}" for place, step in enumerate(steps, 1)]
            )
        case {"kind": "tool_call", "tool": tool, "arguments": arguments, "findings": findings}:
            call = f"{event['id']} = {tool}({json.dumps(arguments, ensure_ascii=False)}): {event['outcome']}"
            return "\n".join([call, *(f"  finding {finding}" for finding in findings)])
        case {"kind": "verdict", "verdict": verdict, "findings": findings}:
            lines = [f"verdict: {verdict}", *(f"  finding {Finding(**finding)}" for finding in findings)]
            draft = (
                ["  rejected draft:", *(f"    {line}" for line in event["draft"].split("\n"))]
                if "draft" in event
                else []
            )
            return "\n".join(lines + draft)
    details = (
        f"{key} {', '.join(value) if isinstance(value, list) else value}"
        for key, value in event.items()
        if value and key != "kind"
    )
    return f"{event['kind'].replace('_', ' ')}: {'; '.join(details)}"
