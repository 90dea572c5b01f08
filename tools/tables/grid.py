"""Rows of text as a file holds them, before anyone knows which row is the header."""

from dataclasses import dataclass

from state.errors import InputRefused


@dataclass(frozen=True)
class Limits:
    rows: int = 200_000
    columns: int = 500
    cells: int = 3_000_000
    unpacked_bytes: int = 200_000_000


TABLE_LIMITS = Limits()


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]
    first_row_number: int = 1
    separator: str = ""
    # JSON names its columns itself.
    starts_with_header: bool = False


def require_shape(name: str, rows: int, columns: int, limits: Limits = TABLE_LIMITS) -> None:
    for size, limit, what in ((rows, limits.rows, "rows"), (columns, limits.columns, "columns")):
        if size > limit:
            raise InputRefused(f"{name} has more than the limit of {limit:,} {what}. Split it, or leave some out.")
    if rows * columns > limits.cells:
        raise InputRefused(f"{name} has more than the limit of {limits.cells:,} cells. Split it, or leave some out.")


def typed_cell(value: object) -> str:
    """A workbook's or JSON's own value as text that cannot be misread."""
    if isinstance(value, float):
        text = f"{value:.15g}"
        # 1.234 could pass for a thousand; 1.2340 cannot.
        return text + "0" if len(text.partition(".")[2]) == 3 and "e" not in text else text
    return "" if value is None else str(value)
