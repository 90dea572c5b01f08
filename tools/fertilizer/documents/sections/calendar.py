"""The work calendar: what is still to be spread, day by day."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from reportlab.platypus import Flowable

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents, Pass, area_ha
from tools.fertilizer.documents.typesetting import Column, Row, paragraph
from tools.fertilizer.documents.words import Words, field_title, shortened
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.quantities import quantity, rate

# A row cannot run over a page, so a long list of fields takes several.
_FIELDS_PER_ROW = 15


def work_calendar(contents: Contents, words: Words) -> Iterator[Flowable]:
    jobs = defaultdict(list)
    for one in contents.passes:
        if not one.applied:
            given = one.application
            jobs[given.date, given.product, given.method, given.amount_kg_ha].append(one)
    if not jobs:
        return
    rows = []
    for day, keys in groupby(sorted(jobs), key=lambda key: key[0]):
        rows.append(Row([words.day(day)], "group"))
        for passes in map(jobs.__getitem__, keys):
            parts = (passes[first : first + _FIELDS_PER_ROW] for first in range(0, len(passes), _FIELDS_PER_ROW))
            rows += [_row(part, words) for part in parts]
    columns = [
        Column(words("product"), 38),
        Column(words("method"), 42, muted=True),
        Column(words("fields"), 41),
        Column(words("rate"), 21, right=True),
        Column("ha", 14, right=True),
        Column(words("total"), 18, right=True),
    ]
    yield from look.section(words("calendar"))
    yield look.table(columns, rows, padding=2)
    yield paragraph(words("calendar.note"), look.NOTE)


def _row(passes: list[Pass], words: Words) -> Row:
    product, given = passes[0].product, passes[0].application
    return Row(
        [
            shortened(words.product(product), 50),
            words.value(methods()[given.method].term),
            ", ".join(field_title(one.field, 24) for one in passes),
            words.value(rate(product, given.amount_kg_ha, "")),
            words.number(area_ha(one.field for one in passes), 2),
            words.value(quantity(product, math.fsum(one.kg for one in passes), "")),
        ]
    )
