"""A weather table, with what its file says about it outside the columns."""

import math
from dataclasses import dataclass, field

from pydantic import ValidationError

from tools.irrigation.records import Place
from tools.irrigation.timeseries.sheet import Sheet


@dataclass
class Export:
    sheet: Sheet
    format: str = "table"
    # By the value in the table's column of places, or under "" if it has none.
    positions: dict[str, Place] = field(default_factory=dict)
    # Needed to read Unix times as local days.
    utc_offset_s: float | None = None
    notes: list[str] = field(default_factory=list)


def position(latitude: object, longitude: object, elevation_m: object = None) -> Place:
    """An empty place if the coordinates are no coordinates."""
    height = number_in(elevation_m)
    try:
        place = Place(latitude=number_in(latitude), longitude=number_in(longitude))
    except ValidationError:
        return Place()
    return place.model_copy(update={"elevation_m": height}) if height is not None and -90 < height <= 6000 else place


def number_in(value: object) -> float | None:
    try:
        number = float(str(value).replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
