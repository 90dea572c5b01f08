"""The glossary's rows: the built-in ones in words/, and the operator's."""

import csv
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from state.statements import Record

# A topic is what a question asks of a crop; a cue, such as "when", gives the answer's form; a filler says nothing.
Kind = Literal["crop", "pest", "region", "scheme", "topic", "term", "cue", "filler"]
_OWN_COLUMNS = ("id", "kind", "broader")


class Entry(Record):
    id: str = Field(pattern=r"^[a-z0-9_]+$")
    kind: Kind
    broader: list[str] = []
    # By language tag. The first is the name that readers see; one that ends in * stands for any ending.
    forms: dict[str, list[str]]

    @model_validator(mode="after")
    def _has_a_form(self) -> Self:
        if not self.forms:
            raise ValueError("give a name in at least one language")
        return self

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> Self:
        """Columns: id, kind, broader, and one for each language. Semicolons part the values in a cell."""
        cells = {column: _listed(cell) for column, cell in row.items()}
        forms = {language: forms for language, forms in cells.items() if forms and language not in _OWN_COLUMNS}
        return cls(id=row["id"], kind=row["kind"], broader=cells.get("broader", []), forms=forms)


def _listed(cell: object) -> list[str]:
    return [part.strip() for part in str(cell or "").split(";") if part.strip()]


@cache
def built_in_entries() -> tuple[Entry, ...]:
    entries: list[Entry] = []
    for path in sorted(Path(__file__).with_name("words").glob("*.csv")):
        lines = (line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
        entries += map(Entry.from_row, csv.DictReader(lines))
    return tuple(entries)
