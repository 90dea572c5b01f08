"""Managing users, for the console and the command line alike. Every change goes to the audit log."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from pydantic import BaseModel, Field

from state.errors import InputRefused
from state.records import UserRole
from state.store import Store
from state.store.accounts import Account, Token

FIRST_ADMINISTRATOR = "admin"
FIRST_LINK_PATH = "/welcome"
FIRST_LINK_HOURS = 24
LINK_DAYS = 7
TOKEN_DAYS, MOST_TOKEN_DAYS = 90, 730
MOST_TOKENS = 50
LONGEST_LABEL = 100
# No account can have this name.
OPERATOR = "command line"


class Invitation(BaseModel):
    user: Account
    link: str = Field(description=f"Whoever opens it chooses the password. It works once, for {LINK_DAYS} days.")


class NewToken(Token):
    secret: str = Field(description="It cannot be had again.")


@dataclass(frozen=True)
class Users:
    store: Store
    actor: str

    def add(self, name: str, role: UserRole, server_url: str, language: str = "") -> Invitation:
        account = self.store.accounts.add(name, role, language)
        self.store.audit.add(self.actor, "user.add", name, role)
        return self._invitation(account, server_url)

    def link(self, name: str, server_url: str) -> Invitation:
        invitation = self._invitation(self.store.accounts.get(name), server_url)
        self.store.audit.add(self.actor, "user.link", name)
        return invitation

    def change(self, name: str, *, role: UserRole | None = None, disabled: bool | None = None) -> Account:
        before = self.store.accounts.get(name)
        after = self.store.accounts.change(name, role=role, disabled=disabled)
        if after.role != before.role:
            self.store.audit.add(self.actor, "user.role", name, f"{before.role} → {after.role}")
        if after.disabled != before.disabled:
            self.store.audit.add(self.actor, "user.disable" if after.disabled else "user.enable", name)
        return after

    def add_token(self, name: str, label: str, days: int | None = None) -> NewToken:
        if days is not None and not 1 <= days <= MOST_TOKEN_DAYS:
            raise InputRefused(f"A token works for 1 to {MOST_TOKEN_DAYS} days.")
        if not (label := " ".join(label.split())) or len(label) > LONGEST_LABEL or not _is_text(label):
            raise InputRefused(f"A token needs a label of 1 to {LONGEST_LABEL} characters.")
        if len(self.store.accounts.tokens(self.store.accounts.get(name).id)) >= MOST_TOKENS:
            raise InputRefused(f"{name} has {MOST_TOKENS} tokens already. Revoke one first.")
        secret = self.store.accounts.issue(name, "token", timedelta(days=days or TOKEN_DAYS), label)
        token = self.store.accounts.token(secret)
        self.store.audit.add(self.actor, "token.add", name, f"{label} ({token.id})")
        return NewToken(**dict(token), secret=secret)

    def revoke_token(self, name: str, token_id: str) -> None:
        self.store.accounts.revoke_token(name, token_id)
        self.store.audit.add(self.actor, "token.revoke", name, token_id)

    def first_link(self, server_url: str) -> Invitation | None:
        """None once an administrator has signed in. It never raises an existing account to that role."""
        if not self.store.accounts.administrators():
            # Another process may be starting too.
            with suppress(InputRefused):
                self.store.accounts.add(FIRST_ADMINISTRATOR, "administrator")
                self.store.audit.add(self.actor, "user.add", FIRST_ADMINISTRATOR, "administrator")
        if not (administrators := self.store.accounts.administrators()):
            raise InputRefused(
                "There is no administrator. Add one with `headland users add NAME --role administrator`."
            )
        if any(one.signed_in_at for one in administrators):
            return None
        first = min(administrators, key=lambda one: one.created_at)
        secret = self.store.accounts.issue(first.id, "first_link", timedelta(hours=FIRST_LINK_HOURS))
        return Invitation(user=first, link=f"{server_url.rstrip('/')}{FIRST_LINK_PATH}/{secret}")

    def _invitation(self, account: Account, server_url: str) -> Invitation:
        """A browser keeps what follows the # to itself, so no log holds the secret and no preview spends it."""
        secret = self.store.accounts.issue(account.id, "link", timedelta(days=LINK_DAYS))
        return Invitation(user=account, link=f"{server_url.rstrip('/')}/#/join/{secret}")


def _is_text(label: str) -> bool:
    """Hindi needs the joiners, which Python calls unprintable."""
    return label.replace("\u200c", "").replace("\u200d", "").isprintable()
