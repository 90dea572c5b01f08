"""The operator's own tables, such as labels and caps: one of each kind."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import delete, insert, select

from state.store.database import Database
from state.store.schema.library import reference_tables


@dataclass(frozen=True)
class ReferenceTable:
    """Hashable by its content, so that what is built from it can be cached."""

    kind: str
    name: str
    sha256: str
    loaded_at: str = field(compare=False)
    rows: Sequence[Mapping[str, Any]] = field(compare=False)


ReadReference = Callable[[str], ReferenceTable | None]


@dataclass(frozen=True)
class Reference:
    database: Database
    _read: dict[str, ReferenceTable] = field(default_factory=dict)

    def put(self, kind: str, name: str, rows: Sequence[Mapping[str, Any]]) -> None:
        sha256 = hashlib.sha256(json.dumps([name, rows]).encode()).hexdigest()
        row = {"kind": kind, "name": name, "sha256": sha256, "rows": rows, "loaded_at": self.database.now()}
        with self.database.writing() as connection:
            connection.execute(delete(reference_tables).where(reference_tables.c.kind == kind))
            connection.execute(insert(reference_tables).values(**row))

    def remove(self, kind: str) -> bool:
        with self.database.writing() as connection:
            return connection.execute(delete(reference_tables).where(reference_tables.c.kind == kind)).rowcount == 1

    def get(self, kind: str) -> ReferenceTable | None:
        """Another process may have loaded a new one, so the hash is read every time, and the rows when it differs."""
        of_kind = reference_tables.c.kind == kind
        with self.database.reading() as connection:
            sha256 = connection.scalar(select(reference_tables.c.sha256).where(of_kind))
            if sha256 is None:
                return None
            if kind not in self._read or self._read[kind].sha256 != sha256:
                row = connection.execute(select(reference_tables).where(of_kind)).mappings().one()
                self._read[kind] = ReferenceTable(**row)
        return self._read[kind]
