"""A draft's two parts: the statements that it places, and its own prose."""

import re
from collections.abc import Iterable

from prompts.catalogue import Catalogue
from state.records import Draft, Result
from state.statements import Statement

PLACEHOLDER = re.compile(r"\[\[\s*(\w{1,12})\s*\]\]")


def placeholder(statement: Statement) -> str:
    return f"[[{statement.id}]]"


def numbered(statements: Iterable[Statement], prefix: str = "s") -> list[Statement]:
    return [statement.numbered(f"{prefix}{number}") for number, statement in enumerate(statements, 1)]


def placed(draft: Draft) -> list[Statement]:
    by_id = {statement.id: statement for statement in draft.statements}
    return [by_id[one] for one in dict.fromkeys(PLACEHOLDER.findall(draft.text)) if one in by_id]


def released(draft: Draft) -> list[Result]:
    """The results whose answers the draft gives in full. An officer's edit may have taken some out."""
    keys = {statement.key for statement in placed(draft)}
    answers = ((result, {one.key for one in result.statements if one.kind == "answer"}) for result in draft.results)
    return [result for result, own in answers if own and own <= keys]


def prose(draft: Draft) -> str:
    return PLACEHOLDER.sub("\n", draft.text)


def render_draft(draft: Draft, catalogue: Catalogue, language: str) -> str:
    texts = {statement.id: catalogue.render(statement, language) for statement in placed(draft)}
    return PLACEHOLDER.sub(lambda match: texts.get(match[1], match[0]), draft.text).strip()
