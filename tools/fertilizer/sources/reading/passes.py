"""Applications, planned or carried out: a table of them, or a plan file."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

from pydantic import BaseModel

from state.errors import InputRefused
from tools.fertilizer.farm.product import Application
from tools.fertilizer.farm.values import NUTRIENTS, Nutrient
from tools.fertilizer.names import find_method
from tools.fertilizer.sources.amounts import UNITS
from tools.fertilizer.sources.reading.headings import unit_of
from tools.fertilizer.sources.reading.sheet import Layer, Row, Sheet
from tools.fertilizer.sources.report import Unusable
from tools.fertilizer.wishes import Unit
from tools.language.words import name_key
from tools.tables.json_objects import read_json, validated

Status = Literal["planned", "applied", "cancelled", "unstated"]

# Stands in for the year of a date like "15 maart". It is a leap year that no farm's records have.
NO_YEAR = 1904
_STATUS_WORDS: dict[Status, str] = {
    "planned": "gepland|plan|planning|bemestingsplan|te doen|nog te doen|nog uit te voeren|open|concept|advies|voorstel"
    "|planned|to do|proposed|draft",
    "applied": "uitgevoerd|uitgevoerde|uitgereden|toegediend|gestrooid|gegeven|gedaan|gereed|klaar|gerealiseerd"
    "|realisatie|registratie|mestregistratie|logboek|applied|done|spread|completed|carried out",
    "cancelled": "vervallen|geannuleerd|geschrapt|cancelled|canceled",
}
_NUTRIENTS: dict[str, Nutrient] = {nutrient: nutrient for nutrient in NUTRIENTS}


@dataclass(frozen=True)
class Amount:
    value: float
    unit: Unit
    per_hectare: bool = True
    nutrient: Nutrient | None = None


@dataclass(frozen=True)
class PassRow:
    source: str
    row: int
    field: str
    product: str
    amount: Amount
    day: date
    method: str
    status: Status


class _Plan(BaseModel):
    applications: list[Application]


def read_plan_file(name: str, content: bytes) -> list[PassRow]:
    applications = validated(name, _Plan, read_json(name, content)).applications
    return [
        PassRow(name, number, one.field, one.product, Amount(one.amount_kg_ha, "kg"), one.date, one.method, "planned")
        for number, one in enumerate(applications, 1)
    ]


def pass_sheet(layer: Layer) -> Sheet:
    return Sheet(layer, "field", "passes")


def read_passes(sheet: Sheet) -> list[PassRow]:
    """One bad row refuses the file: without it, a plan could pass for legal."""
    if not sheet.has("date", "applied_on", "planned_on"):
        raise InputRefused(f"{sheet.source} lists applications, but has no column Datum (or Date).")
    passes = []
    for row in sheet.rows():
        try:
            passes.append(_read(row))
        except Unusable as fault:
            raise InputRefused(f"{sheet.source}, row {row.number}: {fault}.") from None
    return passes


def is_all_applied(sheet: Sheet) -> bool:
    try:
        return {_status(row) for row in sheet.rows()} - {"cancelled"} == {"applied"}
    except Unusable:
        return False


def _read(row: Row) -> PassRow:
    field_roles = [role for role in ("id", "name", "any_name") if row.sheet.has(role)]
    if not (field := next(filter(None, [row.text(role) for role in field_roles]), "")):
        raise row.fault("empty", field_roles[0])
    if not (product := row.text("product")):
        raise row.fault("empty", "product")
    date_roles = [role for role in ("applied_on", "date", "planned_on") if row.sheet.has(role)]
    if not (day := next(filter(None, (row.day(role, NO_YEAR) for role in date_roles)), None)):
        raise row.fault("empty", date_roles[0])
    if (method := row.text("method")) and not find_method(method):
        raise row.fault("unknown_method", "method")
    return PassRow(row.sheet.source, row.number, field, product, _amount(row), day, method, _status(row))


def _amount(row: Row) -> Amount:
    headings = [one for role in ("rate", "amount", "total") for one in row.sheet.headings[role]]
    heading = next((one for one in headings if row.text(one)), headings[0])
    if not (measure := row.measure(heading)):
        raise row.fault("empty", heading)
    words = measure.unit.split()
    if UNITS.keys().isdisjoint(words):
        words = [*unit_of(row.text("unit")).split(), *words]
    parts = re.fullmatch(r"(kg|t|m3|l)(?: (?!ha)(\w+))?((?: ha)*)", " ".join(words))
    if not parts or (parts[2] and (parts[1] != "kg" or parts[2] not in _NUTRIENTS)):
        raise row.fault("unknown_unit" if words else "no_unit", "unit" if row.text("unit") else heading)
    if not parts[3] and heading.role == "amount":
        raise row.fault("per_hectare_or_total", heading)
    if not 0 <= measure.value <= 1e9 or (parts[3] and heading.role == "total"):
        raise row.fault("impossible", heading)
    return Amount(measure.value, UNITS[parts[1]], heading.role != "total", _NUTRIENTS.get(parts[2]))


def _status(row: Row) -> Status:
    """From a status column, a yes-or-no column, the name of the date column, or the name of the sheet or file."""
    if text := name_key(row.text("status")):
        if not (found := [status for status, words in _STATUS_WORDS.items() if re.fullmatch(words, text)]):
            raise row.fault("unknown_status", "status")
        return found[0]
    if row.sheet.has("is_applied"):
        return "applied" if row.flag("is_applied") else "planned"
    if row.text("applied_on"):
        return "applied"
    if row.sheet.has("planned_on", "applied_on"):
        return "planned"
    for name in reversed(row.sheet.source.split("#")):
        named = [status for status, words in _STATUS_WORDS.items() if re.search(rf"\b(?:{words})\b", name_key(name))]
        if named in (["planned"], ["applied"]) and not row.sheet.has("status"):
            return named[0]
    return "unstated"
