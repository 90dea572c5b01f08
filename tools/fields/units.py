"""A farmer's units in hectares, grams and millilitres. What cannot be converted without a guess gives None."""

import csv
from functools import cache
from pathlib import Path
from typing import Literal

from state.field_memory import Amount, AmountUnit, Area, FarmField, FieldMemory

Base = Literal["g", "ml"]
_IN_BASE: dict[AmountUnit, tuple[float, Base]] = {
    "g": (1, "g"),
    "kg": (1e3, "g"),
    "quintal": (1e5, "g"),
    "tonne": (1e6, "g"),
    "ml": (1, "ml"),
    "litre": (1e3, "ml"),
}
# Recalled, and of fertiliser only. The amount per hectare is read back.
_BAG_G, _UREA_BAG_G = 50e3, 45e3


@cache
def _rows() -> list[dict[str, str]]:
    lines = Path(__file__).with_name("units.csv").read_text(encoding="utf-8").splitlines()
    return [row for row in csv.DictReader(line for line in lines if not line.startswith("#")) if row["ha"]]


def bigha_sizes_ha(region: str) -> dict[str, float]:
    """By kind. A region with one size has it under ""."""
    return {row["kind"]: float(row["ha"]) for row in _rows() if (row["unit"], row["region"]) == ("bigha", region)}


def unit_ha(unit: str, memory: FieldMemory) -> float | None:
    if unit != "bigha":
        return next((float(row["ha"]) for row in _rows() if row["unit"] == unit), None)
    if memory.bighas_per_acre and (acre_ha := unit_ha("acre", memory)):
        return acre_ha / memory.bighas_per_acre
    sizes = bigha_sizes_ha(memory.region)
    return sizes.get(memory.bigha_kind or "") or sizes.get("")


def area_ha(area: Area, memory: FieldMemory) -> float | None:
    size_ha = unit_ha(area.unit, memory)
    return _rounded(area.value * size_ha) if size_ha else None


def per_hectare(amount: Amount, fertiliser: str, field: FarmField, memory: FieldMemory) -> tuple[float, Base] | None:
    """An amount per pump or per litre has none: that takes the water volume, which only the farmer knows."""
    bag: tuple[float, Base] = (_UREA_BAG_G if fertiliser.lower() == "urea" else _BAG_G, "g")
    in_base = bag if amount.unit == "bag" and fertiliser else _IN_BASE.get(amount.unit)
    covered_ha = field.area_ha if amount.per == "field" else unit_ha(amount.per or "", memory)
    if not (in_base and covered_ha):
        return None
    return _rounded(amount.value * in_base[0] / (covered_ha * amount.per_value)), in_base[1]


def _rounded(value: float) -> float:
    return float(f"{value:.10g}")
