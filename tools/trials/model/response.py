"""A fitted yield response with 80% bands, from errors on site-years that the fit never saw."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

import numpy as np

from tools.trials.model.by_content import ByContent
from tools.trials.model.curves import Curves, Floats, Ints, Plots, fit_curves
from tools.trials.model.spread import Spread, fit_spread

_FOLDS = 10
_PLOTS_PER_SETTING = 5
_FEWEST_SETTINGS, _MOST_SETTINGS = 4, 12
_SIGNIFICANCE = 0.05
_NORMAL_P75 = 0.6744897501960817


class Scenarios(NamedTuple):
    """The 10th, 50th and 90th percentiles."""

    pessimistic: float
    realistic: float
    optimistic: float


@dataclass(frozen=True)
class _Contrasts:
    """Every pair of settings inside a site-year: the change seen there, and the one predicted without it."""

    observed: Floats
    predicted: Floats
    distance: Floats
    weights: Floats
    # The variance of the observed change, in units of one plot's.
    sampling: Floats


def _settings(u: Floats, distinct_in_trial: int) -> Floats:
    """A measured factor has other values on every plot. Those are gathered, so the band is not for a single plot."""
    distinct = len(np.unique(u))
    repeats_elsewhere = distinct_in_trial < 1.5 * distinct and distinct <= 2 * _MOST_SETTINGS
    if distinct <= 2 * _FEWEST_SETTINGS or repeats_elsewhere:
        return u
    steps = int(np.clip(len(u) // _PLOTS_PER_SETTING, _FEWEST_SETTINGS, _MOST_SETTINGS)) - 1
    return np.asarray(np.round((u - u.min()) / np.ptp(u) * steps))


def _unexplained(plots: Plots, columns: list[Floats]) -> tuple[float, int]:
    """The sum of squares that a fit inside site-years leaves, and the fit's rank."""
    y = plots.centred(plots.y)
    design = np.column_stack([np.zeros_like(y), *map(plots.centred, columns)])
    coefficients, _, rank, _ = np.linalg.lstsq(design, y, rcond=1e-8)
    return float(np.sum((y - design @ coefficients) ** 2)), int(rank)


