"""What one cell's text means."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

DecimalMark = Literal[".", ","]

_GAPS = {"", "*", "-", "--", "—", "–", ".", "?", "na", "n/a", "n.a.", "nan", "null", "missing", "nvt", "n.v.t.", "#n/a"}
_NUMBER = re.compile(
    r"(?P<open>\()?(?P<sign>[-+])?(?P<digits>\d+(?:[ '’]\d{3})+(?:[.,]\d+)?|\d[\d.,]*|[.,]\d+)"
    r"(?P<exponent>[eE][-+]?\d{1,3})?(?(open)\))(?P<minus>-)?"
    r"(?: ?(?P<unit>%|(?:[mk]?g|t|tons?|tonnes?|q|dt|lbs?|bu|m?l|[mc]?m|m3|ppm|ha|°C)(?: ?[A-Z]\w*)?(?: ?/ ?\w+)?))?"
)


class Reading(NamedTuple):
    """A number under each decimal mark; None where the spelling rules that mark out."""

    with_point: float | None
    with_comma: float | None
    unit: str

    @property
    def proves(self) -> DecimalMark | None:
        if self.with_comma is None:
            return "."
        return "," if self.with_point is None else None

    @property
    def ambiguous(self) -> bool:
        return self.proves is None and self.with_point != self.with_comma

    def value(self, mark: DecimalMark) -> float:
        preferred, other = (self.with_point, self.with_comma) if mark == "." else (self.with_comma, self.with_point)
        return preferred if preferred is not None else other if other is not None else math.nan


def tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).replace("\ufeff", "").replace("\u200b", "")
    return " ".join(cell.split())


def is_gap(cell: str) -> bool:
    return cell.lower() in _GAPS


@lru_cache(maxsize=100_000)
def read_number(cell: str) -> Reading | None:
    match = _NUMBER.fullmatch(cell.replace("−", "-")) if len(cell) < 60 else None
    if not match:
        return None
    digits = re.sub(r"[ '’]", "", match["digits"])
    sign = -1 if match["sign"] == "-" or match["open"] or match["minus"] else 1

    def read(group: str, mark: str) -> float | None:
        whole = rf"\d*|[1-9]\d{{0,2}}(?:\{group}\d{{2,3}})*\{group}\d{{3}}"
        if not re.fullmatch(rf"(?:{whole})(?:\{mark}\d*)?", digits):
            return None
        value = sign * float(digits.replace(group, "").replace(mark, ".") + (match["exponent"] or ""))
        return value if math.isfinite(value) else None

    reading = Reading(read(",", "."), read(".", ","), match["unit"] or "")
    return None if reading.with_point is None and reading.with_comma is None else reading
