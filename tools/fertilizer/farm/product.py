"""A fertilizer or manure, and one application of it."""

from typing import Annotated, Literal, Self

import pydantic
from pydantic import model_validator

from tools.fertilizer.farm.values import (
    TRACE_ELEMENTS,
    Amount,
    Day,
    Flag,
    GramsPerKg,
    Id,
    ManureCodeNumber,
    MethodName,
    MilligramsPerKg,
    Number,
    Nutrient,
    Part,
    Positive,
    Share,
)
from tools.fertilizer.figures.codes import ManureCode, manure_codes

RateUnit = Literal["kg/ha", "t/ha", "m3/ha", "l/ha"]


class Product(Part):
    id: Id
    name: str = ""
    manure_code: ManureCodeNumber
    methods: list[MethodName]
    n_g_kg: GramsPerKg | None = None
    nh4_n_g_kg: GramsPerKg = 0
    no3_n_g_kg: GramsPerKg = 0
    p2o5_g_kg: GramsPerKg | None = None
    k2o_g_kg: GramsPerKg = 0
    cao_g_kg: GramsPerKg = 0
    mgo_g_kg: GramsPerKg = 0
    # Counted as the oxide, pure sulphur holds more than its own weight; so does the value of burnt magnesia.
    so3_g_kg: Annotated[Amount, pydantic.Field(le=2500)] = 0
    neutralising_g_cao_kg: Annotated[Amount, pydantic.Field(le=1400)] = 0
    cl_g_kg: GramsPerKg = 0
    eom_g_kg: GramsPerKg = 0
    cu_mg_kg: MilligramsPerKg = 0
    zn_mg_kg: MilligramsPerKg = 0
    b_mg_kg: MilligramsPerKg = 0
    mn_mg_kg: MilligramsPerKg = 0
    mo_mg_kg: MilligramsPerKg = 0
    co_mg_kg: MilligramsPerKg = 0
    n_availability: Share = 1
    nh3_factor: Share | None = None
    own_manure: Flag = False
    straw_rich: Flag = False
    diluted: Flag = False
    unit: RateUnit | None = None
    density_kg_l: Annotated[Positive, pydantic.Field(ge=0.1, le=3)] | None = None
    min_rate_kg_ha: Amount | None = None
    max_rate_kg_ha: Positive | None = None
    rate_step_kg_ha: Annotated[Positive, pydantic.Field(ge=0.001)] | None = None
    price_eur_t: Number | None = None
    stock_kg: Amount | None = None
    # True where the contents are a table's averages, not this batch's analysis.
    standard_contents: Flag = False

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.max_rate_kg_ha is not None and (self.min_rate_kg_ha or 0) > self.max_rate_kg_ha:
            raise ValueError("min_rate_kg_ha is above max_rate_kg_ha")
        if not self.n_total and (self.nh4_n_g_kg or self.no3_n_g_kg):
            raise ValueError("it holds ammonium or nitrate, so n_g_kg must give its total nitrogen")
        return self

    @property
    def code(self) -> ManureCode:
        return manure_codes()[self.manure_code]

    @property
    def n_total(self) -> float:
        """Kg of nitrogen in a kg."""
        return (self.code.default_n_g_kg if self.n_g_kg is None else self.n_g_kg) / 1000

    def dose(self, nutrient: Nutrient) -> float:
        """Kg in a kg of product. For nitrogen, the part that the crop can use."""
        if nutrient == "n":
            return self.n_total * self.n_availability
        if nutrient == "p2o5":
            return (self.code.default_p2o5_g_kg if self.p2o5_g_kg is None else self.p2o5_g_kg) / 1000
        if nutrient in TRACE_ELEMENTS:
            return float(getattr(self, f"{nutrient}_mg_kg")) / 1e6
        return float(getattr(self, f"{nutrient}_g_kg")) / 1000

    def towards_advice(self, nutrient: Nutrient) -> float:
        """As `dose`, but lime advice is neutralising value: gypsum holds calcium and does not raise the pH."""
        return self.neutralising_g_cao_kg / 1000 if nutrient == "cao" else self.dose(nutrient)


class Application(Part):
    field: Id
    product: Id
    amount_kg_ha: Amount
    date: Day
    method: MethodName
