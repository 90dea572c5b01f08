"""The cropping plan: each main crop's area, and the map."""

from collections.abc import Iterator

from reportlab.graphics.shapes import Drawing, Rect
from reportlab.lib.colors import Color, HexColor
from reportlab.platypus import Flowable, Spacer

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents, area_ha
from tools.fertilizer.documents.field_map import MAP_HEIGHT_MM, field_map, outline
from tools.fertilizer.documents.typesetting import Column, Row, paragraph
from tools.fertilizer.documents.words import Words, capital
from tools.fertilizer.quantities import field_names

# Paul Tol's light scheme, which colour-blind readers can tell apart. Further crops share the last colour.
_CROP_COLOURS = ("#44bb99", "#eedd88", "#ee8866", "#77aadd", "#bbcc33", "#ffaabb", "#99ddff", "#aaaa00", "#dddddd")
_UNFARMED_COLOUR = look.MUTED


def crop_areas(contents: Contents, words: Words) -> Iterator[Flowable]:
    fields = contents.farm.fields
    groups = [
        (capital(words.value(crop.term)), str(crop.crop_code), HexColor(_CROP_COLOURS[: place + 1][-1]), own)
        for place, (crop, own) in enumerate(contents.fields_by_crop().items())
    ]
    if unfarmed := [field for field in fields if not contents.is_farmed(field)]:
        groups.append((words("unfarmed"), "", _UNFARMED_COLOUR, unfarmed))
    outlines = {field.id: found for field in fields if (found := outline(field))}
    whole_ha = area_ha(fields)
    rows = []
    for name, code, colour, own in groups:
        figures = [words.number(len(own)), words.number(area_ha(own), 2)]
        rows.append(Row([_swatch(colour), name, code, *figures, words.number(100 * area_ha(own) / whole_ha, 0, "%")]))
    rows.append(Row(["", words("total"), "", words.number(len(fields)), words.number(whole_ha, 2), ""], "total"))
    numeric = (("crop_code", 22), ("fields", 20), ("area_ha", 30), ("share", 20))
    columns = [Column("", 6), Column(words("main_crop"), 76), *(Column(words(key), mm, True) for key, mm in numeric)]
    yield from look.section(words("crops"), MAP_HEIGHT_MM + 45 if outlines else 42)
    if outlines:
        colours = {field.id: colour for _, _, colour, own in groups for field in own}
        yield field_map(outlines, colours, words)
        if missing := [field for field in fields if field.id not in outlines]:
            yield paragraph(words("map.missing", fields=field_names(missing)), look.NOTE)
        yield Spacer(0, 6)
    yield look.table(columns, rows)


def _swatch(colour: Color) -> Drawing:
    swatch = Drawing(8, 9)
    swatch.add(Rect(0, 0, 8, 8, fillColor=colour, strokeColor=None))
    return swatch
