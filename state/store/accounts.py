"""Accounts, and the secrets that stand for them. Of a secret only its hash is kept."""

import hashlib
import re
import secrets
from dataclasses import dataclass
from datetime import UTC, timedelta
from typing import Literal

from sqlalchemy import ColumnElement, delete, insert, select

from state.errors import InputRefused
from state.records import UserRole
from state.statements import Record
from state.store.database import Database
from state.store.schema.accounts import accounts, credentials

# A link signs in once. A session is a browser's, and a token a program's.
CredentialKind = Literal["link", "session", "token"]
# Without a colon, so that no account can be a farmer who writes by WhatsApp.
ID_PATTERN = r"^[a-z0-9][a-z0-9._@-]{0,63}$"


class Account(Record):
    """Its id is the `--user` of the command line."""

    id: str
    role: UserRole
    language: str
    disabled: bool
    created_at: str

    @property
    def is_officer(self) -> bool:
        return self.role in ("officer", "administrator")


@dataclass(frozen=True)
class Accounts:
    database: Database

    def add(self, account_id: str, role: UserRole, language: str = "") -> Account:
        if not re.fullmatch(ID_PATTERN, account_id):
            raise InputRefused("A user name has at most 64 lower-case letters, digits, dots, dashes or @.")
        account = Account(id=account_id, role=role, language=language, disabled=False, created_at=self.database.now())
        with self.database.writing() as connection:
            if connection.scalar(select(accounts.c.id).where(accounts.c.id == account_id)):
                raise InputRefused(f"The user {account_id} exists already.")
            connection.execute(insert(accounts).values(**account.model_dump()))
        return account

    def all(self) -> list[Account]:
        return self._where()

    def issue(self, account_id: str, kind: CredentialKind, valid_for: timedelta, label: str = "") -> str:
        """Returns the secret, which cannot be had again."""
        secret, now = f"hl_{secrets.token_urlsafe(32)}", self.database.now()
        expires_at = (self.database.clock() + valid_for).astimezone(UTC).isoformat(timespec="milliseconds")
        row = {"id": secrets.token_hex(8), "sha256": _hashed(secret), "account_id": account_id, "kind": kind}
        with self.database.writing() as connection:
            connection.execute(delete(credentials).where(credentials.c.expires_at < now))
            connection.execute(insert(credentials).values(**row, label=label, created_at=now, expires_at=expires_at))
        return secret

    def holder(self, secret: str, kind: CredentialKind) -> Account | None:
        valid = (credentials.c.kind == kind) & (credentials.c.expires_at > self.database.now())
        holding = select(credentials.c.account_id).where(credentials.c.sha256 == _hashed(secret), valid)
        return next(iter(self._where(accounts.c.id.in_(holding), ~accounts.c.disabled)), None)

    def revoke(self, secret: str) -> bool:
        """False if it was gone already, so that of two who redeem one link only one gets in."""
        with self.database.writing() as connection:
            return bool(connection.execute(delete(credentials).where(credentials.c.sha256 == _hashed(secret))).rowcount)

    def _where(self, *conditions: ColumnElement[bool]) -> list[Account]:
        query = select(*(accounts.c[name] for name in Account.model_fields)).where(*conditions)
        with self.database.reading() as connection:
            return [Account(**row) for row in connection.execute(query.order_by(accounts.c.id)).mappings()]


def _hashed(secret: str) -> str:
    """These secrets are random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
