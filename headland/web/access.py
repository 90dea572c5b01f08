"""Who is asking, and what is theirs. Every route names its kind of caller."""

from collections.abc import Callable
from typing import Annotated, get_args

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPBearer

from graph.runner import Runner
from headland.web.gate import bearer_token
from state.errors import NotFound
from state.graph_state import Context
from state.records import UserRole
from state.store import Store
from state.store.accounts import Account

# Only for the OpenAPI document: the gate has read the token or the cookie by then.
_BEARER = HTTPBearer(auto_error=False, scheme_name="token")


async def _runner(request: Request) -> Runner:
    runner: Runner = request.app.state.runner
    return runner


async def _store(request: Request) -> Store:
    return (await _runner(request)).services.store


def _in_role(*roles: UserRole) -> Callable[..., object]:
    async def account(request: Request, _: Annotated[object, Depends(_BEARER)]) -> Account:
        found: Account | None = request.state.account
        if not found:
            raise HTTPException(401, "Sign in first.", {"WWW-Authenticate": "Bearer"})
        if found.role not in roles:
            raise HTTPException(403, f"This is not for the role {found.role}.")
        return found

    return account


TheRunner = Annotated[Runner, Depends(_runner)]
TheStore = Annotated[Store, Depends(_store)]

SignedIn = Annotated[Account, Depends(_in_role(*get_args(UserRole)))]
Staff = Annotated[Account, Depends(_in_role("advisor", "officer", "administrator"))]
Officer = Annotated[Account, Depends(_in_role("officer", "administrator"))]
Administrator = Annotated[Account, Depends(_in_role("administrator"))]


async def _in_session(request: Request, account: SignedIn) -> Account:
    """A token that leaks must not be able to outlive its expiry or its revocation."""
    if bearer_token(request) is not None:
        raise HTTPException(403, "This needs a session. A token cannot do it.")
    return account


InSession = Annotated[Account, Depends(_in_session)]


def _own_thread(conversation_id: str, account: SignedIn, store: TheStore) -> str:
    """Another's conversation looks like none at all, whatever the caller's role."""
    if store.threads.owner(conversation_id) != account.id:
        raise NotFound(f"There is no conversation named {conversation_id}.")
    return conversation_id


# For a path with {conversation_id}.
OwnThread = Annotated[str, Depends(_own_thread)]


def context_of(account: Account) -> Context:
    """Sample data is attached only when the user asks for it."""
    return Context(user=account.id, role=account.role, officer=account.id, sample_data=False)
