"""Open-Meteo: its forecast with the recent past, and its archive for the days before that."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from typing import Any

import httpx

from state.settings import Settings
from tools.irrigation.weather.quantities import NEEDED, wind_factor
from tools.irrigation.weather.services.cache import Cell, CellWeather, Days
from tools.irrigation.weather.services.caller import Caller, CallFailed, Rejected
from tools.irrigation.weather.services.clock import Clock
from tools.irrigation.weather.services.service import FORECAST_DAYS, Service, Span, day_values, days_of

_MEASURED = {
    "tmin_c": "temperature_2m_min",
    "tmax_c": "temperature_2m_max",
    "rain_mm": "precipitation_sum",
    "rh_min": "relative_humidity_2m_min",
    "rh_max": "relative_humidity_2m_max",
    "tdew_c": "dew_point_2m_mean",
    "wind_ms": "wind_speed_10m_mean",
    "solar_mj": "shortwave_radiation_sum",
}
_FORECAST = _MEASURED | {"rain_chance": "precipitation_probability_max"}
_FACTORS = {"wind_ms": wind_factor(10), "rain_chance": 0.01}
_FREE_CALLS = {60: 600, 3600: 5_000, 86_400: 10_000}
_DAYS_A_CALL = 14
_CALLS_A_REQUEST = 290
_MOST_PAST_DAYS = 92
# The last days before a forecast are revised by the next one.
_REVISED_DAYS = 2
_ARCHIVE_DELAY = timedelta(days=5)

Reply = tuple[Days, float | None]


def hosts(settings: Settings) -> tuple[str, str]:
    """Of the forecast and the archive. A server of the operator's own serves both, unless told otherwise."""
    prefix = "customer-" if settings.open_meteo_api_key else ""
    forecast = settings.open_meteo_url or f"https://{prefix}api.open-meteo.com"
    archive = settings.open_meteo_archive_url or settings.open_meteo_url
    return forecast.rstrip("/"), (archive or f"https://{prefix}archive-api.open-meteo.com").rstrip("/")


