"""Shapefiles, GeoPackages and GeoJSON.

GDAL follows paths and addresses that it finds inside many formats. So it is given only a shapefile's own parts, packed
anew under fixed names. A GeoPackage is read as the SQLite file that it is, and GeoJSON as JSON.
"""

import io
import re
import sqlite3
import zipfile
import zlib
from contextlib import closing
from pathlib import PurePosixPath
from typing import Any

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.fertilizer.sources.reading.sheet import Layer
from tools.tables import MAX_BYTES, Column, Table
from tools.tables.cells import tidy
from tools.tables.grid import require_shape, typed_cell
from tools.tables.json_objects import read_json
from tools.tables.json_records import flattened

SHAPEFILE_PARTS = (".shp", ".shx", ".dbf", ".prj", ".cpg")
MOST_FEATURES = 10_000
_MOST_UNPACKED_BYTES = 3 * MAX_BYTES
_SHAPEFILE_MARK = b"\x00\x00\x27\x0a"
_GEOJSON = re.compile(rb'"type"\s*:\s*"Feature(?:Collection)?"')
_MAP_ENDINGS = (*SHAPEFILE_PARTS, ".gpkg", ".geojson")
# The bytes of the envelope that a GeoPackage puts before a geometry, by the code in its flags.
_ENVELOPE_BYTES = (0, 32, 48, 48, 64, 0, 0, 0)


def is_map(name: str, content: bytes) -> bool:
    if content.startswith(b"PK"):
        return any(part.lower().endswith(_MAP_ENDINGS) for part in _packed_names(content))
    is_part = content.startswith(_SHAPEFILE_MARK) or name.lower().endswith(SHAPEFILE_PARTS)
    return is_part or _is_geopackage(content) or _is_geojson(content)


def read_map(name: str, content: bytes) -> list[Layer]:
    if content.startswith(b"PK"):
        return _from_zip(name, content)
    if _is_geopackage(content):
        return _from_geopackage(name, content)
    if _is_geojson(content):
        return [_from_geojson(name, content)]
    raise InputRefused(f"{name} is one part of a shapefile. Send its .shp, .shx, .dbf and .prj together in a zip.")


def _is_geopackage(content: bytes) -> bool:
    return content.startswith(b"SQLite format 3\x00") and content[68:70] == b"GP"


def _is_geojson(content: bytes) -> bool:
    return b"{" in content[:200] and bool(_GEOJSON.search(content.replace(b"\x00", b"")))


def _packed_names(content: bytes) -> list[str]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return archive.namelist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return []


def _from_zip(name: str, content: bytes) -> list[Layer]:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            wanted = [
                part
                for part in archive.infolist()
                if part.filename.lower().endswith(_MAP_ENDINGS) and PurePosixPath(part.filename).name[0] != "."
            ]
            if sum(part.file_size for part in wanted) > _MOST_UNPACKED_BYTES:
                raise InputRefused(f"{name} unpacks to more than the limit of {_MOST_UNPACKED_BYTES // 10**6} MB.")
            parts = {PurePosixPath(part.filename.lower()): archive.read(part) for part in wanted}
    except (zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError, EOFError):
        raise InputRefused(f"{name} is a damaged zip, or is locked with a password.") from None
    maps = [path for path in parts if path.suffix in (".shp", ".gpkg", ".geojson")]
    if not maps:
        raise InputRefused(f"{name} lacks the .shp part of the shapefile.")
    layers = []
    for path in maps:
        source = name if len(maps) == 1 else f"{name}#{clean_name(path.stem)}"
        if path.suffix == ".shp":
            siblings = {one.suffix: part for one, part in parts.items() if one.with_suffix(".shp") == path}
            layers.append(_from_shapefile(source, siblings))
        elif path.suffix == ".gpkg":
            layers += _from_geopackage(source, parts[path])
        else:
            layers.append(_from_geojson(source, parts[path]))
    return layers


