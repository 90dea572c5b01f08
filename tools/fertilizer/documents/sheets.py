"""Writes tables to a workbook. Each cell is written as its own type, so that text never turns into anything else."""

import math
from collections.abc import Sequence
from datetime import date
from textwrap import wrap
from typing import Any, NamedTuple

import regex

Value = str | float | date | None
TEXT, WHOLE, TENTHS, HUNDREDTHS, EXACT = "@", "#,##0", "#,##0.0", "#,##0.00", "General"
EUROS, PERCENT, DATE = '"€" #,##0.00', "0.0%", "dd-mm-yyyy"
_LONGEST_CELL = 32_767
_NUMBER_WIDTH, _PADDING, _WIDEST, _WIDTH_OF_A_PAGE = 10, 5, 80, 290
_LINE_POINTS, _MOST_LINES = 15, 12
_SURROGATE = regex.compile(r"\p{Cs}")
_HEADER = {"bold": True, "font_color": "white", "bg_color": "#2c5f45", "text_wrap": True}


class Heading(NamedTuple):
    text: str
    number_format: str = TEXT


class Book:
    """`marks` says what kind of plan this is. It stands above each table, and on each printed page."""

    def __init__(self, workbook: Any, marks: str, *, legal: bool) -> None:
        self._workbook, self._marks, self._legal = workbook, marks, legal

    def add_sheet(self, name: str, *, marked: bool = True) -> Any:
        sheet = self._workbook.add_worksheet(name)
        sheet.set_landscape()
        sheet.set_paper(9)
        sheet.fit_to_pages(1, 0)
        sheet.set_header(f"&C{self._marks}")
        sheet.set_footer("&L&A&R&P / &N")
        # Or Excel offers to turn an id such as 0101 into a number.
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        if not self._legal:
            sheet.set_tab_color("#a8231a")
        if marked:
            self.write(
                sheet, 0, 0, self._marks, self.style(bold=True, font_color="black" if self._legal else "#a8231a")
            )
        return sheet

    def add_table(
        self, name: str, headings: Sequence[Heading], rows: Sequence[Sequence[Value]], *, marked: bool = True
    ) -> None:
        """A sheet of one table. Without `marked` its headings are on the first row."""
        sheet, top = self.add_sheet(name, marked=marked), int(marked)
        self.write_table(sheet, top, headings, rows)
        widths = [_width(heading, [row[x] for row in rows]) for x, heading in enumerate(headings)]
        for x, width in enumerate(widths):
            sheet.set_column(x, x, width)
        for y, row in enumerate([[heading.text for heading in headings], *rows], top):
            fit_row(sheet, y, row, widths)
        sheet.fit_to_pages(math.ceil(sum(widths) / _WIDTH_OF_A_PAGE), 0)
        sheet.repeat_columns(0)
        sheet.freeze_panes(top + 1, 1)
        sheet.repeat_rows(top)
        sheet.autofilter(top, 0, top + len(rows), len(headings) - 1)

    def write_table(self, sheet: Any, top: int, headings: Sequence[Heading], rows: Sequence[Sequence[Value]]) -> None:
        styles = []
        for x, heading in enumerate(headings):
            is_text = heading.number_format == TEXT
            # The indent keeps a heading clear of its filter's button.
            placing = {"align": "left" if is_text else "right", "indent": 1 if is_text else 2}
            self.write(sheet, top, x, heading.text, self.style(**_HEADER, **placing))
            styles.append(self.style(num_format=heading.number_format, text_wrap=is_text, **placing))
        for y, row in enumerate(rows, top + 1):
            for x, (value, style) in enumerate(zip(row, styles, strict=True)):
                self.write(sheet, y, x, value, style)

    def style(self, **properties: object) -> Any:
        return self._workbook.add_format({"valign": "top", **properties})

    def write(self, sheet: Any, y: int, x: int, value: Value, style: Any) -> None:
        if value is None or value == "":
            sheet.write_blank(y, x, None, style)
        elif isinstance(value, date):
            sheet.write_datetime(y, x, value, style)
        elif isinstance(value, str):
            _write_text(sheet, y, x, value, style)
        else:
            sheet.write_number(y, x, value, style)


def fit_row(sheet: Any, y: int, row: Sequence[Value], widths: Sequence[int]) -> None:
    """Not every program makes room for wrapped text by itself."""
    texts = ((one, width) for one, width in zip(row, widths, strict=True) if isinstance(one, str))
    if (lines := max((len(wrap(text[:1000], width - _PADDING)) for text, width in texts), default=1)) > 1:
        sheet.set_row(y, min(lines, _MOST_LINES) * _LINE_POINTS)


def _width(heading: Heading, values: Sequence[Value]) -> int:
    """In characters. A heading may wrap once."""
    longest = max((len(one) if isinstance(one, str) else _NUMBER_WIDTH for one in values if one is not None), default=0)
    return min(max(longest, *map(len, heading.text.split()), len(heading.text) // 2 + 2) + _PADDING, _WIDEST)


def _write_text(sheet: Any, y: int, x: int, text: str, style: Any) -> None:
    text = _SURROGATE.sub("\ufffd", text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…")
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter takes such a string for its own markup and writes it unescaped. In pieces it is escaped.
        sheet.write_rich_string(y, x, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(y, x, text, style)
