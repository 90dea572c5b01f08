"""One field in words, for the PDF and the console: what grows, its soil, and its nutrients against the advice."""

from collections.abc import Iterator
from typing import get_args

from pydantic import BaseModel

from state.statements import phrase
from tools.fertilizer.advice import AdviceStatus
from tools.fertilizer.documents.contents import Contents
from tools.fertilizer.documents.words import SEPARATOR, Words, capital, shortened, unbroken
from tools.fertilizer.farm.field import Cultivation, Field
from tools.fertilizer.farm.values import NUTRIENTS, TRACE_ELEMENTS, Nutrient
from tools.fertilizer.figures.codes import soil_types
from tools.fertilizer.quantities import half_up
from tools.fertilizer.telling.soil import soil_values
from tools.fertilizer.verifier.norms import phosphate_row
from tools.fertilizer.verifier.warnings import is_short

_OXIDES = {"p2o5": "P₂O₅", "k2o": "K₂O", "cao": "CaO", "mgo": "MgO", "so3": "SO₃"}


class Dose(BaseModel):
    """In kg/ha. Without an advice there is no difference."""

    nutrient: Nutrient
    name: str
    symbol: str
    advice: str = "–"
    given: str
    difference: str = ""
    short: bool = False
    basis: str


def description(contents: Contents, field: Field, words: Words) -> Iterator[tuple[str, str]]:
    year, soil = contents.farm.year, field.soil
    grown = [_cultivation(one, words) for one in field.grown(year - 1, year)]
    yield "cultivations", SEPARATOR.join(grown) or words("not_given")
    phosphate_class = words(f"phosphate_class.{phosphate_row(field, year)['phosphate_class']}")
    place = [
        words("region", region=phrase(f"fertilizer.region.{field.soil_region}")),
        words.value(soil_types()[soil.soil_type].term),
        words("groundwater", name=soil.groundwater_class),
        phosphate_class,
        *words.zones(field),
    ]
    yield "soil", SEPARATOR.join(place)
    values = [
        unbroken(f"{words(f'soil.{key}')} {words.measure(value, unit)}") for key, value, unit in soil_values(field)
    ]
    sample = [words("sampled_on", day=soil.sampled_on)] if soil.sampled_on else []
    sample += [words.measure(soil.depth_cm, "cm")] if soil.depth_cm else []
    yield "soil_values", SEPARATOR.join(filter(None, [*values, *sample, shortened(soil.laboratory)]))
    if field.assumed:
        yield "assumptions", words.assumptions(field)


def _cultivation(one: Cultivation, words: Words) -> str:
    crop = words.value(one.crop.term) + (f" ‘{shortened(one.variety, 40)}’" if one.variety else "")
    period = words("from_to", first=one.start, last=one.end) if one.end else words("since", first=one.start)
    return f"{crop} ({period})"


def doses(contents: Contents, field: Field, words: Words) -> Iterator[Dose]:
    result = contents.verdict.fields[field.id]
    minerals = [one.product for one in contents.passes_by_field[field.id] if one.product.code.kind == "mineral"]
    for nutrient in NUTRIENTS:
        needed = result.advice_kg_ha[nutrient] if result.advice_kg_ha else None
        # All manure holds some trace elements. They are shown where they are advised, or given on purpose.
        if nutrient in TRACE_ELEMENTS and not needed and not any(product.dose(nutrient) for product in minerals):
            continue
        status = result.advice_status[nutrient] if result.advice_status else "none"
        needed = None if status == "unmeasured" else needed
        yield dose(nutrient, needed, result.towards_advice(nutrient), words(f"basis.{status}"), words)


def dose(nutrient: Nutrient, advice_kg_ha: float | None, given_kg_ha: float, basis: str, words: Words) -> Dose:
    decimals, name = 2 if nutrient in TRACE_ELEMENTS else 0, capital(words.name_of("nutrient", nutrient))
    symbol, given = _OXIDES.get(nutrient, nutrient.capitalize()), words.number(given_kg_ha, decimals)
    found = Dose(nutrient=nutrient, name=name, symbol=symbol, given=given, basis=basis)
    if advice_kg_ha is not None:
        difference = half_up(given_kg_ha, decimals) - half_up(advice_kg_ha, decimals)
        found.advice = words.number(advice_kg_ha, decimals)
        found.difference = words.number(difference, decimals, signed=True)
        found.short = is_short(nutrient, advice_kg_ha, given_kg_ha)
    return found


def advice_legend(words: Words) -> str:
    legend = [f"{words(f'basis.{status}')}: {words(f'basis.{status}.text')}" for status in get_args(AdviceStatus)]
    return f"{words('advice.note')} {capital('; '.join(legend))}."
