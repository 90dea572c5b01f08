"""Rounds positions, so that neighbouring plots share their weather."""

from tools.irrigation.records import Place
from tools.irrigation.weather.districts import locate

# Half such a step moves ET0 by well under one percent.
LATITUDE_STEP_DEG = 0.25
ELEVATION_STEP_M = 100


def rounded(value: float, step: float) -> float:
    return round(round(value / step) * step, 6)


def own_coordinates(place: Place | None) -> tuple[float, float] | None:
    if place is None or place.latitude is None or place.longitude is None:
        return None
    return place.latitude, place.longitude


def coordinates(place: Place) -> tuple[float, float] | None:
    """Its own, or else its district's."""
    return own_coordinates(place) or own_coordinates(locate(place.district))
