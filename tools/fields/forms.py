"""A field memory's facts as a form or a command gives them: exact, and kept whole or not at all."""

from dataclasses import replace
from datetime import date
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, model_validator

from state import memory_changes as changes
from state.errors import InputRefused
from state.field_memory import BighaKind, FarmField, FieldMemory, IrrigationMethod, LandUnit
from state.settings import Settings
from state.statements import Record
from state.store import Store
from tools.fields.arguments import FlowUnit, Name, Soil, Told
from tools.fields.naming import Names
from tools.fields.remember import remember_farm
from tools.spec import CannotAnswer, Request, ToolOutput

# Wide enough for any farm, and narrow enough that no conversion overflows.
_LEAST_SIZE, _LARGEST_SIZE = 0.001, 1_000_000
Size = Annotated[float, Field(ge=_LEAST_SIZE, le=_LARGEST_SIZE)]
Reading = Annotated[float, Field(ge=0, le=_LARGEST_SIZE)]

# In a conversation these stand beside what was kept.
_NOT_KEPT = {
    *(f"fields.{key}" for key in ("nothing_told", "which_field", "plan_not_kept", "languages", "rain_needs_more")),
    *(f"fields.no_such_{what}" for what in ("day", "position", "flow", "moisture", "rain")),
}


class _Facts(Record):
    model_config = ConfigDict(str_max_length=200)

    def forgets(self, name: str) -> bool:
        return name in self.model_fields_set and getattr(self, name) in (None, "")


class FieldAreaPart(_Facts):
    value: Size
    unit: LandUnit


class FieldArea(FieldAreaPart):
    plus: list[FieldAreaPart] = Field(default=[], max_length=3, description="The 20 guntha of 1 acre 20 guntha.")


class PumpFlow(_Facts):
    value: Size
    unit: FlowUnit


class Position(_Facts):
    """Decimal degrees, negative in the south and the west."""

    latitude: float
    longitude: float


class Bigha(_Facts):
    kind: BighaKind | None = None
    per_acre: Size | None = Field(default=None, description="The farmer's own figure, which goes before the region's.")


class RainDay(_Facts):
    day: date
    rain_mm: Reading
    expected: bool = False


class ProbeReading(_Facts):
    """In percent by volume."""

    percent: Reading | None = None
    percent_at_capacity: Size | None = None
    taken_on: date | None = Field(default=None, description="Leave out for today.")


class FarmFacts(_Facts):
    """What is left out stays as it is. Null forgets it."""

    region: Name | None = None
    district: Name | None = None
    position: Position | None = None
    bigha: Bigha | None = None
    pump_litres: Size | None = Field(default=None, description="The sprayer's tank.")
    pump_flow: PumpFlow | None = Field(default=None, description="The irrigation pump's.")
    language: str = Field(default="", description="The tag of the language to be answered in, or `as_written`.")
    rains: list[RainDay] = Field(default=[], max_length=60, description="Each replaces what is kept of its day.")


class FieldFacts(_Facts):
    """What is left out stays as it is. Null forgets it."""

    name: Name = ""
    crop: Name | None = None
    area: FieldArea | None = None
    sown_on: date | None = None
    soil: Soil | None = None
    irrigation_method: IrrigationMethod | None = None
    irrigated_on: date | None = None
    unirrigated: bool = Field(default=False, description="True if it has had no irrigation since sowing.")
    moisture: ProbeReading | None = None
    standing_water_mm: float | None = Field(default=None, ge=0, le=600, description="On the field today.")
    new_season: bool = Field(default=False, description="True if the crop or date is a new sowing, and no correction.")

    @model_validator(mode="after")
    def _irrigated_or_not(self) -> Self:
        if self.irrigated_on and self.unirrigated:
            raise ValueError("a field with a last irrigation is not unirrigated")
        return self


def memory_request(store: Store, settings: Settings, user: str, language: str) -> Request:
    today, memory = settings.today(store.database.clock()), store.field_memory.get(user)
    # A command or a form names its field, and does not go on from the farmer's last message.
    memory.last_field = None
    return Request(
        "", language, [], store.files.content, today=today, field_memory=memory, reference=store.reference.get
    )


def set_facts(request: Request, farm: FarmFacts, field: FieldFacts | None = None) -> ToolOutput:
    """The field is found by its name or crop, as in a conversation."""
    told = _of_farm(farm) | (_of_field(field) if field else {})
    return _kept_whole(request, _forgotten_of_farm(farm, request.field_memory), told)


def add_field(request: Request, facts: FieldFacts) -> ToolOutput:
    if not (facts.name or facts.crop):
        raise InputRefused("A new field needs a name or a crop.")
    if not facts.name:
        return _kept_whole(request, [], _of_field(facts, another=True))
    _require_free(request, facts.name)
    return _kept_whole(request, [], _of_field(facts), facts.name)


