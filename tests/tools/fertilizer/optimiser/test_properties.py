"""What holds for every plan, on seeded random farms."""

import random
from collections import Counter

import pytest

from tests.tools.fertilizer.optimiser.random_farms import random_farm, random_strategies, random_wishes
from tests.tools.fertilizer.verifier.farms import wording
from tools.fertilizer.advice import advise
from tools.fertilizer.optimiser.planning import make_plan
from tools.fertilizer.optimiser.yardstick import score_eur
from tools.fertilizer.telling.plan import tell_in_full
from tools.fertilizer.verifier.verify import verify
from tools.spec import CannotAnswer


def assert_practical(farm, applications):
    """The planning rules, stated here a second time so that the optimiser's own audit is not their only judge."""
    fields, products, slots, used, slurry = farm.fields_by_id, farm.products_by_id, Counter(), Counter(), Counter()
    for one in applications:
        product, advice = products[one.product], advise(farm, fields[one.field])
        kind, steps = product.code.spreading_class, one.amount_kg_ha / product.rate_step_kg_ha
        assert product.min_rate_kg_ha <= one.amount_kg_ha <= product.max_rate_kg_ha
        assert steps == pytest.approx(round(steps))
        [window] = [window for window in advice.windows if window.first_day <= one.date <= window.last_day]
        assert {"mineral": True, "slurry": window.takes_slurry}.get(kind, window.takes_solid)
        assert not (advice.chloride_sensitive and product.cl_g_kg > 50)
        slots[one.field, window.name, "organic" if kind != "mineral" else "n" if product.n_total else product.id] += 1
        used[product.id] += one.amount_kg_ha * fields[one.field].area_ha
        slurry[one.field] += one.amount_kg_ha * (kind == "slurry")
        assert slurry[one.field] <= advice.max_slurry_kg_ha
        assert product.stock_kg is None or used[product.id] <= product.stock_kg + 0.01
    assert set(slots.values()) <= {1}


@pytest.mark.parametrize("seed", range(50))
def test_every_plan_passes_the_verifier_and_can_be_spread(seed):
    farm, strategies = random_farm(seed), random_strategies(seed)
    wishes = random_wishes(seed, farm)
    try:
        proposal = make_plan(farm, strategies, wishes, compare=False)
    except CannotAnswer:
        # Only a wished rate can stand in the way of every plan.
        unrated = [wish for wish in wishes if wish.kind not in ("exactly", "at_least")]
        assert unrated != wishes
        proposal = make_plan(farm, strategies, unrated, compare=False)
    planned = proposal.dossier.applications
    verdict = verify(farm, planned)
    assert verdict.legal
    assert_practical(farm, planned)
    codes, totals = {one.code for one in proposal.verdict.warnings}, verdict.farm
    full = totals.filling_kg["manure_n"] >= 0.95 * totals.norms_kg["manure_n"]
    balanced = totals.n_balance_kg_ha.surplus <= totals.n_balance_kg_ha.target + 0.5
    for goal, met in (("fill-manure-space", full), ("nitrogen-balance", balanced)):
        assert (goal in codes) == (goal in strategies and not met)
    for language in ("en", "nl"):
        assert all(map(wording(language), tell_in_full(proposal.dossier, proposal.verdict)))


@pytest.mark.parametrize("seed", range(100, 112))
def test_the_order_of_fields_and_products_changes_nothing(seed):
    farm, strategies, pick = random_farm(seed), random_strategies(seed), random.Random(seed)
    shuffled = {part: pick.sample(getattr(farm, part), len(getattr(farm, part))) for part in ("fields", "products")}
    first, second = (make_plan(one, strategies, compare=False) for one in (farm, farm.model_copy(update=shuffled)))
    assert first.dossier.applications == second.dossier.applications
    assert first.verdict.farm == second.verdict.farm


@pytest.mark.parametrize("seed", range(200, 212))
def test_no_other_plan_scores_below_the_bound(seed):
    farm = random_farm(seed)
    free = make_plan(farm)
    others = [make_plan(farm, [one], compare=False).score_eur for one in ("no-renure", "rotation", "split-nitrogen")]
    assert free.bound_eur <= min(*others, score_eur(farm, [])) + 0.01
