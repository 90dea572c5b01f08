"""Turns the model's numbers into facts, rounded to what the data can carry."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from state.statements import Fact, Phrase, Source, count, phrase
from tools.trials.model.response import Scenarios
from tools.trials.selection import Selection
from tools.trials.vocabulary import is_kind


def _decimals(scale: float) -> int:
    """Three significant digits."""
    return max(0, 2 - math.floor(math.log10(scale))) if scale > 0 else 2


def given(value: float, unit: str, label: str, source: Source = "user") -> Fact:
    return Fact(value=float(f"{value:.6g}"), unit=unit, label=label, source=source)


def rounded(value: float, unit: str, label: str, decimals: int, *, signed: bool = False) -> Fact:
    # Adding zero turns -0.0 into 0.0.
    value = round(float(value), decimals) + 0.0
    return Fact(value=value, unit=unit, label=label, source="calculation", decimals=decimals, signed=signed)


def some_of(names: Sequence[str], most: int = 14) -> Phrase:
    if not names:
        return phrase("trials.none")
    if len(names) <= most:
        return phrase("trials.names", choices=names)
    return phrase("trials.names_and_more", choices=names[:most], more=count(len(names) - most, "more not listed"))


@dataclass(frozen=True)
class Figures:
    selection: Selection

    @property
    def subject(self) -> Phrase:
        """ "The yield of barley", or the column's own name where it is not the plain yield."""
        dataset = self.selection.dataset
        column = dataset.response.column
        yields = self.selection.trial.yields
        key = "trials.yield" if [column] == [one.name for one in yields] and not is_kind(column, "byproduct") else ""
        if dataset.crop and (key or dataset.crop_column):
            return phrase(f"{key or 'trials.column'}_of_crop", crop=dataset.crop, column=column)
        return phrase(key or "trials.column", column=column)

    def yield_(self, value: float, label: str, *, signed: bool = False) -> Fact:
        decimals = _decimals(float(np.median(self.selection.y)))
        return rounded(value, self.selection.dataset.response.unit, label, decimals, signed=signed)

    def scenarios(self, scenarios: Scenarios, label: str, *, signed: bool = False) -> dict[str, Fact]:
        return {
            name: self.yield_(value, f"{name} {label}", signed=signed) for name, value in scenarios._asdict().items()
        }

    def rate(self, factor: int, value: float, label: str, source: Source = "calculation") -> Fact:
        variable = self.selection.dataset.factors[factor]
        label = f"{label} {variable.name}"
        if source != "calculation":
            return given(value, variable.unit, label, source)
        return rounded(value, variable.unit, label, max(0, _decimals(float(np.ptp(self.selection.x[:, factor]))) - 1))

    def tested(self, factor: int) -> Phrase:
        values = self.selection.x[:, factor]
        return phrase(
            "trials.tested",
            column=self.selection.dataset.factors[factor].name,
            low=self.rate(factor, values.min(), "lowest tested", "table"),
            high=self.rate(factor, values.max(), "highest tested", "table"),
        )
