"""Soil analyses: a table of their own, or columns beside a field's other data."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from tools.fertilizer.farm.values import NUTRIENTS, Nutrient
from tools.fertilizer.figures.codes import groundwater_classes, soil_types
from tools.fertilizer.sources.reading.headings import Heading, is_unit, tokens, unit_of
from tools.fertilizer.sources.reading.sheet import Layer, Row, Sheet
from tools.fertilizer.sources.report import Report, Unusable, said
from tools.language.words import name_key
from tools.tables import Column, Table

PHOSPHATE = ("p_cacl2_mg_kg", "p_al_mg_100g")
_P2O5_PER_P, _K2O_PER_K, _MGO_PER_MG, _SO3_PER_S = 2.291, 1.205, 1.658, 2.497


class _Quantity(NamedTuple):
    """What a soil can hold, and the factor for each unit that can be converted. The first unit is the usual one."""

    least: float
    most: float
    factors: dict[str, float]


_MG_KG = {"mg kg": 1.0, "ppm": 1.0}
QUANTITIES = {
    "p_cacl2_mg_kg": _Quantity(0, 100, _MG_KG | {"mg p kg": 1, "mg p2o5 kg": 1 / _P2O5_PER_P}),
    "p_al_mg_100g": _Quantity(
        1,
        500,
        {"mg p2o5 100 g": 1, "mg 100 g": 1, "mg p 100 g": _P2O5_PER_P, "mg p2o5 kg": 0.1, "mg p kg": _P2O5_PER_P / 10},
    ),
    "pw": _Quantity(0, 400, {"mg p2o5 l": 1, "mg l": 1, "mg p l": _P2O5_PER_P}),
    "k_cacl2_mg_kg": _Quantity(0, 2000, _MG_KG | {"mg k kg": 1, "mg k2o kg": 1 / _K2O_PER_K}),
    "k_number": _Quantity(0, 200, {"": 1}),
    "mg_cacl2_mg_kg": _Quantity(0, 2000, _MG_KG | {"mg mg kg": 1, "mg mgo kg": 1 / _MGO_PER_MG}),
    "n_total_mg_kg": _Quantity(
        100,
        50_000,
        _MG_KG | {"mg n kg": 1, "%": 10_000} | dict.fromkeys(("mg n g", "mg g", "g n kg", "g kg"), 1000),
    ),
    "n_min_kg_ha": _Quantity(0, 1000, {"kg ha": 1, "kg n ha": 1}),
    "ph_cacl2": _Quantity(2, 11, {"": 1}),
    "organic_matter_pct": _Quantity(0.2, 100, {"%": 1, "g kg": 0.1}),
    "clay_pct": _Quantity(0, 100, {"%": 1, "g kg": 0.1}),
    "bulk_density_kg_l": _Quantity(0.1, 3, {"kg l": 1, "g cm3": 1, "kg dm3": 1, "kg m3": 0.001}),
    "b_water_mg_kg": _Quantity(0, 50, _MG_KG | {"μg kg": 0.001}),
    "cu_hno3_mg_kg": _Quantity(0, 500, _MG_KG),
    "co_acetic_mg_kg": _Quantity(0, 50, _MG_KG),
}
_ADVICE = re.compile(r"(?:bemestings)?advies(?:gift)?|advice|behoefte")
_ADVISED: dict[str, tuple[Nutrient, float]] = {nutrient: (nutrient, 1) for nutrient in NUTRIENTS} | {
    "stikstof": ("n", 1),
    "nitrogen": ("n", 1),
    "fosfaat": ("p2o5", 1),
    "phosphate": ("p2o5", 1),
    "kali": ("k2o", 1),
    "potash": ("k2o", 1),
    "kalk": ("cao", 1),
    "lime": ("cao", 1),
    "nw": ("cao", 1),
    "koper": ("cu", 1),
    "borium": ("b", 1),
    "s": ("so3", _SO3_PER_S),
}


@dataclass(frozen=True)
class Sample:
    """`soil` has the keys of a field's soil. `names` may each be the field's."""

    source: str
    row: int
    soil: dict[str, Any]
    advice_kg_ha: dict[Nutrient, float]
    names: tuple[str, ...] = ()
    location: dict[str, Any] | None = None

    @property
    def sampled_on(self) -> date | None:
        return self.soil.get("sampled_on")


def soil_sheet(layer: Layer) -> Sheet:
    sheet = Sheet(layer, "field", "soil", "samples")
    return (
        Sheet(_widened(sheet), "field", "soil", "samples") if sheet.has("parameter") and sheet.has("result") else sheet
    )


def _widened(sheet: Sheet) -> Layer:
    """A table with a row for each measurement, as one with a row for each sample."""
    parameter, result, unit = (sheet.heading(role) for role in ("parameter", "result", "unit"))
    about = [
        heading.column
        for role, headings in sheet.headings.items()
        for heading in headings
        if role not in ("parameter", "result", "unit")
    ]
    samples: dict[tuple[str, ...], tuple[int, dict[str, str]]] = {}
    for index, number in enumerate(sheet.table.row_numbers):
        label, value, per = (one.column.cells[index] if one else "" for one in (parameter, result, unit))
        key = tuple(column.cells[index] for column in about)
        _, cells = samples.setdefault(key, (number, {column.name: column.cells[index] for column in about}))
        cells[f"{label} ({per})" if per.strip("-") else label] = value
    table = Table(sheet.table.name, [number for number, _ in samples.values()], {}, sheet.table.separator)
    names = dict.fromkeys(name for _, cells in samples.values() for name in cells)
    table.columns += [Column(table, name, [cells.get(name, "") for _, cells in samples.values()]) for name in names]
    return Layer(sheet.source, table)


def advice_headings(sheet: Sheet) -> list[tuple[Heading, Nutrient, float]]:
    """Columns such as "N-advies" and "Advies P2O5 (kg/ha)". A bare P or K may be element or oxide, and is not read."""
    found = []
    for column in sheet.table.columns:
        words = tokens(f"{column.name} {column.stated_unit}")
        rest = [word for word in words if not _ADVICE.fullmatch(word)]
        if len(rest) < len(words) and (named := {_ADVISED[word] for word in rest if word in _ADVISED}):
            unit = unit_of(" ".join(word for word in rest if word not in _ADVISED and is_unit(word)))
            if len(named) == 1:
                found.append((Heading("advice", 0, unit, None, column), *named.pop()))
    return found


class SoilColumns:
    """Reads the soil values of a sheet's rows. A bad value is reported and left out, and the rest of its row stays."""

    def __init__(self, sheet: Sheet, report: Report) -> None:
        self._sheet, self._report = sheet, report
        self._advice = advice_headings(sheet)
        self._measured = {key: heading for key in QUANTITIES if (heading := self._usable_heading(key))}
        for heading in sheet.headings["other_method"]:
            report.warn("column_other_method", file=sheet.source, column=heading.column.name)

    def _usable_heading(self, key: str) -> Heading | None:
        headings = self._sheet.headings[key]
        usable = next((one for one in headings if _factor(key, one.unit) is not None), None)
        if headings and not usable:
            self._report.warn("column_unit", file=self._sheet.source, column=headings[0].column.name)
        if usable and key in PHOSPHATE and not (usable.unit or usable.column.unit):
            unit = said(f"usual_unit.{key}")
            self._report.warn("column_usual_unit", file=self._sheet.source, column=usable.column.name, unit=unit)
        return usable

    def read(self, row: Row) -> tuple[dict[str, Any], dict[Nutrient, float]]:
        """Raises Unusable where the date or the depth is at fault, because every value depends on those."""
        about = {"sampled_on": _sampled_on(row), "depth_cm": _depth_cm(row), "laboratory": row.text("laboratory")}
        soil: dict[str, Any] = {key: value for key, value in about.items() if value}
        advice: dict[Nutrient, float] = {}
        for key, heading in self._measured.items():
            try:
                if (value := _soil_value(row, key, heading)) is not None:
                    soil[key] = value
            except Unusable as fault:
                self._leave_out(row, fault)
        for heading, nutrient, factor in self._advice:
            try:
                if (kg_ha := _advice_kg_ha(row, heading)) is not None:
                    advice[nutrient] = round(kg_ha * factor, 4)
            except Unusable as fault:
                self._leave_out(row, fault)
        if soil_type := _soil_type_words().get(name_key(row.text("soil_type"))):
            soil["soil_type"] = soil_type
        if given := row.text("groundwater_class"):
            known = {name.casefold(): name for name in groundwater_classes()}
            if found := known.get(given.casefold().removeprefix("gt").strip()):
                soil["groundwater_class"] = found
            else:
                self._leave_out(row, row.fault("unknown_value", "groundwater_class"))
        return soil, advice

    def _leave_out(self, row: Row, fault: Unusable) -> None:
        self._report.row("value_left_out", self._sheet.source, row.number, fault.reason)


