"""The applications and the nutrients, field by field and for the farm."""

from collections import defaultdict

from pydantic import BaseModel, Field

from tools.fertilizer.documents.contents import Contents, Pass, area_ha
from tools.fertilizer.documents.field_details import Dose, description, dose, doses
from tools.fertilizer.documents.words import Words, capital, field_title
from tools.fertilizer.farm import field as farm_field
from tools.fertilizer.farm.values import NUTRIENTS
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.quantities import quantity, rate
from tools.fertilizer.view.verdict import Bar, bar


class ShownApplication(BaseModel):
    number: int | None = Field(description="By which an edit names it. Null for what has already been spread.")
    day: str
    product: str
    method: str
    rate: str = Field(description="In `unit`, and without a thousands separator.")
    unit: str
    total: str


class ShownField(BaseModel):
    id: str
    title: str
    crop: str
    area: str
    farmed: bool = Field(description="False for a buffer strip or a landscape element.")
    description: dict[str, str]
    applications: list[ShownApplication]
    nutrients: list[Dose]
    violations: list[str]
    shortfalls: list[str]


class FarmNutrient(BaseModel):
    """The mean by area over the fields that have an advice for it."""

    dose: Dose
    bar: Bar
    fields_short: int


def shown_fields(contents: Contents, words: Words) -> list[ShownField]:
    numbers = defaultdict(list)
    for number, one in enumerate(contents.dossier.applications, 1):
        numbers[one].append(number)
    return [
        ShownField(
            id=field.id,
            title=field_title(field),
            crop=capital(words.value(contents.main_crop(field).term)),
            area=words.number(field.area_ha, 2 if field.area_ha >= 0.01 else 4, "ha"),
            farmed=contents.is_farmed(field),
            description={words(label): text for label, text in description(contents, field, words) if text},
            applications=[
                _application(one, None if one.applied else numbers[one.application].pop(0), words)
                for one in contents.passes_by_field[field.id]
            ],
            nutrients=list(doses(contents, field, words)) if _takes_nutrients(contents, field) else [],
            violations=[capital(words.said(one.said)) for one in contents.verdict.violations if one.field == field.id],
            shortfalls=list(map(words.said, contents.dossier.field_shortfalls.get(field.id, []))),
        )
        for field in contents.farmed_first()
    ]


def _takes_nutrients(contents: Contents, field: farm_field.Field) -> bool:
    return contents.is_farmed(field) or bool(contents.passes_by_field[field.id])


def _application(one: Pass, number: int | None, words: Words) -> ShownApplication:
    given = rate(one.product, one.application.amount_kg_ha, "")
    return ShownApplication(
        number=number,
        day=words.day(one.application.date),
        product=words.product(one.product),
        method=words.value(methods()[one.application.method].term),
        rate=f"{given.value:.10g}".replace(".", words("decimal_mark")),
        unit=given.unit,
        total=words.value(quantity(one.product, one.kg, "")),
    )


def farm_nutrients(contents: Contents, shown: list[ShownField], words: Words) -> list[FarmNutrient]:
    fields, found = contents.farm.fields_by_id, []
    for nutrient in NUTRIENTS:
        own = {one.id: each for one in shown for each in one.nutrients if each.nutrient == nutrient and each.difference}
        whole_ha, advice_kg_ha, given_kg_ha = area_ha(fields[field_id] for field_id in own), 0.0, 0.0
        for field_id in own:
            result, share = contents.verdict.fields[field_id], fields[field_id].area_ha / whole_ha
            advice_kg_ha += share * (result.advice_kg_ha or {})[nutrient]
            given_kg_ha += share * result.towards_advice(nutrient)
        if advice_kg_ha:
            basis = ", ".join(dict.fromkeys(one.basis for one in own.values()))
            mean, short = (
                dose(nutrient, advice_kg_ha, given_kg_ha, basis, words),
                sum(one.short for one in own.values()),
            )
            found.append(FarmNutrient(dose=mean, bar=bar(given_kg_ha, advice_kg_ha), fields_short=short))
    return found
