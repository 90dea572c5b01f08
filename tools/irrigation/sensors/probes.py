"""Turns a sensor table's rows into each farm's probes."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.irrigation.names import crop_key
from tools.irrigation.records import Daily
from tools.irrigation.sensors.headings import Heading, names_moisture, read_heading, scale_of
from tools.irrigation.sensors.verdict import PLAUSIBLE_THETA, Probe
from tools.irrigation.timeseries.cells import decimal_mark, measurement, moments, numbers, rows_named
from tools.irrigation.timeseries.sheet import Sheet
from tools.tables.cells import is_gap

# Where this share of the probes reads in percent, one that reads 0.3 is near zero, and not a fraction.
_ONE_SCALE_SHARE = 0.9
_CM_PER = {"cm": 1, "m": 100, "mm": 0.1}
# A depth without a unit is in metres below this, and in centimetres from it on.
_SHALLOWEST_CM = 2.5


def read_probes(sheet: Sheet, notes: list[str]) -> Iterator[tuple[str, Probe]]:
    """With each probe's farmer id, which is empty in a file for one farm. Adds what is left out to `notes`."""
    reader = _Reader(sheet, notes)
    for place in reader.measured:
        yield from reader.probes(place)


class _Reader:
    def __init__(self, sheet: Sheet, notes: list[str]) -> None:
        self.sheet, self.notes = sheet, notes
        self.headings = {place: heading for place, title in enumerate(sheet.header) if (heading := read_heading(title))}
        self.measured = self._measured()
        body = sheet.body(self.headings)
        self.columns, self.row_numbers = body.columns, np.array(body.row_numbers, dtype=int)
        self.places = {heading.role: place for place, heading in reversed(self.headings.items())}
        self.mark = decimal_mark(self.columns[place] for place in self.measured)
        self._note(sorted(body.uneven), "the cells do not match the header's")
        self.moments = self._moments()
        self.usable = self._without(np.ones(len(self.moments), dtype=bool), np.isnan(self.moments), "no date")
        if not self.usable.any():
            raise InputRefused(" ".join([f"{sheet.name} has no row with a date like 2025-06-30 06:00.", *notes]))
        farmers = self._cells("farmer" if "farmer" in self.places else "id")
        if "farmer" not in self.places and len(set(farmers)) == len(farmers) > 1 and self._is_row_count(farmers):
            farmers = [""] * len(farmers)
            notes.append("Column id is read as a row number. If it holds farmers' ids, name it farmer_id.")
        if any(farmers):
            self.usable = self._without(self.usable, np.array(list(map(is_gap, farmers))), "no farmer id")
        if "quantity" in self.places:
            other = np.array([not names_moisture(cell) for cell in self._cells("quantity")])
            self.usable = self._without(self.usable, other, "not soil moisture")
        labels: dict[tuple[str, ...], int] = {}
        written = zip(farmers, self._cells("crop"), self._cells("depth"), self._cells("probe"), strict=True)
        self.series = np.array([labels.setdefault(label, len(labels)) for label in written])
        self.labels = list(labels)

    def probes(self, place: int) -> Iterator[tuple[str, Probe]]:
        cells, heading = self.columns[place], self.headings[place]
        values, scales = numbers(cells, self.mark), self._scales(place, self._cells("unit"))
        wordy = {cell for cell in set(cells) if measurement(cell, self.mark) is None}
        cause = f"no usable number in column {clean_name(self.sheet.header[place])}"
        self._without(self.usable, np.array([cell in wordy for cell in cells]), cause)
        usable = self.usable & ~np.isnan(values)
        # A probe that also reports suction or counts keeps its water content.
        has_water = np.bincount(self.series, weights=usable & ~np.isinf(scales))[self.series] > 0
        self._without(usable, np.isinf(scales), "the unit is not one of water content")
        usable &= ~(np.isinf(scales) & has_water)
        scales = np.where(np.isnan(scales), self._evident_scales(values, usable & np.isnan(scales)), scales)
        thetas = np.where(np.isinf(scales), np.inf, values * np.where(np.isinf(scales), 1, scales))
        rows = np.flatnonzero(usable)[np.lexsort((self.moments[usable], self.series[usable]))]
        series, when, thetas, capacities = self.series[rows], self.moments[rows], thetas[rows], self._capacities()[rows]
        starts = np.flatnonzero(np.diff(series, prepend=-1))
        # Each probe's latest stated field capacity.
        stated = np.maximum.accumulate(np.where(np.isnan(capacities), -1, np.arange(len(rows)))).tolist()
        for start, end in zip(starts.tolist(), [*starts[1:].tolist(), len(rows)], strict=False):
            farmer, crop, depth, _ = self.labels[series[start]]
            theta_fc = round(float(capacities[stated[end - 1]]), 4) if stated[end - 1] >= start else None
            depth_cm = self._depth_cm(depth) if depth else heading.depth_cm
            crop = "" if is_gap(crop) else crop_key(crop) or crop
            yield farmer, Probe(crop, depth_cm, theta_fc, when[start:end], thetas[start:end])

    def _measured(self) -> list[int]:
        by_role: dict[str, dict[int, Heading]] = defaultdict(dict)
        for place, heading in self.headings.items():
            if not any("unrecognized" in row[place].lower() for row in self.sheet.above if place < len(row)):
                by_role[heading.role][place] = heading
        candidates = by_role["moisture"] or by_role["value"]
        if measured := [place for place, heading in candidates.items() if scale_of(heading.unit) != math.inf]:
            return measured
        raise InputRefused(
            f"{self.sheet.name} has no column of water content, in % or m³/m³. Suction (kPa) and raw counts need the "
            "probe's own calibration: export water content instead."
        )

    def _cells(self, role: str) -> list[str]:
        return self.columns[self.places[role]] if role in self.places else [""] * len(self.row_numbers)

    def _is_row_count(self, ids: Sequence[str]) -> bool:
        """A logger numbers its readings; farmers' probes are read at the same few times."""
        return all(map(str.isdecimal, ids)) and len(np.unique(self.moments)) == len(ids)

    def _moments(self) -> Daily:
        written = self._cells("date" if "date" in self.places else "time")
        if "date" in self.places and "time" in self.places:
            pairs = zip(written, self._cells("time"), strict=True)
            written = [day if ":" in day else f"{day} {time}".strip() for day, time in pairs]
        is_logger = not self.places.keys() & {"farmer", "id"}
        return moments(written, consecutive=is_logger, unix_offset_s=0)

    def _scales(self, place: int, units: Sequence[str]) -> Daily:
        """By the cell's own unit, else its row's, else its column's."""
        own = {cell: (measurement(cell, self.mark) or (0, ""))[1] for cell in set(self.columns[place])}
        of_column = self.headings[place].unit
        pairs = zip(self.columns[place], units, strict=True)
        return np.array([scale_of(own[cell] or unit or of_column) for cell, unit in pairs], dtype=float)

    def _evident_scales(self, values: Daily, unstated: NDArray[np.bool_]) -> Daily:
        counts = np.bincount(self.series, weights=unstated)
        in_percent = np.bincount(self.series, weights=unstated & (values > 1)) > counts / 2
        if in_percent.sum() >= _ONE_SCALE_SHARE * np.count_nonzero(counts):
            in_percent[:] = True
        elif in_percent.any():
            # Nobody logs a fraction to one decimal, so beside probes in percent, 0.3 is a dead one.
            in_percent |= np.bincount(self.series, weights=unstated & (values.round(1) != values)) == 0
        return np.where(in_percent[self.series], 0.01, 1.0)

    def _capacities(self) -> Daily:
        if "capacity" not in self.places:
            return np.full(len(self.series), np.nan)
        values = numbers(self._cells("capacity"), self.mark)
        # No soil holds as little as 1%, so the value tells its own scale.
        values = np.where(values > 1, values / 100, values)
        absurd = (values < PLAUSIBLE_THETA[0]) | (values > PLAUSIBLE_THETA[1])
        if rows := self.row_numbers[absurd].tolist():
            self.notes.append(f"{rows_named(rows).capitalize()}: the field capacity is impossible, and is not used.")
        return np.where(absurd, np.nan, values)

    def _depth_cm(self, cell: str) -> float:
        depth, unit = measurement(cell, self.mark) or (math.nan, "")
        unit = unit or self.headings[self.places["depth"]].unit
        return abs(depth) * _CM_PER.get(unit, 100 if abs(depth) < _SHALLOWEST_CM else 1)

    def _without(self, usable: NDArray[np.bool_], faulty: NDArray[np.bool_], cause: str) -> NDArray[np.bool_]:
        self._note(self.row_numbers[usable & faulty].tolist(), cause)
        return usable & ~faulty

    def _note(self, row_numbers: list[int], cause: str) -> None:
        if row_numbers:
            self.notes.append(f"{rows_named(row_numbers).capitalize()} left out: {cause}.")
