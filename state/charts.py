"""Chart specs. Tools make them; front doors only draw them."""

from typing import Literal, Self

from pydantic import model_validator

from state.statements import Record


class Series(Record):
    """A band runs from `y` up to `y_high`; a marker's whisker runs from `y_low` to `y_high`."""

    kind: Literal["points", "line", "baseline", "band", "markers", "bars"]
    name: str
    x: list[float] | list[str]
    y: list[float]
    y_low: list[float] = []
    y_high: list[float] = []

    @model_validator(mode="after")
    def _same_lengths(self) -> Self:
        if {len(values) for values in (self.y, self.y_low, self.y_high) if values} - {len(self.x)}:
            raise ValueError("a series needs one y for each x")
        return self


class Chart(Record):
    title: str
    x_label: str
    y_label: str
    series: list[Series]
