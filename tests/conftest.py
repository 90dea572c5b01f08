import gc
import os
import socket
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing, suppress
from functools import cache
from pathlib import Path

import botocore.session
import certifi
import pytest

from evals.loopback.diligent import diligent
from evals.loopback.server import OFFLINE_ENVIRONMENT, LoopbackProvider
from graph.runner import Runner
from nodes.services import Services
from state.graph_state import Context
from state.records import Decision
from state.settings import Settings
from state.store.engines import postgres, sqlite
from tests.warm_process import run_command

pytest_plugins = ["tests.databases"]


def pytest_configure(config):
    """The workers, and every process that a test starts, inherit this environment."""
    # The libraries hold a million objects, which the default setting walks through again and again.
    gc.set_threshold(50_000, 20, 20)
    if hasattr(config, "workerinput"):
        return
    folder, patch = tempfile.TemporaryDirectory(), pytest.MonkeyPatch()
    config.add_cleanup(folder.cleanup)
    config.add_cleanup(patch.undo)
    # The run trains the classifier and indexes the starter library itself, once, and leaves the user's cache alone.
    patch.setenv("XDG_CACHE_HOME", folder.name)
    # The workers fill the cores already.
    for library in ("OMP", "OPENBLAS", "MKL"):
        patch.setenv(f"{library}_NUM_THREADS", "1")
    # Each HTTP client reads every trusted certificate, and no loopback server needs one.
    first, end, _ = certifi.contents().partition("-----END CERTIFICATE-----")
    (certificate := Path(folder.name, "one.pem")).write_text(first + end)
    patch.setenv("SSL_CERT_FILE", str(certificate))


@pytest.fixture(autouse=True, scope="session")
def _without_repeated_work():
    """No test cuts the power, so none waits for the disk. SQL is compiled once, and AWS's service files read once."""
    connect, create_engine, dialects, compiled = sqlite3.connect, sqlite.create_engine, {}, {}

    def sharing_compiled_sql(*arguments, **options):
        engine = create_engine(*arguments, **options)
        # A compiled statement is kept under its dialect object.
        engine.dialect = dialects.setdefault(engine.url.drivername, engine.dialect)
        engine.update_execution_options(compiled_cache=compiled)
        return engine

    def unsynced(*arguments, **options):
        connection = connect(*arguments, **options)
        # A file that is locked, or no database, is for the code under test to find.
        with suppress(sqlite3.Error):
            connection.execute("PRAGMA synchronous=OFF")
        return connection

    gc.freeze()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", unsynced)
        for engine in (sqlite, postgres):
            patch.setattr(engine, "create_engine", sharing_compiled_sql)
        patch.setattr(botocore.session, "create_loader", cache(botocore.session.create_loader))
        yield


@pytest.fixture(autouse=True, scope="session")
def _offline():
    """Whatever the developer's shell holds, no test sees a real key or reaches past this machine."""
    connect = socket.socket.connect

    def loopback_only(self, address):
        assert self.family == socket.AF_UNIX or address[0] in ("127.0.0.1", "::1"), f"a test tried to reach {address}"
        return connect(self, address)

    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("HEADLAND_", "AWS_", "GOOGLE_", "GEMINI_", "OPENAI_", "LANGSMITH_", "LANGCHAIN_")):
                patch.delenv(name)
        for name, value in OFFLINE_ENVIRONMENT.items():
            patch.setenv(name, value)
        # Without a cache, each process that a test starts would compile the whole source again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setattr(socket.socket, "connect", loopback_only)
        yield


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


class Conversation:
    """One thread on the real graph, with the sample data unless a file is attached."""

    def __init__(self, runner, thread="t"):
        self.runner, self.thread, self.store = runner, thread, runner.services.store

    def ask(self, text, **context):
        return self.runner.ask(self.thread, text, Context(**context))

    def attach(self, name, content):
        self.runner.attach(self.thread, "local", [(name, content.encode() if isinstance(content, str) else content)])
        return self

    def decide(self, approval_id, action, officer="officer-a", **more):
        return self.runner.decide(Decision(approval_id=approval_id, action=action, **more), officer)

    def steps(self, turn=-1):
        return self.store.history.steps(self.store.history.turns(self.thread)[turn].id)

    def nodes(self, turn=-1):
        return [step.node for step in self.steps(turn)]

    def events(self, kind, turn=-1):
        return [event for step in self.steps(turn) for event in step.events if event["kind"] == kind]

    def finding_codes(self, turn=-1):
        return [finding["code"] for verdict in self.events("verdict", turn) for finding in verdict["findings"]]


@pytest.fixture
def converse(home):
    """Each call opens the home afresh, as a new process would."""
    with ExitStack() as stack:

        def start(thread="t", registry=None, **settings):
            services = Services.open(Settings(home=home, **settings), registry)
            return Conversation(stack.enter_context(closing(Runner(services))), thread)

        yield start


@pytest.fixture
def provider():
    with LoopbackProvider(diligent) as server:
        yield server


@pytest.fixture
def with_model(converse, provider):
    def start(model="bedrock", **settings):
        return converse(
            **{"model": model, "model_url": provider.url, "fallback": False, "model_backoff_s": 0} | settings
        )

    return start


@pytest.fixture
def misbehave(provider):
    """Gives one role another behaviour, for its first few calls or for all."""

    def set_up(role, behaviour, times=None):
        before, calls = provider.behaviour, []

        def behave(request):
            if role in (request.role, request.schema_name) and (times is None or len(calls) < times):
                calls.append(request)
                return behaviour(request)
            return before(request)

        provider.behaviour = behave

    return set_up


@pytest.fixture
def cli(home):
    """Runs the command line as a process of its own. Without `wait` it starts from nothing, and is returned."""

    def run(*arguments, stdin="", wait=True, **environment):
        arguments, environment = list(map(str, arguments)), os.environ | {"HEADLAND_HOME": str(home)} | environment
        if wait:
            return run_command(arguments, stdin, environment)
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen([sys.executable, "-m", "headland", *arguments], env=environment, **streams)

    return run
