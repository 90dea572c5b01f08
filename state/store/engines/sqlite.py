"""The store as a file in HEADLAND_HOME."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, create_engine

from state.errors import InputRefused
from state.store.database import Clock, Database, connect_sqlite

FILE_NAME = "headland.sqlite"


class SqliteDatabase(Database):
    def __init__(self, home: Path, clock: Clock) -> None:
        self.path = home / FILE_NAME
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            connect_sqlite(self.path).close()
        except (OSError, sqlite3.Error) as error:
            raise InputRefused(f"HEADLAND_HOME: cannot open {self.path}: {error}") from None
        engine = create_engine(f"sqlite:///{FILE_NAME}", creator=lambda: connect_sqlite(self.path))
        super().__init__(engine, home, clock, location=str(self.path))

    @contextmanager
    def _locked(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def integrity(self) -> str:
        with self.writing() as connection:
            return str(connection.exec_driver_sql("PRAGMA quick_check(1)").scalar())

    def wipe_log(self) -> None:
        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
