"""Stands before every route. It finds the caller, and refuses strangers, other sites and excess unread."""

from fastapi import HTTPException
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from headland.users import FIRST_LINK_PATH
from headland.web.bodies import limited_body, require_storable_address
from headland.web.errors import answer_to
from headland.web.limits import RequestRate, address_of
from state.store.accounts import Account, Accounts

API = "/api/v1"
SESSION_COOKIE = "headland_session"
# Another site cannot set a header of its own without a permission that is never given.
CONSOLE_HEADER = "X-Headland-Console"
OPEN_TO_ALL = {("POST", f"{API}/sessions"), ("POST", f"{API}/sessions/by-link")}

_BROWSER_RULES = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def bearer_token(request: Request) -> str | None:
    """No other scheme counts: a browser sends a proxy's Basic password along for any site that asks."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class Gate:
    def __init__(self, app: ASGIApp, accounts: Accounts, rate: RequestRate) -> None:
        self._app, self._accounts, self._rate = app, accounts, rate

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request, answering = Request(scope), False
        request.state.account = None
        is_personal = scope["path"].startswith(("/api/", FIRST_LINK_PATH))

        async def with_rules(message: Message) -> None:
            nonlocal answering
            if message["type"] == "http.response.start":
                answering, headers = True, MutableHeaders(scope=message)
                headers.update(_BROWSER_RULES)
                headers.setdefault("Cache-Control", "no-store" if is_personal else "no-cache")
            await send(message)

        try:
            if is_personal:
                await run_in_threadpool(self._admit, request)
            require_storable_address(request)
            section = scope["path"].removeprefix(API).lstrip("/").partition("/")[0]
            await self._app(scope, limited_body(request, section, receive), with_rules)
        except Exception as error:
            answer = answer_to(error)
            # An answer that has begun is left unfinished, which its reader can tell.
            if not answering:
                await answer(scope, receive, with_rules)

    def _admit(self, request: Request) -> None:
        account = request.state.account = self._caller(request)
        self._rate.count(f"user {account.id}" if account else f"address {address_of(request)}")
        path = request.scope["path"]
        if not account and path.startswith("/api/") and (request.method, path) not in OPEN_TO_ALL:
            raise HTTPException(401, "Sign in first.", {"WWW-Authenticate": "Bearer"})
        changes = request.method not in ("GET", "HEAD")
        if changes and bearer_token(request) is None and CONSOLE_HEADER not in request.headers:
            raise HTTPException(403, f"Send a token, or the header {CONSOLE_HEADER}.")

    def _caller(self, request: Request) -> Account | None:
        if (token := bearer_token(request)) is not None:
            return self._accounts.holder(token, "token")
        session = request.cookies.get(SESSION_COOKIE)
        return self._accounts.holder(session, "session") if session else None
