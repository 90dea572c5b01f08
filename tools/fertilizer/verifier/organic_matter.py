"""A field's balance of effective organic matter, in kg/ha."""

import math
from collections.abc import Sequence

from tools.fertilizer.farm.field import Field, Soil
from tools.fertilizer.figures.codes import soil_types
from tools.fertilizer.verifier.fillings import Spread

_MOST_BREAKDOWN_KG_HA = 3500
_TEMPERATURE_FACTOR: float = 2**-0.37


def bulk_density_kg_l(soil: Soil) -> float:
    if soil.bulk_density_kg_l:
        return soil.bulk_density_kg_l
    pct = soil.organic_matter_pct
    if soil_types()[soil.soil_type].density_formula == "sand":
        estimate = 1 / (0.6541 + 0.02525 * pct)
    else:
        estimate = 1.33932206 - 0.06039523 * pct + 0.00314712 * pct**2 - 0.00007792 * pct**3 + 0.00000067 * pct**4
    return min(max(estimate, 0.5), 3)


def organic_matter_balance(field: Field, year: int, spreads: Sequence[Spread]) -> float:
    grown, pct = field.grown(year), field.soil.organic_matter_pct
    supply = (
        math.fsum(one.kg_ha * one.product.eom_g_kg / 1000 for one in spreads)
        + sum(one.crop.eom_crop_kg_ha for one in grown)
        + sum(one.crop.eom_residue_kg_ha for one in grown if one.last_day.year == year and one.residues != "removed")
    )
    depth_cm = 10 if any(one.crop.group == "grass" for one in grown) else 30
    stock_kg_ha = pct * depth_cm * 1000 * bulk_density_kg_l(field.soil)
    breakdown = stock_kg_ha * (0.038228 - 0.008934 * math.log(pct)) * _TEMPERATURE_FACTOR
    return supply - min(max(breakdown, 0), _MOST_BREAKDOWN_KG_HA)
