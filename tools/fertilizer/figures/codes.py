"""The codes that a farm file uses: years, crops, manure, methods, soils and groundwater classes."""

from functools import cache
from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict

from state.statements import Term
from tools.fertilizer.figures.rows import rows

Cover = Literal["grass", "crop", "bare"]
SpreadingClass = Literal["slurry", "solid_manure", "compost", "mineral"]


class _Row(BaseModel):
    model_config = ConfigDict(frozen=True)


class _Named(_Row):
    name_nl: str
    name_en: str = ""

    @property
    def term(self) -> Term:
        return Term(by_language={"nl": self.name_nl, "en": self.name_en or self.name_nl})


class Year(_Row):
    year: int
    table_year: int
    provisional: bool
    derogation: bool
    renure_norm_kg_n_ha: float
    renure_from: str = ""


class Crop(_Named):
    """Grass is three things: `grassland` in law, `group` for the balances, and `cover` for losses."""

    crop_code: int
    group: str
    cover: Cover
    grassland: bool
    norm_id: str = ""
    winter_crop: str
    catch_crop: bool
    reduced_after_grass: bool
    before_green_manure: str = ""
    harvests_per_year: Literal["once", "several", "none"]
    yield_dm_kg_ha: float
    harvest_index: float
    n_harvest_g_kg_dm: float
    n_residue_g_kg_dm: float
    n_fixation_kg_ha: float
    eom_crop_kg_ha: float
    eom_residue_kg_ha: float
    usual_start: str
    usual_harvest: str

    @property
    def is_maize(self) -> bool:
        return self.norm_id in ("maize", "sweet_corn")


class ManureCode(_Row):
    manure_code: int
    name: str
    kind: Literal["manure", "compost", "mineral", "other"]
    spreading_class: SpreadingClass
    working_group: str
    renure_2026: bool
    phosphate_share: float
    phosphate_share_organic_farm: float
    default_n_g_kg: float = 0
    default_p2o5_g_kg: float = 0


class Method(_Named):
    method: str
    nh3_share_grass: float
    nh3_share_crop: float
    nh3_share_bare: float

    def nh3_share(self, cover: Cover) -> float:
        return {"grass": self.nh3_share_grass, "crop": self.nh3_share_crop, "bare": self.nh3_share_bare}[cover]


class SoilType(_Named):
    soil_type: str
    target_family: Literal["sand", "clay"]
    leaching_family: Literal["sand", "loess", "clay", "peat"]
    density_formula: Literal["sand", "clay"]
    mineralisation_grass_kg_n_ha: float
    mineralisation_other_kg_n_ha: float


class GroundwaterClass(_Row):
    groundwater_class: str
    wetness: Literal["wet", "average", "dry"]
    sand_leaching_grass: float
    sand_leaching_other: float


Kind = TypeVar("Kind", bound=BaseModel)


def typed_rows(table: str, kind: type[Kind]) -> list[Kind]:
    return [kind.model_validate({column: cell for column, cell in row.items() if cell}) for row in rows(table)]


@cache
def years() -> dict[int, Year]:
    return {one.year: one for one in typed_rows("law/years", Year)}


@cache
def crops() -> dict[int, Crop]:
    return {one.crop_code: one for one in typed_rows("law/crops", Crop)}


@cache
def manure_codes() -> dict[int, ManureCode]:
    return {one.manure_code: one for one in typed_rows("law/manure_codes", ManureCode)}


@cache
def methods() -> dict[str, Method]:
    return {one.method: one for one in typed_rows("agronomy/methods", Method)}


@cache
def soil_types() -> dict[str, SoilType]:
    return {one.soil_type: one for one in typed_rows("agronomy/soil_types", SoilType)}


@cache
def groundwater_classes() -> dict[str, GroundwaterClass]:
    return {one.groundwater_class: one for one in typed_rows("agronomy/groundwater_classes", GroundwaterClass)}
