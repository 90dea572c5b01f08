"""A field, its soil and what grows on it."""

from datetime import date
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import model_validator

from state.untrusted import clean_name
from tools.fertilizer.farm.values import (
    Amount,
    CropCode,
    Day,
    Flag,
    GramsPerKg,
    GroundwaterName,
    Id,
    Nutrient,
    Part,
    Percent,
    Positive,
    SoilRegion,
    SoilTypeName,
)
from tools.fertilizer.figures.codes import Cover, Crop, crops
from tools.fertilizer.figures.rows import matching

# What an import had to fill in. Every result and plan names these.
Assumption = Literal[
    "grazing", "nv_area", "protected_area", "phosphate_class", "soil_profile", "deposition", "crop_dates"
]


class Soil(Part):
    soil_type: SoilTypeName
    groundwater_class: GroundwaterName
    organic_matter_pct: Annotated[Percent, pydantic.Field(gt=0)]
    n_total_mg_kg: Amount
    p_cacl2_mg_kg: Amount
    p_al_mg_100g: Amount
    bulk_density_kg_l: Annotated[Positive, pydantic.Field(le=3)] | None = None
    n_min_kg_ha: Amount | None = None
    pw: Amount | None = None
    k_number: Amount | None = None
    k_cacl2_mg_kg: Amount | None = None
    mg_cacl2_mg_kg: Amount | None = None
    ph_cacl2: Annotated[Amount, pydantic.Field(ge=2, le=11)] | None = None
    clay_pct: Percent | None = None
    b_water_mg_kg: Amount | None = None
    cu_hno3_mg_kg: Amount | None = None
    co_acetic_mg_kg: Amount | None = None
    sampled_on: Day | None = None
    depth_cm: Positive | None = None
    laboratory: str = ""


class Harvest(Part):
    date: Day
    yield_dm_kg_ha: Amount | None = None
    n_g_kg_dm: GramsPerKg | None = None


class Cultivation(Part):
    crop_code: CropCode
    start: Day
    end: Day | None = None
    variety: str = ""
    norm_variant: str = ""
    winter_crop_confirmed: Flag = False
    residues: Literal["left", "removed"] | None = None
    harvests: list[Harvest] = []

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if self.last_day < self.start:
            raise ValueError(f"it ends on {self.end}, before it starts on {self.start}")
        if self.norm_variant:
            variants = {row["variant"] for row in matching("law/n_norms", norm_id=self.crop.norm_id)}
            if self.norm_variant not in variants:
                known = ", ".join(sorted(variants)) or "none"
                raise ValueError(
                    f"unknown norm_variant {self.norm_variant!r} for crop {self.crop_code}. Known: {known}"
                )
        return self

    @property
    def crop(self) -> Crop:
        return crops()[self.crop_code]

    @property
    def last_day(self) -> date:
        return self.end or date.max

    def stands(self, day: date, until: date | None = None) -> bool:
        """On that day, or on any day from it to `until`."""
        return self.start <= (until or day) and self.last_day >= day

    def harvests_in(self, year: int) -> list[Harvest]:
        return [harvest for harvest in self.harvests if harvest.date.year == year]


class Field(Part):
    id: Id
    name: str = ""
    area_ha: Annotated[Positive, pydantic.Field(le=100_000)]
    soil_region: SoilRegion
    nv_area: Flag = False
    buffer_strip: Flag = False
    natura2000: Flag = False
    groundwater_protection: Flag = False
    derogation_free_zone: Flag = False
    early_crop_notified: Flag = False
    deposition_kg_n_ha: Amount
    soil: Soil
    cultivations: list[Cultivation]
    advice_kg_ha: dict[Nutrient, Annotated[Amount, pydantic.Field(le=100_000)]] = {}
    assumed: list[Assumption] = []
    # A GeoJSON geometry, in longitude and latitude.
    geometry: dict[str, Any] | None = None

    @property
    def label(self) -> str:
        """The id, and the name where it has one, fit to stand in a sentence."""
        own, name = (clean_name(text).replace("“", "'").replace("”", "'") for text in (self.id, self.name))
        # Quotes keep a reader from taking a file's words for Headland's own.
        return (own if len(own.split()) < 3 else f"“{own}”") + (f" “{name}”" if name and name != own else "")

    def grown(self, first_year: int, last_year: int | None = None) -> list[Cultivation]:
        """What stands on any day of those years, ordered by start, end and code."""
        first, last = date(first_year, 1, 1), date(last_year or first_year, 12, 31)
        standing = (one for one in self.cultivations if one.stands(first, last))
        return sorted(standing, key=lambda one: (one.start, one.last_day, one.crop_code))

    def standing(self, day: date) -> list[Crop]:
        return [one.crop for one in self.cultivations if one.stands(day)]

    def is_grassland(self, day: date) -> bool:
        return any(crop.grassland for crop in self.standing(day))

    def cover(self, day: date) -> Cover:
        covers = {crop.cover for crop in self.standing(day)}
        return "grass" if "grass" in covers else "crop" if "crop" in covers else "bare"
