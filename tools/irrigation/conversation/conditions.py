"""A plot's weather and probe reading: from the files or the service, under what the farmer has said."""

from collections.abc import Sequence
from datetime import date

from state.field_memory import FarmField, FieldMemory, Rain, StandingWater
from state.store.files import Attachment
from tools.irrigation.advice import first_day_needed
from tools.irrigation.figures import crops
from tools.irrigation.records import NoAdvice, Place, Plot, Reading, Weather
from tools.irrigation.sensors.files import SENSOR_KIND, read_sensors
from tools.irrigation.sensors.verdict import FRESH_DAYS
from tools.irrigation.weather.calendars import joined, widened
from tools.irrigation.weather.districts import locate
from tools.irrigation.weather.files import WEATHER_KIND, outline_weather, read_weather
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather
from tools.irrigation.weather.source import weather_for
from tools.spec import FileKind, Request

# Sugarcane may stand in three calendar years.
_MOST_WEATHER_FILES = 3
_SAMPLE_NAME = "synthetic-weather.csv"
# A sample is attached once, and must still reach to today when its conversation goes on next week.
_SAMPLE = b"# Synthetic daily weather, made up anew for the day and the district of each question.\n"


def _outline(name: str, content: bytes) -> str | None:
    return _SAMPLE.decode().strip("# \n") if content == _SAMPLE else outline_weather(name, content)


WEATHER_FILES = FileKind(WEATHER_KIND, _outline, lambda: {_SAMPLE_NAME: _SAMPLE})


def own_file(request: Request, kind: str) -> Attachment | None:
    return next((file for file in request.files if file.kind == kind and not file.sample), None)


def is_synthetic(request: Request) -> bool:
    """The user's own file and the operator's service both go before the sample."""
    has_sample = any(file.kind == WEATHER_KIND and file.sample for file in request.files)
    return has_sample and request.settings.weather == "files" and not own_file(request, WEATHER_KIND)


def has_no_source(request: Request) -> bool:
    return request.settings.weather == "files" and all(file.kind != WEATHER_KIND for file in request.files)


def needs_place(request: Request) -> bool:
    """Unless the weather file says where it is for."""
    memory = request.field_memory
    if memory.latitude is not None or memory.district:
        return False
    if not own_file(request, WEATHER_KIND):
        return request.settings.weather != "files"
    return isinstance(_weathers([Place()], [request.today], request.today, request)[0], NoAdvice)


def place_of(memory: FieldMemory) -> Place:
    # Two states may share a district's name.
    with_state = f"{memory.district} {memory.region}".replace("_", " ")
    district = with_state if not locate(memory.district) and locate(with_state) else memory.district
    return Place(district=district, latitude=memory.latitude, longitude=memory.longitude)


def weathers(plots: Sequence[Plot], day: date, request: Request) -> list[Weather | NoAdvice]:
    places, since = [plot.place for plot in plots], list(map(first_day_needed, plots))
    if is_synthetic(request):
        known = locate(place_of(request.field_memory).district)
        district = known.district if known else next(iter(SAMPLE_DISTRICTS))
        return [read_weather(_SAMPLE_NAME, sample_weather(day, [district])).at(Place(district=district))] * len(plots)
    return _weathers(places, since, day, request)


def _weathers(places: list[Place], since: list[date], day: date, request: Request) -> list[Weather | NoAdvice]:
    """Older files give the days that the newest does not reach."""
    own = [file for file in request.files if file.kind == WEATHER_KIND and not file.sample]
    files = [read_weather(file.name, request.read(file)) for file in own[:_MOST_WEATHER_FILES]]
    database = request.outside.store.database if request.outside else None
    found = weather_for(places, since, day, next(iter(files), None), request.settings, database)
    for file in files[1:]:
        for index, older in enumerate(weather_for(places, since, day, file, request.settings)):
            if isinstance(newer := found[index], Weather) and isinstance(older, Weather):
                found[index] = joined(newer, older, since[index], day)
    return found


def told_rains(memory: FieldMemory, plot: Plot, day: date) -> list[Rain]:
    """Those that bear on this plot on this day."""
    since = first_day_needed(plot)
    return [one for one in memory.rains if (one.told_on == day if one.expected else since <= one.day <= day)]


def with_rains(weather: Weather, rains: Sequence[Rain]) -> Weather:
    """The calendar grows to hold them, and its new days stay unknown in all else."""
    if not rains:
        return weather
    told = widened(weather, min(rain.day for rain in rains), max(rain.day for rain in rains))
    for rain in rains:
        row = (rain.day - told.first_day).days
        told.rain_mm[row], told.rain_chance[row] = rain.rain_mm, 1
    return told


def reading_for(field: FarmField, plot: Plot, day: date, request: Request) -> Reading | None:
    """The latest that bears on the plot. Under water, any soil is as wet as it can be."""
    probed, seen = _probe_reading(field, plot, day, request), field.standing_water
    if not seen or not first_day_needed(plot) <= seen.seen_on <= day:
        return probed
    if is_paddy(plot):
        usable = seen.depth_mm is not None
    else:
        probed_later = probed and probed.verdict == "fresh" and probed.taken_on and probed.taken_on > seen.seen_on
        usable = seen.depth_mm != 0 and not probed_later
    return Reading(verdict="fresh", taken_on=seen.seen_on, ponded_mm=seen.depth_mm or 0) if usable else probed


def lacks_depth(field: FarmField, plot: Plot, day: date) -> bool:
    return is_paddy(plot) and field.standing_water == StandingWater(seen_on=day)


def is_paddy(plot: Plot) -> bool:
    return crops()[plot.crop].is_ponded_by(plot.method)


def _probe_reading(field: FarmField, plot: Plot, day: date, request: Request) -> Reading | None:
    """What the farmer read out goes before the file, unless the file has a later reading."""
    file = own_file(request, SENSOR_KIND)
    logged = read_sensors(file.name, request.read(file)).reading(day, crop=plot.crop) if file else None
    told = field.moisture
    if not told or not first_day_needed(plot) <= told.taken_on <= day:
        return logged
    if logged and logged.verdict == "fresh" and logged.taken_on and logged.taken_on > told.taken_on:
        return logged
    if (day - told.taken_on).days > FRESH_DAYS:
        return logged or Reading(verdict="stale", taken_on=told.taken_on)
    full = told.percent_at_capacity
    return Reading(verdict="fresh", taken_on=told.taken_on, theta=told.percent / 100, theta_fc=full and full / 100)
