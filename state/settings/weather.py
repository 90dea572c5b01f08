"""Where weather comes from when no file gives it."""

from typing import Literal

from pydantic import Field
from pydantic_settings import BaseSettings


class WeatherSettings(BaseSettings):
    # No service is asked unless the operator names one: each has terms of its own.
    weather: Literal["files", "open-meteo", "imd"] = "files"
    # IMD's own grid, about 14 km.
    weather_cell_deg: float = Field(default=0.125, ge=0.01, le=1)
    weather_cache_hours: float = Field(default=3, gt=0, le=24)
    weather_timeout_s: float = Field(default=30, gt=0)
    weather_attempts: int = Field(default=3, ge=1, le=10)

    # Unset, they are Open-Meteo's free hosts, or its customers' hosts when there is a key.
    open_meteo_url: str | None = Field(default=None, repr=False, pattern=r"^https?://")
    open_meteo_archive_url: str | None = Field(default=None, repr=False, pattern=r"^https?://")
    open_meteo_api_key: str | None = Field(default=None, repr=False)

    imd_url: str = Field(default="https://mausamgram.imd.gov.in", repr=False, pattern=r"^https?://")
    imd_user: str | None = None
    imd_password: str | None = Field(default=None, repr=False)
    # IMD gives no past days.
    imd_past: Literal["forecasts", "open-meteo"] = "forecasts"
