"""The International Soil Moisture Network's .stm files."""

import re

from tools.irrigation.timeseries.sheet import Sheet

_NUMBER = r"-?\d+\.\d+"
_OPENING = re.compile(
    rf"\s*\S[^\r\n]{{0,200}}?(?: +{_NUMBER}){{3}} +(?P<top>{_NUMBER}) +(?P<bottom>{_NUMBER})[^\r\n]*"
    r"\s+\d{4}/\d\d/\d\d \d\d:\d\d "
)
# Only the file's name says what was measured.
_OTHER_VARIABLE = re.compile(r"_(?:ts|ta|tsf|p|su|sd|sweq)_-?\d+\.\d+_")
# Good, and not checked. The others mark a value as dubious, out of range or missing.
_USABLE_FLAGS = ("G", "U")


def from_text(name: str, text: str) -> Sheet | None:
    if not (opening := _OPENING.match(text[:2000])):
        return None
    depth_cm = f"{50 * (float(opening['top']) + float(opening['bottom'])):.1f}"
    lines = [(number, line.split()) for number, line in enumerate(text.splitlines(), 1) if line.strip()][1:]
    rows = [(number, [" ".join(cells[:2]), _value(cells), depth_cm]) for number, cells in lines]
    quantity = "value (raw)" if _OTHER_VARIABLE.search(name) else "soil moisture (m3/m3)"
    return Sheet(name, ["timestamp", quantity, "depth_cm"], rows)


def _value(cells: list[str]) -> str:
    """A flagged value becomes its flag, and is counted among the cells that hold no number."""
    return cells[2] if len(cells) > 3 and cells[3] in _USABLE_FLAGS else f"flag {' '.join(cells[3:4])}"
