"""Stands before every route: it finds the caller, refuses strangers and other sites, and sets the browser's rules."""

from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from headland.web.errors import refusal
from state.store.accounts import Account, Accounts

API = "/api/v1"
SESSION_COOKIE = "headland_session"
# Another site cannot set a header of its own without a permission that is never given.
CONSOLE_HEADER = "X-Headland-Console"
OPEN_TO_ALL = {("POST", f"{API}/sessions")}

_BROWSER_RULES = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class Gate:
    def __init__(self, app: ASGIApp, accounts: Accounts) -> None:
        self._app, self._accounts = app, accounts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        is_api = scope["path"].startswith("/api/")

        async def with_rules(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_BROWSER_RULES)
                headers.setdefault("Cache-Control", "no-store" if is_api else "no-cache")
            await send(message)

        request.state.account = await run_in_threadpool(self._caller, request) if is_api else None
        await ((self._refusal(request) if is_api else None) or self._app)(scope, receive, with_rules)

    def _caller(self, request: Request) -> Account | None:
        if given := request.headers.get("Authorization"):
            scheme, _, token = given.partition(" ")
            return self._accounts.holder(token.strip(), "token") if scheme.lower() == "bearer" else None
        session = request.cookies.get(SESSION_COOKIE)
        return self._accounts.holder(session, "session") if session else None

    def _refusal(self, request: Request) -> ASGIApp | None:
        """Decided before any of the body is read."""
        if not request.state.account and (request.method, request.scope["path"]) not in OPEN_TO_ALL:
            return refusal(401, "Sign in first.", {"WWW-Authenticate": "Bearer"})
        changes = request.method not in ("GET", "HEAD")
        if changes and "Authorization" not in request.headers and CONSOLE_HEADER not in request.headers:
            return refusal(403, f"Send a token, or the header {CONSOLE_HEADER}.")
        return None
