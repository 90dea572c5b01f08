"""Gathers a file's rows into parcels: several rows of one id are its crops, its years, or a mistake."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from tools.fertilizer.figures.codes import crops
from tools.fertilizer.sources.merging.draft import unused_id
from tools.fertilizer.sources.reading.parcels import ParcelList, ParcelRow, Planting
from tools.fertilizer.sources.report import Report, row_numbers, said


@dataclass(eq=False)
class Parcel:
    """`rows` end with the one that holds on 15 May, whose values win."""

    id: str
    rows: list[ParcelRow]
    plantings: list[Planting]
    in_use: bool

    @property
    def name(self) -> str:
        return next((row.name for row in reversed(self.rows) if row.name), "")

    @property
    def values(self) -> dict[str, Any]:
        return {key: value for row in self.rows for key, value in row.values.items()}


def own_year(listed: ParcelList, year: int) -> int:
    """The year of the plan if the file speaks of it or of none, else the file's nearest, an earlier one by choice."""
    earlier = [one for one in listed.years if one <= year]
    return max(earlier) if earlier else min(listed.years, default=year)


def holds_in(row: ParcelRow, year: int) -> bool:
    return row.year in (None, year) and (row.begin or date.min) <= date(year, 5, 15) <= (row.end or date.max)


def gather(listed: ParcelList, year: int, report: Report) -> list[Parcel]:
    groups: dict[str, list[ParcelRow]] = defaultdict(list)
    for row in listed.rows:
        rivals = [other for other in groups[row.id] if _compete(row, other)]
        if not rivals:
            groups[row.id].append(row)
            continue
        first = row_numbers([rivals[0].number])
        if (row.values, row.plantings) == (rivals[0].values, rivals[0].plantings):
            report.row("merged", listed.source, row.number, said("reason.same_as", rows=first))
        elif _is_other_land(row, rivals[0], listed):
            new_id = unused_id(row.id, (*groups, *(one.id for one in listed.rows)))
            groups[new_id].append(row)
            report.row("renamed", listed.source, row.number, said("reason.renamed", rows=first, name=new_id))
        else:
            report.row("parcel_refused", listed.source, row.number, said("reason.id_twice", rows=first))
    return [_parcel(parcel_id, rows, year) for parcel_id, rows in groups.items()]


def _main(row: ParcelRow) -> Planting | None:
    return next((one for one in reversed(row.plantings) if one.role == "main"), None)


def _is_green_manure(planting: Planting | None) -> bool:
    return bool(planting and planting.code and crops()[planting.code].norm_id == "green_manure")


def _compete(row: ParcelRow, other: ParcelRow) -> bool:
    """Both claim the parcel for the same time."""
    mine, theirs = _main(row), _main(other)
    starts = [main.begin if main and main.begin else one.begin for main, one in ((mine, row), (theirs, other))]
    return row.year == other.year and starts[0] == starts[1] and _is_green_manure(mine) == _is_green_manure(theirs)


def _is_other_land(row: ParcelRow, other: ParcelRow, listed: ParcelList) -> bool:
    if row.values.get("geometry") != other.values.get("geometry"):
        return True
    return listed.keyed_by == "name" and row.values.get("area_ha") != other.values.get("area_ha")


def _parcel(parcel_id: str, rows: list[ParcelRow], year: int) -> Parcel:
    of_year = [row for row in rows if row.year in (None, year)]
    # Between ploughing and sowing a parcel may have no row for 15 May, and is still in use.
    begins, ends = [row.begin or date.min for row in of_year], [row.end or date.max for row in of_year]
    in_use = bool(of_year) and min(begins) <= date(year, 5, 15) <= max(ends)
    plantings = [one for row in rows for one in row.plantings]
    ordered = sorted(
        rows, key=lambda row: (holds_in(row, year), not _is_green_manure(_main(row)), row.begin or date.min)
    )
    return Parcel(parcel_id, ordered, [_among(one, plantings) for one in plantings], in_use)


def _among(one: Planting, others: list[Planting]) -> Planting:
    """An open period ends where the next begins. An undated green manure follows the other crop of its year."""
    mains = [other for other in others if other.role == "main" and other is not one]
    if one.role != "main" or one.end or one.as_sown:
        return one
    if not one.begin:
        follows = _is_green_manure(one) and any(other.year == one.year for other in mains)
        return replace(one, role="catch") if follows else one
    later = [
        other.begin
        for other in mains
        if other.begin and other.begin > one.begin and not (_is_green_manure(other) and other.begin.month in (5, 6, 7))
    ]
    return replace(one, end=min(later) - timedelta(days=1)) if later else one
