"""Which other columns move with a factor, and which merely vary."""

import numpy as np

from state.errors import InputRefused
from tools.tables import Column
from tools.trials.model.curves import Floats, Ints
from tools.trials.selection import Selection
from tools.trials.vocabulary import inputs_in, is_kind

_CONFOUNDED_CORRELATION = 0.3
_MOST_CATEGORIES = 8


def other_factors(selection: Selection) -> tuple[list[str], list[str]]:
    """The confounded columns, strongest first, and those that the answer averages over."""
    own = [factor.column for factor in selection.dataset.factors]
    same_input = set().union(*map(inputs_in, own))
    within_groups = all(selection.varies(selection.trial.table.column(name)) for name in own)
    group = selection.group if within_groups else np.zeros_like(selection.group)
    strengths = {}
    for column in selection.trial.conditions:
        # A part of the same dose, or the treatment's own label, is no other factor.
        relabels = is_kind(column.name, "treatment") and not inputs_in(column.name)
        if column.name in own or inputs_in(column.name) & same_input or relabels:
            continue
        if (selection.varies(column) or not within_groups) and (codes := _codes(selection, column)):
            strengths[column.name] = max(_correlation(x, code, group) for x in selection.x.T for code in codes)
    ranked = sorted(strengths, key=lambda name: -strengths[name])
    # Few plots correlate by chance.
    limit = max(_CONFOUNDED_CORRELATION, 2 / np.sqrt(selection.size))
    return [name for name in ranked if strengths[name] > limit], [name for name in ranked if strengths[name] <= limit]


def other_treatments(selection: Selection) -> list[Floats]:
    """The values of the columns that vary apart from the factors, where every row has one."""
    columns = (selection.trial.table.column(name) for name in other_factors(selection)[1][:_MOST_CATEGORIES])
    codes = [
        code for column in columns for code in _codes(selection, column) if not np.isnan(code).any() and code.any()
    ]
    # They must not use up the degrees of freedom of a small trial.
    return codes[: selection.size // 10]


def is_measured(selection: Selection, factor: int) -> bool:
    """A soil test, or anything else that differs from plot to plot, was observed and not assigned."""
    name = selection.dataset.factors[factor].column
    distinct = len(np.unique(selection.x[:, factor]))
    observed = inputs_in(name) & {"pH", "rainfall", "temperature", "organic matter", "salinity", "moisture"}
    return is_kind(name, "soil_test") or bool(observed) or distinct > max(20, selection.size / 2)


def _codes(selection: Selection, column: Column) -> list[Floats]:
    if column.is_numeric:
        try:
            return [selection.numbers(column.name)]
        except InputRefused:
            pass  # Numbers that can be read in two ways still tell the plots apart as labels.
    labels = selection.labels(column.name)
    levels = set(labels) - {""}
    return [(labels == level).astype(float) for level in levels] if 1 < len(levels) <= _MOST_CATEGORIES else []


def _correlation(first: Floats, second: Floats, group: Ints) -> float:
    known = ~np.isnan(second)
    group = np.unique(group[known], return_inverse=True)[1]
    a, b = (v[known] - (np.bincount(group, v[known]) / np.bincount(group))[group] for v in (first, second))
    scale = float(np.sqrt((a @ a) * (b @ b)))
    return abs(float(a @ b)) / scale if scale > 1e-12 else 0.0
