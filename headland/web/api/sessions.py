"""Signing in and out."""

from fastapi import APIRouter

from headland.web.access import SignedIn
from state.store.accounts import Account

router = APIRouter(tags=["sessions"])


@router.get("/me")
async def me(account: SignedIn) -> Account:
    return account
