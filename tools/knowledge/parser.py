"""How the built-in roles read a message for the research job."""

import textwrap
from dataclasses import replace
from typing import Any

from state.records import MAX_STEPS, Step
from tools.fields.parser import memory_arguments, memory_steps, without_memory_talk
from tools.fields.tools import REMEMBER
from tools.knowledge.clauses import Clause
from tools.knowledge.follow_up import last_question, only_changes_the_subject, self_contained
from tools.knowledge.search.roles import IN_A_SCHEDULE, NOW
from tools.labels.tool import CHECK_LABEL, label_arguments
from tools.language.sentences import sentence_spans
from tools.spec import Request

_LONGEST_GOAL = 900
_MOST_RESEARCH_STEPS = 4


class ResearchParser:
    def affinity(self, request: Request) -> float:
        message = Clause(request.text, request.language, request.reference)
        if last_question(request) and only_changes_the_subject(message):
            return 1
        if memory_steps(request) and not without_memory_talk(request):
            # No other job has a use for these, though "26.9 N" reads like a dose of nitrogen.
            return 1.2 if memory_arguments(REMEMBER.name, request).keys() & {"latitude", "pump_flow"} else 0.6
        return 0.2 * request.memory.latest + _generality(message, request)

    def steps(self, request: Request) -> list[Step]:
        questions = _questions(request)
        label = [Step(tool=CHECK_LABEL.name, goal="Check the named product.")] * bool(_label_arguments(request))
        return [*memory_steps(request), *label, *(Step(tool="research", goal=one) for one in questions)][:MAX_STEPS]

    def arguments(self, tool: str, request: Request) -> dict[str, Any]:
        return _label_arguments(request) if tool == CHECK_LABEL.name else memory_arguments(tool, request)


def _generality(message: Clause, request: Request) -> float:
    """How plainly it asks what holds for everyone, and gives nothing that a calculation could start from."""
    if message.ids & (NOW | {"yield"}) or any(map(str.isdigit, message.text)) or not message.asks:
        return 0
    # With no field known, "when should it be irrigated?" is about the crop of the question before.
    goes_on = last_question(request) and not (request.field_memory.fields or message.of_kind(("crop",)))
    if goes_on and "when" in message.ids and message.ids & {"irrigation", "irrigated", "water"}:
        return 1.2
    if message.ids & {"irrigation", "water", "rain"}:
        return 0.5 if message.ids & IN_A_SCHEDULE else 0
    return 0.25 if not request.files and (message.of_kind(("crop", "pest", "scheme")) or message.pesticides) else 0


def _label_arguments(request: Request) -> dict[str, Any]:
    return next(filter(None, (label_arguments(one, request) for one in _questions(request))), {})


def _questions(request: Request) -> list[str]:
    """One, unless the message asks more than a step's goal can hold."""
    message = Clause(request.text, request.language, request.reference)
    if len(message.text) > _LONGEST_GOAL:
        sentences = [message.reworded(message.text[start:end]) for start, end in sentence_spans(message.text)]
        telling = [one.text for one in sentences if one.asks or one.of_kind(("crop", "pest", "scheme"))]
        request = replace(request, text=" ".join(dict.fromkeys(telling)) or request.text)
    message = message.reworded(without_memory_talk(request))
    if not message.text and request.memory.asked_for == "crop":
        # "I grow wheat" answers "which crop?".
        message = message.reworded(" ".join(message.reworded(request.text).written(["crop"])))
    pieces = textwrap.wrap(message.text, _LONGEST_GOAL, replace_whitespace=False)[:_MOST_RESEARCH_STEPS]
    return [self_contained(piece, request)[:1000] for piece in pieces]
