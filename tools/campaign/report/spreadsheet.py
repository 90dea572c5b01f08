"""The report as a workbook or as CSV. No cell from a roster can become a formula."""

import csv
import io
from collections.abc import Iterable
from typing import BinaryIO

from tools.campaign.report.rows import ReportRow

_WIDE = {"reason": 50, "message": 70, "why": 60, "cautions": 40, "offer": 40, "name": 22, "status": 18, "phone": 16}


def write_workbook(rows: Iterable[ReportRow], file: BinaryIO) -> None:
    import xlsxwriter

    as_written = dict.fromkeys(("strings_to_formulas", "strings_to_urls"), False)
    with xlsxwriter.Workbook(file, {"constant_memory": True, **as_written}) as book:
        sheet, last = book.add_worksheet("Farmers"), 0
        for column, name in enumerate(ReportRow._fields):
            sheet.set_column(column, column, _WIDE.get(name, max(len(name) + 4, 12)))
        sheet.write_row(0, 0, ReportRow._fields, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 1)
        for last, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                # `write` would take "{=…}" for a formula whatever the options say.
                (sheet.write_string if isinstance(cell, str) and cell else sheet.write)(last, column, cell)
        sheet.autofilter(0, 0, last, len(ReportRow._fields) - 1)


def write_csv(rows: Iterable[ReportRow], file: BinaryIO) -> None:
    """With a byte-order mark, without which Excel garbles Indian scripts."""
    text = io.TextIOWrapper(file, encoding="utf-8-sig", newline="")
    writer = csv.writer(text)
    writer.writerow(ReportRow._fields)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    text.detach()


def _inert(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@", "\t", "\r")) else cell
