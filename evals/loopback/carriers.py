"""What the stand-ins for WhatsApp and Twilio share: the server, its record, and scripted mishaps."""

import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from email.message import Message
from typing import Any, NamedTuple

from evals.loopback.listening import LoopbackServer, QuietHandler


class Reply(NamedTuple):
    status: int
    # A string goes as it is, like a proxy's error page.
    body: dict[str, Any] | str


# Closes the connection without an answer.
HANG_UP = Reply(0, "")


class Received(NamedTuple):
    at_s: float
    # Digits with the country code, or a user id.
    to: str
    tracker: str
    # The text, the script, or the template's name.
    said: str
    path: str
    body: dict[str, Any]
    id: str


Hook = Callable[[Received], Reply | None]


class LoopbackCarrier(LoopbackServer):
    """`before` may answer in the provider's place. `after` may delay or spoil the answer to an accepted request."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        super().__init__(_Handler)
        self.clock = clock
        self.before: Hook = lambda _: None
        self.after: Hook = lambda _: None
        self.requests: list[Received] = []
        self.accepted: list[Received] = []
        # The error codes of the provider's own rules, without the scripted ones.
        self.refusals: list[int] = []
        self._lock = threading.Lock()

    def script(self, *replies: Reply | None) -> None:
        """Answers the next requests so. None lets one through."""
        remaining = iter(replies)
        self.before = lambda _: next(remaining, None)

    def post(self, path: str, headers: Message, raw: bytes) -> Reply:
        with self._lock:
            request = self.read(path, raw)
            self.requests.append(request)
            if scripted := self.before(request):
                return scripted
            if code := self.broken_rule(request, headers):
                self.refusals.append(code)
                return self.error(code)
            self.accepted.append(request)
        return self.after(request) or self.acceptance(request)

    def get(self, path: str, headers: Message) -> Reply:
        return Reply(404, "Not found")

    def read(self, path: str, raw: bytes) -> Received:
        raise NotImplementedError

    def broken_rule(self, request: Received, headers: Message) -> int | None:
        raise NotImplementedError

    def acceptance(self, request: Received) -> Reply:
        raise NotImplementedError

    @staticmethod
    def error(code: int, status: int | None = None) -> Reply:
        raise NotImplementedError


class _Handler(QuietHandler):
    server: LoopbackCarrier
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # A client that timed out or was killed has hung up.
        with suppress(ConnectionError):
            super().handle()

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        raw = self.rfile.read(length)
        self._answer(self.server.post(self.path, self.headers, raw) if len(raw) == length else HANG_UP)

    def do_GET(self) -> None:
        self._answer(self.server.get(self.path, self.headers))

    def _answer(self, reply: Reply) -> None:
        if reply == HANG_UP:
            self.close_connection = True
            return
        body = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        self.send_header("Content-Type", "text/html" if isinstance(reply.body, str) else "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
