"""Decides what a fault in a weather file costs: one value, one place's column, or the file."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from state.errors import InputRefused
from tools.irrigation.timeseries.cells import rows_named

Rows = NDArray[np.bool_]
# Beyond this share, a place's other values in the column are likely wrong too, as with Fahrenheit in winter.
_SYSTEMATIC_SHARE = 0.3
# Fewer may be slips, however short the file.
_FEWEST_SYSTEMATIC = 3


@dataclass
class Faults:
    """`places` numbers each row's place. A strict reader refuses the file for any fault."""

    name: str
    row_numbers: NDArray[np.int64]
    places: NDArray[np.int64]
    strict: bool
    notes: list[str] = field(default_factory=list)

    def skip_rows(self, row_numbers: list[int], total: int, cause: str) -> None:
        if row_numbers and (self.strict or len(row_numbers) > total / 2):
            raise InputRefused(f"{self.name}, {rows_named(row_numbers)}: {cause}.")
        if row_numbers:
            self.notes.append(f"{rows_named(row_numbers).capitalize()} left out: {cause}.")

    def leave_out(self, faulty: Rows, among: Rows, column: str, cause: Callable[[int], str]) -> Rows:
        """The rows whose value may not be used. `cause` words the fault of the row at an index."""
        if not faulty.any():
            return faulty
        first = int(faulty.argmax())
        rows = self.row_numbers[faulty].tolist()
        fault = f"{rows_named(rows[:1])}, column {column}: {cause(first)}."
        if len(rows) > 1:
            fault += f" Likewise {rows_named(rows[1:])}."
        counts, totals = (np.bincount(self.places, weights=one) for one in (faulty, among))
        spoilt = (counts >= _FEWEST_SYSTEMATIC) & (counts > _SYSTEMATIC_SHARE * totals)
        wholly = spoilt | (counts == totals)
        is_the_files = len(rows) > 1 and wholly.all() and (totals > 0)[self.places].mean() > 0.5
        if self.strict or is_the_files:
            raise InputRefused(f"{self.name}, {fault}")
        more = " So is the rest of that column, where a place has many such faults." if spoilt.any() else ""
        self.notes.append(f"R{fault[1:]} That is read as missing.{more}")
        return faulty | spoilt[self.places]
