"""How the built-in roles read a message for the research job."""

from typing import Any

from state.records import Step
from tools.fields.parser import memory_arguments, memory_steps, without_memory_talk
from tools.knowledge.extractive.clauses import Clause
from tools.knowledge.follow_up import last_question, only_changes_the_subject, self_contained
from tools.knowledge.search.roles import NOW
from tools.labels.tool import CHECK_LABEL, label_arguments
from tools.spec import Request


class ResearchParser:
    def affinity(self, request: Request) -> float:
        if last_question(request) and only_changes_the_subject(request.text, request):
            return 1
        if memory_steps(request) and not without_memory_talk(request):
            return 0.6
        return 0.2 * request.memory.latest + 0.25 * _asks_in_general(request)

    def steps(self, request: Request) -> list[Step]:
        steps = memory_steps(request)
        if question := _question(request):
            steps += [Step(tool=CHECK_LABEL.name, goal=question)] * bool(label_arguments(question, request))
            steps.append(Step(tool="research", goal=question))
        return steps

    def arguments(self, tool: str, request: Request) -> dict[str, Any]:
        if tool == CHECK_LABEL.name:
            return label_arguments(_question(request), request) or {}
        return memory_arguments(tool, request)


def _asks_in_general(request: Request) -> bool:
    """About farming, with nothing that a calculation could start from: no file, figure, day, yield or water."""
    text = Clause(request.text, request.language, request.reference)
    calculates = (
        request.files
        or text.ids & (NOW | {"yield", "irrigation", "water", "rain"})
        or any(map(str.isdigit, request.text))
    )
    return not calculates and text.asks and bool(text.of_kind(("crop", "pest", "scheme")) or text.pesticides)


def _question(request: Request) -> str:
    """A long message mostly ends with what it asks."""
    asked = without_memory_talk(request)
    return self_contained(asked, request)[-1000:] if asked else ""
