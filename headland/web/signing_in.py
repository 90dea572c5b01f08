"""From a password or a link to a session's cookie."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request, Response

from headland.web.access import TheRunner, TheStore
from headland.web.gate import SESSION_COOKIE
from headland.web.limits import address_of, counted_guess
from headland.web.passwords import hash_password, password_matches
from state.errors import NotFound
from state.store.accounts import Account, CredentialKind

SESSION_LENGTH = timedelta(days=14)
_WRONG = "The user name or the password is wrong."
_SPENT = "This link was used already or has expired. An administrator or `headland users link` gives a new one."


@dataclass(frozen=True)
class SigningIn:
    request: Request
    response: Response
    runner: TheRunner
    store: TheStore

    def by_password(self, user: str, password: str) -> Account:
        checked_hash = self._checked_hash(user, password)
        if not checked_hash or not self._start_session(user, checked_hash):
            raise HTTPException(401, _WRONG, {"WWW-Authenticate": "Bearer"})
        return self.store.accounts.get(user)

    def by_link(self, secret: str, kind: CredentialKind, new_password: str | None = None) -> Account:
        accounts = self.store.accounts
        if not (account := accounts.holder(secret, kind)):
            raise NotFound(_SPENT)
        # Hashed first, so that a busy server does not cost the link.
        password_hash = hash_password(new_password) if new_password else accounts.password_hash(account.id)
        if not accounts.revoke(secret):
            raise NotFound(_SPENT)
        if new_password and password_hash:
            accounts.set_password(account.id, password_hash)
        if not self._start_session(account.id, password_hash):
            raise NotFound(_SPENT)
        self.store.audit.add(account.id, "user.join", account.id)
        return accounts.get(account.id)

    def change_password(self, account: Account, current: str, new: str) -> None:
        if account.has_password and not self._checked_hash(account.id, current):
            raise HTTPException(403, "The current password is wrong.")
        self.store.accounts.set_password(account.id, hash_password(new), self.request.cookies[SESSION_COOKIE])
        self.store.audit.add(account.id, "user.password", account.id)

    def sign_out(self) -> None:
        self._end_session()
        self.response.delete_cookie(SESSION_COOKIE, **self._cookie_rules())

    def _checked_hash(self, user: str, password: str) -> str | None:
        with counted_guess(self.store.paces, user, address_of(self.request)) as guess:
            stored_hash = self.store.accounts.password_hash(user)
            guess.wrong = not password_matches(stored_hash, password)
            return None if guess.wrong else stored_hash

    def _start_session(self, user: str, password_hash: str | None) -> bool:
        if session := self.store.accounts.start_session(user, password_hash, SESSION_LENGTH):
            self._end_session()
            self.response.set_cookie(
                SESSION_COOKIE, session, int(SESSION_LENGTH.total_seconds()), **self._cookie_rules()
            )
        return bool(session)

    def _end_session(self) -> None:
        if session := self.request.cookies.get(SESSION_COOKIE):
            self.store.accounts.revoke(session)

    def _cookie_rules(self) -> dict[str, Any]:
        public_url = self.runner.services.settings.public_url or ""
        is_https = public_url.startswith("https:") or self.request.scope["scheme"] == "https"
        return {"httponly": True, "samesite": "strict", "secure": is_https}


TheSigningIn = Annotated[SigningIn, Depends()]
