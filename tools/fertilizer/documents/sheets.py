"""Writes tables to a workbook. Each cell is written as its own type, so that text never turns into anything else."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

import regex

Value = str | float | date | None
TEXT, WHOLE, TENTHS, HUNDREDTHS, EXACT = "@", "#,##0", "#,##0.0", "#,##0.00", "General"
EUROS, PERCENT, DATE = '"€" #,##0.00', "0.0%", "dd-mm-yyyy"
_LONGEST_CELL = 32_767
_NARROWEST, _WIDEST = 9, 60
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
        for x, heading in enumerate(headings):
            longest = max((len(one) for row in rows if isinstance(one := row[x], str)), default=0)
            # A heading may wrap once, and shares its cell with the filter's button.
            needed = max(longest, *map(len, heading.text.split()), len(heading.text) // 2 + 2) + 3
            sheet.set_column(x, x, min(max(needed, _NARROWEST if heading.number_format == TEXT else 12), _WIDEST))
        sheet.set_row(top, 32)
        sheet.freeze_panes(top + 1, 1)
        sheet.repeat_rows(top)
        sheet.autofilter(top, 0, top + len(rows), len(headings) - 1)

    def write_table(self, sheet: Any, top: int, headings: Sequence[Heading], rows: Sequence[Sequence[Value]]) -> None:
        header = self.style(**_HEADER)
        styles = [self.style(num_format=one.number_format, text_wrap=one.number_format == TEXT) for one in headings]
        for x, heading in enumerate(headings):
            self.write(sheet, top, x, heading.text, header)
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


def _write_text(sheet: Any, y: int, x: int, text: str, style: Any) -> None:
    text = _SURROGATE.sub("\ufffd", text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…")
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter takes such a string for its own markup and writes it unescaped. In pieces it is escaped.
        sheet.write_rich_string(y, x, text[0], text[1], text[2:], style)
    else:
        sheet.write_string(y, x, text, style)
