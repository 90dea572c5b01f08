"""A weather file, and the weather that it gives a place."""

import json
from functools import lru_cache

import numpy as np

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.irrigation.records import NoAdvice, Place, Weather
from tools.irrigation.weather.districts import distances_km, district_key, elevation_near_m, locate
from tools.irrigation.weather.formats.recognition import NotWeather, recognise
from tools.irrigation.weather.positions import (
    ELEVATION_STEP_M,
    LATITUDE_STEP_DEG,
    coordinates,
    own_coordinates,
    rounded,
)
from tools.irrigation.weather.quantities import QUANTITIES, weather_of
from tools.irrigation.weather.stations import Station, read_stations

WEATHER_KIND = "weather"
# Assumed. Showers are local, so a listed place serves only its surroundings.
NEAR_KM = 50
# A file for one unnamed place was chosen for these plots. Beyond this distance, the choice is a mistake.
FAR_KM = 150
_SEARCH_STEP_DEG = 0.02
_LISTED = 12


class WeatherFile:
    """`notes` say, in English, what in the file is not used."""

    def __init__(self, name: str, format_name: str, stations: list[Station], notes: list[str]) -> None:
        self.name, self.format, self.stations, self.notes = name, format_name, stations, notes
        self._by_key = {station.key: station for station in stations if station.key}
        self._placed = {one: found for one in stations if (found := coordinates(one.position))}
        self._nearest: dict[tuple[float, float], tuple[Station, float]] = {}
        self._cells: dict[tuple[Station, float, float], Weather] = {}

    def at(self, place: Place) -> Weather:
        station = self._station_for(place)
        known = (place, station.position, locate(place.district) or locate(station.position.district) or Place())
        latitude = next((one.latitude for one in known if one.latitude is not None), None)
        if latitude is None:
            raise NoAdvice("no_position", "Neither its latitude nor a known district is given, and ET0 needs one.")
        elevation_m = next((one.elevation_m for one in known if one.elevation_m is not None), None)
        if elevation_m is None and (point := own_coordinates(place) or own_coordinates(station.position)):
            elevation_m = elevation_near_m(rounded(point[0], LATITUDE_STEP_DEG), rounded(point[1], LATITUDE_STEP_DEG))
        cell = (station, rounded(latitude, LATITUDE_STEP_DEG), rounded(elevation_m or 0, ELEVATION_STEP_M))
        if cell not in self._cells:
            source = ", ".join(filter(None, (clean_name(self.name), station.key and station.position.district)))
            self._cells.setdefault(cell, weather_of(source, station.first_day, *cell[1:], station.days))
        return self._cells[cell]

    def _station_for(self, place: Place) -> Station:
        if station := self._by_key.get(district_key(place.district)):
            return station
        is_single = len(self.stations) == 1
        # A plot may lie anywhere in its district, so the district's own position finds it no named neighbour.
        point = own_coordinates(place) if self._by_key else coordinates(place)
        if point and self._placed:
            station, away_km = self._nearest_to(point)
            if away_km <= (FAR_KM if is_single and not self._by_key else NEAR_KM):
                return station
            cause = f", and its nearest place lies {away_km:,.0f} km away"
        elif is_single and not (self._by_key and place.district):
            return self.stations[0]
        elif not place.district and not point:
            raise NoAdvice("no_position", f"No district or position is given, and {self.name} covers several places.")
        else:
            cause = ""
        wanted = clean_name(place.district) or "this position"
        raise NoAdvice("district_not_in_weather", f"{self.name} has no weather for {wanted}{cause}.")

    def _nearest_to(self, point: tuple[float, float]) -> tuple[Station, float]:
        point = (rounded(point[0], _SEARCH_STEP_DEG), rounded(point[1], _SEARCH_STEP_DEG))
        if point not in self._nearest:
            away_km = distances_km(*point, *np.array(list(self._placed.values())).T)
            self._nearest[point] = list(self._placed)[away_km.argmin()], float(away_km.min())
        return self._nearest[point]


@lru_cache(maxsize=4)
def read_weather(name: str, content: bytes) -> WeatherFile:
    export = recognise(name, content)
    return WeatherFile(name, export.format, *read_stations(export))


def read_weather_csv(name: str, text: str, latitude: float, elevation_m: float, wind_height_m: float) -> Weather:
    """For one place, refusing any faulty cell. A height in the file goes before `wind_height_m`."""
    stations, _ = read_stations(recognise(name, text.encode()), strict=True, wind_height_m=wind_height_m)
    if len(stations) > 1:
        raise InputRefused(f"{name} covers {len(stations)} places. Keep the rows of one.")
    return weather_of(name, stations[0].first_day, latitude, elevation_m, stations[0].days)


def outline_weather(name: str, content: bytes) -> str | None:
    try:
        file = read_weather(name, content)
    except NotWeather:
        return None
    stations = file.stations
    given = dict.fromkeys(key for one in stations for key, values in one.values.items() if not np.isnan(values).all())
    names = [station.position.district for station in stations if station.key]
    lines = [
        f"daily weather ({file.format})",
        f"days: {min(one.first_day for one in stations)} to {max(one.last_day for one in stations)}",
        f"places: {len(stations)} {json.dumps(names[:_LISTED], ensure_ascii=False) if names else '(unnamed)'}",
        f"gives: {', '.join(QUANTITIES[key].label for key in given) or 'nothing'}",
    ]
    return "\n".join([*lines, *(f"note: {note}" for note in file.notes[:_LISTED])])
