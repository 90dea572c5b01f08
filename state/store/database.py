"""Opens the SQLite database and brings it up to this version."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, String, Table, create_engine, inspect, select
from tenacity import retry, retry_if_exception_message, stop_after_delay, wait_random

from state.errors import InputRefused
from state.store import schema

Clock = Callable[[], datetime]
LOCK_WAIT_S = 30
_VERSION_TABLE = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


def system_clock() -> datetime:
    return datetime.now(UTC)


# Switching to WAL ignores the busy timeout, so processes that start together must try again.
@retry(
    retry=retry_if_exception_message(match=".*locked"),
    stop=stop_after_delay(LOCK_WAIT_S),
    wait=wait_random(0.01, 0.1),
    reraise=True,
)
def connect_sqlite(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=LOCK_WAIT_S, check_same_thread=False)
    for pragma in ("journal_mode=WAL", "journal_size_limit=1000000", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
    return connection


class Database:
    def __init__(self, home: Path, clock: Clock) -> None:
        self.clock = clock
        self.path = home / "headland.sqlite"
        try:
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            connect_sqlite(self.path).close()
        except (OSError, sqlite3.Error) as error:
            raise InputRefused(f"HEADLAND_HOME: cannot open {self.path}: {error}") from None
        self._engine = create_engine(f"sqlite:///{self.path.name}", creator=lambda: connect_sqlite(self.path))
        if self.version() != schema.VERSION:
            self._migrate()

    def now(self) -> str:
        return self.clock().astimezone(UTC).isoformat(timespec="milliseconds")

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that holds the write lock from its start, so what it reads stays true."""
        with self._engine.begin() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def version(self) -> str | None:
        with self.reading() as connection:
            if not inspect(connection).has_table(_VERSION_TABLE.name):
                return None
            stored: str | None = connection.scalar(select(_VERSION_TABLE))
            return stored

    def close(self) -> None:
        self._engine.dispose()

    def _migrate(self) -> None:
        if (stored := self.version()) and stored > schema.VERSION:
            raise InputRefused(f"{self.path} is store version {stored}, from a newer Headland. Upgrade to open it.")
        with self.writing() as connection:
            # Asked under the lock: of processes that start together, one finds the store empty.
            if inspect(connection).get_table_names():
                run_migrations(connection)
            else:
                _create_tables(connection)


def _create_tables(connection: Connection) -> None:
    """What the migrations would build, without the time that it takes to load and replay them."""
    schema.metadata.create_all(connection, checkfirst=False)
    _VERSION_TABLE.create(connection)
    connection.execute(_VERSION_TABLE.insert().values(version_num=schema.VERSION))


def run_migrations(connection: Connection, up_to: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, up_to)
