"""Synthetic trials whose true response is known, and ways to read a reply."""

import numpy as np

COSTLY = "Most profitable nitrogen rate for potatoes at €3 per kg N and €160 per t?"
BARLEY = "What happens to barley yield if soil pH goes from 5.2 to 6.5?"
RATES = (0, 50, 100, 150, 200, 250)


def quadratic(rate):
    """Its slope is 0.04 - 0.0002 * rate, so its top is at 200."""
    return 4 + 0.04 * rate - 0.0001 * rate**2


def trial_csv(curve=quadratic, *, sites=8, rates=RATES, noise=0.1, header="site,nitrogen (kg/ha),yield (t/ha)"):
    """Two plots for each rate. The sites' levels differ, and average to the curve."""
    random = np.random.default_rng(1)
    levels = np.linspace(-1, 1, sites) if sites > 1 else [0]
    rows = [
        f"S{site},{rate},{curve(rate) + level + random.normal(0, noise):.2f}"
        for site, level in enumerate(levels, 1)
        for rate in rates * 2
    ]
    return "\n".join([header, *rows]) + "\n"


def facts(reply, label):
    return [fact.value for fact in reply.facts if fact.label.startswith(label)]


def fact(reply, label):
    [value] = set(facts(reply, label))
    return value
