"""A map of the fields, drawn from their own boundaries."""

from collections.abc import Mapping

import shapely
from reportlab.graphics.shapes import Drawing, Line, Path, String
from reportlab.lib.colors import Color
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from shapely.affinity import affine_transform

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.boundaries import Outline, in_metres, scale_bar
from tools.fertilizer.documents.words import Words, shortened

MAP_HEIGHT_MM = 90
_MARGIN = 9 * mm
_LABEL_SIZE = 6.5


def field_map(outlines: Mapping[str, Outline], colours: Mapping[str, Color], words: Words) -> Drawing:
    width, height = look.WIDTH_MM * mm, MAP_HEIGHT_MM * mm
    projected = in_metres(outlines)
    west, south, east, north = map(float, shapely.total_bounds(list(projected.values())))
    per_m = min((width - 2 * _MARGIN) / (east - west), (height - 2 * _MARGIN) / (north - south))
    to_page = (per_m, 0, 0, per_m, (width - per_m * (west + east)) / 2, (height - per_m * (south + north)) / 2)
    placed = {field_id: affine_transform(one, to_page) for field_id, one in projected.items()}
    drawing = Drawing(width, height, initialFontName=look.REGULAR)
    drawing.add(look.box(0, 0, width, height, None, look.RULE))
    for field_id, one in placed.items():
        drawing.add(_path(one, colours[field_id]))
    for field_id, one in placed.items():
        _add_label(drawing, look.printable(shortened(field_id, 20)), one)
    _add_scale(drawing, per_m, words)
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
    length_m, label = scale_bar(30 * mm / points_per_m, words)
    start, length = 4 * mm, length_m * points_per_m
    drawing.add(Line(start, 3 * mm, start + length, 3 * mm, strokeColor=look.INK, strokeWidth=1))
    drawing.add(_text(start + length / 2, 4.2 * mm, label))


def _text(x: float, y: float, text: str) -> String:
    return String(x, y, text, fontName=look.REGULAR, fontSize=_LABEL_SIZE, fillColor=look.INK, textAnchor="middle")
