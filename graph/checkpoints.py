"""SQLite checkpoints, written at every step and pruned after each turn."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from state.store.database import LOCK_WAIT_S, connect_sqlite

FILE_NAME = "checkpoints.sqlite"


def _strict_serializer() -> JsonPlusSerializer:
    """Otherwise loading a checkpoint may import and call whatever it names."""
    return JsonPlusSerializer(allowed_msgpack_modules=None)


class Checkpoints(SqliteSaver):
    def __init__(self, home: Path) -> None:
        super().__init__(connect_sqlite(home / FILE_NAME), serde=_strict_serializer())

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


@asynccontextmanager
async def async_checkpoints(home: Path) -> AsyncIterator[AsyncSqliteSaver]:
    import aiosqlite

    async with aiosqlite.connect(home / FILE_NAME, timeout=LOCK_WAIT_S) as connection:
        yield AsyncSqliteSaver(connection, serde=_strict_serializer())
