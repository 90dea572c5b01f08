"""A campaign's files, from a form."""

from dataclasses import dataclass
from datetime import date

from fastapi import UploadFile
from pydantic import BaseModel, ConfigDict, Field

from headland.campaigns import File
from headland.web.uploads import read_upload
from state.errors import InputRefused
from state.settings import Settings
from state.store.campaigns import LONGEST_NAME
from tools.campaign.report.problems import Problems, find_problems
from tools.campaign.roster.sheet import LONGEST_ROSTER_BYTES, open_sheet
from tools.campaign.sample import sample_roster
from tools.irrigation.sensors.files import SensorFile, read_sensors
from tools.irrigation.weather.files import WeatherFile, read_weather
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather

# Enough to hold one costly advisory, and every kind of fault.
SAMPLE_FARMERS = 400


class RosterForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    roster: UploadFile | None = None
    sheet: str = Field(default="", max_length=100, description="Which of a workbook's sheets is the roster.")
    weather: UploadFile | None = Field(default=None, description="In place of the weather service.")
    sensors: UploadFile | None = None
    sample: bool = Field(default=False, description="A synthetic roster with its weather, in place of any file.")
    day: date | None = Field(default=None, alias="date", description="Default: today.")


class CampaignForm(RosterForm):
    name: str = Field(min_length=1, max_length=LONGEST_NAME)


@dataclass(frozen=True)
class Intake:
    day: date
    roster: File
    weather: File | None
    sensors: File | None = None

    def problems(self) -> Problems:
        return find_problems(self.roster, self.day, *self._readings())

    def require_readable(self) -> None:
        open_sheet(*self.roster)
        self._readings()

    def _readings(self) -> tuple[WeatherFile | None, SensorFile | None]:
        weather = read_weather(*self.weather) if self.weather else None
        return weather, read_sensors(*self.sensors) if self.sensors else None


def taken_in(form: RosterForm, today: date, settings: Settings) -> Intake:
    day = form.day or today
    if not 1900 < day.year < 2200:
        raise InputRefused(f"date: {day} is too far from today.")
    uploads = (form.roster, form.weather, form.sensors)
    if form.sample:
        if any(uploads):
            raise InputRefused("The sample takes no file: real farmers never get advice from sample weather.")
        sample = ("synthetic-roster.csv", sample_roster(day, SAMPLE_FARMERS))
        return Intake(day, sample, ("synthetic-weather.csv", sample_weather(day, list(SAMPLE_DISTRICTS))))
    roster, weather, sensors = (read_upload(one, LONGEST_ROSTER_BYTES) if one else None for one in uploads)
    if not roster:
        raise InputRefused("Give a roster, or ask for the sample.")
    if not weather and settings.weather == "files":
        raise InputRefused("There is no weather: give a weather file, or set HEADLAND_WEATHER to open-meteo or imd.")
    name, content = roster
    return Intake(day, (f"{name}#{form.sheet}" if form.sheet else name, content), weather, sensors)
