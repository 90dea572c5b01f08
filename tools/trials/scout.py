"""Finds the dataset, crop and columns, and checks that there is enough data. It never sees the value asked about."""

from collections.abc import Sequence

import numpy as np
from pydantic import Field

from state.errors import InputRefused
from state.statements import Record, count, say
from state.store.files import Attachment
from state.untrusted import clean_name
from tools.language.words import name_key
from tools.spec import BadArguments, CannotAnswer, Request
from tools.tables import Column
from tools.trials import lookup
from tools.trials.evidence import rows_not_used
from tools.trials.figures import some_of
from tools.trials.selection import Dataset, RowFilter, Selection, Variable
from tools.trials.trial import Trial, open_trial, trial_files
from tools.trials.units import column_unit, conversion, unit_label
from tools.trials.vocabulary import is_kind, named_in, vocabulary

SCOUT = "scout_trial"
FEWEST_ROWS = 5
_INSEPARABLE_CORRELATION = 0.95


class NamedFactor(Record):
    name: str = Field(description="The column's name, or the user's word for it when no column clearly fits.")
    unit: str = Field(default="", description="Only if the user says which unit this column of the table is in.")


class ScoutArguments(Record):
    file: str = Field(default="", description="An attached table. Leave out to take the newest that fits.")
    crop: str = Field(default="", description="As the table spells it. Leave out if the user named none.")
    compare_crops: bool = Field(default=False, description="True only to rank or compare crops with each other.")
    response: str = Field(default="", description="The yield column. Leave out to have it found.")
    response_unit: str = Field(default="", description="Only if the user says which unit the table's yield is in.")
    factors: list[NamedFactor] = Field(
        default=[], max_length=2, description="What the user would change: one or two. None to describe or rank."
    )
    site_year_columns: list[str] | None = Field(default=None, description="Leave out to have them found.")
    filters: list[RowFilter] = Field(default=[], description="Only if the user limits the rows, as to one site.")


def scout_trial(arguments: ScoutArguments, request: Request) -> Dataset:
    file = choose_file(request, arguments.file, arguments.crop, [factor.name for factor in arguments.factors])
    dataset = scout(open_trial(request, file), arguments).dataset
    dataset.synthetic = file.sample or "synthetic" in file.name.casefold()
    return dataset


def selection_of(result_id: str, request: Request) -> Selection:
    dataset = request.output(result_id, SCOUT, Dataset)
    file = next(file for file in request.files if file.name == dataset.file)
    return Selection(open_trial(request, file), dataset)


def choose_file(request: Request, name: str, crop: str, factors: list[str]) -> Attachment:
    files = trial_files(request)
    if not files:
        raise CannotAnswer(say("trials.attach_table", "question"), asks_for="file")
    if name:
        if named := [file for file in request.files if file.name == name]:
            return named[0]
        raise BadArguments("file", ", ".join(file.name for file in files), name)

    def has_crop(file: Attachment) -> bool:
        trial = open_trial(request, file)
        names = trial.crop_column.levels if trial.crop_column else [file.name, *(c.name for c in trial.yields)]
        return bool(lookup.matching_crops(crop, names))

    def has_factors(file: Attachment) -> bool:
        return all(lookup.matching_columns(factor, open_trial(request, file).factors) for factor in factors)

    return lookup.narrowed(files, has_factors, has_crop)[0]


def scout(trial: Trial, arguments: ScoutArguments, factor_columns: Sequence[Column] = ()) -> Selection:
    """`factor_columns` is for a caller that names its columns exactly, and answers for that choice."""
    response = _find_response(trial, arguments)
    named = arguments.site_year_columns
    site_years = trial.site_years if named is None else [lookup.find_category(trial, name) for name in named]
    dataset = Dataset(
        file=trial.table.name,
        response=Variable(column=response.name),
        site_year_columns=[column.name for column in site_years],
        filters=[check_filter(trial, wanted) for wanted in arguments.filters] + _trait_filter(trial, response),
    )
    if not arguments.compare_crops:
        _choose_crop(trial, dataset, arguments)
    of_crop = Selection(trial, dataset)
    dataset.factors += [Variable(column=column.name, unit=column_unit(column)) for column in factor_columns]
    for factor in arguments.factors:
        column = lookup.find_factor(trial, clean_name(factor.name), of_crop.varies)
        dataset.factors.append(Variable(column=column.name, unit=_unit(column, column_unit(column), factor.unit)))
    if len({variable.column for variable in (dataset.response, *dataset.factors)}) <= len(dataset.factors):
        raise BadArguments("factors", "columns that differ from each other and from the response")
    selection = Selection(trial, dataset)
    dataset.response.unit = _unit(response, _response_unit(selection, response), arguments.response_unit)
    _require_enough(selection)
    return selection


def _find_response(trial: Trial, arguments: ScoutArguments) -> Column:
    if arguments.response:
        numeric = [column for column in trial.table.columns if column.is_numeric]
        exact = trial.table.find(arguments.response)
        if exact and not exact.is_numeric:
            raise CannotAnswer(say("trials.not_numeric", "answer", column=exact.name, file=trial.table.name))
        found = [exact] if exact else lookup.matching_columns(arguments.response, numeric)
    else:
        found = trial.yields
    for_crop = lookup.matching_crops(arguments.crop, [column.name for column in found])
    found = lookup.narrowed(found, lambda column: column.name in for_crop)
    if len(found) == 1:
        return found[0]
    numeric = [column for column in trial.table.columns if column.is_numeric and not is_kind(column.name, "identifier")]
    choices = some_of([column.name for column in found or numeric])
    raise CannotAnswer(
        say("trials.which_yield", "question", file=trial.table.name, choices=choices), asks_for="response"
    )


