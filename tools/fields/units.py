"""A farmer's units in hectares, grams and millilitres. What cannot be converted without a guess gives None."""

import csv
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from state.field_memory import Amount, Area, FarmField, FieldMemory

Base = Literal["g", "ml"]
_IN_BASE: dict[str, tuple[float, Base]] = {
    "g": (1, "g"),
    "kg": (1e3, "g"),
    "quintal": (1e5, "g"),
    "tonne": (1e6, "g"),
    "ml": (1, "ml"),
    "litre": (1e3, "ml"),
}
# Recalled, and of fertiliser only. The amount per hectare is read back.
_BAG_G, _UREA_BAG_G = 50e3, 45e3
_BISWAS_PER_BIGHA = 20
OF_BIGHA = ("bigha", "biswa")
# Largest first. A bag is on none: "2 bags 50 kg" tells what a bag holds.
_LADDERS = (
    ("hectare", "acre", "bigha", "kanal", "nali", "guntha", "are", "biswa", "cent", "marla"),
    ("tonne", "quintal", "kg", "g"),
    ("litre", "ml"),
)


@cache
def _rows() -> list[dict[str, str]]:
    lines = Path(__file__).with_name("units.csv").read_text(encoding="utf-8").splitlines()
    return [row for row in csv.DictReader(line for line in lines if not line.startswith("#")) if row["ha"]]


def bigha_sizes_ha(region: str) -> dict[str, float]:
    """By kind. A region with one size has it under ""."""
    return {row["kind"]: float(row["ha"]) for row in _rows() if (row["unit"], row["region"]) == ("bigha", region)}


def unit_ha(unit: str, memory: FieldMemory) -> float | None:
    if unit == "biswa":
        return bigha_ha / _BISWAS_PER_BIGHA if (bigha_ha := unit_ha("bigha", memory)) else None
    if unit != "bigha":
        return next((float(row["ha"]) for row in _rows() if row["unit"] == unit), None)
    if memory.bighas_per_acre and (acre_ha := unit_ha("acre", memory)):
        return acre_ha / memory.bighas_per_acre
    sizes = bigha_sizes_ha(memory.region)
    return sizes.get(memory.bigha_kind or "") or sizes.get("")


def area_ha(area: Area, memory: FieldMemory) -> float | None:
    return _sum_ha([(part.value, part.unit) for part in area.parts()], memory)


def is_smaller(unit: str, than: str) -> bool:
    return any(than in ladder and unit in ladder[ladder.index(than) + 1 :] for ladder in _LADDERS)


def is_less_than_one(value: float, unit: str, larger: str) -> bool:
    """As a part is. "1 hectare 2.5 acres" says one area twice."""
    if unit in _IN_BASE and larger in _IN_BASE:
        return value * _IN_BASE[unit][0] < _IN_BASE[larger][0]
    if (unit, larger) == ("biswa", "bigha"):
        return value < _BISWAS_PER_BIGHA
    part_ha, whole_ha = (unit_ha(one, FieldMemory()) for one in (unit, larger))
    # The table's sizes are rounded: 40 guntha come to a hair under an acre.
    return not (part_ha and whole_ha) or value * part_ha < 0.98 * whole_ha


def per_hectare(amount: Amount, fertiliser: str, field: FarmField, memory: FieldMemory) -> tuple[float, Base] | None:
    """An amount per pump or per litre has none: that takes the water volume, which only the farmer knows."""
    bag: tuple[float, Base] = (_UREA_BAG_G if fertiliser.lower() == "urea" else _BAG_G, "g")
    sizes = _IN_BASE | ({"bag": bag} if fertiliser else {})
    if amount.per == "field":
        covered_ha = field.area_ha and field.area_ha * amount.per_value
    else:
        covered = [(amount.per_value, amount.per or ""), *((part.value, part.unit) for part in amount.per_plus)]
        covered_ha = _sum_ha(covered, memory)
    bases = {sizes[part.unit][1] if part.unit in sizes else None for part in amount.parts()}
    if not covered_ha or len(bases) > 1 or not (base := bases.pop()):
        return None
    return _rounded(sum(part.value * sizes[part.unit][0] for part in amount.parts()) / covered_ha), base


def _sum_ha(parts: Sequence[tuple[float, str]], memory: FieldMemory) -> float | None:
    in_ha = [value * (unit_ha(unit, memory) or 0) for value, unit in parts]
    return _rounded(sum(in_ha)) if all(in_ha) else None


def _rounded(value: float) -> float:
    return float(f"{value:.10g}")
