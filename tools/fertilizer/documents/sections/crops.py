"""The cropping plan: each main crop's area, and the map."""

from collections.abc import Iterator

from reportlab.graphics.shapes import Drawing
from reportlab.lib.colors import Color, HexColor
from reportlab.platypus import Flowable, Spacer

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.boundaries import outline
from tools.fertilizer.documents.contents import Contents, area_ha
from tools.fertilizer.documents.field_map import MAP_HEIGHT_MM, field_map
from tools.fertilizer.documents.typesetting import Column, Row, paragraph
from tools.fertilizer.documents.words import Words
from tools.fertilizer.quantities import field_names


def crop_areas(contents: Contents, words: Words) -> Iterator[Flowable]:
    fields, groups = contents.farm.fields, contents.crop_groups(words)
    outlines = {field.id: found for field in fields if (found := outline(field))}
    whole_ha = area_ha(fields)
    rows = []
    for group in groups:
        own = group.fields
        share = words.number(100 * area_ha(own) / whole_ha, 0, "%")
        figures = [group.code, words.number(len(own)), words.number(area_ha(own), 2), share]
        rows.append(Row([group.name, *figures, *([_swatch(HexColor(group.colour))] if outlines else [])]))
    whole = [words("total"), "", words.number(len(fields)), words.number(whole_ha, 2), ""]
    rows.append(Row(whole + [""] * bool(outlines), "total"))
    numeric = [("crop_code", 22), ("fields", 20), ("area_ha", 30), ("share", 20), *[("map", 14)] * bool(outlines)]
    columns = [Column(words("main_crop"), look.WIDTH_MM - sum(width_mm for _, width_mm in numeric))]
    columns += [Column(words(key), width_mm, right=True) for key, width_mm in numeric]
    # The table is the map's legend, so they share a page.
    yield from look.section(words("crops"), len(rows) + bool(outlines) * round(MAP_HEIGHT_MM / look.ROW_MM))
    yield look.table(columns, rows)
    if outlines:
        colours = {field.id: HexColor(group.colour) for group in groups for field in group.fields}
        yield Spacer(0, 8)
        yield field_map(outlines, colours, words)
        if missing := [field for field in fields if field.id not in outlines]:
            yield paragraph(words("map.missing", fields=field_names(missing)), look.NOTE)


def _swatch(colour: Color) -> Drawing:
    swatch = Drawing(8, 9)
    swatch.add(look.box(0, 0, 8, 8, colour, look.INK))
    return swatch
