"""A field's nitrogen balance, in kg N/ha."""

import math
from collections.abc import Sequence
from datetime import date
from statistics import fmean

from tools.fertilizer.farm.field import Cultivation, Field, Harvest
from tools.fertilizer.farm.product import Product
from tools.fertilizer.figures.codes import Cover, Crop, groundwater_classes, methods, soil_types
from tools.fertilizer.verifier.fillings import Spread
from tools.fertilizer.verifier.verdict import NitrogenBalance

# The share of the surplus that leaches as nitrate under grass, and under other crops.
_LEACHING = {"peat": (0.06, 0.17), "clay": (0.11, 0.33), "loess": (0.14, 0.74)}
_TARGETS_KG_HA = {
    ("grass", "sand", "dry"): 80,
    ("other", "sand", "dry"): 50,
    ("other", "sand", "average"): 70,
    ("other", "clay", "dry"): 115,
}
_USUAL_TARGET_KG_HA = 125


def mineral_ammonia_factor(product: Product) -> float:
    if product.nh3_factor is not None:
        return product.nh3_factor
    ammonium, nitrate = product.nh4_n_g_kg, product.no3_n_g_kg
    urea = 1000 * product.n_total - ammonium - nitrate
    return _as_share((7.021e-5 * urea**2 - 4.308e-5 * nitrate * product.so3_g_kg + 2.498e-4 * ammonium**2) / 100)


def ammonia_per_kg(product: Product, method: str, cover: Cover) -> float:
    """Kg of nitrogen lost from a kg of product."""
    if product.code.kind == "mineral":
        return product.n_total * mineral_ammonia_factor(product)
    return product.nh4_n_g_kg / 1000 * methods()[method].nh3_share(cover)


def spreading_ammonia_kg_ha(field: Field, spreads: Sequence[Spread]) -> float:
    return math.fsum(one.kg_ha * ammonia_per_kg(one.product, one.method, field.cover(one.day)) for one in spreads)


def nitrogen_balance(field: Field, year: int, spreads: Sequence[Spread]) -> NitrogenBalance:
    grown, soil = field.grown(year), soil_types()[field.soil.soil_type]
    groundwater = groundwater_classes()[field.soil.groundwater_class]
    grass = [one for one in grown if one.crop.group == "grass"]
    summer_grass = any(one.stands(date(year, 5, 15), date(year, 7, 15)) for one in grass)
    supply = (
        math.fsum(one.kg_ha * one.product.n_total for one in spreads)
        + field.deposition_kg_n_ha
        + sum(one.crop.n_fixation_kg_ha for one in grown)
        + (soil.mineralisation_grass_kg_n_ha if summer_grass else soil.mineralisation_other_kg_n_ha)
    )
    removal = math.fsum(_harvested_kg_ha(one.crop, harvest) for one in grown for harvest in one.harvests_in(year))
    removal += sum(_residue_kg_ha(one, year) for one in grown if one.residues == "removed")
    ammonia = spreading_ammonia_kg_ha(field, spreads) + sum(
        _residue_kg_ha(one, year) * _as_share((0.41 * one.crop.n_residue_g_kg_dm - 5.42) / 100)
        for one in grown
        if one.residues == "left"
    )
    surplus = supply - removal - ammonia
    on_sand = (groundwater.sand_leaching_grass, groundwater.sand_leaching_other)
    under_grass, under_other = _LEACHING.get(soil.leaching_family, on_sand)
    land = ("grass" if grass else "other", soil.target_family, groundwater.wetness)
    return NitrogenBalance(
        supply=supply,
        removal=removal,
        ammonia=ammonia,
        surplus=surplus,
        nitrate=max(0, surplus) * (under_grass if any(one.crop.cover == "grass" for one in grown) else under_other),
        target=_TARGETS_KG_HA.get(land, _USUAL_TARGET_KG_HA),
    )


def _as_share(value: float) -> float:
    return min(max(value, 0), 1)


def _yield_kg_ha(crop: Crop, harvest: Harvest) -> float:
    return crop.yield_dm_kg_ha if harvest.yield_dm_kg_ha is None else harvest.yield_dm_kg_ha


def _harvested_kg_ha(crop: Crop, harvest: Harvest) -> float:
    n_g_kg = crop.n_harvest_g_kg_dm if harvest.n_g_kg_dm is None else harvest.n_g_kg_dm
    return _yield_kg_ha(crop, harvest) * n_g_kg / 1000


def _residue_kg_ha(one: Cultivation, year: int) -> float:
    crop = one.crop
    if not crop.harvest_index:
        return 0
    yields = [_yield_kg_ha(crop, harvest) for harvest in one.harvests_in(year)] or [crop.yield_dm_kg_ha]
    return fmean(yields) * (1 - crop.harvest_index) / crop.harvest_index * crop.n_residue_g_kg_dm / 1000
