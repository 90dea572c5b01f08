"""The one table reader: CSV, TSV, Excel and JSON records, as people save them."""

from tools.tables.reader import MAX_BYTES, read_sheets, read_table, require_size
from tools.tables.table import Column, Table

__all__ = ["MAX_BYTES", "Column", "Table", "read_sheets", "read_table", "require_size"]
