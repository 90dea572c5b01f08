"""Checks what a row names against the glossary and the known products, and gives it their spelling."""

from collections.abc import Hashable, Iterator

from tools.glossary.entries import Kind
from tools.labels.formulations import formulation_of
from tools.labels.loading.offers import checked_offer
from tools.labels.names import letters_of, names, parts_of
from tools.labels.products import find_products
from tools.labels.rows import ALL_CROPS, BanRow, BrandRow, CapRow, LabelRow, OfferRow, PriceRow, Row
from tools.labels.rulebook import Rulebook, entry_named
from tools.labels.selling import NotCompliant

_GLOSSARY_FIELDS: dict[str, Kind] = {
    "crop": "crop",
    "pests": "pest",
    "pest": "pest",
    "not_allowed_on": "crop",
    "only_on": "crop",
    "region": "region",
}


class BadCell(Exception):
    def __init__(self, field: str, cause: str) -> None:
        super().__init__(cause)
        self.field = field


def unknown_names(row: Row, book: Rulebook) -> Iterator[tuple[str, str, Kind]]:
    for field, kind in _GLOSSARY_FIELDS.items():
        if isinstance(row, OfferRow) and field == "crop":
            continue
        cell = getattr(row, field, [])
        for name in filter(None, [cell] if isinstance(cell, str) else cell):
            means_all = name == ALL_CROPS and (field == "not_allowed_on" or isinstance(row, CapRow))
            if not means_all and not entry_named(book.glossary, name, kind):
                yield field, name, kind


def checked(row: Row, book: Rulebook) -> Row:
    for field, name, kind in unknown_names(row, book):
        raise BadCell(
            field, f"names a {kind} that the glossary lacks: {name}. Part names with ; or load a glossary row"
        )
    if isinstance(row, OfferRow):
        try:
            return checked_offer(row, book)
        except NotCompliant as fault:
            raise BadCell(fault.field, str(fault)) from None
    if isinstance(row, PriceRow):
        _known_product(row.product, "product", book)
        return row
    if isinstance(row, CapRow):
        return row.model_copy(update={"ingredient": _known_product(row.ingredient, "ingredient", book, bare=True)})
    assert isinstance(row, LabelRow | BanRow | BrandRow)
    parts = [_ingredient(part, book) for part in parts_of(row.ingredient)]
    if not isinstance(row, BanRow) and len(formulation_of(row.formulation).strengths_pct) not in (0, len(parts)):
        raise BadCell("formulation", "needs one strength for each ingredient, as in 8% + 64% WP")
    for name in (row.brand, *row.also_written) if isinstance(row, BrandRow) else ():
        taken = names(book.reference).match(letters_of(name), 1, False)
        if len(letters_of(name)) < 2 or (taken and taken.exact and not taken.product.brand):
            raise BadCell("brand", f"cannot be a brand's name: {name} is too short, or an ingredient")
    return row.model_copy(update={"ingredient": " + ".join(parts)})


def _ingredient(name: str, book: Rulebook) -> str:
    """A new one is welcome. A misspelt one would slip past the bans and caps of the one that was meant."""
    known = names(book.reference).exactly(name)
    if known and not known.brand and known.kind != "fertiliser":
        return known.ingredient
    if found := find_products(name, book.reference):
        cause = "is a fertiliser" if found[0].is_fertiliser else f"reads as {found[0].ingredient}. Write just that name"
        raise BadCell("ingredient", cause)
    if len(letters_of(name)) < 3:
        raise BadCell("ingredient", "is no ingredient's name")
    return name


def _known_product(name: str, field: str, book: Rulebook, *, bare: bool = False) -> str:
    exact = names(book.reference).exactly(name)
    found = [one for one in find_products(name, book.reference) if one.kind != "unknown"]
    if bare and exact:
        return exact.ingredient
    if len(found) != 1 or letters_of(name[found[0].start : found[0].end]) != letters_of(name):
        raise BadCell(field, "is not one known product. Load its label or brand first")
    if bare and found[0].formulation:
        raise BadCell(field, "has a formulation, but a cap is on all of an ingredient's. Write the name alone")
    return found[0].ingredient


def subjects(row: Row, book: Rulebook) -> list[Hashable]:
    """What the row settles. Two rows may not settle the same thing."""
    if isinstance(row, LabelRow):
        product = (frozenset(parts_of(row.ingredient)), row.formulation, entry_named(book.glossary, row.crop, "crop"))
        return [(product, entry_named(book.glossary, pest, "pest")) for pest in row.pests]
    return [letters_of(row.brand)] if isinstance(row, BrandRow) else []
