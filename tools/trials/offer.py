"""What a form can offer for a table: its crops, yields and factors, and the stops of a slider."""

import math
from collections.abc import Sequence

import numpy as np

from state.errors import InputRefused, NotFound
from state.statements import Record
from tools.spec import Request
from tools.tables import Column
from tools.trials.best_rate import FEWEST_VALUES
from tools.trials.selection import Dataset, Selection, Variable
from tools.trials.trial import Trial, open_trial, trial_files
from tools.trials.vocabulary import inputs_in, is_kind

_MOST_STOPS = 60


class Options(Record):
    """`selected` is empty if there is nothing to choose, or if choosing would be a guess."""

    options: list[str]
    selected: str


class Offer(Record):
    file: Options
    response: Options
    crop: Options
    factor: Options


def offer(request: Request, *, file: str, response: str, crop: str, factor: str) -> Offer:
    """Each choice narrows those after it. A wish that is not on offer gives way to the first option."""
    files = {one.name: one for one in trial_files(request)}
    if not files:
        raise NotFound("This conversation holds no trial table.")
    tables = _choice(list(files), file)
    trial = open_trial(request, files[tables.selected])
    numeric = [column for column in trial.table.columns if column.is_numeric and not is_kind(column.name, "identifier")]
    responses = _choice([column.name for column in trial.yields or numeric], response, first=bool(trial.yields))
    if not responses.selected:
        return Offer(file=tables, response=responses, crop=_choice([], ""), factor=_choice([], ""))
    site_years = [column.name for column in trial.site_years]
    dataset = Dataset(file=tables.selected, response=Variable(column=responses.selected), site_year_columns=site_years)
    crops = _choice(_crops(trial, dataset), crop)
    if trial.crop_column and crops.selected:
        dataset.crop, dataset.crop_column = crops.selected, trial.crop_column.name
    return Offer(file=tables, response=responses, crop=crops, factor=_choice(_factors(trial, dataset), factor))


def slider_stops(selection: Selection) -> list[float]:
    """Round values across the tested range, and both its ends."""
    low, high = float(selection.x.min()), float(selection.x.max())
    least = (high - low) / _MOST_STOPS
    power = 10.0 ** math.floor(math.log10(least))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= least)
    rounded = (float(f"{times * step:.12g}") for times in range(math.ceil(low / step), math.floor(high / step) + 1))
    return [low, *(value for value in rounded if low + step / 4 < value < high - step / 4), high]


def _choice(options: Sequence[str], wished: str, *, first: bool = True) -> Options:
    fallback = options[0] if options and first else ""
    return Options(options=list(options), selected=wished if wished in options else fallback)


def _crops(trial: Trial, dataset: Dataset) -> list[str]:
    """Those that have yields, the one with most rows first."""
    if not trial.crop_column:
        return []
    names, rows = np.unique(Selection(trial, dataset).labels(trial.crop_column.name), return_counts=True)
    return [name for name in names[np.argsort(-rows, kind="stable")].tolist() if name]


def _factors(trial: Trial, dataset: Dataset) -> list[str]:
    """Those that differ among these rows, the likeliest treatment first."""
    selection = Selection(trial, dataset)

    def tested_values(column: Column) -> int:
        try:
            values = selection.numbers(column.name)
        except InputRefused:
            # It stays on offer, so that choosing it shows why it cannot be read.
            return len(column.levels)
        return len(np.unique(values[~np.isnan(values)]))

    def merits(column: Column) -> tuple[bool, ...]:
        is_total = is_kind(column.name, "total") and not is_kind(column.name, "soil_test")
        return selection.varies(column), bool(inputs_in(column.name)), tested_values(column) >= FEWEST_VALUES, is_total

    usable = [one for one in trial.factors if one.name != dataset.response.column and tested_values(one) > 1]
    return [column.name for column in sorted(usable, key=merits, reverse=True)]
