"""The rows that an answer rests on, and an account of all the others."""

import re
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from state.statements import Record
from tools.language.words import name_key
from tools.spec import ToolOutput
from tools.tables import Column
from tools.tables.cells import is_gap
from tools.trials.model.curves import Floats, Ints
from tools.trials.trial import Trial

Mask = NDArray[np.bool_]


class RowFilter(Record):
    column: str = Field(description="A column's name.")
    values: list[str] = Field(default=[], description="Keep the rows that hold one of these, as the table spells them.")
    exclude: bool = Field(default=False, description="True to leave those rows out instead.")
    at_least: float | None = Field(default=None, description="For a range, such as of years.")
    at_most: float | None = None

    def keeps(self, column: Column) -> Mask:
        kept = np.ones(len(column.cells), dtype=bool)
        if self.values:
            wanted = {name_key(value) for value in self.values}
            kept &= np.isin(column.labels, [level for level in column.levels if name_key(level) in wanted])
        if self.at_least is not None:
            kept &= column.numbers >= self.at_least
        if self.at_most is not None:
            kept &= column.numbers <= self.at_most
        return ~kept if self.exclude else kept


class Variable(Record):
    column: str
    unit: str = ""

    @property
    def name(self) -> str:
        """Without a unit in brackets, which every figure carries anyway."""
        return (re.sub(r"\s*[(\[][^(\[]*/[^(\[]*[)\]]$", "", self.column) if self.unit else "") or self.column


class Dataset(ToolOutput):
    """What the scout settled. Every name is the table's own."""

    file: str
    synthetic: bool = False
    crop: str = ""
    crop_column: str = ""
    # The user named the crop, and nothing in the table confirms it.
    crop_unconfirmed: bool = False
    response: Variable
    factors: list[Variable] = []
    site_year_columns: list[str] = []
    filters: list[RowFilter] = []


@dataclass(frozen=True)
class Dropped:
    reason: str
    column: str
    rows: list[int]


@dataclass(eq=False)
class Selection:
    trial: Trial
    dataset: Dataset
    kept: Mask = field(init=False)
    dropped: list[Dropped] = field(init=False)

    def __post_init__(self) -> None:
        table, dataset = self.trial.table, self.dataset
        self.kept = np.ones(len(table.row_numbers), dtype=bool)
        self.dropped = [Dropped(reason, "", rows) for reason, rows in table.set_aside.items()]
        if dataset.crop_column:
            crops = np.array(table.column(dataset.crop_column).labels)
            self._keep(crops != "", "gap", dataset.crop_column)
            self._keep(crops == dataset.crop, "other_crop", dataset.crop_column)
        for wanted in dataset.filters:
            self._keep(wanted.keeps(table.column(wanted.column)), "filtered", wanted.column)
        for variable in (dataset.response, *dataset.factors):
            column = table.column(variable.column)
            self._keep(np.array([not is_gap(cell) for cell in column.cells]), "gap", column.name)
            self._keep(~np.isnan(column.numbers), "not_a_number", column.name)
            # -99 and -9999 are how loggers write a gap.
            self._keep(~np.isin(column.numbers, (-99, -999, -9999)), "gap", column.name)
        self._keep(table.column(dataset.response.column).numbers >= 0, "negative", dataset.response.column)
        for name in dataset.site_year_columns:
            labelled = np.array(table.column(name).labels) != ""
            if labelled[self.kept].any():
                self._keep(labelled, "gap", name)

    def _keep(self, passes: Mask, reason: str, column: str) -> None:
        if (lost := self.kept & ~passes).any():
            self.dropped.append(Dropped(reason, column, np.array(self.trial.table.row_numbers)[lost].tolist()))
            self.kept &= passes

    @property
    def size(self) -> int:
        return int(self.kept.sum())

    @property
    def row_numbers(self) -> Ints:
        return np.array(self.trial.table.row_numbers)[self.kept]

    def numbers(self, name: str) -> Floats:
        return self.trial.table.column(name).numbers[self.kept]

    def labels(self, name: str) -> NDArray[np.str_]:
        return np.array(self.trial.table.column(name).labels)[self.kept]

    @cached_property
    def x(self) -> Floats:
        return np.column_stack([self.numbers(factor.column) for factor in self.dataset.factors])

    @cached_property
    def y(self) -> Floats:
        return self.numbers(self.dataset.response.column)

    @cached_property
    def group(self) -> Ints:
        columns = [self.labels(name) for name in self.dataset.site_year_columns]
        keys = ["|".join(cells) for cells in zip(*columns, strict=True)] or [""] * self.size
        return np.unique(keys, return_inverse=True)[1]

    @property
    def site_years(self) -> int:
        return len(np.unique(self.group))

    @property
    def mixes_crops(self) -> bool:
        crops = self.trial.crop_column
        return crops is not None and len(set(self.labels(crops.name))) > 1

    def varies(self, column: Column) -> bool:
        """Whether it differs between the plots of some site-year."""
        labels = self.labels(column.name)
        filled = labels != ""
        return len(set(zip(self.group[filled], labels[filled], strict=True))) > len(set(self.group[filled]))
