"""What the services have in common: a cell is asked about only when the cache cannot answer."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta

import httpx

from state.settings import Settings
from tools.irrigation.weather.quantities import without_impossible
from tools.irrigation.weather.services.cache import Cache, Cell, CellWeather
from tools.irrigation.weather.services.caller import PAUSE_S, Caller, CallFailed, Health, Paused
from tools.irrigation.weather.services.clock import Clock

FORECAST_DAYS = 7
# The first and the last day wanted.
Span = tuple[date, date]


class Service(ABC):
    name: str
    cells_a_turn: int
    url: str
    caller: Caller

    def __init__(self, settings: Settings, client: httpx.Client, clock: Clock) -> None:
        self.settings, self.client, self.clock = settings, client, clock
        self.today = settings.today(datetime.fromtimestamp(clock.now_s(), UTC))

    @abstractmethod
    def lacks(self, kept: CellWeather, span: Span) -> bool: ...

    @abstractmethod
    def refresh(self, cells: Mapping[Cell, CellWeather], spans: Mapping[Cell, Span]) -> dict[Cell, CallFailed]:
        """Brings the records up to date, and returns the failures."""

    def look_up(self, spans: Mapping[Cell, Span], cache: Cache) -> dict[Cell, CellWeather | str]:
        """Each cell's weather, or why there is none."""
        found = {cell: self._answer(cache.get(self._key(cell), CellWeather), span) for cell, span in spans.items()}
        open_cells = sorted(cell for cell, answer in found.items() if answer is None)
        # New credentials start afresh.
        health_key = f"{self.name} {_digest(f'{self.url} {self.settings.imd_user} {self.caller.secret}')}"
        for start in range(0, len(open_cells), self.cells_a_turn):
            with cache.turn():
                # Whoever had the turn before may have asked already.
                kept = {c: cache.get(self._key(c), CellWeather) for c in open_cells[start : start + self.cells_a_turn]}
                found |= {cell: self._answer(record, spans[cell]) for cell, record in kept.items()}
                due = {cell: record for cell, record in kept.items() if found[cell] is None}
                self.caller.health = cache.get(health_key, Health)
                failures = self.refresh(due, spans)
                for cell, record in due.items():
                    failure = failures.get(cell)
                    found[cell] = f"{self.name} {failure}." if failure else record
                    if not isinstance(failure, Paused):
                        record.failure, record.failed_at_s = str(failure or ""), self.clock.now_s()
                    cache.put(self._key(cell), record)
                cache.put(health_key, self.caller.health)
        return {cell: answer for cell, answer in found.items() if answer is not None}

    def is_fresh(self, asked_at_s: float) -> bool:
        return 0 <= self.clock.now_s() - asked_at_s < self.settings.weather_cache_hours * 3600

    def _answer(self, kept: CellWeather, span: Span) -> CellWeather | str | None:
        if not self.lacks(kept, span):
            return kept
        if kept.failure and self.clock.now_s() - kept.failed_at_s < PAUSE_S:
            return f"{self.name} {kept.failure}."
        return None

    def _key(self, cell: Cell) -> str:
        return f"{self.name} {_digest(self.url)} {cell[0]} {cell[1]}"


def days_of(span: Span) -> list[date]:
    return [span[0] + timedelta(days=offset) for offset in range((span[1] - span[0]).days + 1)]


def day_values(given: Mapping[str, object], factors: Mapping[str, float]) -> dict[str, float]:
    """Only numbers count: a null, or rain in words, is missing."""
    numeric = {key: value for key, value in given.items() if isinstance(value, int | float) and type(value) is not bool}
    return without_impossible({key: round(value * factors.get(key, 1), 4) for key, value in numeric.items()})


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]
