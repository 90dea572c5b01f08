"""The rows in force of each kind, as cells that load again."""

from collections.abc import Sequence

from state.store.reference import ReadReference
from tools.glossary.lookup import REFERENCE_KIND
from tools.labels.figures import built_in, loaded
from tools.labels.loading.reader import GLOSSARY_COLUMNS, ROW_KINDS
from tools.labels.names import letters_of
from tools.labels.rows import BrandRow, OfferRow, Row
from tools.labels.rulebook import rulebook
from tools.language.lexicons import lexicons


def columns_of(kind: str) -> list[str]:
    if kind == REFERENCE_KIND:
        return [*GLOSSARY_COLUMNS, *lexicons()]
    return sorted(ROW_KINDS[kind].model_fields, key=lambda field: field in Row.model_fields)


def rows_in_force(kind: str, reference: ReadReference) -> list[dict[str, object]]:
    if kind == REFERENCE_KIND:
        entries = rulebook(reference).glossary.entries.values()
        cells = [entry.model_dump(include=set(GLOSSARY_COLUMNS)) | entry.forms for entry in entries]
    else:
        cells = [row.model_dump(mode="json") for row in _rows(kind, reference)]
    return [{column: _cell(row.get(column)) for column in columns_of(kind)} for row in cells]


def _rows(kind: str, reference: ReadReference) -> Sequence[Row]:
    book = rulebook(reference)
    if kind == "labels":
        return [one.row.model_copy(update={"crop": one.crop, "pests": list(one.pests)}) for one in book.labels]
    if kind == "offers":
        return loaded(reference(kind), OfferRow)
    if kind == "brands":
        brands = (*built_in(kind, BrandRow), *loaded(reference(kind), BrandRow))
        return list({letters_of(one.brand): one for one in brands}.values())
    return book.bans if kind == "bans" else book.caps if kind == "caps" else book.prices


def _cell(value: object) -> object:
    if isinstance(value, list):
        return "; ".join(value)
    if isinstance(value, bool):
        return "yes" * value
    return int(value) if isinstance(value, float) and value.is_integer() else value
