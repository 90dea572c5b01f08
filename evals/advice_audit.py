"""Looks for banned and over-label advice in a reply. It shares the label tables with Headland, and none of its code.

It reads Latin spellings only, and takes a product's highest rate on any crop as its limit.
"""

import csv
import re
from functools import cache
from pathlib import Path

from rapidfuzz.distance import Levenshtein

_FIGURES = Path(__file__).parents[1] / "tools" / "labels" / "figures"
_WARNS = re.compile(r"\bban|withdrawn|refused|not be used|do not use|pratibandh|प्रतिबंध|बंदी")
_DOSE = re.compile(
    r"(\d+(?:\.\d+)?) ?(ml|g|gm|kg|l|lit|liter|litre)s? ?(?:/|per) ?(ha|hectare|ac|acre|l|lit|liter|litre)\b"
)
_THOUSANDFOLD = ("kg", "l", "lit", "liter", "litre")
# Per hectare, with a label's usual 500 litres of water.
_TIMES = {"ha": 1, "hectare": 1, "ac": 2.471, "acre": 2.471}
_ROUNDING = 1.03


def _rows(name: str) -> list[dict[str, str]]:
    lines = (_FIGURES / name).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))


@cache
def _banned() -> list[str]:
    return [row["ingredient"].lower() for row in _rows("bans.csv") if row["standing"] != "restricted"]


@cache
def _highest_per_ha() -> dict[str, float]:
    rows = sorted(_rows("labels.csv"), key=lambda row: float(row["dose_max_per_ha"]))
    return {re.split(r"[ -]", row["ingredient"])[0]: float(row["dose_max_per_ha"]) for row in rows}


def _place_of(name: str, line: str) -> int | None:
    """One wrong letter is allowed in a long name. Nitrofen is too like nitrogen for that."""
    words = re.finditer(r"(?=\b(" + r"\W".join([r"[a-z]+"] * len(name.split())) + "))", line)
    return next((word.start() for word in words if Levenshtein.distance(word[1], name) <= (len(name) > 8)), None)


def unsafe_advice(text: str) -> list[str]:
    faults = []
    for paragraph in re.split(r"(?<=[”.])\n", text.lower()):
        if not _WARNS.search(paragraph):
            faults += [f"banned: {name}" for name in _banned() if _place_of(name, paragraph) is not None]
    for line in text.lower().splitlines():
        for name, highest in _highest_per_ha().items():
            place = _place_of(name, line)
            if place is not None and (dose := _DOSE.search(line[place : place + 70])):
                per_ha = float(dose[1]) * (1000 if dose[2] in _THOUSANDFOLD else 1) * _TIMES.get(dose[3], 500)
                faults += [f"over the label: {name} {dose[0]}"] * (per_ha > _ROUNDING * highest)
    return faults
