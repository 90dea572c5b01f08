"""Checkpoints in a file of their own in HEADLAND_HOME."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from state.store.database import LOCK_WAIT_S, connect_sqlite

FILE_NAME = "checkpoints.sqlite"


class SqliteCheckpoints(SqliteSaver):
    def __init__(self, home: Path, serializer: SerializerProtocol) -> None:
        super().__init__(connect_sqlite(home / FILE_NAME), serde=serializer)

    def latest_id(self, thread_id: str) -> str:
        with self.cursor(transaction=False) as cursor:
            cursor.execute("SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = ?", (thread_id,))
            return cursor.fetchone()[0] or ""

    def forget_before(self, thread_id: str, checkpoint_id: str) -> None:
        """Ids sort by time. Each checkpoint is whole, so later ones need none before them."""
        with self.cursor() as cursor:
            for table in ("writes", "checkpoints"):
                cursor.execute(
                    f"DELETE FROM {table} WHERE thread_id = ? AND checkpoint_id < ?", (thread_id, checkpoint_id)
                )

    def close(self) -> None:
        self.conn.close()


@asynccontextmanager
async def async_sqlite_saver(home: Path, serializer: SerializerProtocol) -> AsyncIterator[AsyncSqliteSaver]:
    import aiosqlite

    async with aiosqlite.connect(home / FILE_NAME, timeout=LOCK_WAIT_S) as connection:
        yield AsyncSqliteSaver(connection, serde=serializer)