class Response:
    """`x` has a column for each factor, in the table's own units.

    `others` holds the trial's other treatments. They only keep their own effect from hiding a response.
    """

    def __init__(self, x: Floats, y: Floats, group: Ints, others: Sequence[Floats] = ()) -> None:
        self.x, self._others = x, others
        self.lowest, self.highest = x.min(axis=0), x.max(axis=0)
        self.plots = Plots(self.scaled(x), y, np.unique(group, return_inverse=True)[1])
        self.curves = fit_curves(self.plots)
        fitted = self.curves(self.plots.u)
        self._floor, self._span = float(fitted.min()), float(np.ptp(fitted)) or 1.0
        self.within_groups = all(self.plots.varies_within_groups(factor) for factor in range(x.shape[1]))
        self._evidence = self.plots.group_count if self.plots.group_count > 1 else len(y) / 4

    def scaled(self, x: Floats) -> Floats:
        return np.asarray((np.atleast_2d(x) - self.lowest) / (self.highest - self.lowest))

    def mean(self, x: Floats) -> Floats:
        return np.maximum(self.curves(self.scaled(x)), 0)

    def level(self, x: Floats) -> Scenarios:
        """The yield of one plot, at a site-year never seen."""
        return self.levels(x)[0]

    def levels(self, x: Floats) -> list[Scenarios]:
        """One for each row."""
        spread = self._level_spread
        return [
            Scenarios(*(max(float(mean + z * deviation), 0) for z in (spread.below, 0, spread.above)))
            for mean, deviation in zip(self.mean(x), self._level_deviation(x), strict=True)
        ]

    def change(self, start: Floats, end: Floats) -> Scenarios:
        """The change in yield within one site-year."""
        mean, deviation = (float(part[0]) for part in self._change_parts(start, end))
        spread = self._change_spread
        low, high = sorted((mean + spread.below * deviation, mean + spread.above * deviation))
        return Scenarios(low, mean, high)

    def draw_levels(self, x: Floats, random: np.random.Generator) -> Floats:
        return np.maximum(self.mean(x) + self._level_deviation(x) * self._level_spread.draw(random, len(x)), 0)

    def draw_changes(self, start: Floats, end: Floats, random: np.random.Generator) -> Floats:
        mean, deviation = self._change_parts(start, end)
        return mean + deviation * self._change_spread.draw(random, len(mean))

    def straight_line(self, x: Floats) -> Floats:
        """The baseline: one least-squares line through all plots, blind to site-years and plateaus."""
        return np.asarray(self.plots.y.mean() + (np.atleast_2d(x) - self.x.mean(axis=0)) @ self._slopes)

    @cached_property
    def _slopes(self) -> Floats:
        x, y = self.x, self.plots.y
        return np.asarray(np.linalg.lstsq(x - x.mean(axis=0), y - y.mean(), rcond=1e-6)[0], np.float64)

    @cached_property
    def verdict(self) -> Literal["clear", "inconsistent", "none"]:
        """Whether yield responds at all, and whether other site-years' curve predicts this one's better than none."""
        if self._p_value() > _SIGNIFICANCE:
            return "none"
        pairs = self._contrasts
        helps = pairs.weights @ (pairs.observed - pairs.predicted) ** 2 < pairs.weights @ pairs.observed**2
        return "clear" if helps else "inconsistent"

    @cached_property
    def reversed_by_pooling(self) -> bool:
        """Simpson's paradox: the line through all plots slopes against the trend inside site-years."""
        u, y = self.plots.u[:, 0], self.plots.y
        return self.within_groups and bool((self.plots.centred(u) @ y) * ((u - u.mean()) @ y) < 0)

    @cached_property
    def outliers(self) -> Ints:
        """Plots so far from their site-year's curve that a typing error is likelier than weather."""
        residuals = self.plots.y - self.curves(self.plots.u)
        for group in range(self.plots.group_count):
            residuals[self.plots.group == group] -= np.median(residuals[self.plots.group == group])
        deviation = np.median(np.abs(residuals - np.median(residuals))) / _NORMAL_P75
        usual = max(8 * deviation, 2 * np.median(self.plots.y))
        return np.flatnonzero(np.abs(residuals) > usual)

    def _p_value(self) -> float:
        """An F test of a quadratic. Plots of one site-year count as one where the factor never differs among them."""
        from scipy.special import fdtrc

        plots = self.plots
        if not self.within_groups:
            sizes = np.bincount(plots.group)
            means = np.column_stack([np.bincount(plots.group, column) / sizes for column in (*plots.u.T, plots.y)])
            plots = Plots(means[:, :-1], means[:, -1], np.zeros(len(sizes), dtype=np.intp))
        others = [
            (other / np.abs(other).max()) ** power for other in self._others for power in (1, 2) if self.within_groups
        ]
        total, other_rank = _unexplained(plots, others)
        left, rank = _unexplained(plots, [*others, *plots.u.T, *(plots.u**2).T])
        added, freedom = rank - other_rank, len(plots.y) - plots.group_count - rank
        if freedom < 1 or added < 1 or total < 1e-18:
            return 1.0
        return float(fdtrc(added, freedom, max(total - left, 0) / added / (max(left, 1e-18) / freedom)))

    @cached_property
    def _held_out(self) -> Floats:
        """Each plot's prediction by curves fitted without its site-year, or without its fold if there is only one."""
        plots = self.plots
        ranks = np.argsort(np.lexsort((plots.y, *plots.u.T)))
        folds = (plots.group if plots.group_count > 1 else ranks) % _FOLDS
        predicted = np.empty_like(plots.y)
        for left_out in (folds == fold for fold in np.unique(folds)):
            predicted[left_out] = fit_curves(plots.take(~left_out))(plots.u[left_out])
        return predicted

    @cached_property
    def _level_spread(self) -> Spread:
        errors = self.plots.y - self._held_out
        return fit_spread(errors, self._level_features(self._held_out), self.plots.weights, self._evidence)

    def _level_features(self, predicted: Floats) -> Floats:
        share = np.clip((predicted - self._floor) / self._span, 0, 1)
        return np.column_stack([np.ones_like(share), share**2, (1 - share) ** 2])

    def _level_deviation(self, x: Floats) -> Floats:
        deviation = self._level_spread.deviation(self._level_features(self.mean(x)))
        return np.asarray(np.hypot(deviation, self._doubt_outside(x)))

    def _doubt_outside(self, x: Floats) -> Floats:
        """The shapes agree inside the data and part outside it; how far they part widens the band."""
        u = self.scaled(x)
        return np.asarray((self.curves.each(u) - self.curves.each(np.clip(u, 0, 1))).std(axis=0))

    @cached_property
    def _contrasts(self) -> _Contrasts:
        plots = self.plots
        group = plots.group if self.within_groups else np.zeros_like(plots.group)
        distinct = [len(np.unique(column)) for column in plots.u.T]
        parts = []
        for rows in np.split(np.argsort(group, kind="stable"), np.cumsum(np.bincount(group))[:-1]):
            u = plots.u[rows]
            settings = [_settings(column, many) for column, many in zip(u.T, distinct, strict=True)]
            setting = np.unique(np.column_stack(settings), axis=0, return_inverse=True)[1].ravel()
            columns = (plots.y[rows], self._held_out[rows], *u.T)
            means = np.column_stack([np.bincount(setting, column) / np.bincount(setting) for column in columns])
            first, second = np.triu_indices(len(means), 1)
            steps = means[second] - means[first]
            weights = np.ones(len(steps)) / max(len(steps), 1)
            sampling = 1 / np.bincount(setting)[first] + 1 / np.bincount(setting)[second]
            parts.append(np.column_stack([steps[:, :2], np.abs(steps[:, 2:]).sum(axis=1), weights, sampling]))
        return _Contrasts(*np.vstack(parts).T)

    @cached_property
    def _change_spread(self) -> Spread:
        pairs = self._contrasts
        errors = (pairs.observed - pairs.predicted) * np.where(pairs.predicted < 0, -1, 1)
        features = self._change_features(pairs.predicted, pairs.distance)
        return fit_spread(errors, features, pairs.weights, self._evidence)

    @cached_property
    def _least_change_deviation(self) -> float:
        """Without a second site-year to compare, the curve has seen the very means that its errors are taken from."""
        if self.within_groups and self.plots.group_count > 1:
            return 0
        return float(np.sqrt(np.var(self.plots.y - self._held_out) * self._contrasts.sampling.mean()))

    def _change_features(self, change: Floats, distance: Floats) -> Floats:
        return np.column_stack([np.ones_like(change), (change / self._span) ** 2, distance])

    def _change_parts(self, start: Floats, end: Floats) -> tuple[Floats, Floats]:
        """The mean change, and its deviation signed along it: a response can fail more than it can exceed."""
        mean = self.mean(end) - self.mean(start)
        distance = np.abs(self.scaled(end) - self.scaled(start)).sum(axis=1)
        deviation = self._change_spread.deviation(self._change_features(mean, distance))
        deviation = np.maximum(deviation, self._least_change_deviation)
        deviation = np.hypot(deviation, self._doubt_outside(end) - self._doubt_outside(start))
        return mean, deviation * (distance > 0) * np.where(mean < 0, -1, 1)

    def resampled_curves(self, times: int, random: np.random.Generator) -> list[Curves]:
        """Curves of bootstrap samples of whole site-years. Where those are few, the plots' errors are resampled too."""
        plots, groups = self.plots, self.plots.group_count
        members = [np.flatnonzero(plots.group == group) for group in range(groups)]
        residuals = plots.centred(plots.y - self.curves(plots.u))
        # A fit lies closer to its own plots than the truth does.
        widened = residuals * np.sqrt(len(residuals) / max(len(residuals) - groups - 2, 1))
        samples = []
        for _ in range(times):
            picked = [members[group] for group in random.integers(groups, size=groups)]
            rows = np.concatenate(picked)
            y = plots.y[rows] + (random.choice(widened, len(rows)) - residuals[rows] if groups < 5 else 0)
            labels = np.repeat(np.arange(groups), [len(part) for part in picked])
            samples.append(fit_curves(Plots(plots.u[rows], y, labels)))
        return samples


def response_to(x: Floats, y: Floats, group: Ints, others: Sequence[Floats] = ()) -> Response:
    """The same plots give the same object, so a follow-up question finds its folds and spreads worked out."""
    return _fitted(ByContent(x), ByContent(y), ByContent(group), *map(ByContent, others))


@lru_cache(maxsize=16)
def _fitted(x: ByContent, y: ByContent, group: ByContent, *others: ByContent) -> Response:
    return Response(x.array, y.array, group.array, [other.array for other in others])
