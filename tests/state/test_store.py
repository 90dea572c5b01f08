from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import update

from state.errors import InputRefused, ThreadBusy
from state.store import Store, schema


@pytest.fixture
def store(home):
    store = Store(home)
    store.threads.open("t", "local")
    yield store
    store.database.close()


def test_the_migrations_build_exactly_the_schema(store):
    with store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    assert store.database.version() == schema.VERSION


def test_a_store_from_a_newer_version_is_refused_and_left_alone(store, home):
    with store.database.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputRefused, match="version 9999, from a newer Headland"):
        Store(home)
    assert store.threads.owner("t") == "local"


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
