"""Which raw text a farmer may not be shown: it may hold a dose or a banned product that no label check has seen."""

from state.records import Passage
from state.store.reference import ReadReference
from tools.labels.products import find_products


def names_a_pesticide(passage: Passage, reference: ReadReference) -> bool:
    return pesticide_in("\n".join([*passage.headings, passage.columns, passage.text]), reference)


def pesticide_in(text: str, reference: ReadReference) -> bool:
    """A product that no table knows counts as one."""
    return any(not product.is_fertiliser for product in find_products(text, reference))
