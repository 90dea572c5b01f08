"""Finds the labels for a use, and compares a dose with one."""

from collections.abc import Sequence
from typing import Literal

from tools.labels.amounts import Amount
from tools.labels.formulations import Formulation
from tools.labels.rulebook import Label, Rulebook

Verdict = Literal["within", "above", "below", "unknown"]
USUAL_PUMP_L = 15.0
# 220 g per hectare is printed as 90 g per acre, and 250 ml as 100.
_ROUNDED_UP = 1.025
_ROUNDED_DOWN = 0.9
# Where a label gives no water, a spray that is too strong even in this little is above it.
_LEAST_WATER_L_PER_HA = 150


def labels_on(book: Rulebook, crop: str, ingredient: str = "") -> list[Label]:
    return [one for one in book.labels if book.is_within(crop, one.crop) and (not ingredient or one.is_for(ingredient))]


def against(book: Rulebook, labels: Sequence[Label], pests: Sequence[str]) -> list[Label]:
    """A label for bollworms covers the pink one. One for a single kind answers a question about the group."""
    found: list[Label] = []
    for pest in pests:
        for product in dict.fromkeys(one.product for one in labels):
            own = [one for one in labels if one.product == product]
            found += (
                [one for one in own if pest in one.pests]
                or [one for one in own if any(book.is_within(pest, target) for target in one.pests)]
                or [one for one in own if any(book.is_within(target, pest) for target in one.pests)]
            )
    return list(dict.fromkeys(found))


def compare(amount: Amount, label: Label, pump_l: float, water_l_per_ha: float | None = None) -> Verdict:
    """`water_l_per_ha` is the text's own, which counts where it is more than the label's."""
    basis = amount.basis
    if amount.low is None or amount.high is None or not basis or basis.kind in ("seed", "other"):
        return "unknown"
    of_active = 100 / sum(label.formulation.strengths_pct)
    scale = (of_active if amount.active else 1) / basis.size / (pump_l if basis.kind == "pump" else 1)
    low, high = amount.low * scale, amount.high * scale
    exact = basis.kind == "area" and basis.size == 1 and not amount.active
    most = label.high * (1 + 1e-9 if exact else _ROUNDED_UP)
    if basis.kind != "area":
        high *= max(label.least_water or _LEAST_WATER_L_PER_HA, water_l_per_ha or 0)
        low *= label.most_water or 0
    if high > most:
        return "above"
    # "0.2%" may be of the product or of its active ingredient, and both must be within the label.
    ambiguous = amount.is_concentration and not amount.active
    if amount.or_else is not None:
        return "unknown"
    if (basis.kind != "area" and not label.least_water) or (ambiguous and high * of_active > most):
        return "unknown"
    return "below" if low < label.low * _ROUNDED_DOWN else "within"


def verdict_on(
    amounts: Sequence[Amount],
    formulation: Formulation,
    labels: Sequence[Label],
    pump_l: float,
    water_l_per_ha: float | None = None,
) -> Verdict:
    """Within only if every amount is within every label, and above only if no label allows so much."""
    fitting = [one for one in labels if not formulation or formulation.fits(one.formulation)]
    found = [{compare(amount, one, pump_l, water_l_per_ha) for amount in amounts} for one in fitting]
    if found and all("above" in verdicts for verdicts in found):
        return "above"
    verdicts = set().union(*found)
    if not formulation and not all(amount.active for amount in amounts):
        return "unknown"
    return "within" if verdicts == {"within"} else "below" if verdicts - {"within"} == {"below"} else "unknown"


def as_product_per_ha(amount: Amount, label: Label, pump_l: float) -> float | None:
    """In the label's least water, for a dose that is given per litre or per pump."""
    basis = amount.basis
    if amount.high is None or not basis:
        return None
    water = label.least_water or 0
    times = {"area": 1, "water": water, "pump": water / pump_l}.get(basis.kind)
    strength = sum(label.formulation.strengths_pct) / 100 if amount.active else 1
    return amount.high / basis.size * times / strength if times else None
