"""Judges what a farm has spread and plans to spread. A field that cannot be computed fails the whole run."""

import math
from collections.abc import Iterable, Sequence

from state.errors import InputRefused
from tools.fertilizer.advice import Advice, advise
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Application
from tools.fertilizer.farm.values import NUTRIENTS
from tools.fertilizer.quantities import figure, half_up
from tools.fertilizer.verifier.fillings import PASTURE_WORKING_SHARE, Spread, field_filling
from tools.fertilizer.verifier.main_crop import main_crop
from tools.fertilizer.verifier.nitrogen_balance import nitrogen_balance
from tools.fertilizer.verifier.norms import field_norms
from tools.fertilizer.verifier.organic_matter import organic_matter_balance
from tools.fertilizer.verifier.verdict import (
    NORMS,
    FarmVerdict,
    FieldVerdict,
    NitrogenBalance,
    Norm,
    Notice,
    Verdict,
    measured,
)
from tools.fertilizer.verifier.violations import norm_violations, spreading_violations
from tools.fertilizer.verifier.warnings import farm_warnings, field_warnings, warning


def verify(farm: Farm, planned: Sequence[Application]) -> Verdict:
    spreads = spreads_by_field(farm, planned)
    results, violations, warnings = {}, [], []
    for field in sorted(farm.fields, key=lambda one: one.id):
        (norms, doubts), advice = field_norms(farm, field), advise(farm, field)
        violations += [found for one in spreads[field.id] for found in spreading_violations(farm, field, one)]
        results[field.id] = _field_verdict(farm, field, spreads[field.id], norms, advice)
        if not field.buffer_strip:
            warnings += [warning(code, "doubt", field=field.id) for code in sorted(doubts)]
            warnings += field_warnings(farm, field, spreads[field.id], results[field.id], advice)
    totals, spill = _farm_verdict(farm, results)
    return Verdict(
        provisional=farm.rules.provisional,
        violations=[*norm_violations(totals), *violations],
        warnings=[*farm_warnings(farm, spreads, totals), *spill, *warnings],
        farm=totals,
        fields={field.id: results[field.id] for field in farm.fields},
    )


def spreads_by_field(farm: Farm, planned: Sequence[Application]) -> dict[str, list[Spread]]:
    try:
        farm.require_known(planned, "applications")
    except ValueError as fault:
        raise InputRefused(f"{fault}.") from None
    products = farm.products_by_id
    spreads: dict[str, list[Spread]] = {field.id: [] for field in farm.fields}
    for one in sorted([*farm.applied, *planned], key=lambda one: (one.date, one.product, one.method, one.amount_kg_ha)):
        spreads[one.field].append(Spread(products[one.product], one.amount_kg_ha, one.date, one.method))
    return spreads


def unrounded_filling_kg(farm: Farm, results: dict[str, FieldVerdict]) -> dict[Norm, float]:
    """The fields' fillings and the manure dropped at pasture, before any Renure moves to the manure norm."""
    pasture_n_kg = farm.pasture_manure_n_kg or 0
    at_pasture: dict[Norm, float] = {
        "manure_n": pasture_n_kg,
        "workable_n": PASTURE_WORKING_SHARE * pasture_n_kg,
        "phosphate": farm.pasture_manure_p2o5_kg or 0,
    }
    return {
        norm: math.fsum(results[field.id].filling_kg_ha[norm] * field.area_ha for field in farm.fields)
        + at_pasture.get(norm, 0)
        for norm in NORMS
    }


def _field_verdict(
    farm: Farm, field: Field, given: list[Spread], norms: dict[Norm, float], advice: Advice | None
) -> FieldVerdict:
    farmed = not field.buffer_strip
    spreads = given if farmed else []
    doses = {nutrient: math.fsum(one.kg_ha * one.product.dose(nutrient) for one in spreads) for nutrient in NUTRIENTS}
    return FieldVerdict(
        main_crop=main_crop(field, farm.year).crop_code,
        norms_kg_ha=norms,
        filling_kg_ha=field_filling(farm, field, spreads, norms["phosphate"]),
        dose_kg_ha={"n_total": math.fsum(one.kg_ha * one.product.n_total for one in spreads), **doses},
        neutralising_kg_cao_ha=math.fsum(one.kg_ha * one.product.towards_advice("cao") for one in spreads),
        advice_kg_ha=advice.kg_ha if advice else None,
        advice_status=advice.status if advice else None,
        n_balance_kg_ha=nitrogen_balance(field, farm.year, spreads) if farmed else NitrogenBalance(),
        om_balance_kg_ha=organic_matter_balance(field, farm.year, spreads) if farmed else 0,
    )


def _farm_verdict(farm: Farm, results: dict[str, FieldVerdict]) -> tuple[FarmVerdict, list[Notice]]:
    farmed_ha = math.fsum(field.area_ha for field in farm.fields if not field.buffer_strip)

    fields = [results[field.id] for field in farm.fields]

    def total(per_ha: Iterable[float]) -> float:
        return math.fsum(value * field.area_ha for value, field in zip(per_ha, farm.fields, strict=True))

    def mean(per_ha: Iterable[float]) -> float:
        return total(per_ha) / farmed_ha if farmed_ha else 0

    norms = {norm: total(one.norms_kg_ha[norm] for one in fields) for norm in NORMS}
    filling, spill = unrounded_filling_kg(farm, results), []
    if (moved_kg := filling["renure_n"] - norms["renure_n"]) > 0:
        if moved_kg >= 0.5:
            slots = {"moved": figure(moved_kg, "kg N", "Renure counted as animal manure")}
            spill = [
                warning("renure_spill", "renure_n", slots, **measured(norms["renure_n"], filling["renure_n"], "kg"))
            ]
        filling |= {"manure_n": filling["manure_n"] + moved_kg, "renure_n": norms["renure_n"]}
    balance = {
        term: mean(getattr(one.n_balance_kg_ha, term) for one in fields) for term in NitrogenBalance.model_fields
    }
    totals = FarmVerdict(
        norms_kg={norm: int(half_up(kg)) for norm, kg in norms.items()},
        filling_kg={norm: int(half_up(kg)) for norm, kg in filling.items()},
        n_balance_kg_ha=NitrogenBalance(**balance),
        om_balance_kg_ha=mean(one.om_balance_kg_ha for one in fields),
    )
    return totals, spill
