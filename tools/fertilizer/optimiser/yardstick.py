"""What a plan is scored by, in euros. The weights are assumed: they rank plans, and are not agronomic findings."""

import math
from collections.abc import Sequence
from itertools import accumulate

from tools.fertilizer.advice import Advice, advise
from tools.fertilizer.costs import cost_eur
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.verifier.verify import spreads_by_field

SCORED: tuple[Nutrient, ...] = ("n", "p2o5", "k2o", "mgo", "so3", "cao", "b", "cu", "co")
SHORTFALL_EUR_KG = dict(zip(SCORED, (3, 1.5, 1.2, 0.8, 0.6, 0.08, 60, 10, 60), strict=True))
EXCESS_EUR_KG = dict(zip(SCORED, (1, 0.1, 0.1, 0, 0.1, 0, 20, 0, 0), strict=True))
# The first fifth of the nitrogen advice is missed less than the rest.
MILD_N_SHARE, MILD_N_FACTOR, SEVERE_N_FACTOR = 0.2, 0.6, 1.3
EARLY_N_EUR_KG = 1
TIMING_SLACK_SHARE = 0.15


def nitrogen_due_kg_ha(advice: Advice) -> list[float]:
    """What the advice asks for up to the end of each window but the last."""
    return [advice.kg_ha["n"] * share for share in accumulate(window.n_share for window in advice.windows[:-1])]


def score_eur(farm: Farm, planned: Sequence[Application]) -> float:
    """Computed from the plan itself, apart from the solver's matrices. What was already spread costs nothing more."""
    spreads, penalties = spreads_by_field(farm, planned), []
    for field in farm.fields:
        if not (advice := advise(farm, field)):
            continue
        given, eur_ha = spreads[field.id], 0.0
        for nutrient in SCORED:
            needed = advice.kg_ha[nutrient]
            surplus = math.fsum(one.kg_ha * one.product.towards_advice(nutrient) for one in given) - needed
            short = max(-surplus, 0)
            if nutrient == "n":
                mild = min(short, MILD_N_SHARE * needed)
                short = MILD_N_FACTOR * mild + SEVERE_N_FACTOR * (short - mild)
            eur_ha += advice.priority * SHORTFALL_EUR_KG[nutrient] * short + EXCESS_EUR_KG[nutrient] * max(surplus, 0)
        for window, due in zip(advice.windows, nitrogen_due_kg_ha(advice), strict=False):
            so_far = math.fsum(one.kg_ha * one.product.dose("n") for one in given if one.day <= window.last_day)
            eur_ha += EARLY_N_EUR_KG * max(so_far - due - TIMING_SLACK_SHARE * advice.kg_ha["n"], 0)
        penalties.append(eur_ha * field.area_ha)
    return cost_eur(farm, planned) + math.fsum(penalties)
