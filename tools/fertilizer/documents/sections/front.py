"""The first page: whose plan it is, the verdict, the norms and the key figures."""

from collections.abc import Iterator

from reportlab.graphics.shapes import Drawing, Line
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepTogether, Spacer

from state.statements import count
from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents, area_ha
from tools.fertilizer.documents.typesetting import Cell, Column, Row, paragraph
from tools.fertilizer.documents.words import Words, capital, shortened
from tools.fertilizer.notices import sentence
from tools.fertilizer.verifier.violations import NORM_UNITS

_BAR_MM = 40
_PER_LINE = 3


def heading(contents: Contents, words: Words) -> Iterator[Flowable]:
    yield look.Bookmark(words("summary"))
    yield paragraph(contents.title(words), look.TITLE)
    yield paragraph(shortened(contents.farm.name) or words("unnamed_farm"), look.SUBTITLE)
    facts = [
        [paragraph(label, look.NOTE), paragraph(shortened(value))]
        for label, value in contents.particulars(words).items()
    ]
    for first in range(0, len(facts), _PER_LINE):
        line = facts[first : first + _PER_LINE]
        yield look.side_by_side(line, [look.WIDTH_MM / _PER_LINE] * len(line), [("RIGHTPADDING", (0, 0), (-1, -1), 8)])
    yield Spacer(0, 3 * mm)


def verdict(contents: Contents, words: Words) -> Iterator[Flowable]:
    result = contents.verdict
    if result.legal:
        yield look.notice_box(words("legal"), words("legal.text"), look.GREEN, look.TINT)
    else:
        text = words("illegal.text", violations=count(len(result.violations), "violations"))
        yield look.notice_box(words("illegal"), text, look.RED, look.RED_TINT)
    for notice in result.warnings:
        if notice.code == "provisional_year":
            yield look.notice_box(words("provisional"), words.said(notice.said), look.AMBER, look.AMBER_TINT)
    if contents.farm.synthetic:
        yield paragraph(words("synthetic.text"), look.NOTE)
    if result.violations:
        yield from look.section(words("violations"))
        rows = [
            Row([words.said(sentence(contents.farm, one)), capital(words.said(one.source_named))])
            for one in result.violations
        ]
        yield look.table([Column(words("violation"), 114), Column(words("source"), 60, muted=True)], rows)


def norms(contents: Contents, words: Words) -> Iterator[Flowable]:
    totals, rows = contents.verdict.farm, []
    for norm in contents.norms:
        used_kg, allowed_kg = totals.filling_kg[norm], totals.norms_kg[norm]
        colour = look.RED if used_kg > allowed_kg else look.INK
        cells: list[str | Cell | Flowable] = [
            f"{capital(words.name_of('norm', norm))} ({NORM_UNITS[norm]})",
            words.number(used_kg),
            words.number(allowed_kg),
            Cell(words.number(allowed_kg - used_kg), colour),
            _bar(used_kg, allowed_kg),
            Cell(words.number(100 * used_kg / allowed_kg, 1, "%") if allowed_kg else "", colour),
        ]
        rows.append(Row(cells))
    figures = [Column(words(label), 20, right=True) for label in ("use", "allowed", "room")]
    columns = [Column(words("norm"), 54), *figures, Column("", _BAR_MM + 4), Column(words("filled"), 16, right=True)]
    yield from look.section(words("norms"), 7)
    yield look.table(columns, rows, padding=4.5, extra=[("ALIGN", (4, 0), (4, -1), "RIGHT")])
    yield paragraph(words("norms.note"), look.NOTE)


def key_figures(contents: Contents, words: Words) -> Iterator[Flowable]:
    totals = contents.verdict.farm
    farmed = list(filter(contents.is_farmed, contents.farm.fields))
    figures = {
        words("key.area", fields=count(len(farmed), "fields")): words.number(area_ha(farmed), 2, "ha"),
        words("key.indicative_cost" if contents.has_indicative_prices else "key.cost"): words.euros(contents.cost_eur),
        words("key.surplus", target=words.number(totals.n_balance_kg_ha.target)): words.number(
            totals.n_balance_kg_ha.surplus, unit="kg N/ha"
        ),
        words("organic_matter"): words.number(totals.om_balance_kg_ha, unit="kg/ha", signed=True),
    }
    tiles = [[paragraph(value, look.FIGURE), paragraph(label, look.NOTE)] for label, value in figures.items()]
    frame = [
        ("BACKGROUND", (0, 0), (-1, -1), look.TINT),
        *((f"{side}PADDING", (0, 0), (-1, -1), 8) for side in ("LEFT", "TOP", "BOTTOM")),
    ]
    yield KeepTogether([Spacer(0, 3 * mm), look.side_by_side(tiles, [look.WIDTH_MM / len(tiles)] * len(tiles), frame)])


def _bar(used_kg: float, allowed_kg: float) -> Drawing:
    """The upright line is the norm."""
    width, height = _BAR_MM * mm, 8
    per_kg = width / max(used_kg, allowed_kg, 1)
    bar = Drawing(width, height + 2)
    bar.add(look.box(0, 1, width, height, look.RED if used_kg > allowed_kg else look.RULE))
    bar.add(look.box(0, 1, min(used_kg, allowed_kg) * per_kg, height, look.PALE_GREEN))
    bar.add(Line(allowed_kg * per_kg, -0.5, allowed_kg * per_kg, height + 2.5, strokeColor=look.INK, strokeWidth=0.8))
    return bar
