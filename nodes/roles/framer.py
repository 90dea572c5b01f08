"""The writer and the judge, at work on one segment of a batch."""

from collections.abc import Callable
from typing import Self

from pydantic import Field, PrivateAttr

from nodes.roles.gateway import Consultation
from nodes.roles.judge import Judgement, as_findings, judge_by_word_lists
from nodes.visit import Visit
from prompts.render import render_prompt
from state.campaigns import Form, Framing, Segment
from state.records import Budget, Finding
from state.statements import Record
from tools.language.lexicons import lexicons

LONGEST_FRAMING = 200


class SegmentBudget(Budget):
    """The gateway asks it before every attempt, so retries are counted and paced too."""

    calls: int = 0
    max_calls: int
    _wait_turn: Callable[[], None] = PrivateAttr()

    @classmethod
    def of(cls, calls: int, tokens: int, wait_turn: Callable[[], None]) -> Self:
        budget = cls(max_tool_calls=0, max_tokens=tokens, max_calls=calls)
        budget._wait_turn = wait_turn
        return budget

    def has_room_for(self, tokens: int) -> bool:
        if self.calls >= self.max_calls or not super().has_room_for(tokens):
            return False
        self.calls += 1
        self._wait_turn()
        return True


class FormWording(Record):
    form: Form
    opening: str = Field(default="", max_length=LONGEST_FRAMING, description="One sentence before the statements.")
    closing: str = Field(default="", max_length=LONGEST_FRAMING, description="One sentence after them.")


class SegmentDraft(Record):
    """The words around one segment's statements, for each form that is asked for."""

    reasoning: str = Field(description="What these readers most need to take in, in a sentence.")
    wordings: list[FormWording]


def draft_framings(
    visit: Visit, segment: Segment, budget: SegmentBudget, last: dict[Form, Framing], findings: list[Finding]
) -> dict[Form, Framing]:
    def check(draft: SegmentDraft) -> None:
        if sorted(one.form for one in draft.wordings) != sorted(segment.forms):
            raise ValueError(f"give one wording for each of: {', '.join(segment.forms)}")

    writer = visit.services.settings.model_for("writer")
    assert writer is not None
    prompt = render_prompt("segment_writer", **_shown(visit, segment, last), longest=LONGEST_FRAMING, findings=findings)
    draft = visit.services.gateway.ask(writer, Consultation(prompt, SegmentDraft, check=check), budget, visit.note)
    return {one.form: Framing(opening=one.opening.strip(), closing=one.closing.strip()) for one in draft.wordings}


def judge_framings(
    visit: Visit, segment: Segment, budget: SegmentBudget, framings: dict[Form, Framing]
) -> list[Finding]:
    if not (judge := visit.services.settings.model_for("judge")):
        return as_findings(judge_by_word_lists("\n".join(f"{one.opening}\n{one.closing}" for one in framings.values())))
    asked = Consultation(render_prompt("segment_judge", **_shown(visit, segment, framings)), Judgement)
    judgement = visit.services.gateway.ask(judge, asked, budget, visit.note)
    visit.turn.served_by["judge"] = str(judge)
    return as_findings(judgement)


def _shown(visit: Visit, segment: Segment, framings: dict[Form, Framing]) -> dict[str, object]:
    render = visit.services.catalogue.render
    return {
        "segment": segment,
        "language": lexicons()[segment.language].name,
        "examples": [" ".join(render(one, segment.language) for one in example) for example in segment.examples],
        "framings": {form: framing.model_dump() for form, framing in framings.items()},
    }
