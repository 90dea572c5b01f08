"""Files named on the command line."""

from pathlib import Path

from headland.shapefiles import is_shapefile_part, zipped
from state.errors import InputRefused


def read_file(given: str, limit_bytes: int | None = None) -> tuple[str, bytes]:
    """The name and content. `book.xlsx#2024` names a sheet. Any part of a shapefile brings the others, as one zip."""
    path, sheet = Path(given).expanduser(), ""
    try:
        if not path.exists() and "#" in path.name:
            stem, _, sheet = path.name.rpartition("#")
            path, sheet = path.with_name(stem), f"#{sheet}"
        content = _read(path, limit_bytes)
        if is_shapefile_part(path.name):
            return f"{path.stem}.zip", _zipped_with_siblings(path)
    except (OSError, ValueError) as error:
        raise InputRefused(f"{given}: {getattr(error, 'strerror', error)}.") from None
    return path.name + sheet, content


def _read(path: Path, limit_bytes: int | None = None) -> bytes:
    from tools.tables import MAX_BYTES, require_size

    limit_bytes = limit_bytes or MAX_BYTES
    with path.open("rb") as file:
        content = file.read(limit_bytes + 1)
    require_size(path.name, len(content), limit_bytes)
    return content


def _zipped_with_siblings(path: Path) -> bytes:
    parts = (part for part in path.parent.iterdir() if part.stem == path.stem and is_shapefile_part(part.name))
    return zipped([(part.name, _read(part)) for part in parts])
