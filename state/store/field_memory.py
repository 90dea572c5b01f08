"""Each user's field memory: one row, which is only ever changed under the write lock."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select

from state.field_memory import FieldMemory
from state.memory_changes import Erasure, MemoryChange, changed
from state.store.database import Database
from state.store.schema.conversations import field_memory


@dataclass(frozen=True)
class FieldMemories:
    database: Database

    def get(self, user: str) -> FieldMemory:
        with self.database.reading() as connection:
            return _read(connection, user)

    def change(self, user: str, changes: Sequence[MemoryChange]) -> None:
        with self.database.writing() as connection:
            write_changes(connection, user, changes, self.database.now())
        wipe_log(self.database, changes)


def write_changes(connection: Connection, user: str, changes: Sequence[MemoryChange], now: str) -> None:
    body = changed(_read(connection, user), changes).model_dump(mode="json", exclude_defaults=True)
    # On every write, or an erasure would leave the row's earlier versions in the file's free pages.
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete=ON")
    connection.execute(delete(field_memory).where(field_memory.c.user_id == user))
    if body:
        connection.execute(insert(field_memory).values(user_id=user, body=body, changed_at=now))


def wipe_log(database: Database, committed: Sequence[MemoryChange]) -> None:
    if any(isinstance(change, Erasure) for change in committed):
        database.wipe_log()


def _read(connection: Connection, user: str) -> FieldMemory:
    body = connection.scalar(select(field_memory.c.body).where(field_memory.c.user_id == user))
    return FieldMemory.model_validate(body or {})
