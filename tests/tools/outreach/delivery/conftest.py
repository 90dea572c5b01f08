from contextlib import closing

import pytest

from evals.loopback.twilio import LoopbackTwilio
from evals.loopback.whatsapp import LoopbackWhatsApp
from state.store import Store
from state.store.database import system_clock
from state.store.engines.sqlite import SqliteDatabase
from tests.tools.outreach.delivery.office import Clock, Office


@pytest.fixture(scope="session")
def _empty_store(tmp_path_factory):
    """Migrating takes longer than most of these tests."""
    database = SqliteDatabase(tmp_path_factory.mktemp("empty"), system_clock)
    database.close()
    return database.path.read_bytes()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def meta(clock):
    with LoopbackWhatsApp(clock=clock.now_s) as server:
        yield server


@pytest.fixture
def twilio(clock):
    with LoopbackTwilio(clock=clock.now_s) as server:
        yield server


@pytest.fixture
def local(home, clock, _empty_store):
    home.mkdir()
    (home / "headland.sqlite").write_bytes(_empty_store)
    store = Store(home, clock)
    with closing(store.database):
        yield Office(store, clock, {"home": home})


@pytest.fixture
def office(local, meta, twilio):
    local.given |= meta.settings() | twilio.settings() | {"public_url": "https://farm.example"}
    return local
