"""A shapefile is several files, which Headland keeps as one zip."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import PurePath

from state.errors import InputRefused

_PARTS = (".shp", ".shx", ".dbf", ".prj", ".cpg")


def is_shapefile_part(name: str) -> bool:
    return PurePath(name).suffix.lower() in _PARTS


def zipped(parts: Sequence[tuple[str, bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(parts):
            # Without the time of packing, the same parts give the same bytes.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def with_parts_zipped(files: Sequence[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    parts_by_stem: dict[str, dict[str, bytes]] = {}
    for name, content in files:
        if (
            is_shapefile_part(name)
            and parts_by_stem.setdefault(PurePath(name).stem, {}).setdefault(name, content) != content
        ):
            raise InputRefused("Two files have the same name. Rename one.")
    others = [file for file in files if not is_shapefile_part(file[0])]
    return others + [(f"{stem}.zip", zipped(list(parts.items()))) for stem, parts in parts_by_stem.items()]
