"""An HTTP server on 127.0.0.1 that the real client libraries take for their provider."""

import json
from collections.abc import Callable
from contextlib import suppress

from evals.loopback import wire
from evals.loopback.listening import LoopbackServer, QuietHandler
from evals.loopback.request import ModelRequest, read_request, schema_complaint

Behaviour = Callable[[ModelRequest], wire.Completion | wire.HttpReply]

# With these set, no client looks for real credentials or reports home.
OFFLINE_ENVIRONMENT = {
    "AWS_ACCESS_KEY_ID": "dummy-access-key",
    "AWS_SECRET_ACCESS_KEY": "dummy-secret-key",
    "AWS_REGION": "us-east-1",
    "AWS_EC2_METADATA_DISABLED": "true",
    "GOOGLE_API_KEY": "dummy-google-key",
    "GOOGLE_GENAI_USE_VERTEXAI": "false",
    "OPENAI_API_KEY": "dummy-openai-key",
    "LANGSMITH_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "NO_PROXY": "127.0.0.1,localhost",
}


class LoopbackProvider(LoopbackServer):
    def __init__(self, behaviour: Behaviour) -> None:
        super().__init__(_Handler)
        self.behaviour = behaviour
        self.requests: list[ModelRequest] = []

    def respond(self, path: str, body: bytes) -> wire.HttpReply:
        request = read_request(path, json.loads(body))
        self.requests.append(request)
        if complaint := schema_complaint(request):
            return wire.error(request, 400, complaint)
        reply = self.behaviour(request)
        return wire.encode(request, reply) if isinstance(reply, wire.Completion) else reply


class _Handler(QuietHandler):
    server: LoopbackProvider

    def do_POST(self) -> None:
        reply = self.server.respond(self.path, self.rfile.read(int(self.headers["Content-Length"])))
        body = reply.body.encode()
        # A client that timed out has hung up.
        with suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in {
                "Content-Type": "application/json",
                "Content-Length": str(len(body)),
                **reply.headers,
            }.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)