class OpenMeteo(Service):
    name = "Open-Meteo"
    cells_a_turn = 40

    def __init__(self, settings: Settings, client: httpx.Client, clock: Clock) -> None:
        super().__init__(settings, client, clock)
        self.url, self._archive_url = hosts(settings)
        key = settings.open_meteo_api_key
        self.caller = Caller(client, clock, settings.weather_attempts, {} if key else _FREE_CALLS, key)

    def lacks(self, kept: CellWeather, span: Span) -> bool:
        return self._lacks_forecast(kept, span) or self._archive_gap(kept, span) is not None

    def refresh(self, cells: Mapping[Cell, CellWeather], spans: Mapping[Cell, Span]) -> dict[Cell, CallFailed]:
        failures = self._refresh_forecasts(
            {c: kept for c, kept in cells.items() if self._lacks_forecast(kept, spans[c])}
        )
        return failures | self._fill_gaps({c: kept for c, kept in cells.items() if c not in failures}, spans)

    def _lacks_forecast(self, kept: CellWeather, span: Span) -> bool:
        return (self.today - span[1]).days <= _MOST_PAST_DAYS and not self.is_fresh(kept.forecast_at_s)

    def _archive_gap(self, kept: CellWeather, span: Span) -> Span | None:
        wanted = days_of((span[0], min(span[1], self.today - _ARCHIVE_DELAY)))
        missing = [day for day in wanted if not all(key in kept.days.get(day, ()) for key in NEEDED)]
        asked = kept.archive_span if self.is_fresh(kept.archive_at_s) else None
        if not missing or (asked and asked[0] <= missing[0] and missing[-1] <= asked[1]):
            return None
        # From the start of the quarter, so that a neighbour who sowed earlier costs no second request.
        return date(missing[0].year, (missing[0].month - 1) // 3 * 3 + 1, 1), missing[-1]

    def _refresh_forecasts(self, cells: Mapping[Cell, CellWeather]) -> dict[Cell, CallFailed]:
        by_past_days = defaultdict(list)
        for cell, kept in cells.items():
            behind = max((self.today - kept.forecast_on).days, 0) if kept.forecast_on else _MOST_PAST_DAYS
            by_past_days[min(behind + _REVISED_DAYS, _MOST_PAST_DAYS)].append(cell)
        failures = {}
        for past_days, group in by_past_days.items():
            query = {"past_days": past_days, "forecast_days": FORECAST_DAYS + 1}
            for cell, reply in self._ask(f"{self.url}/v1/forecast", group, _FORECAST, query, sum(query.values())):
                if isinstance(reply, CallFailed):
                    failures[cell] = reply
                    continue
                kept = cells[cell]
                # An old forecast must not stay behind as the past.
                past = {day: values for day, values in kept.days.items() if day < (kept.forecast_on or date.max)}
                kept.days, kept.elevation_m = _merged(past, reply[0]), reply[1]
                kept.forecast_at_s, kept.forecast_on = self.clock.now_s(), self.today
        return failures

    def _fill_gaps(self, cells: Mapping[Cell, CellWeather], spans: Mapping[Cell, Span]) -> dict[Cell, CallFailed]:
        by_start: dict[date, dict[Cell, date]] = defaultdict(dict)
        for cell, kept in cells.items():
            if gap := self._archive_gap(kept, spans[cell]):
                by_start[gap[0]][cell] = gap[1]
        failures = {}
        for start, ends in by_start.items():
            end, url = max(ends.values()), f"{self._archive_url}/v1/archive"
            query = {"start_date": start.isoformat(), "end_date": end.isoformat()}
            for cell, reply in self._ask(url, list(ends), _MEASURED, query, (end - start).days + 1):
                if isinstance(reply, CallFailed):
                    failures[cell] = reply
                    continue
                kept = cells[cell]
                kept.days, kept.elevation_m = _merged(reply[0], kept.days), reply[1]
                kept.archive_at_s, kept.archive_span = self.clock.now_s(), (start, end)
        return failures

    def _ask(
        self, url: str, cells: Sequence[Cell], variables: Mapping[str, str], period: Mapping[str, Any], days: int
    ) -> Iterator[tuple[Cell, Reply | CallFailed]]:
        calls = len(cells) * max(1, days / _DAYS_A_CALL)
        if len(cells) == 1 or calls <= _CALLS_A_REQUEST:
            try:
                replies = self._request(url, cells, variables, period, calls)
            except CallFailed as failure:
                if len(cells) == 1 or not isinstance(failure, Rejected):
                    self.caller.failed(failure)
                    yield from ((cell, failure) for cell in cells)
                    return
            else:
                self.caller.succeeded()
                yield from zip(cells, replies, strict=True)
                return
        # Too much for one request, or one of the cells is refused.
        for half in (cells[: len(cells) // 2], cells[len(cells) // 2 :]):
            yield from self._ask(url, half, variables, period, days)

    def _request(
        self, url: str, cells: Sequence[Cell], variables: Mapping[str, str], period: Mapping[str, Any], calls: float
    ) -> list[Reply | CallFailed]:
        query = {
            "latitude": ",".join(str(cell[0]) for cell in cells),
            "longitude": ",".join(str(cell[1]) for cell in cells),
            "daily": ",".join(variables.values()),
            # The defaults are GMT days and km/h.
            "timezone": "auto",
            "wind_speed_unit": "ms",
            **period,
            **({"apikey": self.caller.secret} if self.caller.secret else {}),
        }
        document = self.caller.get(url, query, calls=calls)
        locations = document if isinstance(document, list) else [document]
        if len(locations) != len(cells):
            raise CallFailed(f"answered for {len(locations)} places instead of {len(cells)}")
        return [_read_location(location, variables) for location in locations]


def _read_location(location: Any, variables: Mapping[str, str]) -> Reply | CallFailed:
    try:
        daily = location["daily"]
        rows = zip(daily["time"], *(daily[variable] for variable in variables.values()), strict=True)
        days = {
            date.fromisoformat(day): day_values(dict(zip(variables, values, strict=True)), _FACTORS)
            for day, *values in rows
        }
    except (KeyError, TypeError, ValueError):
        return CallFailed("answered without the daily values that were asked for")
    if not any(days.values()):
        return CallFailed("has no values for this place")
    elevation_m = location.get("elevation")
    return days, elevation_m if isinstance(elevation_m, int | float) and -430 <= elevation_m <= 9000 else None


def _merged(lesser: Days, better: Days) -> Days:
    return {day: lesser.get(day, {}) | better.get(day, {}) for day in sorted(lesser | better)}
