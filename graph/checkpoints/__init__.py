"""Checkpoints in the store's database, written at every step and pruned after each turn."""

from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from graph.checkpoints.sqlite import SqliteCheckpoints, async_sqlite_saver
from state.store.database import Database
from state.store.engines import is_postgres, missing_extra

if TYPE_CHECKING:
    from graph.checkpoints.postgres import PostgresCheckpoints


def open_checkpoints(database: Database) -> "SqliteCheckpoints | PostgresCheckpoints":
    if not is_postgres(database):
        return SqliteCheckpoints(database.home, _strict_serializer())
    try:
        from graph.checkpoints.postgres import PostgresCheckpoints
    except ImportError as error:
        raise missing_extra(error) from None
    return PostgresCheckpoints(database, _strict_serializer())


def async_checkpoints(database: Database) -> AbstractAsyncContextManager[BaseCheckpointSaver[str]]:
    """The same checkpoints, for the Studio server. This call blocks."""
    open_checkpoints(database).close()
    if not is_postgres(database):
        return async_sqlite_saver(database.home, _strict_serializer())
    from graph.checkpoints.postgres import async_postgres_saver

    return async_postgres_saver(database, _strict_serializer())


def _strict_serializer() -> JsonPlusSerializer:
    """Otherwise loading a checkpoint may import and call whatever it names."""
    return JsonPlusSerializer(allowed_msgpack_modules=None)
