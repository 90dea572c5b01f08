"""Parcels: RVO's exports, the public register, and an advisor's own table of fields."""

import re
import statistics
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from state.errors import InputRefused
from state.statements import Term
from tools.fertilizer.figures.codes import crops
from tools.fertilizer.sources.crop_names import crop_codes
from tools.fertilizer.sources.reading.headings import Heading
from tools.fertilizer.sources.reading.regions import read_region
from tools.fertilizer.sources.reading.sheet import Layer, Row, Sheet
from tools.fertilizer.sources.reading.soil import Sample, SoilColumns
from tools.fertilizer.sources.report import Report, Unusable, first_few, said

FLAGS = (
    "nv_area",
    "buffer_strip",
    "natura2000",
    "groundwater_protection",
    "derogation_free_zone",
    "early_crop_notified",
)
Role = Literal["main", "previous", "catch", "last_catch"]
_BESIDE_MAIN_CROP: dict[str, Role] = {
    "previous_crop": "previous",
    "catch_crop": "catch",
    "last_catch_crop": "last_catch",
}
_GRASS_AS_CATCH_CROP = 7126
_HA_PER_UNIT = {"ha": 1, "m2": 0.0001, "are": 0.01}
# No Dutch field is this large. Such a figure is in square metres, or has lost its decimal mark.
_LARGEST_FIELD_HA = 1000
_LARGEST_USUAL_HA = 50


@dataclass(frozen=True)
class Planting:
    """`code` is None for a crop that is not known. Its dates are a period of registration, unless `as_sown`."""

    role: Role
    code: int | None
    text: str
    year: int | None = None
    begin: date | None = None
    end: date | None = None
    as_sown: bool = False
    variety: str = ""


@dataclass(frozen=True)
class ParcelRow:
    """`values` has the keys of a field, and measured_ha, strip_ha and soil_text."""

    number: int
    id: str
    name: str
    values: dict[str, Any]
    plantings: tuple[Planting, ...]
    sample: Sample | None
    year: int | None
    begin: date | None
    end: date | None


@dataclass(frozen=True, eq=False)
class ParcelList:
    """`years` are those that the file speaks of. With `open_ended` it may hold for later years too."""

    source: str
    rows: tuple[ParcelRow, ...]
    years: frozenset[int]
    open_ended: bool
    has_crops: bool
    keyed_by: Literal["id", "name", "position"]


def parcel_sheet(layer: Layer) -> Sheet:
    return Sheet(layer, "field", "soil", "parcels")


def read_parcels(sheet: Sheet, report: Report) -> tuple[ParcelList, list[tuple[int, Unusable]]]:
    reader, rows, faults = _Reader(sheet, report), [], []
    for row in sheet.rows():
        try:
            rows.append(reader.read(row))
        except Unusable as fault:
            faults.append((row.number, fault))
    if reader.guessed:
        readings = [said("crop_read_as", name=text, crop=crop) for text, crop in reader.guessed.items()]
        report.warn("crops_read_as", file=sheet.source, readings=first_few(readings))
    stated = {one.year for row in rows for one in row.plantings if one.year} | {row.year for row in rows if row.year}
    years = stated or _years_of_dates(rows) or _year_in_name(sheet.source)
    open_ended = not stated and any(row.begin and not row.end for row in rows)
    keyed_by = reader.keyed_by
    return ParcelList(sheet.source, tuple(rows), frozenset(years), open_ended, sheet.has("crop"), keyed_by), faults


def _years_of_dates(rows: list[ParcelRow]) -> set[int]:
    """The seasons in which a period begins. An old sowing date of grass says nothing about the file."""
    begins = [row.begin for row in rows if row.begin] or [
        one.begin
        for row in rows
        for one in row.plantings
        if one.begin and one.role == "main" and one.code and crops()[one.code].harvests_per_year == "once"
    ]
    years = {day.year for day in begins if day <= date(day.year, 7, 15)} or {day.year + 1 for day in begins}
    if rows and all(row.end for row in rows):
        years.add(statistics.mode(row.end.year - (row.end < date(row.end.year, 5, 15)) for row in rows if row.end))
    return years