def correct_field(request: Request, field: FarmField, facts: FieldFacts) -> ToolOutput:
    first, name = _forgotten_of_field(facts, field), facts.name or field.name
    if name != field.name:
        _require_free(request, name, but=field)
        first.append(changes.RenameField(field=field.name, new_name=name))
    return _kept_whole(request, first, _of_field(facts.model_copy(update={"name": ""})), name)


def _require_free(request: Request, name: str, but: FarmField | None = None) -> None:
    memory = request.field_memory
    alike = [one for one in Names(request.reference).named(memory, name) if one != but]
    if alike or memory.field(name):
        raise InputRefused(f"There is a field named {name} already.")


def _kept_whole(
    request: Request, first: list[changes.MemoryChange], told: dict[str, Any], field_name: str | None = None
) -> ToolOutput:
    memory = changes.changed(request.field_memory, first)
    chosen = None if field_name is None else memory.field(field_name) or FarmField(name=field_name)
    output = remember_farm(Told.model_validate(told), replace(request, field_memory=memory), chosen)
    said = [one for one in output.statements if not (first and one.key == "fields.nothing_told")]
    if refusals := [one for one in said if one.key in _NOT_KEPT]:
        raise CannotAnswer(*refusals)
    return ToolOutput(statements=said, memory_changes=[*first, *output.memory_changes])


def _of_farm(farm: FarmFacts) -> dict[str, Any]:
    told = farm.model_dump(include={"region", "district", "pump_litres", "pump_flow", "language"}, exclude_none=True)
    told |= dict(farm.position) if farm.position else {}
    told |= {"bigha_kind": farm.bigha.kind, "bighas_per_acre": farm.bigha.per_acre} if farm.bigha else {}
    return told | {"rains": [{"mm": one.rain_mm, "day": _day(one.day), "expected": one.expected} for one in farm.rains]}


def _of_field(field: FieldFacts, *, another: bool = False) -> dict[str, Any]:
    told = field.model_dump(include={"name", "crop", "area", "soil", "irrigation_method", "unirrigated"})
    told |= {"sown": _day(field.sown_on), "irrigated": _day(field.irrigated_on)}
    if field.standing_water_mm is not None:
        told["standing_water"] = {"mm": field.standing_water_mm}
    if probe := field.moisture:
        told["moisture"] = probe.model_dump(exclude={"taken_on"}) | {"taken": _day(probe.taken_on)}
    told = {name: value for name, value in told.items() if value}
    return {"fields": [told | {"another": another}] if told else [], "correction": not field.new_season}


def _day(day: date | None) -> dict[str, Any] | None:
    return {"day": day.day, "month": str(day.month), "year": day.year} if day else None


def _forgotten_of_farm(farm: FarmFacts, memory: FieldMemory) -> list[changes.MemoryChange]:
    place = {name: "" if farm.forgets(name) else getattr(memory, name) for name in ("region", "district")}
    no_bigha = changes.SetBigha(bigha_kind=None, bighas_per_acre=None)
    forgetting: list[tuple[bool, changes.MemoryChange]] = [
        (farm.forgets("region") or farm.forgets("district"), changes.SetPlace(**place)),
        (farm.forgets("position"), changes.SetPosition(latitude=None, longitude=None)),
        # A bigha's size belongs to its region.
        (farm.forgets("region") or farm.forgets("bigha") or farm.bigha == Bigha(), no_bigha),
        (farm.forgets("pump_litres"), changes.SetPump(pump_l=None)),
        (farm.forgets("pump_flow"), changes.SetPumpFlow(pump_l_per_s=None)),
    ]
    return [change for asked, change in forgetting if asked]


def _forgotten_of_field(facts: FieldFacts, field: FarmField) -> list[changes.MemoryChange]:
    name = field.name
    taken_back = field.unirrigated and "unirrigated" in facts.model_fields_set and not facts.unirrigated
    forgetting: list[tuple[bool, changes.MemoryChange]] = [
        (facts.forgets("crop"), changes.SetCrop(field=name, crop="")),
        (facts.forgets("area"), changes.SetArea(field=name, area_as_said=None, area_ha=None)),
        (facts.forgets("sown_on"), changes.SetSowing(field=name, sown_on=None)),
        (facts.forgets("soil"), changes.SetSoil(field=name, soil="")),
        (facts.forgets("irrigation_method"), changes.SetMethod(field=name, irrigation_method=None)),
        (facts.forgets("irrigated_on") or taken_back, changes.SetIrrigated(field=name, irrigated_on=None)),
        (facts.forgets("moisture"), changes.SetMoisture(field=name, moisture=None)),
        (facts.forgets("standing_water_mm"), changes.SetStandingWater(field=name, standing_water=None)),
    ]
    return [change for asked, change in forgetting if asked]
