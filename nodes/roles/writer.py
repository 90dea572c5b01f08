"""The writer: the statements in order, and the words between them."""

from itertools import pairwise

from pydantic import Field

from nodes.drafts import PLACEHOLDER, placeholder
from nodes.roles.consult import consult
from nodes.roles.gateway import Consultation
from nodes.visit import Visit
from prompts.render import render_prompt
from state.records import Draft
from state.statements import Record, Statement
from tools.language.lexicons import lexicons


class Wording(Record):
    """The reply to the user."""

    reasoning: str = Field(description="What matters most to this reader, in a sentence.")
    text: str = Field(max_length=6000, description="Prose, with statements placed as [[s1]].")


def word_reply(visit: Visit, draft: Draft) -> Wording:
    turn = visit.turn

    def by_model() -> Consultation[Wording]:
        prompt = render_prompt(
            "writer",
            language=lexicons()[turn.language].name,
            status=draft.status,
            question=turn.plan.question if turn.plan else "",
            statements=[(one, visit.services.catalogue.render(one, turn.language)) for one in draft.statements],
            findings=[finding for finding in turn.findings if finding.about == "wording"],
            # Cleaning would take a placeholder's own brackets for markup.
            last_draft=PLACEHOLDER.sub(r"(statement \1)", visit.draft().text) if turn.draft_id else "",
            **visit.conversation(),
        )
        return Consultation(prompt, Wording)

    def built_in() -> Wording:
        return Wording(reasoning="Every statement in order, with no prose.", text=list_statements(draft.statements))

    return consult(visit, "writer", by_model, built_in)


def list_statements(statements: list[Statement]) -> str:
    """A line for each, with an empty line between the answers and what qualifies them."""
    lines = [placeholder(statement) for statement in statements[:1]]
    for before, statement in pairwise(statements):
        leads = [one.kind in ("answer", "question") for one in (before, statement)]
        lines += [""] * (leads[0] != leads[1]) + [placeholder(statement)]
    return "\n".join(lines)