def read_samples(sheet: Sheet, report: Report) -> tuple[list[Sample], list[tuple[int, Unusable]]]:
    columns, samples, faults = SoilColumns(sheet, report), [], []
    for row in sheet.rows():
        try:
            soil, advice = columns.read(row)
            if not advice and not soil.keys() - {"sampled_on", "depth_cm", "laboratory"}:
                raise Unusable("no_soil_values")
            names = filter(None, map(row.text, ("id", "name", "any_name", "sample_name")))
            # Beside a name, a bare number may be the laboratory's, and would find another field.
            found = tuple(names) or tuple(filter(None, [row.text("any_id")]))
            samples.append(Sample(sheet.source, row.number, soil, advice, found, _location(row)))
        except Unusable as fault:
            faults.append((row.number, fault))
    return samples, faults


def _factor(key: str, unit: str) -> float | None:
    unit = unit.removesuffix(" ds")
    return QUANTITIES[key].factors.get(unit) if unit else 1


def _soil_value(row: Row, key: str, heading: Heading) -> float | None:
    if not (measure := row.measure(heading)):
        return None
    if (factor := _factor(key, measure.unit)) is None:
        raise row.fault("unknown_unit", heading)
    if not QUANTITIES[key].least <= (value := round(measure.value * factor, 6)) <= QUANTITIES[key].most:
        raise row.fault("impossible", heading)
    return value


