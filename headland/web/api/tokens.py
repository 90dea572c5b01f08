"""The caller's own tokens, for programs."""

from typing import Annotated

from fastapi import APIRouter, Path
from pydantic import BaseModel, ConfigDict, Field

from headland.users import LONGEST_LABEL, MOST_TOKEN_DAYS, TOKEN_DAYS, NewToken, Users
from headland.web.access import InSession, SignedIn, TheStore
from headland.web.paging import PAGE, Limit, Offset
from state.store.accounts import Token

router = APIRouter(prefix="/tokens", tags=["tokens"])


class TokenWish(BaseModel):
    model_config = ConfigDict(extra="forbid")

    label: str = Field(min_length=1, max_length=LONGEST_LABEL)
    valid_days: int = Field(default=TOKEN_DAYS, ge=1, le=MOST_TOKEN_DAYS, strict=True)


class TokenList(BaseModel):
    items: list[Token]
    total: int


@router.get("")
def list_tokens(
    account: SignedIn,
    store: TheStore,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> TokenList:
    """The tokens that still work, newest first, without their secrets."""
    tokens = store.accounts.tokens(account.id)
    return TokenList(items=tokens[offset : offset + limit], total=len(tokens))


@router.post("", status_code=201)
def add_token(account: InSession, store: TheStore, wish: TokenWish) -> NewToken:
    """Make a token that may do what the caller may. A token cannot make another."""
    return Users(store, account.id).add_token(account.id, wish.label, wish.valid_days)


@router.delete("/{token_id}", status_code=204)
def revoke_token(account: SignedIn, store: TheStore, token_id: Annotated[str, Path(max_length=64)]) -> None:
    """Revoke a token at once."""
    Users(store, account.id).revoke_token(account.id, token_id)