def _choose_crop(trial: Trial, dataset: Dataset, arguments: ScoutArguments) -> None:
    asked, column = clean_name(arguments.crop), trial.crop_column
    if column is None and asked:
        # A crop that we do not know, under a header that does not say "crop".
        holding = (c for c in trial.table.columns if name_key(asked) in map(name_key, c.levels))
        column = next((c for c in holding if not is_kind(c.name, "other_crop")), None)
    if column is None:
        in_header = named_in(dataset.response.column, vocabulary().crops)
        if asked and in_header and not lookup.matching_crops(asked, [dataset.response.column]):
            choices = some_of([column.name for column in trial.yields])
            missing = say("trials.no_such_crop", "question", asked=asked, file=dataset.file, choices=choices)
            raise CannotAnswer(missing, asks_for="crop")
        dataset.crop = asked
        dataset.crop_unconfirmed = bool(asked) and not lookup.matching_crops(asked, [dataset.file]) and not in_header
        return
    usable = _crops_with_data(Selection(trial, dataset), column, arguments.factors)
    found = lookup.matching_crops(asked, column.levels) if asked else usable
    if len(found) == 1:
        dataset.crop, dataset.crop_column = found[0], column.name
        return
    choices = some_of(found or usable)
    key = "trials.which_crop" if found else "trials.no_such_crop"
    raise CannotAnswer(say(key, "question", asked=asked, file=dataset.file, choices=choices), asks_for="crop")


def _crops_with_data(selection: Selection, crops: Column, factors: list[NamedFactor]) -> list[str]:
    """A question should not offer a crop that has no yields, or no values for the factor."""
    labels = selection.labels(crops.name)
    for factor in factors:
        if columns := lookup.matching_columns(factor.name, selection.trial.factors):
            labels = np.where(np.any([selection.labels(column.name) != "" for column in columns], axis=0), labels, "")
    return sorted(set(labels.tolist()) - {""}) or crops.levels


def check_filter(trial: Trial, wanted: RowFilter) -> RowFilter:
    column = lookup.find_category(trial, clean_name(wanted.column))
    if not wanted.values and wanted.at_least is None and wanted.at_most is None:
        ask = say("trials.which_label", "question", column=column.name, choices=some_of(sorted(column.levels)))
        raise CannotAnswer(ask, asks_for="filter")
    own = {name_key(level): level for level in column.levels}
    for value in wanted.values:
        if name_key(value) not in own:
            choices = some_of(sorted(column.levels))
            missing = say(
                "trials.no_such_value", "question", asked=clean_name(value), column=column.name, choices=choices
            )
            raise CannotAnswer(missing, asks_for="filter")
    return wanted.model_copy(update={"column": column.name, "values": [own[name_key(v)] for v in wanted.values]})


def _trait_filter(trial: Trial, response: Column) -> list[RowFilter]:
    traits = trial.trait_column
    if traits is None or name_key(response.name) != "value":
        return []
    yields = [trait for trait in traits.levels if is_kind(trait, "yield") and not is_kind(trait, "byproduct")]
    if len(yields) != 1:
        raise InputRefused(f"{trial.table.name}, column {traits.name}: exactly one trait must be a yield.")
    return [RowFilter(column=traits.name, values=yields)]


def _response_unit(selection: Selection, response: Column) -> str:
    """The unit may stand in a column of its own, and then differ between rows."""
    for column in selection.trial.table.columns:
        if is_kind(column.name, "unit") and (is_kind(column.name, "yield") or len(name_key(column.name).split()) == 1):
            units = sorted(set(selection.labels(column.name)) - {""})
            if len(units) > 1:
                raise CannotAnswer(say("trials.mixed_units", "answer", column=response.name, units=units))
            if units:
                return unit_label(units[0]) or str(units[0])
    return column_unit(response)


def _unit(column: Column, stated: str, declared: str) -> str:
    if stated and declared and conversion(declared, stated, "") != 1:
        given = clean_name(declared)
        raise CannotAnswer(say("trials.unit_conflict", "question", column=column.name, stated=stated, given=given))
    return stated or unit_label(declared)


def _require_enough(selection: Selection) -> None:
    dataset = selection.dataset
    needed = FEWEST_ROWS * len(dataset.factors) ** 2 or 1
    if selection.size < needed:
        rows, least = count(selection.size, "usable rows"), count(needed, "rows needed", "calculation")
        columns = [variable.column for variable in (dataset.response, *dataset.factors)]
        too_few = say(
            "trials.too_few_rows", "answer", rows=rows, needed=least, columns=columns, file=dataset.crop or dataset.file
        )
        raise CannotAnswer(too_few, *rows_not_used(selection), asks_for="crop")
    for factor in dataset.factors:
        if np.ptp(selection.numbers(factor.column)) == 0:
            raise CannotAnswer(say("trials.constant_factor", "answer", column=factor.column), asks_for="factor")
    if len(dataset.factors) == 2 and np.abs(np.corrcoef(selection.x.T)).min() > _INSEPARABLE_CORRELATION:
        raise CannotAnswer(say("trials.inseparable", "answer", columns=[factor.column for factor in dataset.factors]))
