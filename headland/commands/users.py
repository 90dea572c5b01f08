"""`users`: who may sign in to the server. It needs no sign-in itself, so an operator is never locked out."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from headland.commands.opening import opened_store
from headland.commands.output import AsJson, print_json, warn
from state.errors import InputRefused

if TYPE_CHECKING:
    from headland.users import Invitation, Users
    from state.store.accounts import Account

app = typer.Typer(help="Manage who may sign in to the console and the API.", no_args_is_help=True)


class Role(StrEnum):
    FARMER = "farmer"
    ADVISOR = "advisor"
    OFFICER = "officer"
    ADMINISTRATOR = "administrator"


Name = Annotated[str, typer.Argument(metavar="NAME")]
Url = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="The server's. Default: HEADLAND_PUBLIC_URL, or http://127.0.0.1:8000."),
]


@app.command()
def add(name: Name, role: Annotated[Role, typer.Option()], url: Url = None, as_json: AsJson = False) -> None:
    """Add a user, and print the link with which they choose a password."""
    with _opened_users() as users:
        _print_invitation(users.add(name, role.value, _server_url(url)), as_json=as_json)


@app.command("list")
def list_users(as_json: AsJson = False) -> None:
    """Every user, with their role and state."""
    with opened_store() as store:
        accounts = store.accounts.all()
    if as_json:
        print_json([one.model_dump() for one in accounts])
    else:
        width = max((len(one.id) for one in accounts), default=0)
        print("\n".join(_line(one, width) for one in accounts) or "There are no users.")


@app.command()
def link(name: Name, url: Url = None, as_json: AsJson = False) -> None:
    """Print a link with which a user chooses a new password. It replaces their earlier link."""
    with _opened_users() as users:
        _print_invitation(users.link(name, _server_url(url)), as_json=as_json)


@app.command("role")
def set_role(name: Name, role: Annotated[Role, typer.Argument()], as_json: AsJson = False) -> None:
    """Change a user's role."""
    with _opened_users() as users:
        _print_account(users.change(name, role=role.value), as_json=as_json)


@app.command()
def disable(name: Name, as_json: AsJson = False) -> None:
    """Shut a user out, and end their sessions, links and tokens. Their data stays."""
    with _opened_users() as users:
        _print_account(users.change(name, disabled=True), as_json=as_json)


@app.command()
def enable(name: Name, as_json: AsJson = False) -> None:
    """Let a disabled user sign in again."""
    with _opened_users() as users:
        _print_account(users.change(name, disabled=False), as_json=as_json)


@app.command()
def token(
    name: Name,
    label: Annotated[str, typer.Option(metavar="TEXT", help="What it is for.")] = "command line",
    days: Annotated[int | None, typer.Option(metavar="N", help="How long it works. Default: 90.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a new token, with which a program acts as this user."""
    with _opened_users() as users:
        made = users.add_token(name, label, days)
    if as_json:
        print_json(made.model_dump())
    else:
        warn(f"It works until {made.expires_at[:10]}, and is not shown again.")
        print(made.secret)


@contextmanager
def _opened_users() -> Iterator["Users"]:
    from headland.users import OPERATOR, Users

    with opened_store() as store:
        yield Users(store, OPERATOR)


def _server_url(given: str | None) -> str:
    from state.settings import load_settings

    if given is not None and not given.startswith(("http://", "https://")):
        raise InputRefused("--url must start with http:// or https://.")
    return given or load_settings().public_url or "http://127.0.0.1:8000"


def _print_invitation(invitation: "Invitation", *, as_json: bool) -> None:
    from headland.users import LINK_DAYS

    if as_json:
        print_json(invitation.model_dump())
    else:
        warn(f"Give this link to {invitation.user.id} alone. It works once, within {LINK_DAYS} days.")
        print(invitation.link)


def _print_account(account: "Account", *, as_json: bool) -> None:
    if as_json:
        print_json(account.model_dump())
    else:
        print(_line(account))


def _line(account: "Account", width: int = 0) -> str:
    seen = f"last signed in {account.signed_in_at[:10]}" if account.signed_in_at else "never signed in"
    return f"{account.id:<{width}}  {account.role:<13}  {'disabled' if account.disabled else seen}"
