"""The weather for many places at once: from the file if there is one, else from the operator's service."""

from collections.abc import Sequence
from datetime import date

from state.settings import Settings
from state.store.database import Database
from tools.irrigation.records import NoAdvice, Place, Weather
from tools.irrigation.weather.files import WeatherFile
from tools.irrigation.weather.services.clock import Clock

REFUSALS = ("no_weather_source", "no_position", "district_not_in_weather", "weather_service_failed")
_REAL_TIME = Clock()


def weather_for(
    places: Sequence[Place],
    since: Sequence[date],
    day: date,
    file: WeatherFile | None,
    settings: Settings,
    database: Database | None = None,
    *,
    clock: Clock = _REAL_TIME,
) -> list[Weather | NoAdvice]:
    """One result for each place. `since` holds the first day that each one needs. PostgreSQL holds the cache."""
    if file is not None:
        return [_from_file(file, place) for place in places]
    if settings.weather == "files":
        reason = "No weather file is given, and HEADLAND_WEATHER names no service."
        return [NoAdvice("no_weather_source", reason)] * len(places)
    # Only this path needs httpx.
    from tools.irrigation.weather.services.lookup import from_service

    return from_service(places, since, day, settings, clock, database)


def _from_file(file: WeatherFile, place: Place) -> Weather | NoAdvice:
    try:
        return file.at(place)
    except NoAdvice as refusal:
        return refusal.with_traceback(None)
