"""Places to grid cells, and each cell's days to its weather."""

import sqlite3
import ssl
from collections.abc import Mapping, Sequence
from contextlib import closing
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

import httpx
import numpy as np

from state.settings import Settings
from state.store.database import Database
from state.store.engines import is_postgres
from tools.irrigation.records import NoAdvice, Place, Weather
from tools.irrigation.weather.districts import elevation_near_m
from tools.irrigation.weather.positions import ELEVATION_STEP_M, coordinates, rounded
from tools.irrigation.weather.quantities import FIELDS, weather_of
from tools.irrigation.weather.services.cache import Cache, Cell, CellWeather, FileCache, SharedCache
from tools.irrigation.weather.services.clock import Clock
from tools.irrigation.weather.services.imd import Imd
from tools.irrigation.weather.services.open_meteo import OpenMeteo
from tools.irrigation.weather.services.service import FORECAST_DAYS, Span, days_of

# Longer than any crop's season, so that a mistyped sowing year cannot use up the day's calls.
_LONGEST_PAST = timedelta(days=730)


class _Answer(NamedTuple):
    source: str
    kept: CellWeather


def from_service(
    places: Sequence[Place],
    since: Sequence[date],
    day: date,
    settings: Settings,
    clock: Clock,
    database: Database | None,
) -> list[Weather | NoAdvice]:
    step = settings.weather_cell_deg
    cells = [point and (rounded(point[0], step), rounded(point[1], step)) for point in map(coordinates, places)]
    spans: dict[Cell, Span] = {}
    for cell, first_day in zip(cells, since, strict=True):
        if cell:
            earliest = min(first_day, spans[cell][0] if cell in spans else day)
            spans[cell] = (max(earliest, day - _LONGEST_PAST), day + timedelta(days=FORECAST_DAYS))
    answers = _through_cache(spans, settings, clock, database)

    @cache
    def result(cell: Cell | None, elevation_m: float | None) -> Weather | NoAdvice:
        if cell is None:
            return NoAdvice("no_position", "Neither coordinates nor a known district are given to ask the weather for.")
        if isinstance(answer := answers[cell], str):
            return NoAdvice("weather_service_failed", answer)
        if elevation_m is None:
            elevation_m = elevation_near_m(*cell) if answer.kept.elevation_m is None else answer.kept.elevation_m
        days = [answer.kept.days.get(one, {}) for one in days_of(spans[cell])]
        arrays = {key: np.array([values.get(key, np.nan) for values in days]) for key in FIELDS}
        return weather_of(answer.source, spans[cell][0], cell[0], elevation_m, arrays)

    heights = (None if one.elevation_m is None else rounded(one.elevation_m, ELEVATION_STEP_M) for one in places)
    return list(map(result, cells, heights))


def _through_cache(
    spans: Mapping[Cell, Span], settings: Settings, clock: Clock, database: Database | None
) -> Mapping[Cell, _Answer | str]:
    if database and is_postgres(database):
        return _ask(spans, settings, clock, SharedCache(database))
    path = settings.home / "cache" / "weather.sqlite"
    try:
        with closing(FileCache(path)) as kept:
            return _ask(spans, settings, clock, kept)
    except (sqlite3.Error, OSError) as error:
        return dict.fromkeys(spans, f"The weather cache {path} cannot be used ({error}). If it is damaged, delete it.")


def _ask(spans: Mapping[Cell, Span], settings: Settings, clock: Clock, kept: Cache) -> Mapping[Cell, _Answer | str]:
    with httpx.Client(timeout=settings.weather_timeout_s, verify=_trust()) as client:
        open_meteo = OpenMeteo(settings, client, clock)
        if settings.weather == "imd":
            return _from_imd(Imd(settings, client, clock), open_meteo, spans, kept)
        return _named(open_meteo.look_up(spans, kept), OpenMeteo.name)


@cache
def _trust() -> ssl.SSLContext:
    """Loading the certificates takes longer than a look-up in the cache."""
    return httpx.create_ssl_context()


def _named(found: Mapping[Cell, CellWeather | str], source: str) -> dict[Cell, _Answer | str]:
    return {cell: one if isinstance(one, str) else _Answer(source, one) for cell, one in found.items()}


def _from_imd(imd: Imd, open_meteo: OpenMeteo, spans: Mapping[Cell, Span], kept: Cache) -> dict[Cell, _Answer | str]:
    found = imd.look_up(spans, kept)
    if imd.settings.imd_past == "forecasts":
        return _named(found, "IMD, with past days estimated from its earlier forecasts")
    forecasts = {cell: one for cell, one in found.items() if not isinstance(one, str)}
    for cell, past in open_meteo.look_up({cell: spans[cell] for cell in forecasts}, kept).items():
        if not isinstance(past, str):
            ahead = {day: values for day, values in forecasts[cell].days.items() if day >= imd.today}
            past.days = {day: values for day, values in past.days.items() if day < imd.today} | ahead
        found[cell] = past
    return _named(found, "IMD, with past days from Open-Meteo")
