"""Accounts, and the secrets that stand for them. Of a secret only its hash is kept."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from datetime import UTC, timedelta
from typing import Literal

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from state.errors import InputRefused, NotFound
from state.records import UserRole
from state.statements import Record
from state.store.database import Database
from state.store.schema.accounts import accounts, credentials

# A link signs in once, and `serve` prints the first link. A session is a browser's, and a token a program's.
CredentialKind = Literal["first_link", "link", "session", "token"]
# Without a colon, so that no account can be a farmer who writes by WhatsApp.
ID_PATTERN = r"^[a-z0-9][a-z0-9._@-]{0,63}$"


class Account(Record):
    """Its id is the `--user` of the command line."""

    id: str
    role: UserRole
    language: str
    disabled: bool
    created_at: str
    has_password: bool = False
    signed_in_at: str | None = None

    @property
    def is_officer(self) -> bool:
        return self.role in ("officer", "administrator")


class Token(Record):
    id: str
    label: str
    created_at: str
    expires_at: str


_ACCOUNTS = select(
    *(accounts.c[name] for name in Account.model_fields if name != "has_password"),
    accounts.c.password_hash.is_not(None).label("has_password"),
).order_by(accounts.c.id)
_TOKENS = select(*(credentials.c[name] for name in Token.model_fields)).where(credentials.c.kind == "token")
_ADMINISTRATOR = (accounts.c.role == "administrator") & ~accounts.c.disabled


@dataclass(frozen=True)
class Accounts:
    database: Database

    def add(self, account_id: str, role: UserRole, language: str = "") -> Account:
        if not re.fullmatch(ID_PATTERN, account_id):
            raise InputRefused(
                "A user name has 1 to 64 lower-case letters, digits, dots, dashes, underscores or @, "
                "and starts with a letter or a digit."
            )
        row = {"id": account_id, "role": role, "language": language, "disabled": False}
        with self.database.writing() as connection:
            if _found(connection, accounts.c.id == account_id):
                raise InputRefused(f"The user {account_id} exists already.")
            connection.execute(insert(accounts).values(**row, created_at=self.database.now()))
            return _named(connection, account_id)

    def get(self, account_id: str) -> Account:
        with self.database.reading() as connection:
            return _named(connection, account_id)

    def all(self) -> list[Account]:
        with self.database.reading() as connection:
            return _found(connection)

    def administrators(self) -> list[Account]:
        with self.database.reading() as connection:
            return _found(connection, _ADMINISTRATOR)

    def page(self, search: str, limit: int, offset: int) -> tuple[list[Account], int]:
        named = accounts.c.id.contains(search.lower(), autoescape=True)
        with self.database.reading() as connection:
            rows = connection.execute(_ACCOUNTS.where(named).limit(limit).offset(offset)).mappings()
            return [Account(**row) for row in rows], connection.scalar(select(func.count()).where(named)) or 0

    def change(
        self,
        account_id: str,
        *,
        role: UserRole | None = None,
        disabled: bool | None = None,
        language: str | None = None,
    ) -> Account:
        """Disabling ends the account's sessions, links and tokens for good."""
        given = {"role": role, "disabled": disabled, "language": language}
        with self.database.writing() as connection:
            before = _named(connection, account_id)
            stops_administering = disabled or role not in (None, "administrator")
            if stops_administering and _found(connection, _ADMINISTRATOR) == [before]:
                raise InputRefused(f"{account_id} is the last administrator. Make another user one first.")
            if changes := {name: value for name, value in given.items() if value is not None}:
                connection.execute(update(accounts).where(accounts.c.id == account_id).values(**changes))
            if disabled:
                connection.execute(delete(credentials).where(credentials.c.account_id == account_id))
            return _named(connection, account_id)

    def password_hash(self, account_id: str) -> str | None:
        query = select(accounts.c.password_hash).where(accounts.c.id == account_id, ~accounts.c.disabled)
        with self.database.reading() as connection:
            found: str | None = connection.scalar(query)
            return found

    def set_password(self, account_id: str, password_hash: str, keep_session: str = "") -> None:
        """Ends the account's links and its other sessions."""
        ended = (credentials.c.kind != "token") & (credentials.c.sha256 != _hashed(keep_session))
        with self.database.writing() as connection:
            connection.execute(update(accounts).where(accounts.c.id == account_id).values(password_hash=password_hash))
            connection.execute(delete(credentials).where(credentials.c.account_id == account_id, ended))

    def issue(self, account_id: str, kind: CredentialKind, valid_for: timedelta, label: str = "") -> str:
        """Returns the secret, which cannot be had again. A link replaces the account's earlier one."""
        with self.database.writing() as connection:
            return self._issue(connection, account_id, kind, valid_for, label)

    def start_session(self, account_id: str, password_hash: str | None, valid_for: timedelta) -> str | None:
        """None if the account was disabled, or its password changed, while the password was being checked."""
        unchanged = (accounts.c.id == account_id) & (accounts.c.password_hash == password_hash) & ~accounts.c.disabled
        with self.database.writing() as connection:
            if not connection.execute(
                update(accounts).where(unchanged).values(signed_in_at=self.database.now())
            ).rowcount:
                return None
            if _named(connection, account_id).role == "administrator":
                connection.execute(delete(credentials).where(credentials.c.kind == "first_link"))
            return self._issue(connection, account_id, "session", valid_for)

    def holder(self, secret: str, kind: CredentialKind) -> Account | None:
        valid = (credentials.c.kind == kind) & (credentials.c.expires_at > self.database.now())
        holding = select(credentials.c.account_id).where(credentials.c.sha256 == _hashed(secret), valid)
        with self.database.reading() as connection:
            return next(iter(_found(connection, accounts.c.id.in_(holding), ~accounts.c.disabled)), None)

    def revoke(self, secret: str) -> bool:
        """False if it was gone already, so that of two who redeem one link only one gets in."""
        with self.database.writing() as connection:
            return bool(connection.execute(delete(credentials).where(credentials.c.sha256 == _hashed(secret))).rowcount)

    def token(self, secret: str) -> Token:
        with self.database.reading() as connection:
            return Token(**connection.execute(_TOKENS.where(credentials.c.sha256 == _hashed(secret))).mappings().one())

    def tokens(self, account_id: str) -> list[Token]:
        """Those that still work, newest first."""
        query = _TOKENS.where(credentials.c.account_id == account_id, credentials.c.expires_at > self.database.now())
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(credentials.c.created_at.desc(), credentials.c.id)).mappings()
            return [Token(**row) for row in rows]

    def revoke_token(self, account_id: str, token_id: str) -> None:
        own = (credentials.c.account_id == account_id) & (credentials.c.kind == "token")
        with self.database.writing() as connection:
            if not connection.execute(delete(credentials).where(credentials.c.id == token_id, own)).rowcount:
                raise NotFound(f"There is no token {token_id}.")

    def _issue(
        self, connection: Connection, account_id: str, kind: CredentialKind, valid_for: timedelta, label: str = ""
    ) -> str:
        if _named(connection, account_id).disabled:
            raise InputRefused(f"The user {account_id} is disabled. Enable the account first.")
        secret, now = f"hl_{secrets.token_urlsafe(32)}", self.database.now()
        expires_at = (self.database.clock() + valid_for).astimezone(UTC).isoformat(timespec="milliseconds")
        row = {"id": secrets.token_hex(8), "sha256": _hashed(secret), "account_id": account_id, "kind": kind}
        ended = credentials.c.expires_at < now
        if kind == "link":
            ended |= (credentials.c.account_id == account_id) & (credentials.c.kind == "link")
        connection.execute(delete(credentials).where(ended))
        connection.execute(insert(credentials).values(**row, label=label, created_at=now, expires_at=expires_at))
        return secret


def _found(connection: Connection, *conditions: ColumnElement[bool]) -> list[Account]:
    return [Account(**row) for row in connection.execute(_ACCOUNTS.where(*conditions)).mappings()]


def _named(connection: Connection, account_id: str) -> Account:
    if re.fullmatch(ID_PATTERN, account_id) and (found := _found(connection, accounts.c.id == account_id)):
        return found[0]
    raise NotFound(f"There is no user named {account_id}.")


def _hashed(secret: str) -> str:
    """These secrets are random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
