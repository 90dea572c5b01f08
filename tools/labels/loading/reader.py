"""Reads one of the operator's tables. One bad row refuses the whole file."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from state.errors import InputRefused
from state.store.reference import ReadReference, ReferenceTable
from state.untrusted import clean, clean_name
from tools.glossary.entries import Entry, built_in_entries
from tools.glossary.lookup import REFERENCE_KIND
from tools.labels.bans import bans_of, is_outright
from tools.labels.figures import loaded
from tools.labels.loading.cells import Sheet, refusal
from tools.labels.loading.checking import BadCell, checked, subjects, unknown_names
from tools.labels.loading.offers import unknown_districts
from tools.labels.rows import BanRow, BrandRow, CapRow, LabelRow, OfferRow, PriceRow, Row
from tools.labels.rulebook import Rulebook
from tools.language.lexicons import lexicons
from tools.tables import Table, read_table

ROW_KINDS: dict[str, type[Row]] = {
    "labels": LabelRow,
    "bans": BanRow,
    "brands": BrandRow,
    "prices": PriceRow,
    "caps": CapRow,
    "offers": OfferRow,
}
# The kind is first, because a row that opens with the id "total" would be set aside as a sum.
GLOSSARY_COLUMNS = ("kind", "id", "broader")


@dataclass(frozen=True)
class Loaded:
    rows: list[dict[str, Any]]
    warnings: list[str]


def read_reference(kind: str, name: str, content: bytes, reference: ReadReference) -> Loaded:
    table = read_table(clean_name(name), content)
    notes = {number: text for number, text in table.notes.items() if not text.startswith("#")}
    if kind == "bans" and notes:
        raise InputRefused(f"{name}, row {min(notes)}: a ban needs a standing, and a remark needs a # before it.")
    left_out = sorted([*notes, *table.set_aside.get("total", [])])
    warnings = [f"Row {number} is a remark or a total, and was left out." for number in left_out]
    if kind == REFERENCE_KIND:
        rows = _glossary_rows(table)
        warnings += [f"Column {one.name} is not used." for one in table.columns if not _glossary_header(one.name)]
        require_names_kept(rows, reference)
        return Loaded(rows, warnings)
    sheet = Sheet.of(table, ROW_KINDS[kind])
    # The table that this one replaces has no say in it.
    book = Rulebook(lambda other: None if other == kind else reference(other))
    read = _rows(sheet, ROW_KINDS[kind], book)
    warnings += [f"Column {one} is not used." for one in sheet.unused]
    warnings += [
        f"Row {number}: {row.ingredient} is banned, and a label does not lift that."
        for number, row in zip(table.row_numbers, read, strict=True)
        if isinstance(row, LabelRow) and any(map(is_outright, bans_of(book, row.ingredient)))
    ]
    warnings += [
        f"Row {number}: the district {name} is not known. It matches only a roster that spells it alike."
        for number, row in zip(table.row_numbers, read, strict=True)
        if isinstance(row, OfferRow)
        for name in unknown_districts(row, book)
    ]
    return Loaded([row.model_dump(mode="json", exclude_defaults=True) for row in read], warnings)


def _rows(sheet: Sheet, kind: type[Row], book: Rulebook) -> list[Row]:
    rows: list[Row] = []
    settled: dict[Hashable, int] = {}
    for index, number in enumerate(sheet.table.row_numbers):
        try:
            row = checked(kind.model_validate({"source": sheet.table.name} | sheet.values(index)), book)
        except ValidationError as error:
            raise sheet.refusal(index, *_first_fault(error)) from None
        except BadCell as fault:
            raise sheet.refusal(index, fault.field, str(fault)) from None
        for subject in subjects(row, book):
            if settled.setdefault(subject, number) != number:
                raise sheet.refusal(index, "", f"row {settled[subject]} is for the same thing. Keep one")
        if rows and isinstance(row, PriceRow) and isinstance(rows[0], PriceRow) and row.currency != rows[0].currency:
            raise sheet.refusal(index, "currency", f"is not the {rows[0].currency} of the rows above")
        rows.append(row)
    return rows


def _first_fault(error: ValidationError) -> tuple[str, str]:
    fault = error.errors()[0]
    cause = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").removeprefix("String ")
    return str(next(iter(fault["loc"]), "")), "is empty" if fault["type"] in ("missing", "too_short") else cause


def _glossary_header(name: str) -> str:
    known = {one.lower(): one for one in (*GLOSSARY_COLUMNS, *lexicons())}
    return (known | {lexicon.name.lower(): tag for tag, lexicon in lexicons().items()}).get(name.lower(), "")


def _glossary_rows(table: Table) -> list[dict[str, Any]]:
    columns = [column for column in table.columns if _glossary_header(column.name)]
    headers = [_glossary_header(column.name) for column in columns]
    if len(set(headers)) < len(headers) or not {"id", "kind"} <= set(headers):
        found, languages = ", ".join(column.name for column in table.columns), ", ".join(lexicons())
        raise InputRefused(
            f"{table.name} needs the columns id and kind, and may have broader, {languages}. It has: {found}."
        )
    rows, entries = [], []
    for index in range(len(table.row_numbers)):
        row = {header: clean(column.cells[index]) for header, column in zip(headers, columns, strict=True)}
        rows.append(row | {"kind": row["kind"].lower().rstrip(".")})
        try:
            entries.append(Entry.from_row(rows[-1]))
        except ValidationError as error:
            raise refusal(table, index, *_first_fault(error)) from None
    kinds = {entry.id: entry.kind for entry in (*reversed(entries), *built_in_entries())}
    for index, entry in enumerate(entries):
        if kinds[entry.id] != entry.kind:
            raise refusal(table, index, "kind", f"{entry.id} is a {kinds[entry.id]} already")
        if unknown := [one for one in entry.broader if one not in kinds]:
            raise refusal(table, index, "broader", f"{unknown[0]} is no id in the glossary")
    return rows


def require_names_kept(glossary_rows: list[dict[str, Any]], reference: ReadReference) -> None:
    """A ban or a cap on a crop that the glossary no longer knows would silently stop holding."""
    table = ReferenceTable(REFERENCE_KIND, "", repr(glossary_rows), "", glossary_rows)
    book = Rulebook(lambda kind: table if kind == REFERENCE_KIND else reference(kind))
    for kind, row_kind in ROW_KINDS.items():
        for row in loaded(reference(kind), row_kind):
            for _, name, what in unknown_names(row, book):
                raise InputRefused(
                    f"Your {kind} name the {what} {name}, which the glossary would lose. Change them first."
                )
