"""What the models are told about a table: its columns and their ranges, never its rows."""

import json

import numpy as np

from state.errors import InputRefused
from tools.tables import Column
from tools.trials.trial import Trial, read_trial
from tools.trials.units import column_unit
from tools.trials.vocabulary import is_outcome

_LISTED_VALUES = 20
_LISTED_COLUMNS = 80


def outline_trial(name: str, content: bytes) -> str:
    trial = read_trial(name, content)
    columns = trial.table.columns
    if not any(column.is_numeric for column in columns):
        raise InputRefused(f"{name} has no column of numbers, so it is not a trial table.")
    # An ambiguous yield is refused now, not at the first question.
    for column in trial.yields:
        _ = column.numbers
    lines = [f"rows: {len(trial.table.row_numbers)}"]
    lines += [f"- {_quoted(column.name)}: {_describe(trial, column)}" for column in columns[:_LISTED_COLUMNS]]
    if len(columns) > _LISTED_COLUMNS:
        lines.append(f"({len(columns) - _LISTED_COLUMNS} more columns)")
    return "\n".join(lines)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _describe(trial: Trial, column: Column) -> str:
    roles = {
        "crop": column is trial.crop_column,
        "yield": column in trial.yields,
        "site-year": column in trial.site_years,
        "factor": column in trial.factors,
        "follows from the treatment": is_outcome(column.name),
    }
    role = next((role for role, holds in roles.items() if holds), "other")
    if not column.is_numeric:
        more = len(column.levels) - _LISTED_VALUES
        listed = ", ".join(map(_quoted, column.levels[:_LISTED_VALUES]))
        return f"{role}; values {listed or 'none'}" + (f" and {more} more" if more > 0 else "")
    try:
        values = np.unique(column.numbers[~np.isnan(column.numbers)])
    except InputRefused:
        return f"{role}; numbers that can be read in two ways"
    unit = column_unit(column) or "unit not stated"
    return f"{role}; {len(values)} distinct numbers from {values[0]:g} to {values[-1]:g}; {unit}"
