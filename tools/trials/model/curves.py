"""Response curves fitted within site-years: the plain mean of five shapes, for one factor or two."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
# From the scaled factor and the shape's own parameter to the columns of a linear fit.
# With a column of parameters, each result has a row for each of them.
Basis = Callable[[Floats, float | Floats], list[Floats]]

_TRIED_VALUES = 19
_SHAPES: dict[str, tuple[Basis, Floats]] = {
    "quadratic": (lambda u, _: [u, u**2], np.zeros(1)),
    "square root": (lambda u, _: [u, np.sqrt(u)], np.zeros(1)),
    "linear plateau": (lambda u, knot: [np.minimum(u, knot)], np.linspace(0.1, 1, _TRIED_VALUES)),
    "quadratic plateau": (lambda u, knot: [-(np.maximum(knot - u, 0) ** 2)], np.linspace(0.1, 1.5, _TRIED_VALUES)),
    "Mitscherlich": (lambda u, rate: [-np.exp(-rate * u)], np.geomspace(0.7, 30, _TRIED_VALUES)),
}
SHAPE_NAMES = tuple(_SHAPES)
_EDGE = 0.1
# Rounding noise in a constant column must not be fitted.
_CONSTANT_BELOW = 1e-10
_RANK_CUTOFF = 1e-8
# A share of the yield's sum of squares, far above the rounding in which the two ways to fit can differ.
_NEAR_TIE = 1e-7
_MOST_PLOTS_AT_ONCE = 200_000


@dataclass(frozen=True)
class Plots:
    """`u` has a column for each factor, scaled to 0..1. `group` numbers the site-years."""

    u: Floats
    y: Floats
    group: Ints

    def take(self, rows: NDArray[np.bool_] | Ints) -> "Plots":
        return Plots(self.u[rows], self.y[rows], np.unique(self.group[rows], return_inverse=True)[1])

    @property
    def group_count(self) -> int:
        return int(self.group.max()) + 1

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.group)

    @property
    def weights(self) -> Floats:
        """Every site-year counts the same, however many plots it has."""
        return 1 / (self.sizes[self.group] * float(self.group_count))

    def centred(self, values: Floats) -> Floats:
        """Minus each site-year's own mean."""
        return values - (np.bincount(self.group, values) / self.sizes)[self.group]

    def each_centred(self, rows: Floats) -> Floats:
        """The same for every row at once: the last axis runs over the plots."""
        by_group = rows[..., np.argsort(self.group, kind="stable")]
        sums = np.add.reduceat(by_group, np.cumsum(self.sizes) - self.sizes, axis=-1)
        return np.asarray(rows - (sums / self.sizes)[..., self.group])

    def varies_within_groups(self, factor: int) -> bool:
        return bool(np.abs(self.centred(self.u[:, factor])).max() > 1e-9)


@dataclass(frozen=True)
class _Curve:
    bases: list[Basis]
    parameters: tuple[float, ...]
    coefficients: Floats
    intercept: float

    def __call__(self, u: Floats) -> Floats:
        return np.asarray(self.intercept + _design(self.bases, self.parameters, u) @ self.coefficients)


@dataclass(frozen=True)
class Curves:
    """Yield at the mean site-year's level."""

    shapes: list[_Curve]

    def each(self, u: Floats) -> Floats:
        """One row for each shape. Below the data a root or an exponential is meaningless, so it runs on straight."""
        inside = np.maximum(u, 0)
        yields = np.array([shape(inside) for shape in self.shapes])
        if (u < 0).any():
            for factor, below in enumerate((u - inside).T):
                step = _EDGE * np.eye(u.shape[1])[factor]
                yields += below * np.array([shape(inside + step) - shape(inside) for shape in self.shapes]) / _EDGE
        return yields

    def __call__(self, u: Floats) -> Floats:
        return np.asarray(self.each(u).mean(axis=0))


def fit_curves(plots: Plots) -> Curves:
    """Each shape is a linear fit at a few tried values of its parameter: no optimiser, so nothing can diverge."""
    factors = range(plots.u.shape[1])
    # Shape comes from contrasts inside site-years. Without any, only the site-years themselves can be compared.
    within = all(plots.varies_within_groups(factor) for factor in factors)
    contrasts = plots if within else Plots(plots.u, plots.y, np.zeros_like(plots.group))
    weights = plots.weights
    curved = [len(np.unique(plots.u[:, factor])) > 2 for factor in factors]
    # Two factors square the number of tries, so each takes every third value.
    stride = 1 if len(factors) == 1 else 3
    shapes = []
    for basis, values in _SHAPES.values():
        bases: list[Basis] = [basis if bends else lambda u, _: [u] for bends in curved]
        tries = list(product(*(values[::stride] if bends else values[:1] for bends in curved)))
        if len(tries) > 1:
            tries = _contenders(bases, tries, contrasts, weights)
        fits = (_least_squares(bases, parameters, contrasts, weights) for parameters in tries)
        shapes.append(min(fits, key=lambda fit: fit[0])[1])
    return Curves(shapes)


def _columns(bases: list[Basis], parameters: Iterable[float | Floats], u: Floats) -> list[Floats]:
    own = [basis(column, parameter) for basis, parameter, column in zip(bases, parameters, u.T, strict=True)]
    # One nutrient pays only when the other is there, so two factors also get their products.
    together = [first * second for first, second in product(*own)] if len(own) == 2 else []
    return [column for columns in own for column in columns] + together


def _design(bases: list[Basis], parameters: tuple[float, ...], u: Floats) -> Floats:
    return np.column_stack(_columns(bases, parameters, u))


def _contenders(
    bases: list[Basis], tries: list[tuple[float, ...]], plots: Plots, weights: Floats
) -> list[tuple[float, ...]]:
    """The tries that fit best or all but tie, found for all at once, since a bootstrap makes thousands."""
    root = np.sqrt(weights)
    right = plots.centred(plots.y) * root
    batch, explained = max(_MOST_PLOTS_AT_ONCE // len(right), 1), []
    for first in range(0, len(tries), batch):
        parameters = np.array(tries[first : first + batch])
        columns = _columns(bases, parameters.T[:, :, None], plots.u)
        design = np.stack([np.broadcast_to(column, (len(parameters), len(right))) for column in columns], axis=1)
        left = plots.each_centred(design) * root
        left[np.abs(left).max(axis=2) < _CONSTANT_BELOW] = 0
        directions, strengths, _ = np.linalg.svd(left.mT, full_matrices=False)
        explained += list(((right @ directions) ** 2 * (strengths > _RANK_CUTOFF * strengths[:, :1])).sum(axis=1))
    enough = max(explained) - _NEAR_TIE * (right @ right)
    return [one for one, squares in zip(tries, explained, strict=True) if squares >= enough]


def _least_squares(
    bases: list[Basis], parameters: tuple[float, ...], plots: Plots, weights: Floats
) -> tuple[float, _Curve]:
    design = _design(bases, parameters, plots.u)
    root = np.sqrt(weights)
    left = np.column_stack([plots.centred(column) for column in design.T]) * root[:, None]
    right = plots.centred(plots.y) * root
    left[:, np.abs(left).max(axis=0) < _CONSTANT_BELOW] = 0
    coefficients = np.linalg.lstsq(left, right, rcond=_RANK_CUTOFF)[0].astype(np.float64)
    intercept = float(weights @ (plots.y - design @ coefficients))
    return float(np.sum((right - left @ coefficients) ** 2)), _Curve(bases, parameters, coefficients, intercept)