def _year_in_name(source: str) -> set[int]:
    """The year of "percelen_2026.csv", but not the date of an export."""
    years = set(map(int, re.findall(r"(?<!\d)(?<!\d[-_.])20[2-9]\d(?![-_.]?\d)", source)))
    return years if len(years) == 1 else set()


class _Reader:
    def __init__(self, sheet: Sheet, report: Report) -> None:
        self._sheet, self._report, self._soil = sheet, report, SoilColumns(sheet, report)
        self._id, self._name = sheet.heading("id", "any_id"), sheet.heading("name", "any_name")
        # In "Perceel; Naam" the first is the number.
        if (
            not self._id
            and sheet.has("name")
            and (second := [*sheet.headings["name"][1:], *sheet.headings["any_name"]])
        ):
            self._id, self._name = sorted((sheet.headings["name"][0], second[0]), key=self._place)
        self._area = self._area_heading()
        self.guessed: dict[str, Term] = {}

    def _place(self, heading: Heading) -> tuple[bool, int]:
        return not heading.column.is_numeric, self._sheet.table.columns.index(heading.column)

    @property
    def keyed_by(self) -> Literal["id", "name", "position"]:
        # The register's own id is a row counter, which another export uses for another parcel.
        if self._id and not (self._id.role == "any_id" and self._sheet.layer.shapes and self._sheet.has("year")):
            return "id"
        return "name" if self._name else "position"

    def _area_heading(self) -> Heading | None:
        sheet, headings = self._sheet, self._sheet.headings["area"]
        if with_unit := next((one for one in headings if one.unit in _HA_PER_UNIT), None):
            return with_unit
        if not headings or any(sheet.layer.shapes):
            return None
        heading = headings[0]
        if not heading.unit:
            bare = [one.value for one in sheet.measures(heading.column) if not one.unit and one.value > 0]
            if not bare:
                return heading
            if statistics.median(bare) <= _LARGEST_USUAL_HA:
                self._report.warn("area_in_hectares", file=sheet.source, column=heading.column.name)
                return heading._replace(unit="ha")
        raise InputRefused(f"{sheet.source}, column {heading.column.name}: give its unit in the header: ha, are or m2.")

    def read(self, row: Row) -> ParcelRow:
        name = row.text(self._name) if self._name else ""
        field_id = (row.text(self._id) if self._id else "") or name
        if not field_id and self.keyed_by != "position" and not row.shape:
            raise Unusable("no_field_name")
        begin, end, year = row.day("begin"), row.day("end"), self._year(row)
        if begin and end and end < begin:
            raise row.fault("ends_before_start", "end")
        return ParcelRow(
            number=row.number,
            id=field_id[:180] or str(row.number),
            name=name if name != field_id else "",
            values={key: value for key, value in self._values(row).items() if value is not None},
            plantings=self._plantings(row, year, begin, end),
            sample=self._sample(row),
            year=year,
            begin=begin,
            end=end,
        )

    def _year(self, row: Row) -> int | None:
        if (text := row.text("year")) and not re.fullmatch(r"20\d\d|2[.,' ]0\d\d", text):
            raise row.fault("no_year", "year")
        return int(re.sub(r"\D", "", text)) if text else None

    def _values(self, row: Row) -> dict[str, Any]:
        values: dict[str, Any] = read_region(row)
        values["area_ha"] = self._hectares(row, self._area)
        if values["area_ha"] == 0:
            raise row.fault("impossible", self._area or "area")
        if row.shape and row.shape.area_ha:
            values |= {"geometry": row.shape.geometry, "measured_ha": row.shape.area_ha}
        strip = self._sheet.heading("buffer_strip")
        # "Bufferstrook (ha)" is an area, and "Bufferstrook" a flag.
        strip_area = strip if strip and strip.unit in _HA_PER_UNIT else self._sheet.heading("strip_area")
        values["strip_ha"] = self._hectares(row, strip_area) or None
        values |= {flag: self._flag(row, flag) for flag in FLAGS if flag != "buffer_strip" or strip is not strip_area}
        if deposition := row.measure("deposition"):
            if deposition.unit not in ("", "kg ha", "kg n ha", "kg n ha jaar") or not 0 <= deposition.value <= 200:
                raise row.fault("impossible", "deposition")
            values["deposition_kg_n_ha"] = deposition.value
        return values

    def _flag(self, row: Row, flag: str) -> bool | None:
        try:
            return row.flag(flag)
        except Unusable as fault:
            # Left out, these two take their strictest value. The others would take their mildest.
            if flag not in ("nv_area", "early_crop_notified"):
                raise
            self._report.row("value_left_out", self._sheet.source, row.number, fault.reason)
            return None

    def _hectares(self, row: Row, heading: Heading | None) -> float | None:
        if not heading or not (area := row.measure(heading)):
            return None
        if area.unit not in _HA_PER_UNIT:
            raise row.fault("unknown_unit", heading)
        if not 0 <= (area_ha := round(area.value * _HA_PER_UNIT[area.unit], 6)) <= _LARGEST_FIELD_HA:
            raise row.fault("impossible", heading)
        return area_ha

    def _plantings(self, row: Row, year: int | None, begin: date | None, end: date | None) -> tuple[Planting, ...]:
        found, headings = [], self._sheet.headings["crop"]
        sown, harvested = row.day("sown"), row.day("harvested")
        if sown and harvested and harvested < sown:
            raise row.fault("ends_before_start", "harvested")
        # Of a column for each year, the dates and the variety belong to the last.
        years = sorted({one.year for one in headings}, key=lambda one: one or date.max.year)
        for its_year in years:
            code, text = self._crop(row, [one for one in headings if one.year == its_year])
            if text and its_year != years[-1]:
                found.append(Planting("main", code, text, its_year))
            elif text:
                dates = (sown, harvested) if sown else (begin, harvested or end)
                found.append(Planting("main", code, text, its_year or year, *dates, bool(sown), row.text("variety")))
        return (*found, *self._beside_main_crop(row, (years[-1] if years else None) or year))

    def _beside_main_crop(self, row: Row, year: int | None) -> Iterator[Planting]:
        for column, role in _BESIDE_MAIN_CROP.items():
            heading = self._sheet.heading(column)
            if not heading or (text := row.text(heading)).casefold() in ("", "geen", "nee", "none", "no", "0"):
                continue
            if role == "previous":
                code, its_year, sown = self._crop(row, [heading])[0], year, None
            else:
                code, its_year, sown = _catch_crop(text), heading.year or year, row.day("catch_crop_sown")
            if code:
                yield Planting(role, code, text, its_year, sown, as_sown=bool(sown))
            else:
                fault = row.fault("unknown_crop", heading)
                self._report.row("value_left_out", self._sheet.source, row.number, fault.reason)

    def _crop(self, row: Row, headings: list[Heading]) -> tuple[int | None, str]:
        """The first cell that is filled decides, so a name never stands in for an unknown code."""
        if not (text := next(filter(None, [row.text(heading) for heading in headings]), "")):
            return None, ""
        codes = crop_codes(text)
        if len({crops()[code].norm_id for code in codes}) > 1:
            self.guessed[text] = crops()[codes[0]].term
        return (codes[0] if codes else None), text

    def _sample(self, row: Row) -> Sample | None:
        try:
            soil, advice = self._soil.read(row)
        except Unusable as fault:
            self._report.row("value_left_out", self._sheet.source, row.number, fault.reason)
            return None
        return Sample(self._sheet.source, row.number, soil, advice) if soil or advice else None


def _catch_crop(text: str) -> int | None:
    """As a catch crop, "gras" is no grassland, which would count as a winter crop whenever it was sown."""
    code = next(iter(crop_codes("vanggewas" if text.casefold() in ("ja", "yes", "x") else text)), None)
    return _GRASS_AS_CATCH_CROP if code and crops()[code].grassland and not text.isdecimal() else code
