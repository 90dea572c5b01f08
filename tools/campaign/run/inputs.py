"""A campaign's weather and sensor files. Their readers keep the last one, so each chunk may ask again."""

from state.campaigns import CampaignRequest
from tools.batch import Batch
from tools.irrigation.sensors.files import SensorFile, read_sensors
from tools.irrigation.weather.files import WeatherFile, read_weather


def weather_file(batch: Batch, request: CampaignRequest) -> WeatherFile | None:
    return read_weather(request.weather.name, batch.store.files.content(request.weather)) if request.weather else None


def sensor_file(batch: Batch, request: CampaignRequest) -> SensorFile | None:
    return read_sensors(request.sensors.name, batch.store.files.content(request.sensors)) if request.sensors else None
