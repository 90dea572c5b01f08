"""Coordinates and areas. The libraries are heavy, so this is imported only when there is a shape."""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import shapely
from pyproj import CRS, Transformer
from pyproj.exceptions import ProjError
from shapely.errors import ShapelyError
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from state.errors import InputRefused
from tools.fertilizer.sources.reading.sheet import Shape

Geometry = dict[str, Any]

_DEGREES, _DUTCH_GRID = "EPSG:4326", "EPSG:28992"
_NETHERLANDS = shapely.box(3.0, 50.6, 7.4, 53.8)
# About a centimetre.
_DECIMALS = 7


def read_shapes(name: str, given: Sequence[bytes | Geometry | None], system: str) -> tuple[Shape | None, ...]:
    """From WKB or GeoJSON. `system` is EPSG:N or WKT; without it, degrees and the Dutch grid cannot be confused."""
    shapes = []
    for number, one in enumerate(given, 1):
        try:
            drawn = (
                shapely.from_wkb(one)
                if isinstance(one, bytes)
                else shapely.from_geojson(json.dumps(one) if one else None)
            )
            shapes.append(None if drawn is None or drawn.is_empty else _placed(drawn, system))
        except (ShapelyError, NotImplementedError):
            raise InputRefused(f"{name}, row {number}: its geometry is damaged, or has curved edges.") from None
        except ProjError:
            raise InputRefused(f"{name}: its coordinate system is unknown. Export it in EPSG:28992.") from None
        except ValueError:
            raise InputRefused(
                f"{name}, row {number}: it lies outside the Netherlands, or its coordinate system is misstated."
            ) from None
    return tuple(shapes)


def point(x: float, y: float) -> Geometry:
    """In degrees or on the Dutch grid. Raises ValueError outside the Netherlands."""
    return _placed(shapely.Point(x, y), "").geometry


def _placed(drawn: BaseGeometry, system: str) -> Shape:
    if not re.match(r"\s*(?:EPSG:|\w+\[)", system.lstrip("ï»¿")):
        system = _DEGREES if abs(drawn.bounds[0]) <= 180 else _DUTCH_GRID
    degrees = _moved(drawn, system, _DEGREES)
    if not _NETHERLANDS.contains(degrees.envelope):
        # Web services often put the latitude first.
        degrees = shapely.transform(degrees, lambda points: points[:, ::-1])
    if not _NETHERLANDS.contains(degrees.envelope):
        raise ValueError("outside the Netherlands")
    area_ha = shapely.make_valid(_moved(degrees, _DEGREES, _DUTCH_GRID)).area / 10_000
    rounded = shapely.transform(degrees, lambda points: points.round(_DECIMALS))
    return Shape(json.loads(shapely.to_geojson(rounded)), round(area_ha, 4))


def _moved(drawn: BaseGeometry, source: str, target: str) -> BaseGeometry:
    def move(points: Any) -> Any:
        moved = np.column_stack(_transformer(source, target).transform(*points.T.tolist()))
        if not np.isfinite(moved).all():
            raise ValueError("outside the coordinate system")
        return moved

    return shapely.transform(drawn, move)


@cache
def _transformer(source: str, target: str) -> Transformer:
    known = CRS(source) if source.startswith("EPSG:") else CRS.from_wkt(source.lstrip("ï»¿"))
    # A .prj leaves out the datum shift that its EPSG code has, which is a hundred metres on the Dutch grid.
    return Transformer.from_crs(known.to_epsg() or known, target, always_xy=True)


class Map:
    """Finds which of some outlines a point or a parcel lies in."""

    def __init__(self, outlines: Sequence[Geometry | None]) -> None:
        self._outlines = [_valid(one) for one in outlines]
        self._tree = shapely.STRtree(self._outlines)

    def holding(self, geometry: Geometry) -> list[int]:
        """The places of the outlines that hold the point, or that share most of the smaller of the two."""
        other = _valid(geometry)
        touched = {int(place): self._outlines[place] for place in self._tree.query(other, predicate="intersects")}
        return sorted(
            place
            for place, outline in touched.items()
            if not other.area or outline.intersection(other).area > min(outline.area, other.area) / 2
        )


def _valid(geometry: Geometry | None) -> BaseGeometry:
    try:
        return shapely.make_valid(shape(geometry)) if geometry else shapely.Polygon()
    except (ShapelyError, ValueError, TypeError, LookupError, AttributeError):
        # A farm file's geometry is not checked. Such a field is found by its name.
        return shapely.Polygon()
