"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
import zlib
from functools import lru_cache
from typing import Any

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from state.errors import InputRefused
from tools.tables.grid import TABLE_LIMITS, Grid, Limits, require_shape, typed_cell

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@lru_cache(maxsize=1)
def workbook_grids(name: str, content: bytes) -> dict[str, Grid]:
    return read_workbook(name, content, TABLE_LIMITS)


def read_workbook(name: str, content: bytes, limits: Limits) -> dict[str, Grid]:
    # Most values repeat, and then share one text.
    as_text = lru_cache(maxsize=20_000, typed=True)(typed_cell)
    try:
        if content.startswith(b"PK"):
            _require_unpacked_size(name, content, limits)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        grids = {}
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name)
                require_shape(name, sheet.total_height, sheet.total_width, limits)
                rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
                for row in rows:
                    row[:] = map(as_text, row)
                # A value merged down several rows belongs to each of them.
                for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
                    for row in rows[top + 1 : bottom + 1]:
                        row[left : left + 1] = rows[top][left : left + 1]
                grids[about.name] = Grid(rows)
    except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError) as error:
        raise InputRefused(f"{name} is damaged, locked with a password, or no workbook ({error}).") from None
    return grids


def _require_unpacked_size(name: str, content: bytes, limits: Limits) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.unpacked_bytes:
            raise InputRefused(f"{name} unpacks to more than the limit of {limits.unpacked_bytes // 10**6} MB.")
        # One stray value far down a sheet would make the library allocate every cell before it.
        for part in archive.namelist():
            if part.startswith("xl/worksheets/") and part.endswith(".xml"):
                columns, height = set(), 1
                for cell in re.finditer(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>', archive.read(part)):
                    columns.add(cell[1])
                    height = max(height, int(cell[2]))
                letters = max(columns, key=lambda column: (len(column), column), default=b"")
                width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
                require_shape(name, height - 1, width, limits)
