"""The fields' boundaries on a flat map, for the PDF and the console."""

import math
from collections.abc import Mapping

import shapely
from shapely.affinity import affine_transform
from shapely.errors import ShapelyError
from shapely.geometry import MultiPolygon, Polygon, shape

from tools.fertilizer.documents.words import Words
from tools.fertilizer.farm.field import Field

Outline = Polygon | MultiPolygon
_METRES_PER_DEGREE = 111_250


def outline(field: Field) -> Outline | None:
    """None where the field has no polygon in longitude and latitude. The map's note names such fields."""
    if not field.geometry:
        return None
    try:
        found = shape(field.geometry)
    except (ShapelyError, AttributeError, LookupError, TypeError, ValueError):
        return None
    if not isinstance(found, Outline) or not found.area > 0:
        return None
    west, south, east, north = found.bounds
    return found if west >= -180 and east <= 180 and south > -90 and north < 90 else None


def in_metres(outlines: Mapping[str, Outline]) -> dict[str, Outline]:
    """East and north of the south-west corner. Over one farm, the cosine of the latitude is projection enough."""
    west, south, _, north = map(float, shapely.total_bounds(list(outlines.values())))
    across, up = _METRES_PER_DEGREE * math.cos(math.radians((south + north) / 2)), _METRES_PER_DEGREE
    to_metres = (across, 0, 0, up, -across * west, -up * south)
    return {field_id: affine_transform(one, to_metres) for field_id, one in outlines.items()}


def scale_bar(longest_m: float, words: Words) -> tuple[float, str]:
    """A round length in metres, and its label."""
    power = 10.0 ** math.floor(math.log10(longest_m))
    length_m = next(step * power for step in (5, 2, 1) if step * power <= longest_m or step == 1)
    return length_m, words.measure(length_m, "m") if length_m < 1000 else words.measure(length_m / 1000, "km")
