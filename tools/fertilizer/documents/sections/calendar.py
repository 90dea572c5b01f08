"""The work calendar: what is still to be spread, day by day."""

import math
from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepTogether, Spacer

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents, Pass, area_ha
from tools.fertilizer.documents.typesetting import Cell, Column, Row, paragraph
from tools.fertilizer.documents.words import SEPARATOR, Words, field_title, shortened
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.quantities import quantity, rate

# A row cannot run over a page, so a long list of fields takes several.
_FIELDS_PER_ROW = 15
_MOST_ROWS_KEPT_TOGETHER = 8


def work_calendar(contents: Contents, words: Words) -> Iterator[Flowable]:
    """A small table for each job."""
    if not (jobs := contents.jobs()):
        return
    yield from look.section(words("calendar"), 8)
    yield paragraph(words("calendar.note"))
    figures = [Column(label, 22, right=True) for label in (words("rate"), "ha", words("total"))]
    for job in jobs:
        rows = []
        for alike in job.by_rate():
            rows += [_row(alike[at : at + _FIELDS_PER_ROW], words) for at in range(0, len(alike), _FIELDS_PER_ROW)]
        if len(rows) > 1:
            rows.append(Row([Cell(text, look.GREEN) for text in (words("together"), "", *_totals(job.passes, words))]))
        title = [words.day(job.day), shortened(words.product(job.product)), words.value(methods()[job.method].term)]
        tinted = [("BACKGROUND", (0, 0), (-1, 0), look.TINT), ("LINEBELOW", (0, 0), (-1, 0), 0.7, look.TINT)]
        listed = look.table([Column(SEPARATOR.join(title), 108), *figures], rows, padding=2, extra=tinted)
        yield from (KeepTogether([listed]) if len(rows) < _MOST_ROWS_KEPT_TOGETHER else listed, Spacer(0, 4))


def _row(passes: list[Pass], words: Words) -> Row:
    names = ", ".join(field_title(one.field, 30) for one in passes)
    return Row(
        [names, words.value(rate(passes[0].product, passes[0].application.amount_kg_ha, "")), *_totals(passes, words)]
    )


def _totals(passes: list[Pass], words: Words) -> list[str]:
    amount = quantity(passes[0].product, math.fsum(one.kg for one in passes), "")
    return [words.number(area_ha(one.field for one in passes), 2), words.value(amount)]
