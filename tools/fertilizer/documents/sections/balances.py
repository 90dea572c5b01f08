"""The farm's balances: its stocks of nitrogen and phosphate, and what happens in the soil."""

from collections.abc import Iterator
from typing import Any

from reportlab.platypus import Flowable

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents, area_ha
from tools.fertilizer.documents.stock_balance import ORIGINS, stock_balance
from tools.fertilizer.documents.typesetting import Cell, Column, Row, paragraph
from tools.fertilizer.documents.words import Words, capital
from tools.fertilizer.verifier.verdict import NitrogenBalance


def stocks(contents: Contents, words: Words) -> Iterator[Flowable]:
    columns = [Column("", 66)]
    for origin in ORIGINS:
        columns += [Column(words(f"origin.{origin}"), 18, right=True), Column("", 18, right=True)]
    rows = [Row(["", *(Cell(unit, look.MUTED) for _ in ORIGINS for unit in ("kg N", "kg P₂O₅"))])]
    extra: list[Any] = [("SPAN", (x, 0), (x + 1, 0)) for x in range(1, len(columns), 2)]
    for y, (line, by_origin) in enumerate(stock_balance(contents).items(), 2):
        cells = [words(f"stocks.{line}")]
        for origin in ORIGINS:
            if origin not in by_origin:
                cells += ["–", "–"]
                continue
            for kg in by_origin[origin]:
                if kg is None:
                    extra.append(("BACKGROUND", (len(cells), y), (len(cells), y), look.AMBER_TINT))
                cells.append("………" if kg is None else words.number(kg))
        rows.append(Row(cells, "total" if line == "use" else "plain"))
    yield from look.section(words("stocks"), 14)
    yield look.table(columns, rows, padding=3.5, extra=extra)
    yield paragraph(words("stocks.note"), look.NOTE)


def soil(contents: Contents, words: Words) -> Iterator[Flowable]:
    totals = contents.verdict.farm
    nitrogen = [
        Row([words(f"nitrogen.{term}"), words.number(kg_ha)], "total" if term == "surplus" else "plain")
        for term, kg_ha in ((term, getattr(totals.n_balance_kg_ha, term)) for term in NitrogenBalance.model_fields)
    ]
    by_crop = []
    for crop, fields in contents.fields_by_crop().items():
        shares = [(contents.verdict.fields[field.id], field.area_ha / area_ha(fields)) for field in fields]
        surplus = sum(result.n_balance_kg_ha.surplus * share for result, share in shares)
        organic = sum(result.om_balance_kg_ha * share for result, share in shares)
        by_crop.append(Row([capital(words.value(crop.term)), words.number(surplus), _signed(organic, words)]))
    whole: list[str | Cell] = [
        words("whole_farm"),
        words.number(totals.n_balance_kg_ha.surplus),
        _signed(totals.om_balance_kg_ha, words),
    ]
    figures = [Column(words(label), 42, right=True) for label in ("surplus_kg_ha", "organic_matter_kg_ha")]
    yield from look.section(words("balances"), 6)
    yield look.table([Column(words("nitrogen"), 132), Column("kg N/ha", 42, right=True)], nitrogen)
    yield from look.subsection(words("balances.by_crop"), len(by_crop) + 2)
    yield look.table([Column(words("main_crop"), 90), *figures], [*by_crop, Row(whole, "total")])
    yield paragraph(words("balances.note"), look.NOTE)


def _signed(balance_kg_ha: float, words: Words) -> Cell:
    return Cell(words.number(balance_kg_ha, signed=True), look.AMBER if balance_kg_ha < 0 else look.INK)
