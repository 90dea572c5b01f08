"""Tells when a product may be spread, by asking the verifier about every day of the year."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby

from state.statements import Statement, phrase, say
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.conversation.search import products_named
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.quantities import field_names
from tools.fertilizer.telling.farm import MOST_LINES, listed
from tools.fertilizer.verifier.spreading import is_open

Periods = tuple[tuple[date, date], ...]


def tell_periods(farm: Farm, fields: Sequence[Field], names: Sequence[str]) -> list[Statement]:
    # Products that the law treats alike are worked out once.
    kinds = defaultdict(list)
    for one in products_named(names, farm):
        kinds[one.code.spreading_class, one.straw_rich, one.n_total > 0].append(one)
    strips, lines = [field for field in fields if field.buffer_strip], []
    for alike in kinds.values():
        by_periods = defaultdict(list)
        for field in fields:
            if not field.buffer_strip:
                by_periods[_periods(field, alike[0], farm.year)].append(field)
        lines += [
            phrase(
                "fertilizer.talk.periods_line",
                products=list(map(product_name, alike)),
                fields=field_names(by_periods[periods]),
                periods=[phrase("fertilizer.period", first=a, last=b) for a, b in periods]
                or phrase("fertilizer.talk.never"),
            )
            for periods in sorted(by_periods, key=lambda periods: (not periods, periods))
        ]
    if strips:
        lines.insert(MOST_LINES - 1, phrase("fertilizer.talk.never_on_strips", fields=field_names(strips)))
    return [
        listed("fertilizer.talk.periods", lines[:MOST_LINES], len(lines)),
        say("fertilizer.warning.field_conditions", "warning"),
    ]


def _periods(field: Field, product: Product, year: int) -> Periods:
    days = [day for number in range(366) if (day := date(year, 1, 1) + timedelta(number)).year == year]
    runs = (list(run) for allowed, run in groupby(days, lambda day: is_open(field, product, day)) if allowed)
    return tuple((run[0], run[-1]) for run in runs)
