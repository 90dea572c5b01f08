"""Files named on the command line."""

from pathlib import Path

from state.errors import InputRefused


def read_file(given: str) -> tuple[str, bytes]:
    """The name and content. `book.xlsx#2024` names a sheet."""
    from tools.tables import MAX_BYTES, require_size

    path, sheet = Path(given).expanduser(), ""
    try:
        if not path.exists() and "#" in path.name:
            stem, _, sheet = path.name.rpartition("#")
            path, sheet = path.with_name(stem), f"#{sheet}"
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputRefused(f"{given}: {getattr(error, 'strerror', error)}.") from None
    require_size(path.name, len(content))
    return path.name + sheet, content
