"""What makes a plan illegal."""

from collections.abc import Iterator

from state.statements import phrase
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.quantities import figure, rate
from tools.fertilizer.verifier.fillings import Spread
from tools.fertilizer.verifier.spreading import bans, is_open, legal_methods, open_periods
from tools.fertilizer.verifier.verdict import NORMS, FarmVerdict, Norm, Notice, measured

NORM_UNITS: dict[Norm, str] = {"manure_n": "kg N", "workable_n": "kg N", "phosphate": "kg P₂O₅", "renure_n": "kg N"}


def norm_violations(totals: FarmVerdict) -> Iterator[Notice]:
    """Only the farm's totals are limits. One field may exceed its own norm."""
    for norm in NORMS:
        limit, actual, unit = totals.norms_kg[norm], totals.filling_kg[norm], NORM_UNITS[norm]
        if actual > limit:
            said = phrase(
                "fertilizer.violation.norm",
                norm=phrase(f"fertilizer.norm.{norm}"),
                limit=figure(limit, unit, f"{norm} norm"),
                actual=figure(actual, unit, f"{norm} filling"),
                difference=figure(actual - limit, unit, f"{norm} excess"),
            )
            yield Notice(code=norm, said=said, source=norm, **measured(limit, actual, "kg"))


def spreading_violations(farm: Farm, field: Field, one: Spread) -> Iterator[Notice]:
    product, day = one.product, one.day
    what = phrase(
        "fertilizer.application",
        product=product_name(product),
        rate=rate(product, one.kg_ha, f"{product.id} on {field.id}"),
        date=day,
    )
    for code in ["buffer_strip"] * field.buffer_strip + bans(farm, product):
        said = phrase(f"fertilizer.violation.{code}", application=what)
        figures = measured(0, one.kg_ha, "kg/ha")
        yield Notice(code=code, said=said, source=code, field=field.id, product=product.id, **figures)
    if field.buffer_strip:
        return
    if not is_open(field, product, day):
        periods = open_periods(field, product, day)
        days = min(((day - edge).days for period in periods for edge in period), key=abs)
        said = phrase(
            "fertilizer.violation.spreading_period",
            application=what,
            days=figure(abs(days), "", "days outside the spreading period"),
            periods=[phrase("fertilizer.period", first=first, last=last) for first, last in periods],
        )
        yield Notice(
            code="spreading_period",
            said=said,
            source="spreading_period",
            field=field.id,
            product=product.id,
            limit=", ".join(f"{first}/{last}" for first, last in periods),
            actual=str(day),
            difference=days,
            unit="days",
        )
    if one.method not in (allowed := legal_methods(field, product, day)):
        said = phrase(
            "fertilizer.violation.spreading_method",
            application=what,
            method=methods()[one.method].term,
            allowed=[methods()[method].term for method in allowed] or phrase("fertilizer.none"),
        )
        yield Notice(
            code="spreading_method",
            said=said,
            source="spreading_method",
            field=field.id,
            product=product.id,
            limit=", ".join(allowed) or "none",
            actual=one.method,
        )
