"""A field memory in its reader's words, with what a form needs to correct it."""

from collections.abc import Iterable
from datetime import date
from typing import get_args

from pydantic import BaseModel, Field

from prompts.catalogue import Catalogue
from state.field_memory import FarmField, FieldMemory, IrrigationMethod, LandUnit
from state.statements import Phrase, phrase
from tools.fields.arguments import Soil
from tools.fields.naming import has_own_name
from tools.fields.places import is_state
from tools.fields.telling import Telling, uses_bigha
from tools.fields.units import bigha_sizes_ha
from tools.fields.vocabulary import language_name, unit_name
from tools.glossary.lookup import glossary
from tools.irrigation.names import method_name, soil_name
from tools.language.lexicons import lexicons
from tools.spec import Request


class RememberedApplication(BaseModel):
    id: str
    product: str
    facts: list[str]


class RememberedField(BaseModel):
    name: str = Field(description="As in `memory`. The routes for a field take it.")
    own_name: str = Field(description="Empty if the field goes by its crop.")
    label: str
    crop: str
    facts: list[str]
    applications: list[RememberedApplication]


class FormOptions(BaseModel):
    """Each value with its label."""

    land_units: dict[str, str]
    soils: dict[str, str]
    irrigation_methods: dict[str, str]
    languages: dict[str, str]
    bigha_kinds: dict[str, str] = Field(description="Those of the farm's region, if it has several.")
    regions: list[str] = Field(description="Suggestions. Another name is kept as it is given.")


class ShownMemory(BaseModel):
    memory: FieldMemory
    today: date
    region: str
    district: str
    farm: list[str]
    fields: list[RememberedField]
    bigha: str = Field(description="The size that was used for a bigha, or the question that would settle it.")
    bigha_unknown: bool
    remarks: list[str] = Field(description="What else a change did, such as dropping the last season's applications.")
    options: FormOptions


def shown_memory(request: Request, catalogue: Catalogue, remarks: Iterable[Phrase] = ()) -> ShownMemory:
    memory, language, known = request.field_memory, request.language, glossary(request.reference)
    telling = Telling(memory, known)

    def worded(said: Phrase) -> str:
        return catalogue.render(said, language)

    def shown(field: FarmField) -> RememberedField:
        applications = [
            RememberedApplication(
                id=one.id,
                product=one.product,
                facts=list(map(worded, telling.application(field, one).phrases["facts"])),
            )
            for one in field.applications
        ]
        return RememberedField(
            name=field.name,
            own_name=field.name if has_own_name(field) else "",
            label=worded(telling.label(field)),
            crop=name_of(field.crop),
            facts=[worded(fact) for line in telling.field(field) for fact in line.phrases.get("facts", [])],
            applications=applications,
        )

    def name_of(entry: str) -> str:
        return known.name(entry).text(language) if entry in known.entries else entry

    states = [one.id for one in known.entries.values() if one.kind == "region" and is_state(known, one.id)]
    options = FormOptions(
        land_units={unit: unit_name(unit).text(language) for unit in get_args(LandUnit)},
        soils={soil: soil_name(soil).text(language) for soil in get_args(Soil)},
        irrigation_methods={method: method_name(method).text(language) for method in get_args(IrrigationMethod)},
        languages={tag: language_name(tag).text(language) for tag in lexicons()},
        bigha_kinds={
            kind: worded(phrase(f"fields.bigha_kind.{kind}")) for kind in bigha_sizes_ha(memory.region) if kind
        },
        regions=sorted(map(name_of, states)),
    )
    in_bigha = memory.bigha_kind or memory.bighas_per_acre or any(map(uses_bigha, memory.fields))
    bigha = telling.bigha() if in_bigha else None
    return ShownMemory(
        memory=memory,
        today=request.today,
        region=name_of(memory.region),
        district=name_of(memory.district),
        farm=list(map(worded, telling.everything([]))),
        fields=list(map(shown, memory.fields)),
        bigha=worded(bigha) if bigha else "",
        bigha_unknown=bool(bigha and bigha.kind == "question"),
        remarks=[worded(one) for one in remarks if one != bigha],
        options=options,
    )
