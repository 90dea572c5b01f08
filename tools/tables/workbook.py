"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
import zlib
from functools import lru_cache

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from state.errors import InputRefused
from tools.tables.grid import Grid, require_shape, typed_cell

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_UNPACKED_BYTES = 200_000_000


@lru_cache(maxsize=1)
def workbook_grids(name: str, content: bytes) -> dict[str, Grid]:
    try:
        if content.startswith(b"PK"):
            _require_unpacked_size(name, content)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        grids = {}
        for about in workbook.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                sheet = workbook.get_sheet_by_name(about.name)
                require_shape(name, sheet.total_height, sheet.total_width)
                rows = [[typed_cell(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
                # A value merged down several rows belongs to each of them.
                for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
                    for row in rows[top + 1 : bottom + 1]:
                        row[left : left + 1] = rows[top][left : left + 1]
                grids[about.name] = Grid(rows)
    except (CalamineError, zipfile.BadZipFile, zlib.error, NotImplementedError, RuntimeError) as error:
        raise InputRefused(f"{name} is damaged, locked with a password, or no workbook ({error}).") from None
    return grids


def _require_unpacked_size(name: str, content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputRefused(f"{name} unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB.")
        # One stray value far down a sheet would make the library allocate every cell before it.
        for part in archive.namelist():
            if part.startswith("xl/worksheets/") and part.endswith(".xml"):
                cells = re.findall(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*>', archive.read(part))
                letters = max({column for column, _ in cells}, key=lambda column: (len(column), column), default=b"")
                width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
                require_shape(name, max((int(row) for _, row in cells), default=1) - 1, width)
