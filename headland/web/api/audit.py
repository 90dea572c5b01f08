"""The audit log."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from headland.web.access import Administrator, TheStore
from headland.web.paging import PAGE, Limit, Offset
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
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> AuditList:
    """Who changed or decided what, newest first."""
    entries, total = store.audit.page(actor, limit, offset)
    return AuditList(items=entries, total=total)