def _advice_kg_ha(row: Row, heading: Heading) -> float | None:
    if not (measure := row.measure(heading)):
        return None
    if (factor := {"": 1, "kg": 1, "kg ha": 1, "kg ha jaar": 1, "g ha": 0.001}.get(measure.unit)) is None:
        raise row.fault("unknown_unit", heading)
    if not 0 <= measure.value * factor <= 20_000:
        raise row.fault("impossible", heading)
    return measure.value * factor


def _sampled_on(row: Row) -> date | None:
    if not (heading := row.sheet.heading("sampled_on", "date")):
        return None
    # A bare year counts from its first day, which is the soonest to expire.
    return date(int(text), 1, 1) if re.fullmatch(r"(19|20)\d\d", text := row.text(heading)) else row.day(heading)


def _depth_cm(row: Row) -> float | None:
    if not (heading := row.sheet.heading("depth")) or not (text := row.text(heading)):
        return None
    bounds = [float(number.replace(",", ".")) for number in re.findall(r"\d{1,3}(?:[.,]\d+)?", text)]
    if len(bounds) == 2 and bounds[0] > 0:
        raise row.fault("subsoil", heading)
    in_metres = "m" in (heading.unit, *tokens(text))
    return bounds[-1] * (100 if in_metres else 1) if 0 < len(bounds) <= 2 else None


def _location(row: Row) -> dict[str, Any] | None:
    if row.shape:
        return row.shape.geometry
    # A coordinate never has a thousands mark, so 5.123 needs no second thought.
    x, y = (row.text(role).replace(",", ".") for role in ("longitude", "latitude"))
    if not (x and y):
        return None
    from tools.fertilizer.sources.reading.geometry import point

    try:
        return point(float(x), float(y))
    except ValueError:
        raise row.fault("no_location", "longitude") from None


@cache
def _soil_type_words() -> dict[str, str]:
    return {name_key(word): key for key, row in soil_types().items() for word in (key, row.name_nl)}
