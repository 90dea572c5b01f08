"""What a load balancer asks. It needs no sign-in, and counts against no limit."""

from typing import Literal

from fastapi import APIRouter, HTTPException
from pydantic import BaseModel

from headland.web.access import TheStore
from headland.web.errors import Refusal
from state.store import schema

router = APIRouter(prefix="/health", tags=["health"])


class Health(BaseModel):
    status: Literal["ok"]


@router.get("/live")
async def live() -> Health:
    """The process answers."""
    return Health(status="ok")


@router.get("/ready", responses={503: {"model": Refusal, "description": "The store cannot be used."}})
def ready(store: TheStore) -> Health:
    """The store can be reached, and is of this release's version."""
    if store.database.version() != schema.VERSION:
        raise HTTPException(503, "The store is not of this release's version.")
    return Health(status="ok")