def _from_shapefile(name: str, parts: dict[str, bytes]) -> Layer:
    from pyogrio import errors, raw

    if missing := [ending for ending in (".shx", ".dbf") if ending not in parts]:
        raise InputRefused(f"{name} lacks the {' and '.join(missing)} part of the shapefile.")
    if not all(parts[ending].startswith(_SHAPEFILE_MARK) for ending in (".shp", ".shx")):
        raise InputRefused(f"{name}: its .shp or .shx part is not that of a shapefile.")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for ending in parts.keys() & {".shp", ".shx", ".dbf", ".cpg"}:
            archive.writestr(f"layer{ending}", parts[ending])
    is_utf8 = ".cpg" not in parts and re.search(rb"\xc3[\x80-\xbf]", parts[".dbf"][32:])
    try:
        about, _, shapes, columns = raw.read(
            packed.getvalue(),
            encoding="utf-8" if is_utf8 else None,
            force_2d=True,
            max_features=MOST_FEATURES + 1,
            datetime_as_string=True,
        )
    except (errors.DataSourceError, errors.DataLayerError, ValueError, LookupError):
        raise InputRefused(f"{name}: the shapefile is damaged.") from None
    # GDAL passes over rows that the attribute table lacks. The index has 8 bytes for each shape.
    if len(shapes) <= MOST_FEATURES and int.from_bytes(parts[".dbf"][4:8], "little") != (len(parts[".shx"]) - 100) // 8:
        raise InputRefused(f"{name}: its .dbf and .shx parts differ in their number of parcels.")
    records: list[dict[str, Any]] = [
        dict(zip(about["fields"], row, strict=True)) for row in zip(*(c.tolist() for c in columns), strict=True)
    ]
    return _layer(name, records or [{} for _ in shapes], list(shapes), parts.get(".prj", b"").decode("latin-1"))


def _from_geopackage(name: str, content: bytes) -> list[Layer]:
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            # Bytes 18 and 19 may ask for a write-ahead log, which a database in memory cannot have.
            database.deserialize(content[:18] + b"\x01\x01" + content[20:])
            database.execute("PRAGMA trusted_schema = OFF")
            # A view is a query written by the file's maker, and may never end.
            tables = {row[0] for row in database.execute("SELECT name FROM sqlite_master WHERE rootpage > 0")}
            if not {"gpkg_geometry_columns", "gpkg_spatial_ref_sys"} <= tables:
                raise InputRefused(f"{name} has no layer with parcels.")
            listed = database.execute(
                "SELECT table_name, column_name, organization, organization_coordsys_id, definition "
                "FROM gpkg_geometry_columns LEFT JOIN gpkg_spatial_ref_sys USING (srs_id)"
            ).fetchall()
            layers = []
            for table, shape_column, authority, code, definition in (one for one in listed if one[0] in tables):
                quoted = table.replace('"', '""')
                found = database.execute(f'SELECT * FROM "{quoted}" LIMIT {MOST_FEATURES + 1}')
                records = [dict(zip((about[0] for about in found.description), row, strict=True)) for row in found]
                shapes = [_without_header(record.pop(shape_column, None)) for record in records]
                system = f"EPSG:{code}" if str(authority).upper() == "EPSG" else str(definition or "")
                source = name if len(listed) == 1 else f"{name}#{clean_name(table)}"
                layers += [_layer(source, records, shapes, system)] if records else []
    except sqlite3.Error:
        raise InputRefused(f"{name}: the GeoPackage is damaged.") from None
    if not layers:
        raise InputRefused(f"{name} has no layer with parcels.")
    return layers


def _without_header(blob: object) -> bytes | None:
    return blob[8 + _ENVELOPE_BYTES[blob[3] >> 1 & 7] :] if isinstance(blob, bytes) and len(blob) > 8 else None


def _from_geojson(name: str, content: bytes) -> Layer:
    given = read_json(name, content)
    features = given.get("features", [given]) if isinstance(given, dict) else given
    if not isinstance(features, list) or not all(isinstance(one, dict) and "geometry" in one for one in features):
        raise InputRefused(f"{name} is not valid GeoJSON: it needs a list of features, each with a geometry.")
    records = [
        ({"id": one["id"]} if "id" in one else {}) | (held if isinstance(held := one.get("properties"), dict) else {})
        for one in features
    ]
    declared = re.search(r"EPSG\D+(?:0/)?(\d{4,5})", str(given.get("crs")) if isinstance(given, dict) else "")
    return _layer(name, records, [one["geometry"] for one in features], f"EPSG:{declared[1]}" if declared else "")


def _layer(name: str, records: list[dict[str, Any]], shapes: list[Any], system: str) -> Layer:
    from tools.fertilizer.sources.reading.geometry import read_shapes

    if not 0 < len(records) <= MOST_FEATURES:
        cause = (
            f"more than the limit of {MOST_FEATURES:,} parcels. Export only this farm's" if records else "no parcels"
        )
        raise InputRefused(f"{name} holds {cause}.")
    flat = [dict(flattened({key: _whole(value) for key, value in record.items()})) for record in records]
    keys = list(dict.fromkeys(key for record in flat for key in record))
    require_shape(name, len(flat), len(keys))
    table = Table(name, list(range(1, len(flat) + 1)), {})
    table.columns += [Column(table, clean_name(key), [tidy(record.get(key, "")) for record in flat]) for key in keys]
    return Layer(name, table, read_shapes(name, shapes, system))


def _whole(value: object) -> object:
    """A shapefile stores a long id as a decimal number, which must not turn into 3.1e+15."""
    return typed_cell(int(value)) if isinstance(value, float) and value.is_integer() else value
