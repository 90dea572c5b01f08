"""One field's part of the problem, or that of several fields which must get the same. All of it is per hectare.

A choice gives each option a yearly total in whole steps. Which window gets what is settled afterwards: it hardly
changes the score, and leaving it out removes the symmetry that makes a field slow to solve.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise

import numpy as np

from tools.fertilizer.costs import pass_cost_eur_ha
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.optimiser import yardstick
from tools.fertilizer.optimiser.highs import Matrix, Vector
from tools.fertilizer.optimiser.limits import Limit, worth_eur_kg
from tools.fertilizer.optimiser.passes import Pass, Site
from tools.fertilizer.optimiser.terms import Constraint, Term, Terms
from tools.fertilizer.verifier.fillings import DISCOUNT_FROM_KG_P2O5_HA, phosphate_share

# Assumed: a preferred place makes a product cheaper by this share of its worth, and any other place dearer.
_PREFERENCE_SHARE = 0.25


@dataclass(frozen=True)
class Hinges:
    """Each costs `weights` for every unit by which `rows` x exceeds `knees`."""

    rows: Matrix
    knees: Vector
    weights: Vector


@dataclass(frozen=True)
class Discounts:
    """Each takes `weights` off the phosphate filling for every kg of `rows` x + `applied`, up to `caps`.

    In law it holds only where `gate` x reaches `thresholds`. A program may leave that out, and stays a relaxation.
    """

    rows: Matrix
    applied: Vector
    caps: Vector
    weights: Vector
    gate: Vector
    thresholds: Vector

    def kg(self, choices: Matrix) -> Vector:
        granted = (choices @ self.gate)[:, None] >= self.thresholds + 1e-6
        discounted: Matrix = np.minimum(choices @ self.rows.T + self.applied, self.caps) * granted
        return discounted @ self.weights


class Block:
    def __init__(
        self, farm: Farm, sites: Sequence[Site], passes: Sequence[Pass], terms: Terms, limits: Sequence[Limit]
    ) -> None:
        self.sites, self.area_ha = sites, sum(site.field.area_ha for site in sites)
        self._shares = [site.field.area_ha / self.area_ha for site in sites]
        # Passes of one product that use the limits alike are a family, and as a rule one option.
        alike: dict[tuple[str, tuple[float, ...]], list[Pass]] = defaultdict(list)
        for one in passes:
            alike[one.product.id, self._usage_per_kg(one, limits)].append(one)
        # With one late slot for nitrogen, which product gets it does matter.
        apart = len(sites[0].advice.windows) == 2
        split = [
            [[one] for one in each] if apart and each[0].slot[1] == "nitrogen" else [each] for each in alike.values()
        ]
        self.options = [option for options in split for option in options]
        family = np.repeat(np.arange(len(split)), np.array(list(map(len, split)), int))
        self.families = np.eye(len(split))[family]
        first = [option[0] for option in self.options]
        self.step_kg: Vector = np.array([one.handling.step_kg_ha for one in first], float)
        self.fewest_steps = np.array([one.handling.min_steps for one in first], float)
        self.most_steps: Vector = np.array([one.handling.max_steps for one in first], float)
        self.most_passes = np.array([len({one.slot for one in option}) for option in self.options], float)
        self.pass_eur = np.array([pass_cost_eur_ha(one.product) for one in first], float)
        self.step_usage = self._matrix([usage for _, usage in alike], len(limits))[family].T * self.step_kg
        budgets = [limit.term if limit.counts_spreading else None for limit in limits]
        self.pass_usage = np.array([[self._share_of(wish, one) for one in first] for wish in budgets]) * self.pass_eur
        self.phosphate_row = next(row for row, limit in enumerate(limits) if limit.kind == "phosphate")
        self.step_eur = np.array([one.handling.price_eur_t / 1000 for one in first]) * self.step_kg
        self.nitrogen_per_step, self.fixed_eur = self.per_step("n"), 0.0
        self.hinges = self._score_terms()
        self.discounts = self._discounts(farm)
        self.preference_eur = np.array([self._preference(one, terms) for one in first]) * self.step_kg
        self.step_rows, self.step_limits = self._stacked(list(self._rate_rows(terms)))
        self.pass_rows, self.pass_limits = self._stacked(list(self._slot_rows()))

    @cached_property
    def signature(self) -> bytes:
        """Equal for blocks that pose the same problem, whatever their area."""
        parts = [*vars(self).values(), *vars(self.hinges).values(), *vars(self.discounts).values()]
        return b"|".join(part.tobytes() for part in (np.array(self.fixed_eur), *parts) if isinstance(part, np.ndarray))

    @cached_property
    def applied_discount_kg(self) -> float:
        """The room already counts it."""
        return float(self.discounts.kg(self.nothing[None])[0])

    @property
    def nothing(self) -> Vector:
        return np.zeros(len(self.options))

    def passes(self, choices: Matrix) -> Matrix:
        return np.ceil(choices / self.most_steps, dtype=np.float64)

    def allows(self, choices: Matrix) -> np.ndarray:
        passes = self.passes(choices)
        in_range = ((choices >= passes * self.fewest_steps) & (passes >= 0) & (passes <= self.most_passes)).all(axis=1)
        in_rates = (choices @ self.step_rows.T <= self.step_limits + 1e-9).all(axis=1)
        return np.asarray(in_range & in_rates & (passes @ self.pass_rows.T <= self.pass_limits).all(axis=1))

    def score(self, choices: Matrix) -> Vector:
        """With the pull of preferences, which is no part of the yardstick."""
        linear: Vector = choices @ (self.step_eur + self.preference_eur) + self.passes(choices) @ self.pass_eur
        return (
            linear
            + np.maximum(choices @ self.hinges.rows.T - self.hinges.knees, 0) @ self.hinges.weights
            + self.fixed_eur
        )

    def usage(self, choices: Matrix) -> Matrix:
        used: Matrix = choices @ self.step_usage.T + self.passes(choices) @ self.pass_usage.T
        used[:, self.phosphate_row] -= self.discounts.kg(choices) - self.applied_discount_kg
        return used

    def per_step(self, nutrient: Nutrient) -> Vector:
        per_kg: Vector = np.array([option[0].product.towards_advice(nutrient) for option in self.options])
        return per_kg * self.step_kg

    def _usage_per_kg(self, one: Pass, limits: Sequence[Limit]) -> tuple[float, ...]:
        if len(self.sites) == 1:
            return tuple(limit.per_kg(self.sites[0].field, one) for limit in limits)
        shares = list(zip(self.sites, self._shares, strict=True))
        return tuple(sum(share * limit.per_kg(site.field, one) for site, share in shares) for limit in limits)

    def _share_of(self, wish: Term | None, one: Pass) -> float:
        """The share of the block's area on which the wish is about this pass."""
        if not isinstance(wish, Constraint):
            return 0
        shares = zip(self.sites, self._shares, strict=True)
        return sum(share for site, share in shares if wish.covers(site.field, one.product))

    def _preference(self, one: Pass, terms: Terms) -> float:
        wishes = (wish for wish in terms.constraints if wish.kind == "prefer" and one.product.id in wish.products)
        return sum(
            _PREFERENCE_SHARE * worth_eur_kg(one.product) * (1 - 2 * self._share_of(wish, one)) for wish in wishes
        )

    def _score_terms(self) -> Hinges:
        """Excess is a linear cost on all that is given, paid back by the shortfall's hinge up to the advice."""
        rows = {nutrient: self.per_step(nutrient) for nutrient in yardstick.SCORED}
        last_window = np.array([max(one.slot[0] for one in option) for option in self.options])
        weights: dict[tuple[Nutrient | int, float], float] = defaultdict(float)
        for site, share in zip(self.sites, self._shares, strict=True):
            advice = site.advice
            for nutrient, row in rows.items():
                missing = advice.kg_ha[nutrient] - site.given_kg_ha(nutrient)
                excess_eur = share * yardstick.EXCESS_EUR_KG[nutrient]
                short_eur = share * advice.priority * yardstick.SHORTFALL_EUR_KG[nutrient]
                self.step_eur += excess_eur * row
                self.fixed_eur -= excess_eur * missing
                weights[nutrient, missing] += excess_eur + short_eur * (
                    yardstick.MILD_N_FACTOR if nutrient == "n" else 1
                )
                if nutrient == "n":
                    severe_from = missing - yardstick.MILD_N_SHARE * advice.kg_ha["n"]
                    weights["n", severe_from] += short_eur * (yardstick.SEVERE_N_FACTOR - yardstick.MILD_N_FACTOR)
            for window, due in enumerate(site.nitrogen_still_due_kg_ha()):
                early_from = due + yardstick.TIMING_SLACK_SHARE * advice.kg_ha["n"]
                weights[window, early_from] += share * yardstick.EARLY_N_EUR_KG
        # Only what has no later window is sure to come early.
        weights = {
            (key, knee): weight
            for (key, knee), weight in weights.items()
            if (knee < 0 or rows["n"][last_window <= key].any() if isinstance(key, int) else knee > 0)
        }
        matrix, knees = self._stacked(
            [
                (rows["n"] * (last_window <= key), knee) if isinstance(key, int) else (-rows[key], -knee)
                for key, knee in weights
            ]
        )
        return Hinges(matrix, knees, np.array(list(weights.values())))

    def _discounts(self, farm: Farm) -> Discounts:
        """Discounting the lowest share first equals a discount on each share's sum with all lower ones."""
        shares = sorted({phosphate_share(farm, one) for one in farm.products} | {1})
        of_option = np.array([phosphate_share(farm, option[0].product) for option in self.options])
        phosphate = self.per_step("p2o5")
        weights: dict[tuple[float, float, float, float], float] = defaultdict(float)
        for site, area_share in zip(self.sites, self._shares, strict=True):
            given = [(phosphate_share(farm, one.product), one.kg_ha * one.product.dose("p2o5")) for one in site.applied]
            threshold = DISCOUNT_FROM_KG_P2O5_HA - sum(kg for share, kg in given if share < 1)
            for share, higher in pairwise(shares):
                applied = sum(kg for own, kg in given if own <= share)
                key = (share, applied, site.phosphate_norm_kg_ha, threshold if threshold > 0 else -1)
                weights[key] += area_share * (higher - share)
        share, applied, caps, thresholds = self._matrix(list(weights), 4).T
        rows = phosphate * (of_option <= share[:, None])
        return Discounts(rows, applied, caps, np.array(list(weights.values())), phosphate * (of_option < 1), thresholds)

    def _rate_rows(self, terms: Terms) -> Iterator[tuple[Vector, float]]:
        products = [option[0].product for option in self.options]
        slurry_t = np.array([one.code.spreading_class == "slurry" for one in products]) * self.step_kg / 1000
        yield slurry_t, min(site.slurry_room_kg_ha for site in self.sites) / 1000
        for wish in terms.constraints:
            given = [site.counted_towards(wish) for site in self.sites if site.field.id in wish.fields]
            if not (wish.per_hectare and given):
                continue
            row = np.array([wish.products.get(one.id, 0) for one in products]) * self.step_kg
            if wish.has_ceiling:
                yield row, max(wish.amount - max(given) + wish.rate_tolerance, 0)
            if wish.has_floor:
                yield -row, min(given) - wish.amount + wish.rate_tolerance

    def _slot_rows(self) -> Iterator[tuple[Vector, float]]:
        """Passes can be given a slot each if no set of slots is asked for more than it has (Hall's theorem)."""
        slots = [frozenset(one.slot for one in option) for option in self.options]
        distinct = list(dict.fromkeys(slots))
        unions = dict.fromkeys(distinct)
        while joined := [a | b for a, b in combinations(unions, 2) if a & b and a | b not in unions]:
            unions |= dict.fromkeys(joined)
        for union in unions:
            inside = np.array([own <= union for own in slots], float)
            if inside @ self.most_passes > len(union):
                yield inside, len(union)

    def _stacked(self, rows: Sequence[tuple[Vector, float]]) -> tuple[Matrix, Vector]:
        return self._matrix([row for row, _ in rows], len(self.options)), np.array([limit for _, limit in rows], float)

    @staticmethod
    def _matrix(rows: Sequence[Sequence[float] | Vector], width: int) -> Matrix:
        return np.array(rows, float).reshape(len(rows), width)
