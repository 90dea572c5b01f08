"""A stand-in for Open-Meteo and IMD on 127.0.0.1, with the defaults that mislead a careless client."""

import base64
import json
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from evals.loopback.listening import LoopbackServer, QuietHandler

IMD_USER, IMD_PASSWORD = "dummy-imd-user", "dummy-imd-password"
WIND_MS = 4.0
_DAILY = {
    "temperature_2m_min": 16.0,
    "temperature_2m_max": 33.0,
    "relative_humidity_2m_min": 30,
    "relative_humidity_2m_max": 70,
    "dew_point_2m_mean": 11.0,
    "shortwave_radiation_sum": 19.0,
    "precipitation_probability_max": 90,
}
_MOST_PAST_DAYS, _MOST_FORECAST_DAYS, _IMD_DAYS = 92, 16, 5

Query = dict[str, str]
Reply = tuple[int, object]


class LoopbackWeather(LoopbackServer):
    """`rain` gives a day's rain: a number, None, or words. `fault` may answer in the service's place."""

    def __init__(self, today: date) -> None:
        super().__init__(_Handler)
        self.today = today
        self.requests: list[tuple[str, Query]] = []
        self.rain: Callable[[date], object] = lambda _: 0.0
        self.fault: Callable[[Query], Reply | None] = lambda _: None

    def settings(self, service: str) -> dict[str, Any]:
        """Keyword arguments for `Settings`. Both services are aimed here, whichever is chosen."""
        addresses = {"open_meteo_url": self.url, "imd_url": self.url}
        return {"weather": service, "imd_user": IMD_USER, "imd_password": IMD_PASSWORD, **addresses}

    def respond(self, path: str, query: Query, authorization: str | None) -> Reply:
        self.requests.append((path, query))
        if fault := self.fault(query):
            return fault
        if path == "/nwpapi/get-daily":
            return self._imd(authorization)
        if path == "/v1/archive":
            return self._open_meteo(query, *(date.fromisoformat(query[key]) for key in ("start_date", "end_date")))
        past, ahead = int(query.get("past_days", 0)), int(query.get("forecast_days", 7))
        if path != "/v1/forecast" or past > _MOST_PAST_DAYS or ahead > _MOST_FORECAST_DAYS:
            return 400, {"error": True, "reason": "Invalid request"}
        return self._open_meteo(query, self.today - timedelta(days=past), self.today + timedelta(days=ahead - 1))

    def _open_meteo(self, query: Query, first: date, last: date) -> Reply:
        days = [first + timedelta(days=offset) for offset in range((last - first).days + 1)]
        # In GMT days, an Indian night's rain falls on the day before.
        shift = timedelta(days=query.get("timezone", "GMT") == "GMT")
        wind = WIND_MS if query.get("wind_speed_unit") == "ms" else 3.6 * WIND_MS
        known: dict[str, list[object]] = {name: [value] * len(days) for name, value in _DAILY.items()}
        known |= {"wind_speed_10m_mean": [wind] * len(days), "precipitation_sum": [self.rain(d + shift) for d in days]}
        if unknown := set(query["daily"].split(",")) - set(known):
            return 400, {"error": True, "reason": f"Cannot initialize {unknown}"}
        daily = {"time": list(map(str, days))} | {name: known[name] for name in query["daily"].split(",")}
        places = [{"latitude": float(one), "elevation": 550.0, "daily": daily} for one in query["latitude"].split(",")]
        return 200, places if len(places) > 1 else places[0]

    def _imd(self, authorization: str | None) -> Reply:
        if authorization != f"Basic {base64.b64encode(f'{IMD_USER}:{IMD_PASSWORD}'.encode()).decode()}":
            return 401, {}
        usual = {"tmax": 31.0, "tmin": 15.0, "tmax_raw": 40.0, "rhmax": 70, "rhmin": 30, "wspd": WIND_MS}
        days = (self.today + timedelta(days=ahead) for ahead in range(_IMD_DAYS))
        return 200, {f"fcstday{n}": usual | {"date": str(day), "rain": self.rain(day)} for n, day in enumerate(days, 1)}


class _Handler(QuietHandler):
    server: LoopbackWeather

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        status, body = self.server.respond(address.path, dict(parse_qsl(address.query)), self.headers["Authorization"])
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())
