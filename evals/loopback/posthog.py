"""A stand-in for PostHog on 127.0.0.1, which keeps the events that it is sent."""

import gzip
import json
from typing import Any

from evals.loopback.listening import LoopbackServer, QuietHandler

KEY = "dummy-posthog-key"


class LoopbackPostHog(LoopbackServer):
    def __init__(self) -> None:
        super().__init__(_Handler)
        self.events: list[dict[str, Any]] = []


class _Handler(QuietHandler):
    server: LoopbackPostHog

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        accepted = (self.path, self.headers["Authorization"]) == ("/i/v1/analytics/events", f"Bearer {KEY}")
        if accepted:
            packed = self.headers["Content-Encoding"] == "gzip"
            self.server.events += json.loads(gzip.decompress(body) if packed else body)["batch"]
        self.send_response(200 if accepted else 401)
        self.end_headers()
        self.wfile.write(b'{"results": {}}')
