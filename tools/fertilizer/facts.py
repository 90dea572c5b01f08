"""What a user states about their farm in words. It is laid over what the files hold."""

from pydantic import Field

from state.statements import Record
from tools.fertilizer.farm.values import Nutrient, SoilRegion
from tools.fertilizer.wishes import MonthDay, Unit, Where


class StatedAdvice(Record):
    nutrient: Nutrient
    kg_ha: float = Field(ge=0, le=100_000)


class FieldFacts(Where):
    """Facts about some fields. One unknown field with an area and a crop is a new field."""

    area_ha: float | None = Field(default=None, gt=0)
    main_crop: str = Field(default="", description="The crop that these fields will grow, by name or BRP code.")
    soil_region: SoilRegion | None = Field(default=None, description="sand_south is Noord-Brabant and Limburg.")
    nv_area: bool | None = Field(default=None, description="In a nutrient-polluted area (NV-gebied).")
    buffer_strip: bool | None = None
    derogation_free_zone: bool | None = Field(default=None, description="Natura 2000, groundwater protection or so.")
    p_cacl2_mg_kg: float | None = Field(default=None, ge=0, description="P-CaCl2, or P-PAE.")
    p_al_mg_100g: float | None = Field(default=None, ge=0)
    advice: list[StatedAdvice] = Field(default=[], description="A laboratory's or the advisor's own advice.")


class ProductFacts(Record):
    """Naming a catalogue product makes it available to the farm."""

    product: str = Field(description="By id or name.")
    stock: float | None = Field(default=None, ge=0, description="How much is left to use.")
    stock_unit: Unit | None = None
    price_eur: float | None = Field(default=None, description="Negative if the grower is paid to take it.")
    price_per: Unit | None = None
    price_per_amount: float | None = Field(default=None, gt=0, description='100 for "per 100 kg"; else leave it out.')
    own_manure: bool | None = Field(default=None, description="True for manure of the farm's own animals.")


class StatedPass(Where):
    """One application on each of some fields."""

    product: str = Field(description="By id or name.")
    amount: float = Field(ge=0, le=1e9, description='Of the product: "200 kg KAS" is 200.')
    unit: Unit
    per_hectare: bool = Field(default=True, description="False for a total that is spread evenly over the fields.")
    nutrient: Nutrient | None = Field(default=None, description='Only for an amount of nutrient: "60 kg N as KAS".')
    date: MonthDay = Field(default="", description="MM-DD.")
    method: str = Field(default="", description="By id or name.")


class FarmFacts(Record):
    """Only what this message states."""

    name: str = ""
    year: int | None = Field(default=None, description="The year to plan for.")
    grazing: bool | None = None
    derogation: bool | None = None
    organic: bool | None = Field(default=None, description="The farm is certified organic.")
    pasture_manure_n_kg: float | None = Field(default=None, ge=0, description="Dropped by grazing animals, in all.")
    pasture_manure_p2o5_kg: float | None = Field(default=None, ge=0)
    fields: list[FieldFacts] = []
    products: list[ProductFacts] = []
    applied: list[StatedPass] = Field(default=[], description="What has already been spread. Never what is planned.")
    not_applied: list[Where] = Field(default=[], description="Fields whose recorded applications were a mistake.")
