"""Sends that are in doubt, and a person's word on them."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field

from headland.web.access import Officer, TheStore
from headland.web.paging import PAGE, Limit, Offset
from state.store.campaigns import LONGEST_NAME
from state.store.doubts import Doubt, Doubts
from state.store.outbox import Settlement

MOST_SETTLED_AT_ONCE = 200

router = APIRouter(prefix="/outbox", tags=["campaigns"])


class DoubtList(BaseModel):
    items: list[Doubt]
    total: int


class Settling(BaseModel):
    model_config = ConfigDict(extra="forbid")

    message_ids: list[Annotated[str, Field(max_length=200)]] = Field(min_length=1, max_length=MOST_SETTLED_AT_ONCE)
    settlement: Settlement = Field(
        description="`sent` and `failed` send nothing, so it may never arrive. With `resend` it may arrive twice."
    )


class Settled(BaseModel):
    settled: int


@router.get("/doubts")
def list_doubts(
    _: Officer,
    store: TheStore,
    campaign: Annotated[str | None, Query(max_length=LONGEST_NAME)] = None,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> DoubtList:
    """The messages that may or may not have gone out, oldest first. None is sent again by itself."""
    items, total = Doubts(store.database).page(campaign, limit, offset)
    return DoubtList(items=items, total=total)


@router.post("/settlements")
def settle_doubts(officer: Officer, store: TheStore, settling: Settling) -> Settled:
    """Say what became of messages in doubt. If one is no longer in doubt, none is settled."""
    message_ids = list(dict.fromkeys(settling.message_ids))
    store.outbox.settle(message_ids, settling.settlement, officer.id)
    for message_id in message_ids:
        store.audit.add(officer.id, "message.settle", message_id, settling.settlement)
    return Settled(settled=len(message_ids))
