"""What only a database server brings: a URL, a locale, a clock, connections, and outages."""

import asyncio
import random
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import psycopg
import pytest
from sqlalchemy import exc

from graph.checkpoints import async_checkpoints, open_checkpoints
from state.errors import DatabaseUnavailable, InputRefused, ThreadBusy
from state.records import Finding
from state.settings import load_settings
from state.store import Store
from state.store.database import run_migrations
from state.store.engines import postgres
from tests.databases import URL
from tests.synthetic import BARLEY

pytestmark = pytest.mark.databases("postgres")

_OTHERS = "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'headland'"
_LAYOUT = """
    SELECT table_name::text, concat_ws(' ', column_name, data_type, collation_name, is_nullable, column_default)
        FROM information_schema.columns WHERE table_schema = 'public'
    UNION SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION SELECT conrelid::regclass::text, pg_get_constraintdef(oid) FROM pg_constraint
        WHERE connamespace = 'public'::regnamespace
"""


@pytest.fixture
def open_store(home):
    with ExitStack() as stack:

        def opened(url=None):
            stack.callback((store := Store(home, database_url=url)).database.close)
            return store

        yield opened


@pytest.fixture
def empty(databases, tmp_path):
    return lambda name="empty", options="": databases.url_for(tmp_path / name, "template0", options)


def sql(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def cut_connections(url):
    assert sql(url, f"SELECT pg_terminate_backend(pid, 60000) {_OTHERS}")


def test_a_wrong_url_is_refused_by_its_cause_and_without_its_password(databases, home, empty, monkeypatch):
    good = databases.url_for(home)
    password, address = good.removeprefix("postgresql://headland:").split("@")
    sql(good, f"CREATE ROLE {databases.names[home]} LOGIN PASSWORD 'swordfish'")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        causes = {
            f"mysql://headland:swordfish@{address}": "use postgresql://",
            f"postgresql://headland:x@swordfish@{address}": "%40",
            f"postgresql://headland:swordfish/x@{address}": "%2F",
            f"postgresql://headland:swordfish%zz@{address}": "cannot be read",
            f"postgresql://headland:swordfish@{address}": "password authentication failed",
            f"postgresql://headland:swordfish@127.0.0.1:{silent.getsockname()[1]}/x": "refused",
            f"{good}_missing": "does not exist",
            empty("latin", "ENCODING 'LATIN1'"): "must be UTF8",
            empty().replace(f"headland:{password}", f"{databases.names[home]}:swordfish"): "permission denied",
        }
        monkeypatch.setattr(databases, "kind", "sqlite")
        for url, cause in causes.items():
            monkeypatch.setenv(URL, url)
            with pytest.raises(InputRefused, match=f"^{URL}.*{cause}") as refusal:
                Store.open(load_settings())
            assert isinstance(refusal.value, DatabaseUnavailable) == (cause == "refused")
            assert [secret for secret in ("swordfish", password) if secret in str(refusal.value)] == []
    monkeypatch.setenv(URL, good.replace("postgresql://", "postgres://"))
    with closing(Store.open(load_settings()).database) as database:
        assert database.location == "PostgreSQL database {1} at {0}".format(*address.split("/"))
    assert password not in repr(load_settings())


def test_doctor_names_the_database_and_objects_to_a_server_that_does_not_sync(cli, databases, home):
    done = cli("doctor")
    [line] = [line for line in done.stdout.splitlines() if line.startswith("FAIL")]
    assert (done.returncode, databases.names[home] in line, "fsync off" in line) == (1, True, True)


def test_a_worker_that_starts_during_an_outage_waits(cli):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        down = {URL: f"postgresql://headland:swordfish@127.0.0.1:{silent.getsockname()[1]}/x"}
        assert cli("worker", "--once", **down).returncode == 2
        with cli("worker", wait=False, **down) as worker:
            told = [worker.stderr.readline() for _ in range(2)]
            worker.kill()
    assert [("Waiting for the database" in line, "swordfish" in line) for line in told] == [(True, False)] * 2


def test_a_missing_driver_names_the_extra(open_store, monkeypatch):
    monkeypatch.delitem(sys.modules, postgres.__name__)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(InputRefused, match=r"pip install .\.\[postgres]"):
        open_store()


def test_all_who_open_an_empty_database_together_get_the_tables_that_the_migrations_build(open_store, empty):
    fresh, migrated = empty(), empty("migrated")
    sql(fresh, f"ALTER DATABASE {fresh.rpartition('/')[2]} SET default_transaction_isolation = 'repeatable read'")
    with ThreadPoolExecutor(4) as pool:
        opened = list(pool.map(lambda _: open_checkpoints(open_store(fresh).database), range(4)))
    assert [one.latest_id("t") for one in opened] == [""] * 4
    with open_store(migrated).database.writing() as connection:
        connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        run_migrations(connection, "0001")
    open_checkpoints(open_store(migrated).database)
    differences = set(sql(fresh, _LAYOUT)) ^ set(sql(migrated, _LAYOUT))
    assert {table for table, _ in differences} <= {"alembic_version"}, differences


def test_names_sort_as_on_sqlite_whatever_the_servers_locale(open_store, empty):
    url = empty(options="LOCALE_PROVIDER icu ICU_LOCALE 'en'")
    assert sql(url, "SELECT 'a_c' < 'a-b'") == [(True,)]
    store, names = open_store(url), ["a_c", "a-b", "aa", "a.z"]
    for name in names:
        store.accounts.add(name, "farmer")
    assert [one.id for one in store.accounts.all()] == sorted(names)


def test_a_machine_whose_clock_is_ahead_takes_no_living_lease(open_store, monkeypatch):
    punctual = open_store()
    punctual.threads.open("t", "local")
    punctual.workers.beat("punctual", takes_requests=True)
    with punctual.threads.lease("t", 0):
        monkeypatch.setattr(time, "time", lambda real=time.time: real() + 3600)
        hasty = open_store()
        with pytest.raises(ThreadBusy), hasty.threads.lease("t", 0):
            pytest.fail("a second holder got in")
        assert hasty.workers.alive() == {"punctual"}
        assert time.time() - hasty.database.clock().timestamp() == pytest.approx(3600, abs=60)


def test_an_outage_between_transactions_only_delays(open_store, databases, home):
    store, url, allow = (
        open_store(),
        databases.url_for(home),
        f"ALTER DATABASE {databases.names[home]} ALLOW_CONNECTIONS",
    )
    store.threads.open("t", "local")
    cut_connections(url)
    sql(databases.server.url(), f"{allow} false")
    (back := threading.Timer(0.5, sql, (databases.server.url(), f"{allow} true"))).start()
    assert store.threads.owner("t") == "local"
    back.join()


def test_nothing_is_stored_after_an_outage_that_a_tool_has_swallowed(open_store, databases, home):
    store = open_store()
    store.threads.open("t", "local")
    checkpoints = open_checkpoints(store.database)

    def read():
        with store.database.reading() as connection:
            cut_connections(databases.url_for(home))
            connection.exec_driver_sql("SELECT 1")

    def read_checkpoint():
        with store.database.borrowed() as connection:
            cut_connections(databases.url_for(home))
            connection.execute("SELECT 1")

    for cut_off in (read, read_checkpoint):
        with store.threads.lease("t", 0):
            with suppress(Exception):
                cut_off()
            with pytest.raises(DatabaseUnavailable, match="is not available"):
                store.history.start_turn("turn", "t", "message", "local", "")
    assert (store.history.turns("t"), checkpoints.latest_id("t")) == ([], "")


def test_a_key_too_long_for_an_index_is_no_outage(open_store):
    with pytest.raises(exc.DBAPIError, match="index row"):
        open_store().reference.put(random.Random(0).randbytes(4000).hex(), "", [])


def test_a_writer_that_freezes_loses_the_lock(open_store):
    frozen, other = open_store(), open_store()
    with pytest.raises(DatabaseUnavailable), frozen.database.writing() as connection:  # noqa: PT012
        assert connection.exec_driver_sql("SHOW idle_in_transaction_session_timeout").scalar() == "20s"
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '200ms'")
        other.threads.open("t", "local")
    assert frozen.threads.owner("t") == "local"


def test_sixteen_turns_at_once_share_a_few_connections_and_need_no_home(converse, databases, home):
    home.write_text("not a folder")
    first = converse()
    talks = [type(first)(first.runner, f"t{number}") for number in range(16)]
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(lambda talk: talk.ask(BARLEY), talks))
    assert {(reply.status, reply.answer) for reply in replies} == {("answered", replies[0].answer)}
    [(connections,)] = sql(databases.url_for(home), f"SELECT count(*) {_OTHERS}")
    assert 1 < connections <= postgres.CONNECTIONS


