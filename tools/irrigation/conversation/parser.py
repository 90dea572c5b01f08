"""How the built-in roles read a message for the irrigation job."""

from dataclasses import replace
from typing import Any

from state.records import Step
from tools.fields.naming import Names
from tools.fields.reading.message import Reading, read_message
from tools.fields.tools import REMEMBER
from tools.irrigation.conversation.output import ADVISE
from tools.outreach.conversation.parser import (
    asks_why_of_advice,
    outreach_arguments,
    outreach_steps,
    without_outreach_talk,
)
from tools.spec import Request

_OF_RECENT_WATER = {"irrigated", "irrigated_days_after_sowing", "unirrigated", "moisture"}
_AROUND_A_DAY = ("day", "and", "filler", "question")


class IrrigationParser:
    def affinity(self, request: Request) -> float:
        reading, latest = _read(request), request.memory.latest
        if latest and outreach_steps(request):
            return 1
        if asks_why_of_advice(request) or (latest and _asks_only_of_a_day(reading)):
            return 1.5
        if reading.to_forget or reading.to_show is not None:
            return -1
        asks = any(one.asks for one in reading.stretches)
        if reading.asks_in_general:
            return -0.3
        if latest and not reading.has_other_subject and (reading.told.keys() - {"language"} or reading.named):
            return 1.5
        if not asks:
            # Facts alone are for field memory.
            return -0.5 if read_message(request).told else 0
        if not reading.asks_about_watering or reading.has_other_subject:
            return 0
        told = {key for one in reading.told.get("fields", []) for key in one}
        is_recent = bool(told & _OF_RECENT_WATER)
        is_terse = is_recent and all(len(one.all("unknown")) <= 1 for one in reading.stretches if one.asks)
        of_timing = any(one.has("should", "which_day") for one in reading.stretches)
        if is_terse or (of_timing and (is_recent or "sown" in told)):
            return 1.2
        is_now = any(one.asks and dict(day.said).get("named") for one in reading.stretches for _, day in one.dated)
        is_own = any(one.asks and one.names_watering and one.of_self for one in reading.stretches)
        whether = any(one.names_watering and one.has("whether") and not one.has("when") for one in reading.stretches)
        # With a condition, as in "while it flowers", it may be about the crop in general.
        is_now |= whether and not any(one.has("unknown") for one in reading.stretches if one.asks)
        # "When to irrigate?" with no crop, or with one that the farmer grows, is no question for a handbook.
        is_now |= (whether or any(one.names_watering and one.has("which_day") for one in reading.stretches)) and all(
            Names(request.reference, request.language).fields(request.field_memory, name) for name in reading.named
        )
        return 0.8 if is_recent or is_now or "rains" in reading.told or latest else 0.5 if whether else 0.25 * is_own

    def steps(self, request: Request) -> list[Step]:
        reading, reaching = _read(request), outreach_steps(request)
        if reaching and not (reading.asks_about_watering or reading.told):
            return reaching
        remember = [Step(tool=REMEMBER.name, goal="Keep what the user says of their field.")] * bool(reading.told)
        advise = Step(tool=ADVISE, goal="Say whether, when and how much to irrigate.")
        return [*remember, advise, *outreach_steps(request, after_advice=True)]

    def arguments(self, tool: str, request: Request) -> dict[str, Any]:
        if tool != ADVISE:
            return outreach_arguments(tool, request)
        reading = _read(request)
        goes_on = asks_why_of_advice(request) or (request.memory.open_messages and reading.told)
        if reading.asks_about_watering and not goes_on:
            return _asked(reading)
        # A short answer or a follow-up goes on from what was asked before.
        memory = request.memory
        waiting = [_read(replace(request, text=one.text)) for one in memory.open_messages if not one.declined]
        starts = [index for index, one in enumerate(waiting) if one.asks_about_watering]
        asked = {} if starts else next((dict(call.arguments) for call in memory.calls if call.tool == ADVISE), {})
        for one in (*waiting[max(starts, default=0) :], reading):
            asked |= _asked(one)
        return asked


def _read(request: Request) -> Reading:
    return read_message(replace(request, text=without_outreach_talk(request)), answering=True)


def _asks_only_of_a_day(reading: Reading) -> bool:
    """As "and tomorrow?" does."""
    marks = [mark for one in reading.stretches for mark in one.all()]
    only_a_day = {mark.start for mark in marks} == {mark.start for mark in marks if mark.kind in _AROUND_A_DAY}
    return only_a_day and any(one.asks and one.dated for one in reading.stretches)


def _asked(reading: Reading) -> dict[str, Any]:
    return {key: value for key, value in (("fields", reading.named), ("as_of", reading.as_of)) if value}
