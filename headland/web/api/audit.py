"""The audit log."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from headland.web.access import Administrator, TheStore
from state.store.audit import AuditEntry

router = APIRouter(tags=["users"])


class AuditList(BaseModel):
    items: list[AuditEntry]
    total: int


@router.get("/audit")
def list_audit(
    _: Administrator,
    store: TheStore,
    actor: Annotated[str | None, Query(max_length=128)] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    offset: Annotated[int, Query(ge=0, le=1_000_000)] = 0,
) -> AuditList:
    """Who changed or decided what, newest first."""
    entries, total = store.audit.page(actor, limit, offset)
    return AuditList(items=entries, total=total)
