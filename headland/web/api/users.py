"""Who may sign in, and in which role."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Path, Query, Request
from pydantic import BaseModel, ConfigDict, Field, StrictBool

from headland.users import Invitation, Users
from headland.web.access import Administrator, TheRunner, TheStore
from headland.web.assets import ConsoleLanguage
from headland.web.paging import PAGE, Limit, Offset
from state.records import UserRole
from state.store.accounts import Account

router = APIRouter(prefix="/users", tags=["users"])


async def _server_url(request: Request, runner: TheRunner) -> str:
    return runner.services.settings.public_url or str(request.base_url)


ServerUrl = Annotated[str, Depends(_server_url)]
UserId = Annotated[str, Path(max_length=64)]


class NewUser(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str = Field(max_length=64, description="Lower-case letters, digits and `._@-`.", examples=["field.office"])
    role: UserRole
    language: ConsoleLanguage | Literal[""] = ""


class UserChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    role: UserRole | None = None
    disabled: StrictBool | None = None


class UserList(BaseModel):
    items: list[Account]
    total: int


@router.get("")
def list_users(
    _: Administrator,
    store: TheStore,
    search: Annotated[str, Query(max_length=64)] = "",
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> UserList:
    """The users whose name holds `search`, by name."""
    accounts, total = store.accounts.page(search, limit, offset)
    return UserList(items=accounts, total=total)


@router.post("", status_code=201)
def add_user(account: Administrator, store: TheStore, server_url: ServerUrl, user: NewUser) -> Invitation:
    """Add a user, and get the link to give them."""
    return Users(store, account.id).add(user.id, user.role, server_url, user.language)


@router.patch("/{user_id}")
def change_user(account: Administrator, store: TheStore, user_id: UserId, change: UserChange) -> Account:
    """Change a role, or disable or enable an account. The last administrator stays one."""
    return Users(store, account.id).change(user_id, role=change.role, disabled=change.disabled)


@router.post("/{user_id}/links", status_code=201)
def add_link(account: Administrator, store: TheStore, server_url: ServerUrl, user_id: UserId) -> Invitation:
    """A link with which the user chooses a new password. It replaces their earlier link."""
    return Users(store, account.id).link(user_id, server_url)
