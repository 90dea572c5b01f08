"""A line for each request. It names the route and never the address, which may hold a secret or a phone number."""

import logging
import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_log = logging.getLogger("headland.requests")


class RequestLog:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"].startswith(("/console/", "/health/")):
            await self._app(scope, receive, send)
            return
        started_s, status, state = time.perf_counter(), 500, scope.setdefault("state", {})

        async def noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, noting_status)
        finally:
            fields = {
                "method": scope["method"],
                "route": getattr(scope.get("route"), "path", None),
                "status": status,
                "user": getattr(state.get("account"), "id", None),
                "duration_ms": round(1000 * (time.perf_counter() - started_s)),
            }
            _log.info("request", extra={"fields": fields})
