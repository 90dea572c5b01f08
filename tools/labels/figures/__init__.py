"""The built-in tables."""

import csv
from functools import cache
from pathlib import Path
from typing import TypeVar

from state.store.reference import ReferenceTable
from tools.labels.rows import Row

AnyRow = TypeVar("AnyRow", bound=Row)


def built_in(name: str, kind: type[AnyRow]) -> list[AnyRow]:
    return [kind.model_validate(row) for row in _cells(name)]


def loaded(table: ReferenceTable | None, kind: type[AnyRow]) -> list[AnyRow]:
    return [kind.model_validate(row) for row in (table.rows if table else ())]


@cache
def _cells(name: str) -> list[dict[str, str]]:
    lines = Path(__file__).with_name(f"{name}.csv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader(line for line in lines if not line.startswith("#"))
    return [{column: cell for column, cell in row.items() if cell} for row in rows]
