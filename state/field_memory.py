"""What one farmer has said of their farm, kept across conversations."""

from datetime import date
from typing import Any, Literal

from pydantic import Field

from state.statements import Record

LandUnit = Literal["acre", "hectare", "bigha", "guntha", "cent", "kanal", "nali", "are", "biswa", "marla"]
AmountUnit = Literal["g", "kg", "quintal", "tonne", "bag", "ml", "litre"]
Per = Literal[LandUnit, "field", "pump", "litre"]
BighaKind = Literal["east", "west", "pucca", "kachcha"]
IrrigationMethod = Literal["flood", "furrow", "sprinkler", "drip"]


class AreaPart(Record):
    value: float = Field(gt=0)
    unit: LandUnit


class AmountPart(Record):
    value: float = Field(gt=0)
    unit: AmountUnit


class Area(Record):
    """An area in the user's own unit."""

    value: float = Field(default=1, gt=0, description="Leave out for “an acre”.")
    unit: LandUnit
    plus: list[AreaPart] = Field(default=[], description="The 20 guntha of “1 acre 20 guntha”. Never add them up.")

    def parts(self) -> list[AreaPart]:
        return [AreaPart(value=self.value, unit=self.unit), *self.plus]


class Amount(Record):
    """An amount of product in the user's own units."""

    value: float = Field(default=1, gt=0, description="Leave out for “a bag”.")
    unit: AmountUnit
    per: Per | None = Field(
        default=None, description="`field`: on the whole field. `litre`: of water. Leave out if the user does not say."
    )
    per_value: float = Field(default=1, gt=0, description="2 for “on 2 acres”.")
    plus: list[AmountPart] = Field(default=[], description="The 200 ml of “1 litre 200 ml”. Never add them up.")
    per_plus: list[AreaPart] = Field(default=[], description="The 4 kanal of “on 2 acres 4 kanal”.")

    def parts(self) -> list[AmountPart]:
        return [AmountPart(value=self.value, unit=self.unit), *self.plus]


class Application(Record):
    """A pesticide or fertiliser that was applied. Crops, pests and regions are glossary ids throughout."""

    id: str
    # As the farmer said it, with its formulation if they gave one.
    product: str
    crop: str = ""
    # None if the farmer gave no amount, or none that converts to one per hectare.
    amount_per_ha: float | None = Field(default=None, gt=0)
    unit: Literal["g", "ml"] | None = None
    applied_on: date | None = None
    told_on: date
    # Kept so that it can be converted once the field's area, or the size of a bigha, is known.
    amount_as_said: Amount | None = None


class Rain(Record):
    """Rain by the farmer's own word. What they only expect holds on the day that they tell it."""

    day: date
    rain_mm: float = Field(ge=0)
    expected: bool = False
    told_on: date


class Moisture(Record):
    """A probe's reading, by volume, as the farmer read it out."""

    taken_on: date
    percent: float = Field(ge=0, le=100)
    percent_at_capacity: float | None = Field(default=None, gt=0, le=100)


class StandingWater(Record):
    """Water that the farmer saw on the field."""

    seen_on: date
    # None if they did not say how deep.
    depth_mm: float | None = Field(default=None, ge=0)


class FarmField(Record):
    # A field that the farmer gave no name goes by its crop, and has none if that is unknown too.
    name: str
    # A crop or a district that the glossary lacks stands as the farmer said it.
    crop: str = ""
    sown_on: date | None = None
    area_ha: float | None = Field(default=None, gt=0)
    applications: list[Application] = []
    area_as_said: Area | None = None
    # A texture of tools/irrigation/figures/soils.csv.
    soil: str = ""
    irrigation_method: IrrigationMethod | None = None
    irrigated_on: date | None = None
    # True if the farmer said that it has had no irrigation since sowing. With neither, they have not said.
    unirrigated: bool = False
    moisture: Moisture | None = None
    standing_water: StandingWater | None = None


class FieldMemory(Record):
    language: str = ""
    region: str = ""
    district: str = ""
    pump_l: float | None = Field(default=None, gt=0)
    # The irrigation pump's flow. `pump_l` is the sprayer's tank.
    pump_l_per_s: float | None = Field(default=None, gt=0)
    latitude: float | None = Field(default=None, ge=-90, le=90)
    longitude: float | None = Field(default=None, ge=-180, le=180)
    fields: list[FarmField] = []
    rains: list[Rain] = []
    # True if the farmer asked for `language`. If not, it is the one that they last wrote in.
    language_wished: bool = False
    bigha_kind: BighaKind | None = None
    # The farmer's own figure, which goes before the region's.
    bighas_per_acre: float | None = Field(default=None, gt=0)
    # What a correction such as "no, it was 3 acres" is about.
    last_field: str | None = None
    last_application: str | None = None

    def field(self, name: str) -> FarmField | None:
        return next((one for one in self.fields if one.name == name), None)

    def outline(self) -> dict[str, Any]:
        """What the farmer has told, for the roles. Empty if that is nothing."""
        left_out: dict[str, Any] = {"fields": {"__all__": {"applications": {"__all__": {"id", "told_on"}}}}}
        left_out |= {"last_application": True, "language": not self.language_wished}
        return self.model_dump(mode="json", exclude_defaults=True, exclude=left_out)
