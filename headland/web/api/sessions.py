"""Signing in and out, and the caller's own account."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from headland.web.access import InSession, SignedIn, TheStore
from headland.web.assets import ConsoleLanguage
from headland.web.passwords import LONGEST_PASSWORD, SHORTEST_PASSWORD
from headland.web.signing_in import TheSigningIn
from state.store.accounts import Account

router = APIRouter(tags=["sessions"])

Password = Annotated[str, Field(repr=False, max_length=LONGEST_PASSWORD)]
NewPassword = Annotated[str, Field(repr=False, min_length=SHORTEST_PASSWORD, max_length=LONGEST_PASSWORD)]


class SignIn(BaseModel):
    model_config = ConfigDict(extra="forbid")

    user: str = Field(max_length=256)
    password: Password


class Joining(BaseModel):
    model_config = ConfigDict(extra="forbid")

    secret: str = Field(repr=False, max_length=256, description="What follows `#/join/` in the link.")
    new_password: NewPassword


class PasswordChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    current_password: Password = Field(default="", description="Needed if the account has one.")
    new_password: NewPassword


class Preferences(BaseModel):
    model_config = ConfigDict(extra="forbid")

    language: ConsoleLanguage | Literal[""] = Field(description="The console's. Empty follows the browser.")


@router.post("/sessions", status_code=201)
def sign_in(given: SignIn, signing_in: TheSigningIn) -> Account:
    """Sign in with a password. It sets the session's cookie, and needs the header `X-Headland-Console`."""
    return signing_in.by_password(given.user.strip().lower(), given.password)


@router.post("/sessions/by-link", status_code=201)
def join(given: Joining, signing_in: TheSigningIn) -> Account:
    """Spend an invitation or a reset link: it sets the password, ends other sessions and signs in."""
    return signing_in.by_link(given.secret, "link", given.new_password)


@router.delete("/sessions/current", status_code=204)
def sign_out(_: InSession, signing_in: TheSigningIn) -> None:
    """End this session."""
    signing_in.sign_out()


@router.get("/me")
async def me(account: SignedIn) -> Account:
    """The caller's account."""
    return account


@router.patch("/me")
def set_preferences(account: SignedIn, store: TheStore, given: Preferences) -> Account:
    """Choose the console's language."""
    return store.accounts.change(account.id, language=given.language)


@router.put("/me/password", status_code=204)
def set_password(account: InSession, signing_in: TheSigningIn, given: PasswordChange) -> None:
    """Set the password, and end the account's other sessions. Not with a token."""
    signing_in.change_password(account, given.current_password, given.new_password)
