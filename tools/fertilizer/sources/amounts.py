"""Amounts of a product in kilograms. A volume needs a density, and none is ever made up."""

from typing import get_args

from tools.fertilizer.catalogue import handling
from tools.fertilizer.farm.product import Product
from tools.fertilizer.wishes import Unit

UNITS: dict[str, Unit] = {unit: unit for unit in get_args(Unit)}


def kg_per(unit: Unit, product: Product) -> float | None:
    if unit in ("kg", "t"):
        return 1000 if unit == "t" else 1
    spread = handling(product)
    density_kg_l = {"m3/ha": spread.kg_per_unit / 1000, "l/ha": spread.kg_per_unit}.get(spread.unit)
    if not (density_kg_l := product.density_kg_l or density_kg_l):
        return None
    return density_kg_l * (1000 if unit == "m3" else 1)
