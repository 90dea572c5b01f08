"""Runs a test on SQLite, on a real PostgreSQL, or on both.

`@pytest.mark.databases("sqlite", "postgres")` names them for a test. `--postgres` moves every other test there.
"""

import fcntl
import os
import signal
import tempfile
import uuid
from contextlib import closing
from functools import cached_property
from pathlib import Path

import pytest

import state.store
from evals.loopback.postgres import LoopbackPostgres, NoPostgres, programs_folder
from state.store.database import system_clock
from state.store.engines import open_database

URL = "HEADLAND_DATABASE_URL"
_FOLDER, _TEMPLATE = "TEST_POSTGRES_FOLDER", "prepared"


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="run on PostgreSQL every test that names no database")


def pytest_configure(config):
    """The run has one server. The first worker that needs it starts it."""
    config.addinivalue_line("markers", "databases(*kinds): run once on each of sqlite and postgres that is named")
    if not hasattr(config, "workerinput"):
        folder, patch = tempfile.TemporaryDirectory(prefix="postgres-"), pytest.MonkeyPatch()
        patch.setenv(_FOLDER, folder.name)
        # A run that is told to end must still stop its server.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        for cleanup in (folder.cleanup, patch.undo, LoopbackPostgres(Path(folder.name)).crash):
            config.add_cleanup(cleanup)


def pytest_generate_tests(metafunc):
    if marker := metafunc.definition.get_closest_marker("databases"):
        metafunc.parametrize("database_kind", marker.args, indirect=True)


def require_postgres():
    try:
        programs_folder()
    except NoPostgres as missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))


class Databases:
    """On PostgreSQL each home stands for a database of its own, so `Store(home)` needs no URL."""

    def __init__(self, kind):
        self.kind, self.names = kind, {}

    @cached_property
    def server(self):
        require_postgres()
        folder = Path(os.environ[_FOLDER])
        server = LoopbackPostgres(folder)
        with (folder / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not server.is_running:
                server.create(fsync=False)
                _prepare(folder, server.create_database(_TEMPLATE))
        return server

    def url_for(self, home, template=_TEMPLATE, options="STRATEGY FILE_COPY"):
        if home not in self.names:
            self.server.create_database(name := f"test_{uuid.uuid4().hex}", template, options)
            self.names[home] = name
        return self.server.url(self.names[home])

    def open(self, home, clock, url):
        if self.kind == "postgres" and url in (None, os.environ.get(URL)):
            url = self.url_for(home)
        return open_database(home, clock, url)


def _prepare(home, url):
    """Making the tables takes longer than most tests."""
    from dbos import DBOS

    from graph.checkpoints import open_checkpoints

    with closing(open_database(home, system_clock, url)) as database:
        open_checkpoints(database)
    DBOS.migrate(url)


@pytest.fixture(autouse=True, scope="session")
def databases(request):
    databases = Databases("postgres" if request.config.getoption("postgres") else "sqlite")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(state.store, "open_database", databases.open)
        yield databases


@pytest.fixture(autouse=True)
def database_kind(request, databases):
    """The processes that a test starts find the database of its `home` in the environment."""
    earlier = set(databases.names)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(databases, "kind", getattr(request, "param", databases.kind))
        if databases.kind == "postgres" and "home" in request.fixturenames:
            patch.setenv(URL, databases.url_for(request.getfixturevalue("home")))
        yield databases.kind
    for home in set(databases.names) - earlier:
        databases.server.drop_database(databases.names.pop(home))
