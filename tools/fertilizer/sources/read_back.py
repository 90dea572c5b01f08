"""Restates what the user said, as it was understood."""

from collections.abc import Iterator

from state.statements import Phrase, Statement, phrase
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.facts import FarmFacts, FieldFacts, ProductFacts
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.quantities import field_names, figure, nutrient_dose, nutrient_name, short_figure
from tools.fertilizer.sources.applications import applications_from
from tools.fertilizer.sources.crop_names import crop_codes
from tools.fertilizer.sources.lookup import one_product, select_fields
from tools.fertilizer.sources.report import said, told, year_fact
from tools.fertilizer.verifier.main_crop import main_crop
from tools.fertilizer.wishes import Where


def read_back(facts: FarmFacts, farm: Farm) -> list[Statement]:
    """`farm` is the one that was assembled with these facts."""
    statements = [told("heard.farm", "answer", facts=parts)] if (parts := list(_of_the_farm(facts))) else []
    statements += [one for about in facts.fields for one in _of_fields(about, farm)]
    statements += [_of_a_product(about, farm) for about in facts.products]
    statements += [
        told("heard.not_applied", "answer", fields=_named(select_fields(where, farm), farm))
        for where in facts.not_applied
    ]
    _, _, passes = applications_from(facts.applied, farm)
    return statements + [one.model_copy(update={"key": f"{one.key}_applied"}) for one in passes]


def _of_the_farm(facts: FarmFacts) -> Iterator[Phrase]:
    if facts.name:
        yield said("heard.name", name=facts.name)
    if facts.year:
        yield said("heard.year", year=year_fact(facts.year))
    yield from _flags(facts, "grazing", "derogation", "organic")
    if facts.pasture_manure_n_kg is not None:
        yield said("heard.pasture", amount=figure(facts.pasture_manure_n_kg, "kg N", "pasture manure", source="user"))
    if facts.pasture_manure_p2o5_kg is not None:
        yield said(
            "heard.pasture", amount=figure(facts.pasture_manure_p2o5_kg, "kg P₂O₅", "pasture manure", source="user")
        )


def _flags(facts: FarmFacts | FieldFacts | ProductFacts, *flags: str) -> Iterator[Phrase]:
    for flag in flags:
        if (value := getattr(facts, flag)) is not None:
            yield said(f"heard.{flag}.{'yes' if value else 'no'}")


def _of_fields(facts: FieldFacts, farm: Farm) -> Iterator[Statement]:
    codes = crop_codes(facts.main_crop) if facts.main_crop else ()
    if facts.crops and codes:
        fields = select_fields(Where(fields=facts.fields, crops=[facts.main_crop]), farm)
    else:
        fields = select_fields(facts, farm)
    # A fact about no field in particular may have been taken for some only.
    fields = [
        field
        for field in fields
        if (not codes or main_crop(field, farm.year).crop_code in codes)
        and facts.soil_region in (None, field.soil_region)
        and facts.area_ha in (None, field.area_ha)
    ] or fields
    parts = []
    if facts.area_ha:
        parts.append(said("number", number=short_figure(facts.area_ha, "ha", "area", 4, "user")))
    if codes:
        grown = dict.fromkeys(main_crop(field, farm.year).crop for field in fields)
        parts.append(said("heard.crop", crop=[crop.term for crop in grown]))
    if facts.soil_region:
        parts.append(said("heard.region", region=phrase(f"fertilizer.region.{facts.soil_region}")))
    parts += _flags(facts, "nv_area", "buffer_strip", "derogation_free_zone")
    if facts.p_cacl2_mg_kg is not None:
        parts.append(said("heard.p_cacl2", value=short_figure(facts.p_cacl2_mg_kg, "mg P/kg", "P-CaCl2", 2, "user")))
    if facts.p_al_mg_100g is not None:
        parts.append(said("heard.p_al", value=short_figure(facts.p_al_mg_100g, "", "P-AL", 1, "user")))
    parts += [
        said(
            "heard.advice",
            dose=nutrient_dose(one.nutrient, one.kg_ha, "advice", "user"),
            nutrient=nutrient_name(one.nutrient),
        )
        for one in facts.advice
    ]
    if facts.crops and codes:
        # The farm no longer shows which of the new crop's fields had the old one.
        named = [field_names(select_fields(Where(fields=facts.fields), farm))] if facts.fields else []
        yield told("heard.fields", "answer", fields=[*named, said("heard.former_crop", crops=facts.crops)], facts=parts)
    elif parts:
        yield told("heard.fields", "answer", fields=_named(fields, farm), facts=parts)


def _named(fields: list[Field], farm: Farm) -> Phrase:
    return phrase("fertilizer.all_fields") if len(fields) == len(farm.fields) > 1 else field_names(fields)


def _of_a_product(facts: ProductFacts, farm: Farm) -> Statement:
    parts = list(_flags(facts, "own_manure"))
    if facts.stock is not None:
        unit = (facts.stock_unit or "").replace("m3", "m³")
        parts.append(said("heard.stock", stock=short_figure(facts.stock, unit, "stock left", 3, "user")))
    if facts.price_eur is not None:
        price = figure(abs(facts.price_eur), "", "price", 2, "user")
        per = short_figure(
            facts.price_per_amount or 1, (facts.price_per or "").replace("m3", "m³"), "priced amount", 3, "user"
        )
        parts.append(said("heard.price" if facts.price_eur >= 0 else "heard.paid", price=price, per=per))
    name = product_name(one_product(facts.product, farm))
    return told("heard.product", "answer", product=name, facts=parts or [said("heard.available")])
