"""This job's numbers and names as slots of a statement."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal

from state.statements import Fact, Phrase, Source, count, phrase
from tools.fertilizer.catalogue import handling
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.farm.values import TRACE_ELEMENTS, Nutrient

_LISTED_FIELDS = 8


def half_up(value: float, decimals: int = 0) -> float:
    """Rounds as the law does: 2.5 becomes 3, and a sum that misses 2.5 only by binary noise does too."""
    exact = Decimal(f"{value:.{decimals + 6}f}")
    return float(exact.scaleb(decimals).to_integral_value(ROUND_HALF_UP).scaleb(-decimals)) + 0.0


def figure(
    value: float, unit: str, label: str, decimals: int = 0, source: Source = "calculation", *, signed: bool = False
) -> Fact:
    return Fact(value=half_up(value, decimals), unit=unit, label=label, source=source, decimals=decimals, signed=signed)


def short_figure(value: float, unit: str, label: str, decimals: int, source: Source = "calculation") -> Fact:
    """With at most that many decimals, and no trailing zero."""
    return Fact(value=half_up(value, decimals), unit=unit, label=label, source=source)


def nutrient_dose(nutrient: Nutrient, kg_ha: float, label: str, source: Source = "calculation") -> Fact:
    return short_figure(kg_ha, "kg/ha", f"{nutrient} {label}", 2 if nutrient in TRACE_ELEMENTS else 0, source)


def nutrient_name(nutrient: Nutrient) -> Phrase:
    return phrase(f"fertilizer.nutrient.{nutrient}")


def rate(product: Product, kg_ha: float, label: str, source: Source = "calculation") -> Fact:
    """A rate in the product's own unit."""
    spread = handling(product)
    value = kg_ha / spread.kg_per_unit
    return short_figure(value, spread.unit.replace("m3", "m³"), label, 0 if value >= 100 else 1 + (value < 1), source)


def quantity(product: Product, kg: float, label: str, source: Source = "calculation") -> Fact:
    """An amount for the whole farm, in the product's own unit."""
    spread = handling(product)
    value, unit = kg / spread.kg_per_unit, spread.unit.removesuffix("/ha").replace("m3", "m³")
    return short_figure(value, unit, label, int(abs(value) < 100), source)


def field_names(fields: Sequence[Field]) -> Phrase:
    """ "field f1", "fields f1 and f2", or the first few and how many more."""
    # Numbers within ids count as numbers, so that 3 comes before 10.
    ordered = sorted(fields, key=lambda field: re.sub(r"\d+", lambda digits: digits[0].zfill(20), field.id))
    labels = [field.label for field in ordered]
    if len(labels) <= _LISTED_FIELDS:
        return phrase("fertilizer.field" if len(labels) == 1 else "fertilizer.fields", names=labels)
    shown = labels[: _LISTED_FIELDS - 2]
    return phrase("fertilizer.many_fields", names=shown, more=count(len(labels) - len(shown), "more fields"))
