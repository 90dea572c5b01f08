"""A map of the fields, drawn from their own boundaries."""

import math
from collections.abc import Mapping

import shapely
from reportlab.graphics.shapes import Drawing, Line, Path, String
from reportlab.lib.colors import Color
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from shapely.affinity import affine_transform
from shapely.errors import ShapelyError
from shapely.geometry import MultiPolygon, Polygon, shape

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.words import Words, shortened
from tools.fertilizer.farm.field import Field

Outline = Polygon | MultiPolygon
MAP_HEIGHT_MM = 90
_METRES_PER_DEGREE = 111_250
_MARGIN = 9 * mm
_LABEL_SIZE = 6.5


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


def field_map(outlines: Mapping[str, Outline], colours: Mapping[str, Color], words: Words) -> Drawing:
    """North is up. Over one farm, scaling longitude by the cosine of the latitude is projection enough."""
    width, height = look.WIDTH_MM * mm, MAP_HEIGHT_MM * mm
    west, south, east, north = map(float, shapely.total_bounds(list(outlines.values())))
    narrowing = math.cos(math.radians((south + north) / 2))
    up = min((width - 2 * _MARGIN) / ((east - west) * narrowing), (height - 2 * _MARGIN) / (north - south))
    across = up * narrowing
    to_page = (across, 0, 0, up, (width - across * (west + east)) / 2, (height - up * (south + north)) / 2)
    placed = {field_id: affine_transform(one, to_page) for field_id, one in outlines.items()}
    drawing = Drawing(width, height, initialFontName=look.REGULAR)
    drawing.add(look.box(0, 0, width, height, None, look.RULE))
    for field_id, one in placed.items():
        drawing.add(_path(one, colours[field_id]))
    for field_id, one in placed.items():
        _add_label(drawing, look.printable(shortened(field_id, 20)), one)
    _add_scale(drawing, up / _METRES_PER_DEGREE, words)
    drawing.add(_text(width - 5 * mm, height - 6 * mm, "↑ N"))
    return drawing


def _path(placed: Outline, colour: Color) -> Path:
    path = Path(fillColor=colour, strokeColor=look.INK, strokeWidth=0.25, strokeLineJoin=1)
    for ring in shapely.get_rings(shapely.get_parts(placed)):
        first, *rest = shapely.get_coordinates(ring.simplify(0.05)).tolist()
        path.moveTo(*first)
        for x, y in rest:
            path.lineTo(x, y)
        path.closePath()
    return path


def _add_label(drawing: Drawing, label: str, placed: Outline) -> None:
    """Only where it fits inside the field, so that labels never cover each other."""
    whole = shapely.make_valid(placed)
    middle, half_width = whole.representative_point(), stringWidth(label, look.REGULAR, _LABEL_SIZE) / 2
    if whole.contains(shapely.box(middle.x - half_width, middle.y - 2, middle.x + half_width, middle.y + 2)):
        drawing.add(_text(middle.x, middle.y - 2.3, label))


def _add_scale(drawing: Drawing, points_per_m: float, words: Words) -> None:
    longest_m = 30 * mm / points_per_m
    power = 10.0 ** math.floor(math.log10(longest_m))
    length_m = next(step * power for step in (5, 2, 1) if step * power <= longest_m or step == 1)
    start, length = 4 * mm, length_m * points_per_m
    drawing.add(Line(start, 3 * mm, start + length, 3 * mm, strokeColor=look.INK, strokeWidth=1))
    label = words.measure(length_m, "m") if length_m < 1000 else words.measure(length_m / 1000, "km")
    drawing.add(_text(start + length / 2, 4.2 * mm, label))


def _text(x: float, y: float, text: str) -> String:
    return String(x, y, text, fontName=look.REGULAR, fontSize=_LABEL_SIZE, fillColor=look.INK, textAnchor="middle")
