"""Where a reply's number or citation comes from."""

from typing import Literal

from pydantic import BaseModel, Field

from state.errors import NotFound
from state.evidence import Evidence, FileRead, Ground
from state.records import Call, Origin, Reply, UserRole
from state.statements import Fact
from state.store.reference import ReadReference
from tools.labels.excerpt import places_of
from tools.labels.unchecked import names_a_pesticide, pesticide_in


class FactSource(BaseModel):
    fact: Fact
    statement: str = Field(description="The whole claim that holds it. Empty for an officer's own number.")
    calls: list[Call] = Field(description="The tool calls that led to it, its own last. A farmer gets no arguments.")
    files: list[FileRead]
    citation: int | None


class CitedPassage(BaseModel):
    file: str
    page: int | None
    origin: Origin | None = None
    headings: list[str] = []
    columns: str = ""
    before: str = ""
    quote: str
    after: str = ""
    extent: Literal["whole", "withheld", "not_kept"] = Field(
        description="Only the quote was checked. A farmer gets no more of a passage that names a pesticide."
    )


def fact_source(reply: Reply | None, evidence: Evidence, fact_id: str, role: UserRole) -> FactSource:
    if not (fact := next((one for one in (reply.facts if reply else []) if one.id == fact_id), None)):
        raise NotFound(f"This answer has no fact {fact_id}.")
    ground = next((one for one in evidence.grounds if fact_id in one.fact_ids), Ground(statement=""))
    if role == "farmer":
        # An argument may hold a model's own words, which no check has passed.
        ground.calls = [Call(tool=call.tool) for call in ground.calls]
    return FactSource(fact=fact, **ground.model_dump(exclude={"fact_ids"}))


def cited_passage(
    reply: Reply | None, evidence: Evidence, index: int, role: UserRole, reference: ReadReference
) -> CitedPassage:
    if not reply or index >= len(reply.citations):
        raise NotFound(f"This answer has no citation {index}.")
    citation = reply.citations[index]
    if not evidence.passages:
        return CitedPassage(**citation.model_dump(), extent="not_kept")
    passage = evidence.passages[index]
    shown = CitedPassage(**citation.model_dump(), origin=passage.origin, extent="withheld")
    if role == "farmer" and names_a_pesticide(passage, reference):
        # The rest may hold the very dose or banned product that the label checks kept out of the answer.
        shown.headings = [one for one in passage.headings if not pesticide_in(one, reference)]
        return shown
    start, end = places_of(citation.quote, passage.text)[0]
    shown.before, shown.quote, shown.after = passage.text[:start], passage.text[start:end], passage.text[end:]
    shown.headings, shown.columns, shown.extent = passage.headings, passage.columns, "whole"
    return shown
