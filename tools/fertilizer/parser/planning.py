"""The built-in planner's and executor's view of a message about a fertilizer plan."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from state.records import MAX_STEPS, Step
from tools.fertilizer.conversation import arguments as tools
from tools.fertilizer.conversation.arguments import PlanArguments
from tools.fertilizer.parser.affinity import affinity
from tools.fertilizer.parser.answers import read_conversation
from tools.fertilizer.parser.calls import gather_calls
from tools.fertilizer.parser.message import Reading, read_message
from tools.fertilizer.parser.scene import Scene
from tools.spec import Request

_GOALS = {
    tools.UPDATE_FARM: "Record what the message states about the farm.",
    tools.DESCRIBE_FARM: "Describe the fields, and what the files gave.",
    tools.NUTRIENT_ADVICE: "Give the nutrient advice.",
    tools.FIND_FERTILIZER: "Find the products that were asked for.",
    tools.CHECK_PLAN: "Check the user's plan.",
    tools.MAKE_PLAN: "Make the plan, with what the message changes.",
    tools.LEGAL_NORMS: "Give the legal room, and what is used of it.",
    tools.ACCEPT_PLAN: "Accept the last plan.",
    tools.SHOW_PLAN: "Show the part of the plan that was asked for.",
}


@dataclass(frozen=True)
class FertilizerParser:
    scene_of: Callable[[Request], Scene]

    def affinity(self, request: Request) -> float:
        scene = self.scene_of(request)
        return affinity(read_message(request.text, request.language, scene), scene, request)

    def steps(self, request: Request) -> list[Step]:
        return [Step(tool=tool, goal=_GOALS[tool]) for tool in self._calls(request)][:MAX_STEPS]

    def arguments(self, tool: str, request: Request) -> dict[str, Any]:
        return self._calls(request).get(tool, {})

    def _calls(self, request: Request) -> dict[str, dict[str, Any]]:
        scene = self.scene_of(request)
        return gather_calls(
            read_conversation(request.text, request.language, scene, request.memory.open_messages), scene
        )


def read_wishes(text: str, language: str, scene: Scene) -> PlanArguments:
    """Only wishes and strategies count here: a fact or a question is not understood."""
    reading = read_message(text, language, scene)
    wishes = [part for part in reading.parts if part.tool == tools.MAKE_PLAN]
    unread = reading.unread + [part.words for part in reading.parts if part.tool != tools.MAKE_PLAN]
    if not (wishes or unread) and text.strip():
        unread = [text.strip()]
    return PlanArguments.model_validate(gather_calls(Reading([], wishes, unread), scene).get(tools.MAKE_PLAN, {}))
