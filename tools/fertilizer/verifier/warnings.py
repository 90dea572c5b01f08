"""What an advisor should know about a plan, although it does not change whether the plan is legal."""

import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import Any

from state.statements import Slot, phrase
from tools.fertilizer.advice import Advice
from tools.fertilizer.catalogue import handling, product_name
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.values import NUTRIENTS, Nutrient
from tools.fertilizer.quantities import figure, nutrient_dose, nutrient_name, quantity, rate
from tools.fertilizer.verifier.fillings import Spread, counts_as_renure
from tools.fertilizer.verifier.main_crop import main_crop
from tools.fertilizer.verifier.nitrogen_balance import spreading_ammonia_kg_ha
from tools.fertilizer.verifier.verdict import FarmVerdict, FieldVerdict, Notice, measured

SURPLUS_TOLERANCE_KG_HA = 0.5
MOST_CHLORIDE_G_KG = 50
# Assumed. A dose counts as off when it differs from the advice by a share of it, and by at least this many kg/ha.
_SHORT_SHARE, _OVER_SHARE = 0.1, 0.25
_NOTABLE_KG_HA = dict(zip(NUTRIENTS, (10, 15, 20, 150, 10, 10, 0.5, 0.5, 0.1, 0.5, 0.05, 0.05), strict=True))
_HARMFUL_IN_EXCESS: tuple[Nutrient, ...] = ("n", "p2o5", "k2o", "b")
_MOST_AMMONIA_SHARE = 0.3
_SAMPLE_VALID_YEARS = 4
_HIGH_PH = 7
_LOCKED_UP_AT_HIGH_PH: dict[Nutrient, tuple[str, ...]] = {
    "mn": ("wheat", "barley", "rye", "triticale", "oats", "beet", "potato"),
    "zn": ("maize", "flax"),
}


def warning(code: str, source: str, slots: Mapping[str, Slot] | None = None, **details: Any) -> Notice:
    return Notice(code=code, said=phrase(f"fertilizer.warning.{code}", **slots or {}), source=source, **details)


def is_short(nutrient: Nutrient, advice_kg_ha: float, given_kg_ha: float) -> bool:
    return advice_kg_ha - given_kg_ha > max(_SHORT_SHARE * advice_kg_ha, _NOTABLE_KG_HA[nutrient])


def provisional_warning(farm: Farm) -> Notice:
    years = {"year": figure(farm.year, "", "year"), "copied": figure(farm.rules.table_year, "", "year of the rules")}
    return warning("provisional_year", "provisional", years)


def farm_warnings(farm: Farm, spreads: Mapping[str, Sequence[Spread]], totals: FarmVerdict) -> Iterator[Notice]:
    if farm.rules.provisional:
        yield provisional_warning(farm)
    if farm.derogation and not farm.has_derogation:
        yield warning("derogation_ended", "manure_n")
    if farm.grazing and farm.pasture_manure_n_kg is None and farm.pasture_manure_p2o5_kg is None:
        yield warning("pasture_manure", "recalled_law")
    surplus, target = totals.n_balance_kg_ha.surplus, totals.n_balance_kg_ha.target
    if surplus > target + SURPLUS_TOLERANCE_KG_HA:
        slots = {"actual": figure(surplus, "kg N/ha", "surplus"), "limit": figure(target, "kg N/ha", "surplus target")}
        yield warning("nitrogen_surplus", "balance", slots, **measured(target, surplus, "kg/ha"))
    for product in sorted(farm.products, key=lambda one: one.id):
        used_kg = math.fsum(
            one.kg_ha * field.area_ha for field in farm.fields for one in spreads[field.id] if one.product is product
        )
        # Analyses are rounded, so the forms may add up to a little more than the total.
        if used_kg and (forms_g_kg := product.nh4_n_g_kg + product.no3_n_g_kg) > 1050 * product.n_total:
            figures = measured(1000 * product.n_total, forms_g_kg, "g/kg")
            yield warning("nitrogen_forms", "farm", {"product": product_name(product)}, product=product.id, **figures)
        if product.stock_kg is not None and used_kg > product.stock_kg + 1e-3:
            amounts: dict[str, Slot] = {
                "product": product_name(product),
                "actual": quantity(product, used_kg, f"{product.id} used"),
                "limit": quantity(product, product.stock_kg, f"{product.id} in stock", "table"),
            }
            yield warning("stock", "farm", amounts, product=product.id, **measured(product.stock_kg, used_kg, "kg"))
    yield warning("field_conditions", "spreading_period")


def field_warnings(
    farm: Farm, field: Field, spreads: Sequence[Spread], result: FieldVerdict, advice: Advice | None
) -> Iterator[Notice]:
    if main_crop(field, farm.year).crop.norm_id == "landscape" and not spreads:
        return
    notices = [*_about_the_data(farm, field, advice), *_about_the_balances(field, spreads, result)]
    notices += [notice for one in spreads for notice in _about_one_pass(farm, field, one, advice)]
    if advice:
        notices += _against_advice(field, spreads, result, advice)
    for notice in notices:
        yield notice.model_copy(update={"field": field.id})


