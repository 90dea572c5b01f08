"""The rows of the tables, built-in or the operator's. Crops, pests and regions are names from the glossary."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from state.statements import Record
from tools.labels.formulations import formulation_of

ALL_CROPS = "all crops"
# Grams and millilitres count alike, as they do in the register.
BASE_UNITS = {"g": 1.0, "ml": 1.0, "kg": 1000.0, "l": 1000.0}


def _split(cell: object) -> object:
    return [part.strip() for part in cell.split(";") if part.strip()] if isinstance(cell, str) else cell


def _formulation(cell: str) -> str:
    read = formulation_of(cell)
    if cell and not (read and all(0 < one <= 100 for one in read.strengths_pct)):
        raise ValueError("is no formulation. Write its strength and code, such as 18.5% SC")
    return str(read)


Names = Annotated[list[str], BeforeValidator(_split)]
FormulationText = Annotated[str, AfterValidator(_formulation)]
Formulations = Annotated[list[FormulationText], BeforeValidator(_split)]
Amount = Annotated[float, Field(gt=0)]
Unit = Literal["g", "ml", "kg", "l"]


class Row(Record):
    source: str = ""
    status: str = ""
    note: str = ""


class LabelRow(Row):
    crop: str
    pests: Names = Field(min_length=1)
    ingredient: str
    formulation: FormulationText
    dose_min_per_ha: Amount | None = None
    dose_max_per_ha: Amount
    unit: Unit
    water_min_l_per_ha: Amount | None = None
    water_max_l_per_ha: Amount | None = None
    waiting_days: int | None = Field(default=None, ge=0)
    edition: date | None = None
    page: int | None = Field(default=None, gt=0)

    @model_validator(mode="after")
    def _ranges_rise(self) -> Self:
        if (self.dose_min_per_ha or 0) > self.dose_max_per_ha:
            raise ValueError("dose_min_per_ha is above dose_max_per_ha")
        if self.water_max_l_per_ha and (self.water_min_l_per_ha or 0) > self.water_max_l_per_ha:
            raise ValueError("water_min_l_per_ha is above water_max_l_per_ha")
        return self


class BanRow(Row):
    ingredient: str
    standing: Literal["banned", "withdrawn", "refused", "restricted"]
    not_allowed_on: Names = []
    only_on: Names = []
    only_formulations: Formulations = []
    barred_formulations: Formulations = []
    only_for: Literal["", "seed_dressing", "supervised"] = ""
    order: str = ""

    @model_validator(mode="after")
    def _limits_go_with_restricted(self) -> Self:
        limits = (self.not_allowed_on, self.only_on, self.only_formulations, self.barred_formulations, self.only_for)
        if self.standing == "restricted" and not any(limits):
            raise ValueError("standing is restricted, so say how, for instance under not_allowed_on")
        if self.standing != "restricted" and any(limits):
            raise ValueError(f"standing is {self.standing}, which bars every use. For a limit, write restricted")
        return self


class BrandRow(Row):
    brand: str
    ingredient: str
    formulation: FormulationText = ""
    also_written: Names = []
    ordinary_word: bool = False


class PriceRow(Row):
    product: str
    formulation: FormulationText = ""
    price: Amount
    currency: str = Field(default="INR", pattern=r"^[A-Z]{3}$")
    pack_size: Amount = 1
    unit: Unit


class CapRow(Row):
    region: str = ""
    crop: str = ""
    ingredient: str
    max_per_ha: float | None = Field(default=None, ge=0)
    unit: Unit | None = None
    measured_as: Literal["product", "active"] = "product"
    max_applications: int | None = Field(default=None, ge=0)

    @model_validator(mode="after")
    def _caps_something(self) -> Self:
        if self.max_per_ha is None and self.max_applications is None:
            raise ValueError("give max_per_ha, max_applications or both")
        if self.max_per_ha is not None and not self.unit:
            raise ValueError("max_per_ha needs a unit: g, kg, ml or l")
        return self


class OfferRow(Row):
    """`price` is in rupees, for `pack_size` of `unit`. Once loaded, crop and stage are the water balance's keys."""

    product: str
    formulation: FormulationText = ""
    crop: str
    pest: str = ""
    from_day: int | None = Field(default=None, ge=0)
    to_day: int | None = Field(default=None, ge=0)
    stage: str = ""
    dose_per_ha: Amount
    unit: Unit
    price: Amount
    pack_size: Amount | None = None
    districts: Names = []

    @model_validator(mode="after")
    def _says_when_and_for_how_much(self) -> Self:
        days = [day for day in (self.from_day, self.to_day) if day is not None]
        if len(days) != (0 if self.stage else 2):
            raise ValueError("give either from_day and to_day, or a stage")
        if days != sorted(days):
            raise ValueError("from_day is after to_day")
        if self.pack_size is None and BASE_UNITS[self.unit] == 1:
            raise ValueError(f"give pack_size: how many {self.unit} the price is for")
        return self

    @property
    def shown(self) -> str:
        return self.product if "%" in self.product else f"{self.product} {self.formulation}".strip()

    @property
    def cost_per_ha(self) -> float:
        return self.dose_per_ha * self.price / (self.pack_size or 1)

    def is_due(self, days_after_sowing: int, stage: str) -> bool:
        return stage == self.stage if self.stage else (self.from_day or 0) <= days_after_sowing <= (self.to_day or 0)


class IngredientRow(Row):
    ingredient: str
    kind: Literal["pesticide", "biological"]
    also_written: Names = []


class FertiliserRow(Row):
    product: str
    n_pct: float
    p2o5_pct: float
    k2o_pct: float
    also_written: Names = []


class RecommendationRow(Row):
    crop: str
    situation: str
    state: str
    n_kg_ha: float
    p2o5_kg_ha: float
    k2o_kg_ha: float
