"""Takes in a message and its files, and starts the turn."""

import base64
import binascii
from typing import Any

from langchain_core.messages import AnyMessage, HumanMessage

from nodes.visit import Visit
from state.errors import InputRefused
from state.graph_state import BatchRun, FileInput
from state.records import MAX_STEPS, Call, Plan, Step
from state.statements import say
from state.untrusted import clean
from tools.fields.reading.wishes import wished_language
from tools.language.detect import DEFAULT_LANGUAGE, detect_language
from tools.language.lexicons import lexicons
from tools.spec import Tool

LONGEST_MESSAGE = 8000


def intake(visit: Visit) -> None:
    state, services = visit.state, visit.services
    if decision := state.get("decision"):
        visit.update["decision"] = decision
        return
    services.store.threads.open(visit.thread_id, visit.context.user)
    if batch := state.get("batch"):
        _start_batch(visit, BatchRun(job=batch["job"], id=batch["id"]))
        return
    messages = state.get("messages", [])
    message = messages[-1] if messages and isinstance(messages[-1], HumanMessage) else HumanMessage("")
    text = clean(message.text[:LONGEST_MESSAGE])
    # The cleaned text takes the place of the message, and of any file inside it.
    visit.update["messages"] = [HumanMessage(text, id=message.id)]
    visit.update["language"], language = _languages(visit, text)
    turn = visit.start_turn("message", visit.context.user, text, language)
    try:
        require_length(message.text)
        files = [_decoded(file) for file in (*state.get("files", []), *_files_inside(message))]
        services.registry.attach(services.store.files, visit.thread_id, files)
        if calls := state.get("calls"):
            _take_calls(visit, list(map(Call.model_validate, calls)))
    except InputRefused as refusal:
        turn.stopped, turn.error = "refused", clean(str(refusal))
        turn.notices.append(say("core.refused", "answer", cause=turn.error))
        return
    if visit.context.sample_data and not services.store.files.attached(visit.thread_id):
        services.registry.attach_samples(services.store.files, visit.thread_id)
    if not text:
        turn.stopped = "refused"
        turn.notices.append(say("core.empty_message", "question"))
    visit.note(
        "intake", language=language, files=[file.name for file in services.store.files.attached(visit.thread_id)]
    )


def _take_calls(visit: Visit, calls: list[Call]) -> None:
    registry = visit.services.registry
    if len(calls) > MAX_STEPS or not all(isinstance(registry.tools.get(call.tool), Tool) for call in calls):
        raise InputRefused(f"A form may make at most {MAX_STEPS} calls, each of a known tool.")
    steps = [Step(tool=call.tool, goal="As the user's form gives it.") for call in calls]
    visit.turn.plan = Plan(reasoning="The user's own calls.", job=registry.job_of(calls[-1].tool).name, steps=steps)
    visit.turn.calls, visit.turn.statements_only = calls, True
    visit.note("plan", **visit.turn.plan.model_dump(exclude={"reasoning"}))


def _start_batch(visit: Visit, batch: BatchRun) -> None:
    """The request is typed, so there is nothing to plan, and the review that it ends in needs no prose."""
    visit.services.registry.batch_tool(batch.job)
    visit.update["language"] = DEFAULT_LANGUAGE
    turn = visit.start_turn("batch", visit.context.user, batch_request(batch), DEFAULT_LANGUAGE)
    turn.batch, turn.statements_only = batch, True
    turn.plan = Plan(reasoning="A stored request.", job=batch.job)


def batch_request(batch: BatchRun) -> str:
    return f"Prepare {batch.job} {batch.id}"


def _languages(visit: Visit, text: str) -> tuple[str, str]:
    """The message's and the reply's."""
    memory = visit.field_memory()
    remembered = memory.language if memory.language in lexicons() else ""
    before = visit.state.get("language") or remembered or DEFAULT_LANGUAGE
    # A choice that was offered may be a name in any language.
    offered = [choice["text"] for choice in (visit.state.get("reply") or {}).get("choices", [])]
    written = before if text in offered else detect_language(text, before)
    return written, wished_language(text) or (remembered if memory.language_wished else "") or written


def require_length(text: str) -> None:
    if len(text) > LONGEST_MESSAGE:
        raise InputRefused(
            f"The message is longer than the limit of {LONGEST_MESSAGE:,} characters. Attach data as a file."
        )


def _files_inside(message: AnyMessage) -> list[FileInput]:
    """Chat clients send a file as a block of the message."""
    blocks: list[dict[str, Any]] = [block for block in message.content if isinstance(block, dict)]
    return [
        FileInput(
            name=block.get("filename")
            or (block.get("metadata") or block.get("extras") or {}).get("filename")
            or "upload",
            base64=block.get("base64") or block.get("data") or "",
        )
        for block in blocks
        if block.get("type") != "text"
    ]


def _decoded(file: object) -> tuple[str, bytes]:
    """Content only, never a path: a caller must not be able to make the server read its own disk."""
    match file:
        case {"name": str(name), "text": str(text)}:
            return name, text.encode(errors="replace")
        case {"name": str(name), "base64": str(encoded)}:
            try:
                return name, base64.b64decode("".join(encoded.split()), validate=True)
            except (binascii.Error, ValueError):
                raise InputRefused(f"{name}: its content is not valid base64.") from None
    raise InputRefused("Each file needs a name, and its content as text or base64.")
