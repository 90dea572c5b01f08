"""What a dose costs at the operator's prices."""

from collections.abc import Iterable
from functools import lru_cache

from state.records import Cost
from tools.labels.caps import Portion
from tools.labels.formulations import formulation_of
from tools.labels.names import parts_of
from tools.labels.products import ProductMention, find_products
from tools.labels.rows import BASE_UNITS
from tools.labels.rulebook import Rulebook


def dearest(book: Rulebook, portions: Iterable[Portion]) -> Cost | None:
    """The prices of one table are in one currency."""
    costs = [cost for portion in portions for cost in _costs(book, portion)]
    return max(costs, key=lambda cost: cost.per_ha, default=None)


def _costs(book: Rulebook, portion: Portion) -> Iterable[Cost]:
    for row in book.prices:
        for product in _priced(book, row.product):
            formulation = formulation_of(row.formulation or product.formulation)
            same = set(product.parts) == set(parts_of(portion.ingredient))
            if same and portion.per_ha and (not formulation or formulation.fits(portion.formulation)):
                packs = portion.per_ha / (row.pack_size * BASE_UNITS[row.unit])
                yield Cost(per_ha=round(packs * row.price, 2), currency=row.currency)


@lru_cache(maxsize=4096)
def _priced(book: Rulebook, name: str) -> list[ProductMention]:
    return find_products(name, book.reference)
