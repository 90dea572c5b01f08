"""The two databases that can hold the store."""

from pathlib import Path
from typing import TYPE_CHECKING, TypeGuard

from state.errors import InputRefused
from state.store.database import Clock, Database
from state.store.engines.sqlite import SqliteDatabase

if TYPE_CHECKING:
    from state.store.engines.postgres import PostgresDatabase


def open_database(home: Path, clock: Clock, url: str | None) -> Database:
    if not url:
        return SqliteDatabase(home, clock)
    try:
        from state.store.engines.postgres import PostgresDatabase
    except ImportError as error:
        raise missing_extra(error) from None
    return PostgresDatabase(home, clock, url)


def is_postgres(database: Database) -> "TypeGuard[PostgresDatabase]":
    """Without importing its driver, which may not be installed."""
    return not isinstance(database, SqliteDatabase)


def missing_extra(error: ImportError) -> InputRefused:
    cause = str(error).splitlines()[0]
    return InputRefused(
        f"HEADLAND_DATABASE_URL needs Headland's `postgres` extra: in a clone, pip install '.[postgres]' ({cause})."
    )
