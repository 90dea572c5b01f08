"""Why the plan is as it is: which limits bind, what more room is worth, and why a field falls short."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from state.statements import Phrase, count, phrase
from tools.fertilizer.catalogue import handling, product_name
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.farm.values import NUTRIENTS, Nutrient
from tools.fertilizer.optimiser.block import Block
from tools.fertilizer.optimiser.conflicts import Obstacles
from tools.fertilizer.optimiser.highs import Vector
from tools.fertilizer.optimiser.limits import Limit
from tools.fertilizer.optimiser.passes import Site, strategy_forbids
from tools.fertilizer.optimiser.solving import Solution
from tools.fertilizer.optimiser.terms import Constraint, Term
from tools.fertilizer.optimiser.yardstick import SCORED
from tools.fertilizer.quantities import field_names, figure, nutrient_dose, nutrient_name, quantity
from tools.fertilizer.verifier.spreading import bans
from tools.fertilizer.verifier.verdict import Verdict
from tools.fertilizer.verifier.warnings import MOST_CHLORIDE_G_KG, is_short

# A limit binds if its price is at least this share of its worth.
_BINDING_SHARE = 0.004
# A product counts as a cure if one pass could close this share of the shortfall.
_CURE_SHARE = 0.25


@dataclass(frozen=True)
class Binding:
    """`eur_per_unit` is what one more kg, or for a budget one more euro, takes off the score.

    It is None while a goal is missed: the prices then hold that goal's penalty, which is no money.
    """

    limit: Limit
    eur_per_unit: float | None

    @property
    def name(self) -> str:
        if self.limit.product:
            return f"stock:{self.limit.product.id}"
        term = self.limit.term
        return f"wish:{term.number}" if isinstance(term, Constraint) else term or self.limit.kind


def term_name(term: Term) -> Phrase:
    if isinstance(term, Constraint):
        return phrase("fertilizer.plan.wish_named", number=count(term.number, "wish", "user"), wish=term.said)
    return phrase("fertilizer.plan.strategy_named", strategy=phrase(f"fertilizer.strategy.{term}"))


def limit_name(limit: Limit) -> Phrase:
    if limit.term:
        return term_name(limit.term)
    if limit.product:
        return phrase("fertilizer.plan.stock_named", product=product_name(limit.product))
    return phrase("fertilizer.plan.norm_named", norm=phrase(f"fertilizer.norm.{limit.kind}"))


def obstacle_names(obstacles: Obstacles) -> list[Phrase]:
    return [*map(term_name, obstacles.terms), *map(limit_name, obstacles.limits)]


def binding_limits(solution: Solution) -> list[Binding]:
    problem, prices = solution.problem, solution.prices.copy()
    rows = {limit.kind: row for row, limit in enumerate(problem.limits)}
    # Room for animal manure is room for Renure too.
    prices[rows["manure_n"]] += prices[rows["renure_n"]]
    if not (problem.farm.rules.renure_norm_kg_n_ha and any(one.code.renure_2026 for one in problem.farm.products)):
        prices[rows["renure_n"]] = 0
    priced = zip(problem.limits, map(float, prices), strict=True)
    missed = (problem.usage(solution.choices) > problem.rooms + 1e-4).any()
    return [
        Binding(limit, None if missed else price)
        for limit, price in priced
        if price > _BINDING_SHARE * limit.worth_eur and not limit.is_goal
    ]


def explain_limits(bindings: Sequence[Binding]) -> list[Phrase]:
    sentences = []
    for one in bindings:
        label, product = f"worth of more room: {one.name}", one.limit.product
        if one.limit.term or one.eur_per_unit is None:
            sentences.append(phrase("fertilizer.plan.binds", limit=limit_name(one.limit)))
        elif product:
            spread = handling(product)
            kg = spread.kg_per_unit * (1000 if spread.unit in ("kg/ha", "l/ha") else 1)
            slots = {"worth": figure(one.eur_per_unit * kg, "EUR", label, 2), "unit": quantity(product, kg, "one unit")}
            sentences.append(phrase("fertilizer.plan.stock_binds", limit=limit_name(one.limit), **slots))
        else:
            worth = figure(one.eur_per_unit, "EUR/kg", label, 2)
            sentences.append(phrase("fertilizer.plan.norm_binds", limit=limit_name(one.limit), worth=worth))
    return sentences or [phrase("fertilizer.plan.nothing_binds")]


@dataclass(frozen=True)
class Shortfall:
    field: Field
    nutrient: Nutrient
    kg_ha: float
    causes: list[Phrase]


def find_shortfalls(solution: Solution, verdict: Verdict) -> Iterator[Shortfall]:
    for block, choice in zip(solution.problem.blocks, solution.choices, strict=True):
        for site in block.sites:
            for nutrient in NUTRIENTS:
                needed, given = site.advice.kg_ha[nutrient], verdict.fields[site.field.id].towards_advice(nutrient)
                if is_short(nutrient, needed, given):
                    causes = _causes(solution, block, choice, site, nutrient, needed - given)
                    yield Shortfall(site.field, nutrient, needed - given, causes)


def explain_shortfalls(shortfalls: Sequence[Shortfall]) -> list[Phrase]:
    """One sentence for the fields that lack the same for the same reasons."""
    groups = defaultdict(list)
    for one in sorted(shortfalls, key=lambda one: NUTRIENTS.index(one.nutrient)):
        groups[one.nutrient, repr(one.causes)].append(one)
    return [
        phrase(
            "fertilizer.plan.shortfall" if len(group) == 1 else "fertilizer.plan.shortfalls",
            fields=field_names([one.field for one in group]),
            nutrient=nutrient_name(nutrient),
            amount=nutrient_dose(nutrient, max(one.kg_ha for one in group), "below advice"),
            causes=group[0].causes,
        )
        for (nutrient, _), group in groups.items()
    ]


def _causes(
    solution: Solution, block: Block, choice: Vector, site: Site, nutrient: Nutrient, short_kg_ha: float
) -> list[Phrase]:
    problem = solution.problem
    if nutrient not in SCORED:
        return [phrase("fertilizer.plan.cause.not_scored")]
    cures = [
        product
        for product in problem.farm.products
        if product.towards_advice(nutrient) * handling(product).max_kg_ha >= _CURE_SHARE * short_kg_ha
    ]
    if not cures:
        return [phrase("fertilizer.plan.cause.no_product")]
    causes = [term_name(term) for term in problem.terms.each if any(_rules_out(term, site, one) for one in cures)]
    if len({one.advice.kg_ha[nutrient] for one in block.sites}) > 1:
        causes.append(term_name("rotation"))
    limit, can_add = _limit_in_the_way(solution, block, choice, {one.id for one in cures}, nutrient, short_kg_ha)
    if limit or causes:
        return [*([limit_name(limit)] if limit else []), *causes]
    others: Mapping[str, bool] = {
        "banned": any(bans(problem.farm, product) for product in cures),
        "not_worth_it": can_add,
        "chloride": site.advice.chloride_sensitive and any(one.cl_g_kg > MOST_CHLORIDE_G_KG for one in cures),
        "practice": True,
    }
    return [phrase(f"fertilizer.plan.cause.{next(cause for cause, holds in others.items() if holds)}")]


def _rules_out(term: Term, site: Site, product: Product) -> bool:
    if not isinstance(term, Constraint):
        return strategy_forbids(term, product)
    return term.forbids(site.field, product) or (
        term.covers(site.field, product) and term.per_hectare and term.has_ceiling
    )


def _limit_in_the_way(
    solution: Solution, block: Block, choice: Vector, cures: set[str], nutrient: Nutrient, short_kg_ha: float
) -> tuple[Limit | None, bool]:
    """The limit that weighs most on the addition that comes nearest to paying, and whether any can be made."""
    options = [at for at, passes in enumerate(block.options) if passes[0].product.id in cures]
    wanted = np.ceil(np.outer([1, 0.5, _CURE_SHARE], short_kg_ha / block.per_step(nutrient)[options]))
    added = np.clip(wanted, (block.fewest_steps * (choice == 0))[options], block.most_steps[options])
    trials = (
        choice + (added[:, :, None] * np.eye(len(choice))[options]).reshape(-1, len(choice))
        if options
        else choice[None][:0]
    )
    trials = trials[block.allows(trials)]
    if not len(trials):
        return None, False
    problem, gains = solution.problem, block.score(choice[None]) - block.score(trials)
    if gains.max() <= 0:
        return None, True
    added_usage = block.usage(trials) - block.usage(choice[None])
    more = added_usage[np.where(gains > 0, gains - added_usage @ solution.prices, -np.inf).argmax()]
    weights = more * solution.prices
    if weights.max() <= 0:
        weights = (
            (problem.usage(solution.choices) + more * block.area_ha - problem.rooms) * problem.worths_eur * (more > 0)
        )
    return (problem.limits[weights.argmax()] if weights.max() > 0 else None), True
