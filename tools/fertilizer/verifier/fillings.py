"""How applications fill the norms."""

import math
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.figures.rows import day_in, keyed, matching
from tools.fertilizer.verifier.verdict import Norm

PASTURE_WORKING_SHARE = 0.45
DISCOUNT_FROM_KG_P2O5_HA = 20


class Spread(NamedTuple):
    """An application, with its product looked up."""

    product: Product
    kg_ha: float
    day: date
    method: str


def counts_as_renure(farm: Farm, product: Product, day: date) -> bool:
    opens = farm.rules.renure_from
    return product.code.renure_2026 and bool(opens) and day >= day_in(farm.year, opens)


def counts_as_manure(farm: Farm, product: Product, day: date) -> bool:
    if product.code.renure_2026:
        return not counts_as_renure(farm, product, day)
    row = keyed("law/manure_codes", "manure_code")[str(product.manure_code)]
    return row[f"animal_manure_{farm.rules.table_year}"] == "yes"


def working_coefficient(farm: Farm, field: Field, product: Product, day: date) -> float:
    rules = matching(
        "law/working_coefficients",
        working_group=product.code.working_group,
        own_manure=product.own_manure,
        grazing=farm.grazing,
        regions=field.soil_region,
        autumn_on_arable=(day.month >= 9 or day.month == 1) and not field.is_grassland(day),
    )
    return float(rules[0]["coefficient"])


def phosphate_share(farm: Farm, product: Product) -> float:
    return product.code.phosphate_share_organic_farm if farm.organic else product.code.phosphate_share


def field_filling(farm: Farm, field: Field, spreads: Sequence[Spread], phosphate_norm: float) -> dict[Norm, float]:
    nitrogen = [(one.product, one.day, one.kg_ha * one.product.n_total) for one in spreads]
    return {
        "manure_n": math.fsum(kg for product, day, kg in nitrogen if counts_as_manure(farm, product, day)),
        "workable_n": math.fsum(kg * working_coefficient(farm, field, product, day) for product, day, kg in nitrogen),
        "phosphate": _phosphate_filling(farm, spreads, phosphate_norm),
        "renure_n": math.fsum(kg for product, day, kg in nitrogen if counts_as_renure(farm, product, day)),
    }


def _phosphate_filling(farm: Farm, spreads: Sequence[Spread], norm: float) -> float:
    """Organic-rich products count in part, from a threshold and up to the field's norm. The lowest share goes first."""
    given = [(phosphate_share(farm, one.product), one.kg_ha * one.product.dose("p2o5")) for one in spreads]
    filling = math.fsum(kg for _, kg in given)
    if round(math.fsum(kg for share, kg in given if share < 1), 9) < DISCOUNT_FROM_KG_P2O5_HA:
        return filling
    room = norm
    for share, kg in sorted(given):
        discounted = min(kg, room)
        filling, room = filling - (1 - share) * discounted, room - discounted
    return filling
