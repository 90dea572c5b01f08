"""The cropping plan: each main crop's area, and the map."""

from collections.abc import Iterator

from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import Color, HexColor, white
from reportlab.platypus import Flowable, Spacer

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents, area_ha
from tools.fertilizer.documents.field_map import MAP_HEIGHT_MM, field_map, outline
from tools.fertilizer.documents.typesetting import Column, Row, paragraph
from tools.fertilizer.documents.words import Words, capital
from tools.fertilizer.quantities import field_names

# Paul Tol's light scheme, which colour-blind readers can tell apart. Further crops share the last colour.
_CROP_COLOURS = ("#44bb99", "#eedd88", "#ee8866", "#77aadd", "#bbcc33", "#ffaabb", "#99ddff", "#aaaa00", "#dddddd")


def crop_areas(contents: Contents, words: Words) -> Iterator[Flowable]:
    fields = contents.farm.fields
    groups = [
        (capital(words.value(crop.term)), str(crop.crop_code), _colour(place), own)
        for place, (crop, own) in enumerate(contents.fields_by_crop().items())
    ]
    if unfarmed := [field for field in fields if not contents.is_farmed(field)]:
        groups.append((words("unfarmed"), "", white, unfarmed))
    outlines = {field.id: found for field in fields if (found := outline(field))}
    whole_ha = area_ha(fields)
    rows = []
    for name, code, colour, own in groups:
        share = words.number(100 * area_ha(own) / whole_ha, 0, "%")
        figures = [code, words.number(len(own)), words.number(area_ha(own), 2), share]
        rows.append(Row([name, *figures, *([_swatch(colour)] if outlines else [])]))
    whole = [words("total"), "", words.number(len(fields)), words.number(whole_ha, 2), ""]
    rows.append(Row(whole + [""] * bool(outlines), "total"))
    numeric = [("crop_code", 22), ("fields", 20), ("area_ha", 30), ("share", 20), *[("map", 14)] * bool(outlines)]
    columns = [Column(words("main_crop"), look.WIDTH_MM - sum(width_mm for _, width_mm in numeric))]
    columns += [Column(words(key), width_mm, right=True) for key, width_mm in numeric]
    # The table is the map's legend, so they share a page.
    yield from look.section(words("crops"), len(rows) + bool(outlines) * round(MAP_HEIGHT_MM / look.ROW_MM))
    yield look.table(columns, rows)
    if outlines:
        colours = {field.id: colour for _, _, colour, own in groups for field in own}
        yield Spacer(0, 8)
        yield field_map(outlines, colours, words)
        if missing := [field for field in fields if field.id not in outlines]:
            yield paragraph(words("map.missing", fields=field_names(missing)), look.NOTE)


def _colour(place: int) -> Color:
    return HexColor(_CROP_COLOURS[min(place, len(_CROP_COLOURS) - 1)])


def _swatch(colour: Color) -> Drawing:
    swatch = Drawing(8, 9)
    swatch.add(look.box(0, 0, 8, 8, colour, look.INK))
    return swatch
