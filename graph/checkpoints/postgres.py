"""Checkpoints in PostgreSQL, on the store's own connections."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any, cast

from langgraph.checkpoint.postgres import PostgresSaver
from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
from langgraph.checkpoint.serde.base import SerializerProtocol
from psycopg import Cursor
from psycopg.rows import DictRow, dict_row
from psycopg_pool import AsyncConnectionPool

from state.store.engines.postgres import PostgresDatabase

# A value is stored once, and every checkpoint in which it has not changed refers to it.
_FORGET_UNUSED_VALUES = """
    DELETE FROM checkpoint_blobs AS value WHERE thread_id = %s AND NOT EXISTS (
        SELECT FROM checkpoints AS kept
        WHERE (kept.thread_id, kept.checkpoint_ns) = (value.thread_id, value.checkpoint_ns)
            AND kept.checkpoint -> 'channel_versions' ->> value.channel = value.version
    )
"""


class PostgresCheckpoints(PostgresSaver):
    # In one transaction, so that a process that is killed meanwhile leaves no half-built index.
    MIGRATIONS = [step.replace(" CONCURRENTLY", "") for step in PostgresSaver.MIGRATIONS]

    def __init__(self, database: PostgresDatabase, serializer: SerializerProtocol) -> None:
        super().__init__(cast(Any, None), serde=serializer)
        self._database = database
        with database.exclusive("checkpoint tables", longest_s=600):
            self.setup()

    def latest_id(self, thread_id: str) -> str:
        with self._cursor() as cursor:
            cursor.execute("SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = %s", (thread_id,))
            return cursor.fetchall()[0]["max"] or ""

    def forget_before(self, thread_id: str, checkpoint_id: str) -> None:
        """Ids sort by time."""
        with self._cursor() as cursor:
            for table in ("checkpoint_writes", "checkpoints"):
                cursor.execute(
                    f"DELETE FROM {table} WHERE thread_id = %s AND checkpoint_id < %s", (thread_id, checkpoint_id)
                )
            cursor.execute(_FORGET_UNUSED_VALUES, (thread_id,))

    def close(self) -> None:
        """The connections are the store's."""

    @contextmanager
    def _cursor(self, *, pipeline: bool = False) -> Iterator[Cursor[DictRow]]:
        """The saver's own takes one lock for all conversations, and knows nothing of a server's restart."""
        with self._database.borrowed() as connection, connection.cursor(binary=True, row_factory=dict_row) as cursor:
            yield cursor


@asynccontextmanager
async def async_postgres_saver(
    database: PostgresDatabase, serializer: SerializerProtocol
) -> AsyncIterator[AsyncPostgresSaver]:
    pool: AsyncConnectionPool[Any] = AsyncConnectionPool(
        database.conninfo,
        min_size=1,
        kwargs={"autocommit": True},
        check=AsyncConnectionPool.check_connection,
        open=False,
    )
    async with pool:
        yield AsyncPostgresSaver(pool, serde=serializer)
