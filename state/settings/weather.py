"""Where weather comes from when no file gives it."""

from typing import Literal

from pydantic_settings import BaseSettings


class WeatherSettings(BaseSettings):
    # No service is asked unless the operator names one: each has terms of its own.
    weather: Literal["files", "open-meteo", "imd"] = "files"
