"""The best rate. It is soft, so it comes as a range."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tools.trials.model.by_content import ByContent
from tools.trials.model.curves import Floats
from tools.trials.model.response import Response

# Without prices, the best rate is the lowest that reaches this share of the top yield.
PLATEAU_SHARE = 0.98
_RESAMPLES = 80
_SEED = 20_260_101


@dataclass(frozen=True)
class Optimum:
    low: float
    best: float
    high: float
    # In yield units: what choosing an end of the range gives up against the best rate.
    loss_at_ends: float


def find_optimum(response: Response, price_ratios: Floats | None) -> Optimum:
    """`price_ratios` holds draws of the yield that pays for one unit of the factor.

    The range is the middle 80% over resampled site-years, the five shapes, and the prices.
    """
    return _optimum(response, None if price_ratios is None else ByContent(price_ratios))


@lru_cache(maxsize=16)
def _optimum(response: Response, ratios: ByContent | None) -> Optimum:
    price_ratios = ratios.array if ratios else None
    random = np.random.default_rng(_SEED)
    rates = np.linspace(response.lowest[0], response.highest[0], 401)
    u = response.scaled(rates[:, None])
    ratio = 0.0 if price_ratios is None else float(np.median(price_ratios))

    def best_index(yields: Floats, at_ratio: float) -> int:
        if price_ratios is None:
            return int(np.argmax(yields >= PLATEAU_SHARE * yields.max()))
        return int(np.argmax(yields - at_ratio * rates))

    picks = [
        best_index(yields, 0.0 if price_ratios is None else float(random.choice(price_ratios)))
        for curves in response.resampled_curves(_RESAMPLES, random)
        for yields in curves.each(u)
    ]
    yields = response.curves(u)
    best = best_index(yields, ratio)
    low, high = (int(index) for index in np.quantile(picks, [0.1, 0.9]))
    low, high = min(low, best), max(high, best)
    margins = yields - ratio * rates
    loss = margins[best] - min(margins[low], margins[high])
    return Optimum(float(rates[low]), float(rates[best]), float(rates[high]), max(float(loss), 0))
