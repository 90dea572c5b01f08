"""What one farmer has said of their farm, kept across conversations."""

from datetime import date
from typing import Literal

from pydantic import Field

from state.statements import Record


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


class FarmField(Record):
    name: str
    crop: str = ""
    sown_on: date | None = None
    area_ha: float | None = Field(default=None, gt=0)
    applications: list[Application] = []


class FieldMemory(Record):
    language: str = ""
    region: str = ""
    district: str = ""
    pump_l: float | None = Field(default=None, gt=0)
    fields: list[FarmField] = []
