"""A field-season with all its figures given, as `headland water` reads it."""

from datetime import date, timedelta
from typing import Annotated, Self

import numpy as np
from pydantic import BeforeValidator, Field, field_validator, model_validator

from state.errors import InputRefused
from state.statements import Record
from tools.irrigation.records import Weather
from tools.irrigation.weather.files import read_weather_csv
from tools.tables.json_objects import read_json, validated

# Beyond the polar circles the sun may not rise or set, and FAO-56's radiation does not hold.
_POLAR_CIRCLE = 66.5


def _written_day(given: object) -> date:
    try:
        day = date.fromisoformat(str(given).strip())
    except ValueError:
        raise ValueError(f"“{str(given)[:40]}” is no date of the form YYYY-MM-DD") from None
    if not 1900 <= day.year <= 2200:
        raise ValueError(f"{day} is not between the years 1900 and 2200")
    return day


Day = Annotated[date, BeforeValidator(_written_day)]
Kc = Annotated[float, Field(ge=0, le=2)]
Theta = Annotated[float, Field(ge=0, lt=1)]
RootDepth = Annotated[float, Field(ge=0.01, le=5)]
StageDays = Annotated[int, Field(ge=0, le=1000)]


class _Given(Record):
    @field_validator("*", mode="before")
    @classmethod
    def _is_no_truth_value(cls, given: object) -> object:
        if any(isinstance(one, bool) for one in (given if isinstance(given, list) else [given])):
            raise ValueError("true and false are not allowed here")
        return given


class CaseCrop(_Given):
    name: str | None = None
    kc_ini: Kc
    kc_mid: Kc
    kc_end: Kc
    stage_days: list[StageDays] = Field(min_length=4, max_length=4)
    root_ini_m: RootDepth
    root_max_m: RootDepth
    p: float = Field(gt=0, lt=1)

    @model_validator(mode="after")
    def _grows(self) -> Self:
        if self.root_max_m < self.root_ini_m:
            raise ValueError(f"root_max_m, {self.root_max_m}, is less than root_ini_m, {self.root_ini_m}")
        if not sum(self.stage_days):
            raise ValueError("stage_days add up to no days")
        return self


class CaseSoil(_Given):
    texture: str | None = None
    theta_fc: Theta
    theta_wp: Theta
    theta_start: Theta

    @model_validator(mode="after")
    def _holds_water(self) -> Self:
        if self.theta_fc - self.theta_wp < 0.001:
            raise ValueError(f"theta_wp, {self.theta_wp}, must be less than theta_fc, {self.theta_fc}")
        if self.theta_start < self.theta_wp:
            raise ValueError(f"theta_start, {self.theta_start}, is below theta_wp, where the balance ends")
        return self


class Irrigation(_Given):
    date: Day
    depth_mm: float = Field(ge=0, le=500)
    efficiency: float = Field(gt=0, le=1)


class Paddy(_Given):
    ponded_start_mm: float = Field(ge=0)
    percolation_mm_per_day: float = Field(ge=0, le=50)
    bund_mm: float = Field(gt=0, le=500)

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if self.ponded_start_mm > self.bund_mm:
            raise ValueError(f"ponded_start_mm, {self.ponded_start_mm}, is above bund_mm, {self.bund_mm}")
        return self


class Case(_Given):
    latitude: float = Field(ge=-_POLAR_CIRCLE, le=_POLAR_CIRCLE)
    elevation_m: float = Field(ge=-430, le=6000)
    wind_height_m: float = Field(ge=0.5, le=100)
    sowing_date: Day
    crop: CaseCrop
    soil: CaseSoil
    irrigations: list[Irrigation] = []
    paddy: Paddy | None = None
    weather_csv: str


def read_case(name: str, content: bytes) -> tuple[Case, Weather]:
    """The weather starts on the sowing date, and has temperatures and rain for every day."""
    given = read_json(name, content)
    if isinstance(given, dict) and "input" in given and "crop" not in given:
        raise InputRefused(f"{name} holds its case under “input”. Save that part alone.")
    case = validated(name, Case, given)
    source = f"{name}, weather_csv"
    weather = read_weather_csv(source, case.weather_csv, case.latitude, case.elevation_m, case.wind_height_m)
    if weather.first_day != case.sowing_date:
        raise InputRefused(
            f"{source} starts on {weather.first_day}, and must start on sowing_date, {case.sowing_date}."
        )
    _require_every_day(source, weather)
    last_day = weather.first_day + timedelta(len(weather.rain_mm) - 1)
    for index, irrigation in enumerate(case.irrigations):
        if not weather.first_day <= irrigation.date <= last_day:
            raise InputRefused(
                f"{name}: irrigations[{index}].date, {irrigation.date}, is outside the weather, "
                f"which runs from {weather.first_day} to {last_day}."
            )
    return case, weather


def _require_every_day(source: str, weather: Weather) -> None:
    needed = ("tmin_c", "tmax_c", "rain_mm")
    missing = np.isnan([getattr(weather, column) for column in needed])
    if len(days := np.flatnonzero(missing.any(axis=0))):
        columns = ", ".join(column for column, lacks in zip(needed, missing[:, days[0]], strict=True) if lacks)
        more = f" The same goes for {len(days) - 1} later day(s)." if len(days) > 1 else ""
        day = weather.first_day + timedelta(int(days[0]))
        raise InputRefused(f"{source}: {day} has no usable {columns}. A missing value is never taken as zero.{more}")
