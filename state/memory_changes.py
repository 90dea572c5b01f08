"""Changes to a field memory. Each touches one fact, so those of two conversations at once do not undo each other.

No two have the same required keys, which is how their JSON is told apart.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal

from state.field_memory import (
    Application,
    Area,
    BighaKind,
    FarmField,
    FieldMemory,
    IrrigationMethod,
    Moisture,
    Rain,
    StandingWater,
)
from state.statements import Record

RAIN_KEPT = timedelta(days=60)


class NoteLanguage(Record):
    written_in: str

    def apply(self, memory: FieldMemory) -> None:
        if not memory.language_wished:
            memory.language = self.written_in


class SetLanguage(Record):
    language: str
    wished: bool

    def apply(self, memory: FieldMemory) -> None:
        memory.language, memory.language_wished = self.language, self.wished


class SetPlace(Record):
    region: str
    district: str

    def apply(self, memory: FieldMemory) -> None:
        memory.region, memory.district = self.region, self.district


class SetBigha(Record):
    bigha_kind: BighaKind | None
    bighas_per_acre: float | None

    def apply(self, memory: FieldMemory) -> None:
        memory.bigha_kind, memory.bighas_per_acre = self.bigha_kind, self.bighas_per_acre


class SetPump(Record):
    pump_l: float | None

    def apply(self, memory: FieldMemory) -> None:
        memory.pump_l = self.pump_l


class SetPumpFlow(Record):
    pump_l_per_s: float | None

    def apply(self, memory: FieldMemory) -> None:
        memory.pump_l_per_s = self.pump_l_per_s


class SetPosition(Record):
    latitude: float | None
    longitude: float | None

    def apply(self, memory: FieldMemory) -> None:
        memory.latitude, memory.longitude = self.latitude, self.longitude


class PutRain(Record):
    """Takes the place of what was told of the same day, and drops what no longer counts."""

    rain: Rain

    def apply(self, memory: FieldMemory) -> None:
        today = self.rain.told_on
        kept = [one for one in memory.rains if (one.told_on == today if one.expected else today - one.day <= RAIN_KEPT)]
        others = [one for one in kept if one.day != self.rain.day]
        memory.rains = sorted([*others, self.rain.model_copy()], key=lambda one: one.day)


class NoteSubject(Record):
    """The field that a correction would now be about."""

    subject: str

    def apply(self, memory: FieldMemory) -> None:
        memory.last_field, memory.last_application = self.subject, None


class _OfField(Record):
    field: str

    def opened(self, memory: FieldMemory) -> FarmField:
        memory.last_field, memory.last_application = self.field, None
        if not (found := memory.field(self.field)):
            memory.fields.append(found := FarmField(name=self.field))
        return found


class RenameField(_OfField):
    new_name: str

    def apply(self, memory: FieldMemory) -> None:
        if (found := memory.field(self.field)) and not memory.field(self.new_name):
            found.name = memory.last_field = self.new_name


class SetCrop(_OfField):
    crop: str

    def apply(self, memory: FieldMemory) -> None:
        self.opened(memory).crop = self.crop


class SetSowing(_OfField):
    sown_on: date | None

    def apply(self, memory: FieldMemory) -> None:
        self.opened(memory).sown_on = self.sown_on


class SetArea(_OfField):
    area_as_said: Area | None
    area_ha: float | None

    def apply(self, memory: FieldMemory) -> None:
        found = self.opened(memory)
        found.area_as_said, found.area_ha = self.area_as_said, self.area_ha


class SetSoil(_OfField):
    soil: str

    def apply(self, memory: FieldMemory) -> None:
        self.opened(memory).soil = self.soil


class SetMethod(_OfField):
    irrigation_method: IrrigationMethod | None

    def apply(self, memory: FieldMemory) -> None:
        self.opened(memory).irrigation_method = self.irrigation_method


class SetIrrigated(_OfField):
    irrigated_on: date | None
    unirrigated: bool = False

    def apply(self, memory: FieldMemory) -> None:
        found = self.opened(memory)
        found.irrigated_on, found.unirrigated = self.irrigated_on, self.unirrigated


class SetMoisture(_OfField):
    moisture: Moisture | None

    def apply(self, memory: FieldMemory) -> None:
        self.opened(memory).moisture = self.moisture


class SetStandingWater(_OfField):
    standing_water: StandingWater | None

    def apply(self, memory: FieldMemory) -> None:
        self.opened(memory).standing_water = self.standing_water


class PutApplication(_OfField):
    """Takes the place of the one with the same id, on whichever field that is."""

    application: Application

    def apply(self, memory: FieldMemory) -> None:
        kept = self.opened(memory).applications
        index = next((index for index, one in enumerate(kept) if one.id == self.application.id), len(kept))
        kept[index : index + 1] = [self.application.model_copy()]
        _take_out(memory, self.application.id, but_field=self.field)
        memory.last_application = self.application.id


class ForgetApplication(Record):
    application_id: str

    def apply(self, memory: FieldMemory) -> None:
        _take_out(memory, self.application_id)


class ForgetField(_OfField):
    def apply(self, memory: FieldMemory) -> None:
        memory.fields = [one for one in memory.fields if one.name != self.field]


class ForgetAll(Record):
    forget: Literal["all"]

    def apply(self, memory: FieldMemory) -> None:
        for name, nothing in FieldMemory():
            setattr(memory, name, nothing)


Erasure = ForgetApplication | ForgetField | ForgetAll
_OfFarm = NoteLanguage | SetLanguage | SetPlace | SetBigha | SetPump | SetPumpFlow | SetPosition
_OfWater = SetSoil | SetMethod | SetIrrigated | SetMoisture | SetStandingWater | PutRain | NoteSubject
MemoryChange = _OfFarm | RenameField | SetCrop | SetSowing | SetArea | _OfWater | PutApplication | Erasure


def changed(memory: FieldMemory, changes: Iterable[MemoryChange]) -> FieldMemory:
    memory = memory.model_copy(deep=True)
    for change in changes:
        change.apply(memory)
    memory.fields = [one for one in memory.fields if one != FarmField(name="")]
    if memory.last_field is not None and not memory.field(memory.last_field):
        memory.last_field = None
    if all(one.id != memory.last_application for field in memory.fields for one in field.applications):
        memory.last_application = None
    return memory


def _take_out(memory: FieldMemory, application_id: str, but_field: str | None = None) -> None:
    for field in memory.fields:
        if field.name != but_field:
            field.applications = [one for one in field.applications if one.id != application_id]
