"""What stands behind an answer: each number's source, each citation's passage, and the turn's trace."""

from typing import Annotated

from fastapi import APIRouter, Path

from headland.web.access import SignedIn, TheStore
from headland.web.turns.shown import OwnTurn
from headland.web.turns.sources import CitedPassage, FactSource, cited_passage, fact_source
from headland.web.turns.trace import Trace, owners_trace

router = APIRouter(prefix="/conversations/{conversation_id}/turns/{turn_id}", tags=["conversations"])


@router.get("/facts/{fact_id}")
def get_fact_source(
    turn: OwnTurn, fact_id: Annotated[str, Path(max_length=40)], account: SignedIn, store: TheStore
) -> FactSource:
    """A number of the answer, with its statement, and the tool calls and files behind it."""
    return fact_source(turn.reply, store.history.evidence(turn.id), fact_id, account.role)


@router.get("/citations/{citation}")
def get_cited_passage(
    turn: OwnTurn, citation: Annotated[int, Path(ge=0, le=1000)], account: SignedIn, store: TheStore
) -> CitedPassage:
    """The passage around a quote, as it stood then. `citation` counts the answer's citations from 0."""
    return cited_passage(turn.reply, store.history.evidence(turn.id), citation, account.role, store.reference.get)


@router.get("/trace", response_model_exclude_none=True)
def get_trace(turn: OwnTurn, account: SignedIn, store: TheStore) -> Trace:
    """Plan, tool calls, searches, model calls, findings and budget, without any draft or reasoning."""
    return owners_trace(turn, store.history.steps(turn.id), account.role)
