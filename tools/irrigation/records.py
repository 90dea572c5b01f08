"""What goes into irrigation advice, and what comes out."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from state.field_memory import IrrigationMethod
from state.statements import Record

Daily = NDArray[np.float64]


class Place(Record):
    district: str = ""
    latitude: float | None = Field(default=None, ge=-90, le=90)
    longitude: float | None = Field(default=None, ge=-180, le=180)
    elevation_m: float | None = Field(default=None, ge=-430, le=6000)


class Plot(Record):
    """`crop` and `soil` are keys of figures/crops.csv and figures/soils.csv."""

    crop: str
    sown_on: date
    soil: str
    method: IrrigationMethod
    place: Place
    area_ha: float | None = Field(default=None, gt=0)
    # None if it has had no irrigation since sowing.
    irrigated_on: date | None = None
    pump_l_per_s: float | None = Field(default=None, gt=0)


@dataclass(frozen=True, eq=False)
class Weather:
    """One place's days, without gaps in the calendar. NaN is a value that nobody gave, and is never a zero."""

    source: str
    first_day: date
    latitude: float
    elevation_m: float
    tmin_c: Daily
    tmax_c: Daily
    rain_mm: Daily
    rh_min: Daily
    rh_max: Daily
    tdew_c: Daily
    # The day's mean, at 2 m.
    wind_ms: Daily
    solar_mj: Daily
    # From 0 to 1, for forecast days.
    rain_chance: Daily


class Reading(Record):
    """A probe's latest value that can be trusted, or why none can."""

    verdict: Literal["fresh", "stale", "flat", "implausible"]
    taken_on: date | None = None
    # Volume fractions. The second is this probe's own reading at field capacity.
    theta: float | None = None
    theta_fc: float | None = None
    # In place of a probe's value: the water that the farmer saw standing.
    ponded_mm: float | None = None


# irrigate: today. soon: in a day or two. wait_for_rain: it is due, but forecast rain defers it.
# hold: water would harm the crop at its `stage`, or, without one, harvest is near. not_needed: not before `act_on`.
Action = Literal["irrigate", "soon", "wait_for_rain", "hold", "not_needed"]


class Advice(Record):
    action: Action
    day: date
    days_after_sowing: int
    # When to irrigate. For the other actions, the day on which to look again.
    act_on: date
    # Gross, and rounded as the farmer reads them. None unless water is advised, or if area or pump is unknown.
    depth_mm: float | None = None
    volume_m3: float | None = None
    pump_hours: float | None = None
    # At the start of the day. A ponded paddy has `ponded_mm` instead. All None if missing weather leaves them open.
    depletion_mm: float | None = None
    raw_mm: float | None = None
    ponded_mm: float | None = None
    # The forecast rain that defers watering, and the day by which it should have fallen.
    rain_mm: float | None = None
    rain_by: date | None = None
    # A key of figures/stages.csv, if the crop is in a moisture-sensitive stage.
    stage: str = ""
    # Whether a soil sensor's reading restarted the balance.
    from_sensor: bool = False
    # From 0 to 100.
    urgency: float = 0
    # Codes of what makes it less sure, such as a sensor that was ignored.
    cautions: list[str] = []


class NoAdvice(Exception):
    """`reason` is in English, for a report. A conversation words `code` for its reader."""

    def __init__(self, code: str, reason: str, *days: date) -> None:
        super().__init__(reason)
        self.code, self.reason, self.days = code, reason, days