def test_the_search_notices_what_a_process_with_another_home_does_to_the_library(converse, cli, tmp_path):
    talk, elsewhere = converse(starter_library=False), {"HEADLAND_HOME": str(tmp_path / "elsewhere")}
    answers = []
    for rate in (35, 42):
        (tmp_path / "lentil.md").write_text(f"# Lentil\n## Seed rate\nUse {rate} kg seed per hectare.")
        assert cli("kb", "add", tmp_path / "lentil.md", **elsewhere).returncode == 0
        answers.append(talk.ask("What is the seed rate of lentil?").answer)
    assert ["35 kg" in one for one in answers] == [True, False]
    assert "42 kg" in answers[1]


def test_studios_saver_reads_the_same_checkpoints(converse):
    talk = converse()
    reply = talk.ask(BARLEY)

    async def read():
        async with async_checkpoints(talk.store.database) as saver:
            return await saver.aget({"configurable": {"thread_id": "t"}})

    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, read()).result()["channel_values"]["reply"]["answer"] == reply.answer


def test_pruning_leaves_no_values_behind(converse, databases, home):
    talk, sizes = converse(), []
    for _ in range(3):
        talk.ask(BARLEY)
        tables = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
        sizes.append([sql(databases.url_for(home), f"SELECT count(*) FROM {table}") for table in tables])
    assert sizes[2] == sizes[1]


@pytest.mark.databases("sqlite", "postgres")
def test_a_checkpoint_cannot_name_a_class_to_load(open_store):
    with closing(open_checkpoints(open_store().database)) as checkpoints:
        loaded = checkpoints.serde.loads_typed(checkpoints.serde.dumps_typed(Finding(code="x")))
    assert not isinstance(loaded, Finding)
