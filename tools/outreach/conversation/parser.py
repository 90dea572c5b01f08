"""How the built-in roles read a request to send, to call or to hand over. A language model never uses it."""

from dataclasses import replace
from itertools import islice, takewhile
from typing import Any

from state.records import MAX_STEPS, Step
from tools.fields.reading.message import read_message
from tools.irrigation.conversation.output import ADVISE
from tools.outreach.conversation.arguments import HAND_OVER
from tools.outreach.conversation.earlier import EarlierTurn, earlier_turns
from tools.outreach.conversation.reading import (
    Reading,
    only_asks_why,
    only_names_recipients,
    read_outreach,
    recipients_in,
)
from tools.spec import Request

# A plan must have room to remember and to advise too.
_MOST_STEPS = MAX_STEPS - 3
# An advisory gives no reasons, and the answer to this question does.
_WHY_IN_FULL = "Should I irrigate?"


def outreach_steps(request: Request, *, after_advice: bool = False) -> list[Step]:
    """They go after the advice. Empty unless the message asks for one, or answers a question that held one up."""
    reading = _wanted(request)
    if reading.tools and _asks_something_else(replace(request, text=without_outreach_talk(request))):
        # "It" is then an answer that another job has yet to give.
        return []
    steps = [
        Step(tool=tool, goal="Pass the advice, or the last answer, to the phone that the user names.")
        for tool in reading.tools
        for _ in reading.recipients or [{}]
    ]
    handover = Step(tool=HAND_OVER, goal="Hand over what the water balance cannot settle.")
    return steps[:_MOST_STEPS] + [handover] * bool(_trouble(request, after_advice=after_advice))


def outreach_arguments(tool: str, request: Request) -> dict[str, Any]:
    if tool == HAND_OVER:
        return {"reason": _trouble(request, after_advice=True)}
    reading, done = _wanted(request), sum(result.call.tool == tool for result in request.results)
    if reading.recipients:
        return dict(reading.recipients[done % len(reading.recipients)])
    if reading.to_someone_else:
        return {"someone_else": True}
    # "Call instead" is about whoever the turn before was about.
    before = next(earlier_turns(request), None)
    if before and before.reached_out and (not reading.to_speaker or read_outreach(before.text).to_speaker):
        return {name: value for name, value in before.reached_out[-1]["arguments"].items() if name != "advice"}
    return {}


def without_outreach_talk(request: Request) -> str:
    """What is left for the job's own parser. Empty if that is nothing."""
    if asks_why_of_advice(request):
        return _WHY_IN_FULL
    reading = read_outreach(request.text)
    return "" if not reading.tools and _wanted(request).tools and only_names_recipients(request.text) else reading.rest


def asks_why_of_advice(request: Request) -> bool:
    """The message is only "why?" or "how much?", and the turn before it gave advice."""
    return bool(request.outside and only_asks_why(request.text)) and any(
        map(_gave_advice, islice(earlier_turns(request), 1))
    )


def _wanted(request: Request) -> Reading:
    """This message's request, or the one that still waits for the answer which it gives."""
    reading = read_outreach(request.text)
    if reading.tools or reading.refuses or not (request.outside and request.memory.open_messages):
        return reading
    for turn in takewhile(lambda turn: turn.reply.status == "needs_input", earlier_turns(request)):
        waiting = read_outreach(turn.text)
        if waiting.refuses:
            break
        if turn.reached_out:
            recipients = recipients_in(request.text)
            return Reading(tools=[turn.reached_out[-1]["tool"]], recipients=recipients) if recipients else reading
        if waiting.tools:
            return replace(waiting, rest=reading.rest)
    return reading


def _asks_something_else(request: Request) -> bool:
    rest = read_message(request, answering=True)
    return any(one.asks for one in rest.stretches) and (rest.has_other_subject or rest.asks_in_general)


def _gave_advice(turn: EarlierTurn) -> bool:
    return turn.kind == "sent" or any((call["tool"], call["outcome"]) == (ADVISE, "done") for call in turn.calls)


def _trouble(request: Request, *, after_advice: bool) -> str:
    reading = read_outreach(request.text)
    # A question for a missing fact stops the plan before its handover, which then follows the answer.
    waiting = takewhile(lambda one: not one.declined, reversed(request.memory.open_messages))
    if reading.broken or (after_advice and any(read_outreach(one.text).broken for one in waiting)):
        return "The farmer says that their irrigation equipment has failed."
    if reading.wilting and request.outside and any(map(_gave_advice, earlier_turns(request))):
        return "The farmer says that the crop is wilting, after being given irrigation advice."
    return ""
