"""A map of the fields as SVG paths, in metres, with y pointing south."""

from collections.abc import Sequence

import shapely
from pydantic import BaseModel, Field

from tools.fertilizer.documents.boundaries import Outline, in_metres, outline, scale_bar
from tools.fertilizer.documents.contents import Contents, area_ha
from tools.fertilizer.documents.words import Words, shortened
from tools.fertilizer.quantities import field_names

# Shares of the whole map's side.
_SMALLEST_SHAPE, _SMALLEST_LABEL, _LARGEST_LABEL = 0.012, 0.022, 0.045
_MARGIN, _CLOSE_UP = 1.14, 2.5
_LETTER_WIDTH = 0.62


class Frame(BaseModel):
    """A square part of the map."""

    view_box: str
    scale_label: str
    scale_percent: float = Field(description="The scale bar's share of the frame's width.")


class MappedField(BaseModel):
    id: str
    colour: str
    path: str
    x: float
    y: float
    label: str
    label_size: float = Field(description="At this size the label fits inside the field.")
    label_legible: bool = Field(description="In the whole map's frame.")
    speck: bool = Field(description="Too small to see in the whole map's frame, so it needs a marker.")
    frame: Frame


class LegendEntry(BaseModel):
    name: str
    colour: str
    area: str


class FieldMap(BaseModel):
    frame: Frame
    fields: list[MappedField]
    legend: list[LegendEntry]
    note: str


def field_map(contents: Contents, words: Words) -> FieldMap | None:
    fields, groups = contents.farmed_first(), contents.crop_groups(words)
    if not (outlines := {field.id: found for field in fields if (found := outline(field))}):
        return None
    flat = in_metres(outlines)
    bounds = shapely.total_bounds(list(flat.values())).tolist()
    colours = {field.id: group.colour for group in groups for field in group.fields}
    missing = [field for field in fields if field.id not in outlines]
    return FieldMap(
        frame=_frame(bounds, _MARGIN, words),
        fields=[_mapped(field_id, one, colours[field_id], _side_m(bounds), words) for field_id, one in flat.items()],
        legend=[
            LegendEntry(name=one.name, colour=one.colour, area=words.number(area_ha(one.fields), 2, "ha"))
            for one in groups
        ],
        note=words("map.missing", fields=field_names(missing)) if missing else "",
    )


def _mapped(field_id: str, flat: Outline, colour: str, whole_m: float, words: Words) -> MappedField:
    side_m, label = _side_m(flat.bounds), shortened(field_id, 8)
    radius = shapely.maximum_inscribed_circle(flat.buffer(side_m / 1000), side_m / 100)
    (x, y), _ = shapely.get_coordinates(radius).tolist()
    size = min(1.7 * radius.length / max(_LETTER_WIDTH * len(label), 1), _LARGEST_LABEL * whole_m, side_m / 4)
    rings = (ring.simplify(side_m / 1000) for ring in shapely.get_rings(shapely.get_parts(flat)))
    corners = (" ".join(f"{x:.1f},{-y:.1f}" for x, y in shapely.get_coordinates(ring).tolist()) for ring in rings)
    return MappedField(
        id=field_id,
        colour=colour,
        path="".join(f"M{one}Z" for one in corners),
        x=round(x, 1),
        y=round(-y, 1),
        label=label,
        label_size=round(size, 2),
        label_legible=size >= _SMALLEST_LABEL * whole_m,
        speck=side_m < _SMALLEST_SHAPE * whole_m,
        frame=_frame(flat.bounds, _CLOSE_UP, words),
    )


def _side_m(bounds: Sequence[float]) -> float:
    west, south, east, north = bounds
    return max(east - west, north - south, 1)


def _frame(bounds: Sequence[float], margin: float, words: Words) -> Frame:
    (west, south, east, north), side_m = bounds, margin * _side_m(bounds)
    length_m, label = scale_bar(side_m / 4, words)
    box = ((west + east - side_m) / 2, -(south + north + side_m) / 2, side_m, side_m)
    view_box = " ".join(f"{one:.1f}" for one in box)
    return Frame(view_box=view_box, scale_label=label, scale_percent=round(100 * length_m / side_m, 2))
