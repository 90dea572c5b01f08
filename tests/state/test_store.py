import math
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, insert, inspect, select, update

from state.errors import InputRefused, ThreadBusy
from state.store import Store, schema, traffic
from state.store.database import run_migrations

pytestmark = pytest.mark.databases("sqlite", "postgres")


@pytest.fixture
def store(home):
    store = Store(home)
    store.threads.open("t", "local")
    yield store
    store.database.close()


def migrated(home, up_to):
    home.mkdir()
    engine = create_engine(f"sqlite:///{home / 'headland.sqlite'}")
    with engine.begin() as connection:
        run_migrations(connection, up_to)
    engine.dispose()
    return Store(home)


def layout(store):
    """Also what Alembic does not compare: defaults, checks, the conditions of indexes, and ids that never return."""
    with store.database.reading() as connection:
        found = inspect(connection)
        return {
            table: (
                sorted(
                    (one["name"], str(one["type"]), one["nullable"], one["default"]) for one in found.get_columns(table)
                ),
                found.get_pk_constraint(table)["constrained_columns"],
                sorted(map(str, found.get_foreign_keys(table))),
                sorted(map(str, found.get_unique_constraints(table))),
                sorted(map(str, found.get_check_constraints(table))),
                "AUTOINCREMENT"
                in connection.exec_driver_sql("SELECT sql FROM sqlite_master WHERE name = ?", (table,)).scalar(),
            )
            for table in found.get_table_names()
        }, set(connection.exec_driver_sql("SELECT sql FROM sqlite_master WHERE type != 'table'").scalars())


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("start", ["head", "0001"])
def test_the_migrations_build_exactly_the_schema_that_a_new_store_gets(store, tmp_path, start):
    upgraded = migrated(tmp_path / "upgraded", start)
    with upgraded.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    assert upgraded.database.version() == store.database.version() == schema.VERSION
    assert layout(upgraded) == layout(store)
    upgraded.database.close()


@pytest.mark.databases("sqlite")
def test_a_new_store_opened_by_several_at_once(home):
    with ThreadPoolExecutor(6) as pool:
        stores = list(pool.map(Store, [home] * 6))
    with stores[0].database.reading() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [(schema.VERSION,)]
    for store in stores:
        store.database.close()


def test_a_store_from_a_newer_version_is_refused_and_left_alone(store, home):
    with store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputRefused, match="version 9999, from a newer Headland"):
        Store(home)
    assert store.threads.owner("t") == "local"


@pytest.mark.databases("sqlite")
def test_a_home_that_is_no_folder_is_refused(home):
    home.write_text("")
    with pytest.raises(InputRefused, match="HEADLAND_HOME"):
        Store(home)


def test_a_conversation_is_its_owners(store):
    with pytest.raises(InputRefused, match="belongs to another user"):
        store.threads.open("t", "someone-else")


def test_a_lease_has_one_holder_until_it_is_released(store):
    with store.threads.lease("t", 0), pytest.raises(ThreadBusy), store.threads.lease("t", 0):
        pytest.fail("a second holder got in")
    with ThreadPoolExecutor() as pool:
        inside = []

        def hold(_):
            with store.threads.lease("t", 60):
                inside.append(1)
                store.threads.owner("t")
                return len(inside), inside.pop()

        assert set(pool.map(hold, range(8))) == {(1, 1)}


def test_a_dead_holders_lease_runs_out(store):
    with store.database.writing() as connection:
        connection.execute(update(schema.conversations.threads).values(lease_holder="dead", lease_until_s=1))
    with store.threads.lease("t", 0), store.database.reading() as connection:
        assert connection.execute(schema.conversations.threads.select()).one().lease_holder != "dead"


def test_a_file_of_the_same_name_is_replaced(store):
    for content in (b"old", b"new"):
        store.files.attach("t", "a.csv", content, kind="table", outline="", sample=False)
    assert [store.files.content(file) for file in store.files.attached("t")] == [b"new"]


def test_a_holder_that_was_replaced_writes_nothing_and_leaves_its_successors_lease(store):
    def take_over():
        with store.database.writing() as connection:
            connection.execute(update(schema.conversations.threads).values(lease_holder="successor"))

    with store.threads.lease("t", 0), ThreadPoolExecutor() as another_process:
        store.history.start_turn("first", "t", "message", "local", "")
        another_process.submit(take_over).result()
        with pytest.raises(ThreadBusy, match="took over"):
            store.history.start_turn("second", "t", "message", "local", "")
    assert [turn.id for turn in store.history.turns("t")] == ["first"]
    assert store.threads.is_leased("t")


def test_what_a_writer_has_read_stays_true(store):
    paces = schema.campaigns.paces
    with store.database.writing() as connection:
        connection.execute(insert(paces).values(key="count", next_at_s=0))

    def add_one(_):
        with store.database.writing() as connection:
            read = connection.scalar(select(paces.c.next_at_s))
            time.sleep(0.002)
            connection.execute(update(paces).values(next_at_s=read + 1))
            return read

    with ThreadPoolExecutor(16) as pool:
        assert sorted(pool.map(add_one, range(48))) == list(range(48))


def test_odd_values_come_back(store):
    rows = [{"z": "a\0b", "a": math.inf, "कृषि": 2**70, "": None}]
    store.reference.put("kind", "a\0b", rows)
    kept = store.reference.get("kind")
    assert [list(row.items()) for row in kept.rows] == [list(rows[0].items())]
    assert kept.name in ("a\0b", "a\N{REPLACEMENT CHARACTER}b")
    assert store.reference.get("kind\0") is None
    step = {"number": 2**40, "id": "s", "turn_id": "turn", "node": "", "duration_ms": 1e9 + 0.125, "tokens": 2**62}
    store.history.start_turn("turn", "t", "message", "local", "")
    with store.database.writing() as connection:
        connection.execute(insert(schema.conversations.steps).values(**step, events=[]))
    assert [(one.duration_ms, one.tokens) for one in store.history.steps("turn")] == [(1e9 + 0.125, 2**62)]
    assert store.history.page("t", limit=2**40, offset=2**40) == ([], 1)
    assert store.contacts.of([f"+999{number}" for number in range(70_000)]) == {}


def test_the_count_of_people_reached_follows_its_rows(store):
    day_s = 24 * 3600
    with store.database.writing() as connection:
        # As in a store from before the count was kept.
        connection.execute(insert(schema.outreach.reached).values(phone="early", until_s=day_s))
        assert [traffic.reach_anew(connection, phone, 3, 1000) for phone in "abc"] == [True, True, False]
        for phone in ("a", "a", "never reached"):
            traffic.give_back_place(connection, phone)
        assert [traffic.people_reached(connection, now_s) for now_s in (1000, day_s, 2 * day_s)] == [2, 1, 0]