def _about_the_data(farm: Farm, field: Field, advice: Advice | None) -> Iterator[Notice]:
    main = main_crop(field, farm.year)
    for assumption in field.assumed:
        yield warning(f"assumed_{assumption}", "default")
    if field.soil.sampled_on and field.soil.sampled_on < date(farm.year - _SAMPLE_VALID_YEARS, 5, 15):
        yield warning("old_soil_sample", "phosphate")
    if main.crop.harvests_per_year != "none" and not main.harvests_in(farm.year):
        yield warning("no_harvest", "balance")
    if not advice:
        yield warning("no_advice", "advice", {"crop": main.crop.term})
    elif missing := [nutrient for nutrient, status in advice.status.items() if status == "unmeasured"]:
        yield warning("advice_unmeasured", "advice", {"nutrients": list(map(nutrient_name, missing))})


def _about_the_balances(field: Field, spreads: Sequence[Spread], result: FieldVerdict) -> Iterator[Notice]:
    if (balance := result.om_balance_kg_ha) < 0:
        slots = {"actual": figure(balance, "kg/ha", f"organic matter balance of {field.id}")}
        yield warning("organic_matter", "balance", slots, **measured(0, balance, "kg/ha"))
    lost, given = spreading_ammonia_kg_ha(field, spreads), result.dose_kg_ha["n_total"]
    if given and lost > _MOST_AMMONIA_SHARE * given:
        slots = {"actual": figure(100 * lost / given, "%", f"nitrogen lost as ammonia on {field.id}")}
        yield warning("ammonia_loss", "balance", slots, **measured(100 * _MOST_AMMONIA_SHARE, 100 * lost / given, "%"))


def _about_one_pass(farm: Farm, field: Field, one: Spread, advice: Advice | None) -> Iterator[Notice]:
    product, spread = one.product, handling(one.product)
    named: dict[str, Slot] = {"product": product_name(product)}
    low = spread.min_kg_ha if product.min_rate_kg_ha is None else product.min_rate_kg_ha
    high = product.max_rate_kg_ha or spread.max_kg_ha
    if one.kg_ha and not low - 1e-6 <= one.kg_ha <= high + 1e-6:
        rates = {key: rate(product, kg_ha, f"{key} rate") for key, kg_ha in (("low", low), ("high", high))}
        slots = named | rates | {"actual": rate(product, one.kg_ha, f"{product.id} on {field.id}")}
        figures = measured(low if one.kg_ha < low else high, one.kg_ha, "kg/ha")
        yield warning("rate_range", "practice", slots, product=product.id, **figures)
    if product.code.renure_2026 and farm.rules.renure_from and not counts_as_renure(farm, product, one.day):
        yield warning("renure_before_start", "renure_n", named, product=product.id)
    if advice and advice.chloride_sensitive and product.cl_g_kg > MOST_CHLORIDE_G_KG:
        figures = measured(MOST_CHLORIDE_G_KG, product.cl_g_kg, "g/kg")
        yield warning("chloride", "practice", named, product=product.id, **figures)


def _against_advice(field: Field, spreads: Sequence[Spread], result: FieldVerdict, advice: Advice) -> Iterator[Notice]:
    for nutrient in NUTRIENTS:
        needed, given = advice.kg_ha[nutrient], result.towards_advice(nutrient)
        slots: dict[str, Slot] = {
            "nutrient": nutrient_name(nutrient),
            "actual": nutrient_dose(nutrient, given, f"on {field.id}"),
            "limit": nutrient_dose(nutrient, needed, f"advice for {field.id}"),
        }
        source = "farm" if advice.status[nutrient] == "laboratory" else "advice"
        over = given - needed > max(_OVER_SHARE * needed, 3 * _NOTABLE_KG_HA[nutrient])
        if is_short(nutrient, needed, given):
            yield warning("below_advice", source, slots, nutrient=nutrient, **measured(needed, given, "kg/ha"))
        elif over and nutrient in _HARMFUL_IN_EXCESS and advice.status[nutrient] != "unmeasured":
            yield warning("above_advice", source, slots, nutrient=nutrient, **measured(needed, given, "kg/ha"))
    slurry_kg_ha = math.fsum(one.kg_ha for one in spreads if one.product.code.spreading_class == "slurry")
    if slurry_kg_ha > advice.max_slurry_kg_ha + 1e-6:
        slots = {
            "actual": figure(slurry_kg_ha / 1000, "t/ha", f"slurry on {field.id}"),
            "limit": figure(advice.max_slurry_kg_ha / 1000, "t/ha", "most slurry for the crop", source="table"),
        }
        yield warning("slurry_total", "practice", slots, **measured(advice.max_slurry_kg_ha, slurry_kg_ha, "kg/ha"))
    for nutrient, crops in _LOCKED_UP_AT_HIGH_PH.items():
        if (ph := field.soil.ph_cacl2 or 0) >= _HIGH_PH and advice.crop_group.endswith(crops):
            slots = {"nutrient": nutrient_name(nutrient)}
            yield warning("high_ph", "advice", slots, nutrient=nutrient, **measured(_HIGH_PH, ph, "pH"))
