"""How the built-in roles read talk of the speaker's own farm. A language model never uses it."""

from typing import Any

from state.records import MAX_STEPS, Step
from tools.fields.arguments import Forgotten
from tools.fields.reading.message import read_message
from tools.fields.tools import FORGET, REMEMBER, SHOW
from tools.spec import Request


def memory_steps(request: Request) -> list[Step]:
    """Empty unless the message states something of the speaker's own farm, or asks about what is remembered."""
    reading = read_message(request)
    # A plan must have room to remember, show and research too.
    erasures = min(len(reading.to_forget), MAX_STEPS - 3)
    steps = [Step(tool=FORGET.name, goal="Erase what the user asks to have erased.")] * erasures
    if reading.told:
        steps.append(Step(tool=REMEMBER.name, goal="Keep what the user says of their own farm."))
    if reading.to_show is not None:
        steps.append(Step(tool=SHOW.name, goal="Show what is kept about the user."))
    return steps


def memory_arguments(tool: str, request: Request) -> dict[str, Any]:
    reading = read_message(request)
    if tool == FORGET.name:
        done = [Forgotten(**result.call.arguments) for result in request.results if result.call.tool == tool]
        return next((one for one in reading.to_forget if Forgotten(**one) not in done), {})
    if tool != REMEMBER.name:
        return reading.to_show or {}
    # The irrigation job plans this step too, for a question or a short answer that tells nothing by itself.
    answering = reading.asks_about_watering or not (request.memory.latest or reading.has_other_subject)
    return read_message(request, answering=True).told if answering or not reading.told else reading.told


def without_memory_talk(request: Request) -> str:
    """What is left to research: the question, and the clauses that describe the problem. Empty if there is none."""
    return read_message(request).rest
