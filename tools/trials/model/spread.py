"""How large the errors are, as a function of what was predicted."""

from dataclasses import dataclass

import numpy as np

from tools.trials.model.curves import Floats

_NORMAL_P90 = 1.2816


@dataclass(frozen=True)
class Spread:
    """Variance is linear in some features. `below` and `above` are the 10% and 90% points, in standard deviations."""

    coefficients: Floats
    below: float
    above: float
    degrees_of_freedom: float

    def deviation(self, features: Floats) -> Floats:
        return np.asarray(np.sqrt(features @ self.coefficients))

    def draw(self, random: np.random.Generator, size: int) -> Floats:
        """Standardised errors with a median of zero and the same 10% and 90% points."""
        draws = random.standard_t(self.degrees_of_freedom, size) / _t_p90(self.degrees_of_freedom)
        return np.asarray(draws * np.where(draws < 0, -self.below, self.above))


def _t_p90(degrees_of_freedom: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(degrees_of_freedom, 0.9))


def fit_spread(errors: Floats, features: Floats, weights: Floats, evidence: float) -> Spread:
    """`evidence` counts independent site-years: with few, lean on a constant variance and on Student's t.

    The first feature is the constant one.
    """
    from scipy.optimize import minimize

    weights = weights / weights.sum()
    constant = float(weights @ errors**2)
    t_p90 = _t_p90(2 * evidence)
    if constant < 1e-24:
        return Spread(np.zeros(features.shape[1]), -t_p90, t_p90, 2 * evidence)
    squares = errors**2 / constant

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        variance = features @ coefficients
        gradient = features.T @ (weights * (1 / variance - squares / variance**2))
        return float(weights @ (np.log(variance) + squares / variance)), gradient

    bounds = [(1e-3, None)] + [(0, None)] * (features.shape[1] - 1)
    fitted = minimize(loss, np.full(len(bounds), 0.5), jac=True, bounds=bounds).x
    trust = evidence / (evidence + 2)
    coefficients = constant * (trust * fitted + (1 - trust) * np.eye(len(bounds))[0])

    standardised = errors / np.sqrt(features @ coefficients)
    observed = np.quantile(standardised, [0.1, 0.9], weights=weights, method="inverted_cdf") * t_p90 / _NORMAL_P90
    trust = evidence / (evidence + 10)
    below, above = trust * observed + (1 - trust) * np.array([-t_p90, t_p90])
    return Spread(coefficients, min(float(below), 0), max(float(above), 0), 2 * evidence)
