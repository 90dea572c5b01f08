"""What the store asks of its database: transactions, a clock, and tables that are up to this version."""

import sqlite3
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, inspect, select
from tenacity import retry, retry_if_exception_message, stop_after_delay, wait_random

from state.errors import DatabaseUnavailable, InputRefused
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


@dataclass
class _Fence:
    database: "Database"
    require: Callable[[Connection], None]
    outage: str | None = None


_fences: ContextVar[tuple[_Fence, ...]] = ContextVar("fences", default=())


class Database(ABC):
    def __init__(self, engine: Engine, home: Path, clock: Clock, location: str) -> None:
        """`location` is for people, and holds no password."""
        self._engine, self.home, self.clock, self.location = engine, home, clock, location
        try:
            if self.version() != schema.VERSION:
                self._migrate()
        except BaseException:
            self.close()
            raise

    def now(self) -> str:
        return self.clock().astimezone(UTC).isoformat(timespec="milliseconds")

    def time_s(self) -> float:
        """For leases and paces, which need real time whatever `clock` says."""
        return time.time()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.telling_outages(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """A transaction that holds the write lock from its start, so what it reads stays true."""
        with self._locked() as connection:
            self.check_fences(connection)
            yield connection

    @contextmanager
    def fenced(self, require: Callable[[Connection], None] = lambda _: None) -> Iterator[None]:
        """Inside, each write first passes `require`, and none follows an outage.

        Tools and checks turn any error into a failed result. One that only an outage caused must never be stored.
        """
        token = _fences.set((*_fences.get(), _Fence(self, require)))
        try:
            yield
        finally:
            _fences.reset(token)

    @contextmanager
    def telling_outages(self) -> Iterator[None]:
        """Turns the driver's errors for a server that has gone into `DatabaseUnavailable`."""
        try:
            yield
        except Exception as error:
            if not (cause := self._outage_behind(error)):
                raise
            for fence in self._own_fences():
                fence.outage = cause
            raise DatabaseUnavailable(cause) from None

    def check_fences(self, connection: Connection) -> None:
        for fence in self._own_fences():
            if fence.outage:
                raise DatabaseUnavailable(fence.outage)
            fence.require(connection)

    def version(self) -> str | None:
        with self.reading() as connection:
            return _stored_version(connection)

    def close(self) -> None:
        self._engine.dispose()

    @abstractmethod
    def integrity(self) -> str:
        """`ok`, or what is wrong."""

    @abstractmethod
    def wipe_log(self) -> None:
        """The write-ahead log holds earlier versions of what has been erased."""

    @abstractmethod
    def _locked(self) -> AbstractContextManager[Connection]: ...

    def _own_fences(self) -> list[_Fence]:
        return [fence for fence in _fences.get() if fence.database is self]

    def _outage_behind(self, error: Exception) -> str | None:
        return None

    def _migrate(self) -> None:
        with self.writing() as connection:
            # Asked under the lock: of processes that start together, one finds the store empty.
            stored = _stored_version(connection)
            if stored is None:
                _create_tables(connection)
            elif stored > schema.VERSION:
                newer = f"store version {stored}, from a newer Headland"
                raise InputRefused(f"{self.location} is {newer}. Upgrade to open it.")
            elif stored < schema.VERSION:
                run_migrations(connection)


def _stored_version(connection: Connection) -> str | None:
    if not inspect(connection).has_table(_VERSION_TABLE.name):
        return None
    stored: str | None = connection.scalar(select(_VERSION_TABLE))
    return stored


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
