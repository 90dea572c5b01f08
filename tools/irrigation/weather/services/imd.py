"""IMD's Mausamgram: five days of forecast for a grid point in India, and no past."""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import httpx

from state.settings import Settings
from tools.irrigation.weather.quantities import wind_factor
from tools.irrigation.weather.services.cache import Cell, CellWeather, Days
from tools.irrigation.weather.services.caller import Caller, CallFailed, Paused
from tools.irrigation.weather.services.clock import Clock
from tools.irrigation.weather.services.service import Service, Span, day_values

_VARIABLES = {
    "tmin_c": "tmin",
    "tmax_c": "tmax",
    "rain_mm": "rain",
    "rh_min": "rhmin",
    "rh_max": "rhmax",
    "wind_ms": "wspd",
}
_FACTORS = {"wind_ms": wind_factor(10)}
_LATITUDES, _LONGITUDES = (6.5, 37.5), (68, 97.5)
# A forecast may stand in for a past day this long after it was made, which bridges a weekend.
_LONGEST_LEAD = timedelta(days=2)
_AT_ONCE = 4


class Imd(Service):
    name = "IMD"
    cells_a_turn = 2 * _AT_ONCE

    def __init__(self, settings: Settings, client: httpx.Client, clock: Clock) -> None:
        super().__init__(settings, client, clock)
        self.url = settings.imd_url.rstrip("/")
        self.today = datetime.fromtimestamp(clock.now_s(), ZoneInfo("Asia/Kolkata")).date()
        self.caller = Caller(client, clock, settings.weather_attempts, {}, settings.imd_password)

    def lacks(self, kept: CellWeather, span: Span) -> bool:
        return not self.is_fresh(kept.forecast_at_s)

    def refresh(self, cells: Mapping[Cell, CellWeather], spans: Mapping[Cell, Span]) -> dict[Cell, CallFailed]:
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            replies = dict(zip(cells, pool.map(self._forecast, cells), strict=True))
        for cell, reply in replies.items():
            if not isinstance(reply, CallFailed):
                kept = cells[cell]
                last_kept = kept.forecast_on + _LONGEST_LEAD if kept.forecast_on else date.min
                kept.days = {day: values for day, values in kept.days.items() if day <= last_kept} | reply
                kept.forecast_at_s, kept.forecast_on = self.clock.now_s(), min(*reply, self.today)
        return {cell: reply for cell, reply in replies.items() if isinstance(reply, CallFailed)}

    def _forecast(self, cell: Cell) -> Days | CallFailed:
        user, password = self.settings.imd_user, self.settings.imd_password
        if not user or not password:
            return Paused("needs HEADLAND_IMD_USER and HEADLAND_IMD_PASSWORD")
        if not (_LATITUDES[0] <= cell[0] <= _LATITUDES[1] and _LONGITUDES[0] <= cell[1] <= _LONGITUDES[1]):
            return CallFailed("forecasts only for India")
        # Its description calls the date optional, but it answers HTTP 500 without one.
        query = {"lat": cell[0], "lon": cell[1], "date": self.today.isoformat()}
        try:
            days = self._read(self.caller.get(f"{self.url}/nwpapi/get-daily", query, auth=(user, password)))
        except CallFailed as failure:
            self.caller.failed(failure)
            return failure
        self.caller.succeeded()
        return days

    def _read(self, document: Any) -> Days:
        try:
            blocks = [block for key, block in document.items() if key.startswith("fcstday") and block]
            days = {
                date.fromisoformat(block["date"]): day_values(
                    {k: block.get(v) for k, v in _VARIABLES.items()}, _FACTORS
                )
                for block in blocks
            }
        except (AttributeError, KeyError, TypeError, ValueError):
            raise CallFailed("answered with something other than a forecast") from None
        # It also answers HTTP 200 with empty days.
        if not any(values for day, values in days.items() if day >= self.today):
            raise CallFailed("answered without a forecast for today or later")
        return days
