"""Tells when a product may be spread, by asking the verifier about every day of the year."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from state.statements import Statement, phrase, say
from state.untrusted import clean_name
from tools.fertilizer.catalogue import catalogue, product_name
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.names import find_products
from tools.fertilizer.quantities import field_names
from tools.fertilizer.telling.farm import MOST_LINES, listed
from tools.fertilizer.verifier.spreading import is_open
from tools.spec import CannotAnswer

Periods = tuple[tuple[date, date], ...]


def tell_periods(farm: Farm, fields: Sequence[Field], names: Sequence[str]) -> list[Statement]:
    products: dict[str, Product] = {}
    for name in names:
        if not (found := find_products(name, farm.products) or find_products(name, catalogue().values())[:1]):
            raise CannotAnswer(say("fertilizer.talk.no_such_product", "answer", names=clean_name(name)))
        products |= {one.id: one for one in found}
    # Products that the law treats alike are worked out once.
    kinds = defaultdict(list)
    for one in products.values():
        kinds[one.code.spreading_class, one.straw_rich, one.n_total > 0].append(one)
    lines = []
    for alike in kinds.values():
        by_periods = defaultdict(list)
        for field in fields:
            by_periods[() if field.buffer_strip else _periods(field, alike[0], farm.year)].append(field)
        lines += [
            phrase(
                "fertilizer.talk.periods_line",
                products=list(map(product_name, alike)),
                fields=field_names(own),
                periods=[phrase("fertilizer.period", first=a, last=b) for a, b in periods]
                or phrase("fertilizer.talk.never"),
            )
            for periods, own in by_periods.items()
        ]
    return [
        listed("fertilizer.talk.periods", lines[:MOST_LINES], len(lines)),
        say("fertilizer.warning.field_conditions", "warning"),
    ]


def _periods(field: Field, product: Product, year: int) -> Periods:
    days = [day for number in range(366) if (day := date(year, 1, 1) + timedelta(number)).year == year]
    runs = (list(run) for allowed, run in groupby(days, lambda day: is_open(field, product, day)) if allowed)
    return tuple((run[0], run[-1]) for run in runs)
