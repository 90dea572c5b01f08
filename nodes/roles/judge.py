"""The judge: faults of prose, which code cannot see. It can only add findings."""

from typing import Literal

from pydantic import Field

from nodes.drafts import placed, prose, render_draft
from nodes.roles.consult import consult
from nodes.roles.gateway import Consultation
from nodes.visit import Visit
from prompts.render import render_prompt
from state.records import Draft, Finding
from state.statements import Record
from tools.language.lexicons import lexicons
from tools.language.words import has_phrase


class ProseFault(Record):
    check: Literal["answers_question", "follows_from_evidence", "agrees_with_statements", "language"]
    blame: Literal["wording", "result"]
    detail: str = Field(description="The words at fault, and why.")


class Judgement(Record):
    """The faults in a reply; none if it is fit to send."""

    reasoning: str
    faults: list[ProseFault]


def judge_draft(visit: Visit, draft: Draft) -> list[Finding]:
    catalogue, language = visit.services.catalogue, visit.turn.language

    def by_model() -> Consultation[Judgement]:
        prompt = render_prompt(
            "judge",
            language=lexicons()[language].name,
            status=draft.status,
            statements=[catalogue.render(statement, language) for statement in placed(draft)],
            reply=render_draft(draft, catalogue, language),
            **visit.conversation(),
        )
        return Consultation(prompt, Judgement)

    return as_findings(consult(visit, "judge", by_model, lambda: judge_by_word_lists(prose(draft))))


def as_findings(judgement: Judgement) -> list[Finding]:
    return [Finding(code=f"judge_{one.check}", subject=one.detail[:300], about=one.blame) for one in judgement.faults]


def judge_by_word_lists(text: str) -> Judgement:
    """It cannot follow an argument, but it knows the words of a promise and of an order."""
    known = lexicons().values()
    found = sorted(one for lexicon in known for one in lexicon.promises | lexicon.directives if has_phrase(text, one))
    faults = [ProseFault(check="follows_from_evidence", blame="wording", detail=f"“{words}”") for words in found]
    reasoning = "Searched the prose for promises and orders." if text.strip() else "There is no prose to judge."
    return Judgement(reasoning=reasoning, faults=faults)
