"""Recognises a table's format by its content."""

from contextlib import suppress
from functools import lru_cache

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.tables.delimited import decode, delimited_grid
from tools.tables.grid import Grid
from tools.tables.json_records import is_json, json_grid
from tools.tables.layout import build_table
from tools.tables.table import Table
from tools.tables.workbook import SIGNATURES, workbook_grids

MAX_BYTES = 20_000_000


def require_size(name: str, size_bytes: int, limit_bytes: int = MAX_BYTES) -> None:
    if size_bytes > limit_bytes:
        raise InputRefused(
            f"{name} is larger than the limit of {limit_bytes // 10**6} MB. Split it, or leave some out."
        )


# Each kind of file looks at a new table in turn.
@lru_cache(maxsize=2)
def read_table(name: str, content: bytes) -> Table:
    """`name` may end in `#SHEET` to choose a workbook's sheet."""
    require_size(name, len(content))
    if not content.strip():
        raise InputRefused(f"{name} is empty.")
    if content.startswith(SIGNATURES):
        return _from_workbook(name, workbook_grids(name, content))
    if content.startswith(b"%PDF"):
        raise InputRefused(f"{name} is a PDF, not a CSV, TSV, Excel or JSON table.")
    text = decode(name, content)
    return build_table(name, json_grid(name, text) if is_json(name, text) else delimited_grid(name, text))


def read_sheets(name: str, content: bytes) -> dict[str, Table | None]:
    """Every filled sheet by the name that would choose it, with None for one that is no table."""
    require_size(name, len(content))
    grids = workbook_grids(name, content) if content.startswith(SIGNATURES) else {}
    filled = {f"{name}#{clean_name(sheet)}": grid for sheet, grid in grids.items() if any(map(any, grid.rows))}
    if len(filled) < 2 or _chooses_a_sheet(name, grids):
        return {name: read_table(name, content)}
    tables: dict[str, Table | None] = dict.fromkeys(filled)
    for source, grid in filled.items():
        with suppress(InputRefused):
            tables[source] = build_table(source, grid)
    return tables


def _chooses_a_sheet(name: str, grids: dict[str, Grid]) -> bool:
    is_known = any(name.casefold().endswith(f"#{sheet.casefold()}") for sheet in grids)
    return is_known or ("#" in name and "." not in name.rpartition("#")[2])


def _from_workbook(name: str, grids: dict[str, Grid]) -> Table:
    for sheet, grid in grids.items():
        if name.casefold().endswith(f"#{sheet.casefold()}"):
            return build_table(name, grid)
    sheets = ", ".join(grids)
    if _chooses_a_sheet(name, grids):
        raise InputRefused(f"{name}: the workbook has no such sheet. Its sheets are: {sheets}.")
    filled = {sheet: grid for sheet, grid in grids.items() if any(map(any, grid.rows))}
    if len(filled) == 1:
        return build_table(name, *filled.values())
    tables = {}
    for sheet, grid in filled.items():
        # A cover sheet or a page of notes is no candidate.
        with suppress(InputRefused):
            table = build_table(name, grid)
            if len(table.row_numbers) > 1 and any(column.is_numeric for column in table.columns):
                tables[sheet] = table
    if len(tables) == 1:
        return next(iter(tables.values()))
    cause = f"tables on several sheets ({', '.join(tables)})" if tables else f"no plain table on its sheets ({sheets})"
    raise InputRefused(f"{name} has {cause}. Choose one by adding its name: {name}#{next(iter(tables or grids), '')}")
