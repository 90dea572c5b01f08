"""A field's four norms, in kg/ha."""

import math

from state.errors import InputRefused
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.values import SAND_AND_LOESS
from tools.fertilizer.figures.rows import Row, matching
from tools.fertilizer.quantities import half_up
from tools.fertilizer.verifier.main_crop import main_crop
from tools.fertilizer.verifier.nitrogen_norm import Earnings
from tools.fertilizer.verifier.reductions import catch_crop_reduction_kg_ha, sward_reduction_kg_ha
from tools.fertilizer.verifier.verdict import NORMS, Norm


def field_norms(farm: Farm, field: Field) -> tuple[dict[Norm, float], set[str]]:
    """The norms, and the codes of the doubts about them."""
    crop = main_crop(field, farm.year).crop
    if field.buffer_strip or crop.norm_id == "landscape":
        return dict.fromkeys(NORMS, 0), set()
    if not crop.norm_id:
        raise InputRefused(
            f"Field {field.label}: its main crop {crop.crop_code} ({crop.name_nl}) has no nitrogen norm. "
            "Give a more specific crop code."
        )
    doubts: set[str] = set()
    if field.soil_region in SAND_AND_LOESS and field.groundwater_protection and not field.nv_area:
        doubts.add("groundwater_area")
    reduction = sward_reduction_kg_ha(farm, field, doubts) + catch_crop_reduction_kg_ha(farm, field, doubts)
    manure = matching(
        "law/manure_norms",
        year=farm.rules.table_year,
        derogation=farm.has_derogation,
        protected_area=field.natura2000 or field.groundwater_protection or field.derogation_free_zone,
        nv_area=field.nv_area,
    )
    norms: dict[Norm, float] = {
        "manure_n": float(manure[0]["norm_kg_n_ha"]),
        "workable_n": max(0, Earnings(farm, field, doubts).total_kg_ha() - reduction),
        "phosphate": float(phosphate_row(field, farm.year)["norm_kg_p2o5_ha"]),
        "renure_n": farm.rules.renure_norm_kg_n_ha,
    }
    return norms, doubts


def phosphate_row(field: Field, year: int) -> Row:
    measured = {"p_cacl2": half_up(field.soil.p_cacl2_mg_kg, 1), "p_al": half_up(field.soil.p_al_mg_100g)}
    land = "grassland" if main_crop(field, year).crop.grassland else "arable"
    return next(
        row
        for row in matching("law/phosphate_norms", land=land)
        if all(
            float(row[f"{key}_min"]) <= value <= float(row[f"{key}_max"] or math.inf) for key, value in measured.items()
        )
    )
