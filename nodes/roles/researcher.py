"""The researcher: how a question is searched, and what one search's passages are worth."""

from collections.abc import Sequence

from nodes.roles.consult import consult
from nodes.roles.gateway import Consultation
from nodes.visit import Visit
from prompts.render import render_prompt
from state.records import Passage
from state.research import Assessment, Part, Split
from tools.language.lexicons import lexicons
from tools.spec import Request, ResearchTool


def split(visit: Visit, tool: ResearchTool, question: str, request: Request) -> Split:
    def check(answer: Split) -> None:
        if not answer.parts and not answer.needs_crop:
            raise ValueError("give at least one part")

    def by_model() -> Consultation[Split]:
        shown = {"question": question, "library": tool.outline(request)}
        return Consultation(render_prompt("researcher_split", **shown, **visit.conversation()), Split, check=check)

    return consult(visit, "researcher", by_model, lambda: tool.built_in_split(question, request))


def assess(
    visit: Visit, tool: ResearchTool, part: Part, passages: Sequence[Passage], request: Request, searches_left: int
) -> Assessment:
    def by_model() -> Consultation[Assessment]:
        shown = {"part": part, "passages": passages, "language": lexicons()[request.language].name}
        return Consultation(
            render_prompt("researcher", searches_left=searches_left, **shown, **visit.conversation()), Assessment
        )

    return consult(visit, "researcher", by_model, lambda: tool.built_in_assess(part, passages, request))
