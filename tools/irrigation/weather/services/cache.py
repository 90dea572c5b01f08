"""What the services said, on disk. SQLite makes writes atomic, and lets one thread or process ask at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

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


class Cache:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(path, timeout=_LONGEST_WAIT_S, isolation_level=None)
        self._database.execute("CREATE TABLE IF NOT EXISTS kept (key TEXT PRIMARY KEY, value TEXT NOT NULL)")

    def get(self, key: str, kind: type[Kept]) -> Kept:
        """A blank record if there is none, or none that this version can read."""
        row = self._database.execute("SELECT value FROM kept WHERE key = ?", (key,)).fetchone()
        try:
            return kind.model_validate_json(row[0]) if row else kind()
        except ValidationError:
            return kind()

    def put(self, key: str, value: BaseModel) -> None:
        self._database.execute("REPLACE INTO kept VALUES (?, ?)", (key, value.model_dump_json()))

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Others can still read. A killed process loses its turn at once."""
        self._database.execute("BEGIN IMMEDIATE")
        with self._database:
            yield

    def close(self) -> None:
        self._database.close()
