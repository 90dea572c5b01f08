"""What the services said. One thread or process asks at a time, so that no cell is asked about twice."""

import sqlite3
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection, delete, insert, select

from state.store.schema.campaigns import weather_cache

if TYPE_CHECKING:
    from state.store.engines.postgres import PostgresDatabase

Cell = tuple[float, float]
# Each day's values, by the names of Weather's fields. A value that nobody gave is absent.
Days = dict[date, dict[str, float]]
Kept = TypeVar("Kept", bound=BaseModel)
_LONGEST_WAIT_S = 600


class CellWeather(BaseModel):
    days: Days = {}
    elevation_m: float | None = None
    forecast_at_s: float = 0
    forecast_on: date | None = None
    # The last question to the archive, which may have left days open.
    archive_at_s: float = 0
    archive_span: tuple[date, date] | None = None
    failure: str = ""
    failed_at_s: float = 0


class Cache(ABC):
    def get(self, key: str, kind: type[Kept]) -> Kept:
        """A blank record if there is none, or none that this version can read."""
        try:
            return kind.model_validate_json(kept) if (kept := self._read(key)) else kind()
        except ValidationError:
            return kind()

    @abstractmethod
    def put(self, key: str, value: BaseModel) -> None:
        """Within a turn."""

    @abstractmethod
    def turn(self) -> AbstractContextManager[None]:
        """Others can still read. A killed process loses its turn at once."""

    @abstractmethod
    def _read(self, key: str) -> str | None: ...


class FileCache(Cache):
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(path, timeout=_LONGEST_WAIT_S, isolation_level=None)
        self._database.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value TEXT NOT NULL)")

    def put(self, key: str, value: BaseModel) -> None:
        self._database.execute("REPLACE INTO kept VALUES (?, ?)", (key, value.model_dump_json()))

    @contextmanager
    def turn(self) -> Iterator[None]:
        self._database.execute("BEGIN IMMEDIATE")
        with self._database:
            yield

    def close(self) -> None:
        self._database.close()

    def _read(self, key: str) -> str | None:
        row = self._database.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        return row[0] if row else None


class SharedCache(Cache):
    # Threads queue here and not in the server, where each would hold one of the store's connections.
    _next_in_process = threading.Lock()

    def __init__(self, database: "PostgresDatabase") -> None:
        self._database = database
        self._turn: Connection | None = None

    def put(self, key: str, value: BaseModel) -> None:
        assert self._turn is not None
        self._turn.execute(delete(weather_cache).where(weather_cache.c.key == key))
        self._turn.execute(insert(weather_cache).values(key=key, value=value.model_dump_json()))

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self._next_in_process, self._database.exclusive("weather", _LONGEST_WAIT_S) as self._turn:
            try:
                yield
            finally:
                self._turn = None

    def _read(self, key: str) -> str | None:
        with nullcontext(self._turn) if self._turn else self._database.reading() as connection:
            kept: str | None = connection.scalar(select(weather_cache.c.value).where(weather_cache.c.key == key))
            return kept
