"""A stand-in for PostHog on 127.0.0.1, which keeps the events that it is sent."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

KEY = "dummy-posthog-key"


class LoopbackPostHog(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.events: list[dict[str, Any]] = []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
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

    def log_message(self, *_: object) -> None:
        """Quiet."""
