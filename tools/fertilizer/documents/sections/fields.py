"""The plan field by field, and the land that is not fertilised."""

from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepTogether, PageBreak, Spacer

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents, Pass
from tools.fertilizer.documents.field_details import advice_legend, description, doses
from tools.fertilizer.documents.typesetting import Cell, Column, Row, paragraph
from tools.fertilizer.documents.words import SEPARATOR, Words, capital, field_title, shortened, unbroken
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.values import NUTRIENTS
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.quantities import quantity, rate

_PADDING = 1.8


def unfarmed_land(contents: Contents, words: Words) -> Iterator[Flowable]:
    rows = [
        Row(
            [
                field_title(field),
                words("zone.buffer_strip" if field.buffer_strip else "landscape"),
                words.value(contents.main_crop(field).term),
                words.number(field.area_ha, 2),
            ]
        )
        for field in contents.farm.fields
        if not contents.is_farmed(field)
    ]
    if rows:
        columns = [Column(words("field"), 54), Column(words("kind"), 32), Column(words("crop"), 58)]
        yield from look.section(words("unfarmed"), len(rows) + 1)
        yield look.table([*columns, Column(words("area_ha"), 30, right=True)], rows)
        yield paragraph(words("unfarmed.note"), look.NOTE)


def field_by_field(contents: Contents, words: Words) -> Iterator[Flowable]:
    shown = [one for one in contents.farm.fields if contents.is_farmed(one) or contents.passes_by_field[one.id]]
    if not shown:
        return
    yield PageBreak()
    yield from look.section(words("by_field"))
    yield paragraph(words("by_field.note"), look.NOTE)
    yield paragraph(advice_legend(words), look.NOTE)
    for field in shown:
        head = [Spacer(0, 9), look.Bookmark(field_title(field), 1), _title_bar(contents, field, words), Spacer(0, 4)]
        described = [look.labelled(words(label), text) for label, text in description(contents, field, words)]
        broken = [
            paragraph(f"{words('violation')}: {words.said(one.said)}", look.SMALL, look.RED)
            for one in contents.verdict.violations
            if one.field == field.id
        ]
        figures = look.side_by_side([_norms(contents, field, words), _advice(contents, field, words)], [84, 90])
        passes = _passes(contents.passes_by_field[field.id], words)
        short = [paragraph(words.said(one), look.NOTE) for one in contents.dossier.field_shortfalls.get(field.id, [])]
        yield KeepTogether([*head, *described, *broken, figures, Spacer(0, 6), passes, *short])


def _title_bar(contents: Contents, field: Field, words: Words) -> Flowable:
    crop = capital(words.value(contents.main_crop(field).term))
    summary = paragraph(crop + SEPARATOR + unbroken(words.number(field.area_ha, 2, "ha")), look.BAR_DETAIL)
    frame = [
        ("BACKGROUND", (0, 0), (-1, -1), look.GREEN),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        *((f"{side}PADDING", (0, 0), (-1, -1), 4) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    title = paragraph(f"{words('field')} {field_title(field)}", look.BAR_TITLE)
    return look.side_by_side([[title], [summary]], [84, 90], frame)


def _norms(contents: Contents, field: Field, words: Words) -> list[Flowable]:
    result = contents.verdict.fields[field.id]
    rows = [
        Row([capital(words.name_of("norm", norm)), *map(words.number, (result.norms_kg_ha[norm], filling))])
        for norm, filling in result.filling_kg_ha.items()
        if norm in contents.norms
    ]
    nitrogen = result.n_balance_kg_ha
    balances = [
        Row([words("nitrogen.surplus"), words.number(nitrogen.target), words.number(nitrogen.surplus)]),
        Row([words("organic_matter"), "≥ 0", words.number(result.om_balance_kg_ha, signed=True)]),
    ]

    def table(labels: tuple[str, str, str], own: list[Row]) -> Flowable:
        columns = [Column(words(labels[0]), 44), *(Column(words(label), 17, right=True) for label in labels[1:])]
        return look.table(columns, own, padding=_PADDING)

    return [
        table(("norms_kg_ha", "norm_short", "use"), rows),
        table(("balances_kg_ha", "target", "plan"), balances),
    ]


def _advice(contents: Contents, field: Field, words: Words) -> list[Flowable]:
    rows = []
    for one in doses(contents, field, words):
        marked = Cell(one.difference, look.AMBER if one.short else look.INK) if one.difference else ""
        rows.append(Row([one.name, one.advice, one.given, marked, one.basis]))
    columns = [Column(words("advice_kg_ha"), 28), *(Column(words(key), 13, True) for key in ("advice", "dose"))]
    columns += [Column(words("difference"), 17, right=True), Column(words("basis"), 19, right=True, muted=True)]
    return [look.table(columns, rows, padding=_PADDING)]


def _passes(passes: list[Pass], words: Words) -> Flowable:
    if not passes:
        return paragraph(words("nothing_on_field"), look.SMALL)
    rows = []
    for label, applied in (("already_applied", True), ("planned", False)):
        if own := [one for one in passes if one.applied == applied]:
            rows += [Row([words(label)], "group"), *(_pass(one, words) for one in own)]
    columns = [Column(words("date"), 21), Column(words("product"), 41), Column(words("method"), 41, muted=True)]
    columns += [Column(words("rate"), 20, right=True), Column(words("total"), 18, right=True)]
    columns += [Column(symbol, 11, right=True) for symbol in ("N", "P₂O₅", "K₂O")]
    return look.table(columns, rows, padding=_PADDING)


def _pass(one: Pass, words: Words) -> Row:
    product, given = one.product, one.application
    return Row(
        [
            words.day(given.date),
            shortened(words.product(product), 50),
            words.value(methods()[given.method].term),
            words.value(rate(product, given.amount_kg_ha, "")),
            words.value(quantity(product, one.kg, "")),
            *(words.number(given.amount_kg_ha * product.dose(nutrient)) for nutrient in NUTRIENTS[:3]),
        ]
    )
