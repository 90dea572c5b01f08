"""What the plan uses of each product, what must be bought, and what it costs."""

import math
from collections.abc import Iterator

from reportlab.platypus import Flowable

from tools.fertilizer.catalogue import handling
from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents, ProductTotal
from tools.fertilizer.documents.typesetting import Column, Row, paragraph
from tools.fertilizer.documents.words import Words, shortened
from tools.fertilizer.quantities import quantity


def product_totals(contents: Contents, words: Words) -> Iterator[Flowable]:
    yield from look.section(words("products"), len(contents.products) + 4)
    if not contents.products:
        yield paragraph(words("nothing_planned"))
        return
    yield _amounts(contents, words)
    yield paragraph(words("products.note"), look.NOTE)
    if contents.has_indicative_prices:
        yield paragraph(f"* {words('indicative_price.note')}", look.NOTE)
    if used := [one for one in contents.products if one.used_kg]:
        yield from look.subsection(words("contents"), len(used))
        yield _contents(used, words)


def _amounts(contents: Contents, words: Words) -> Flowable:
    any_applied = bool(contents.farm.applied)
    labels = [*["applied"] * any_applied, "planned", "stock", "to_buy", "price_per_t", "cost"]
    columns = [Column(words("product"), look.WIDTH_MM - 21 * len(labels))]
    columns += [Column(words(label), 21, right=True) for label in labels]
    rows = []
    for one in contents.products:
        amounts = [*[one.applied_kg] * any_applied, one.planned_kg, one.product.stock_kg, one.to_buy_kg]
        cells = [words.value(quantity(one.product, kg, "")) if kg else "–" for kg in amounts]
        price = words.euros(handling(one.product).price_eur_t, 2) + "*" * one.indicative_price
        money = [price, words.euros(one.product_eur)] if one.planned_kg else ["–", "–"]
        rows.append(Row([shortened(words.product(one.product)), *cells, *money]))
    between = [""] * (len(labels) - 1)
    spreading_eur = math.fsum(one.spreading_eur for one in contents.products)
    rows.append(Row([words("spreading"), *between, words.euros(spreading_eur)]))
    rows.append(Row([words("total"), *between, words.euros(contents.cost_eur)], "total"))
    return look.table(columns, rows)


def _contents(used: list[ProductTotal], words: Words) -> Flowable:
    columns = [Column(words("product"), 62), Column(words("manure_code"), 20, right=True)]
    columns += [Column(symbol, 16, right=True) for symbol in ("N", "P₂O₅", "K₂O")]
    columns.append(Column(words("basis"), 44, right=True, muted=True))
    rows = []
    for one in used:
        product = one.product
        per_kg = (product.n_total, product.dose("p2o5"), product.dose("k2o"))
        figures = [str(product.manure_code), *(words.number(1000 * kg, 2) if kg else "–" for kg in per_kg)]
        basis = words("contents.standard" if one.standard_contents else "contents.own")
        rows.append(Row([shortened(words.product(product)), *figures, basis]))
    return look.table(columns, rows)
