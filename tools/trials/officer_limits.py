"""An officer's own numbers face the limit that the tools keep to: the range that the trial tested."""

import numpy as np

from state.records import Finding
from tools.spec import Request
from tools.trials.checks import fitted_selections
from tools.trials.lookup import matching_columns
from tools.trials.moves import Move
from tools.trials.parser.message import Message
from tools.trials.parser.values import read_values
from tools.trials.selection import Selection, Variable
from tools.trials.units import column_unit, conversion
from tools.trials.vocabulary import inputs_in

# A yield this far above the best plot is no estimate from this trial.
_YIELD_HEADROOM = 1.5


def check_officer_numbers(request: Request) -> list[Finding]:
    selections = fitted_selections(request)
    # With several crops under review, a number need only fit one of them.
    return min((_check(request, selection) for selection in selections), key=len, default=[])


def _check(request: Request, selection: Selection) -> list[Finding]:
    dataset, trial = selection.dataset, selection.trial
    message = Message(request.text, request.language, [trial])
    values = read_values(message, {factor.column: Move() for factor in dataset.factors}, "")
    findings = []
    for name, move in values.moves.items():
        mentioned = any(mention.name == name for mention in message.named("factor"))
        # A bare number beside no factor is a date, a phone number or a count.
        if not mentioned and not move.unit:
            continue
        own = [trial.table.column(factor.column) for factor in dataset.factors]
        columns = matching_columns(name, own) or matching_columns(name, trial.factors) or own * (not inputs_in(name))
        stated = [value for value in (move.present, *move.to, *move.between, move.by and abs(move.by)) if value]
        if not columns:
            limit = "a rate of what the trial tested"
            findings += [Finding(code="untested_input", subject=name, limit=limit, actual=f"{v:g}") for v in stated]
            continue
        declared = next((factor.unit for factor in dataset.factors if factor.column == columns[0].name), "")
        variable = Variable(column=columns[0].name, unit=declared or column_unit(columns[0]))
        tested = selection.numbers(variable.column)
        tested = tested[~np.isnan(tested)]
        low, high = (float(tested.min()), float(tested.max())) if len(tested) else (0, 0)
        findings += _outside(stated, move.unit, variable, (low if move.by is None else 0, high), dataset.crop)
    for own_yield in values.yields:
        limits = (0, _YIELD_HEADROOM * float(selection.y.max()))
        findings += _outside([own_yield.value], own_yield.unit, dataset.response, limits, dataset.crop)
    return findings


def _outside(
    values: list[float], unit: str, variable: Variable, limits: tuple[float, float], crop: str
) -> list[Finding]:
    scale = conversion(unit, variable.unit, crop) if unit and variable.unit else 1
    if scale is None:
        return [Finding(code="unit_not_checkable", subject=variable.column, limit=variable.unit, actual=unit)]
    limit = f"{limits[0]:g} to {limits[1]:g} {variable.unit}".strip()
    return [
        Finding(code="outside_tested_range", subject=variable.column, limit=limit, actual=f"{value:g} {unit}".strip())
        for value in values
        if not limits[0] <= value * scale <= limits[1]
    ]
