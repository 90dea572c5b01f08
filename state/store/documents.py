"""The operator's library: each document as it was given, and its passages."""

import hashlib
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import Connection, delete, insert, select

from state.records import Origin
from state.statements import Record
from state.store.database import Database
from state.store.schema.library import documents, passages


class Section(Record):
    """Text from one page, under one heading. Each line is a whole paragraph, list item or table row."""

    page: int | None = None
    # From the outermost to its own.
    headings: list[str] = []
    # Set if the lines are a table's rows: its header, also where that stood on an earlier page.
    columns: str = ""
    text: str


class Document(Record):
    name: str
    sha256: str
    origin: Origin = "operator"
    title: str = ""
    pages: int | None = None
    words: int
    language: str
    # As the operator gave it. Otherwise the text tells which region a passage is about.
    region: str = ""
    # What was left out, such as scanned pages.
    warnings: list[str] = []
    added_at: str = ""


@dataclass(frozen=True)
class Documents:
    database: Database

    @property
    def cache_folder(self) -> Path:
        """For what can be made again from the tables."""
        return self.database.home / "cache"

    def put(self, document: Document, sections: Sequence[Section], content: bytes) -> bool:
        """True if it took the place of a document with the same name."""
        row = document.model_dump() | {"added_at": self.database.now(), "zlib_content": zlib.compress(content)}
        rows = [one.model_dump() | {"document": document.name, "number": index} for index, one in enumerate(sections)]
        with self.database.writing() as connection:
            replaced = _delete(connection, document.name)
            connection.execute(insert(documents).values(**row))
            connection.execute(insert(passages), rows)
        return replaced

    def remove(self, name: str) -> bool:
        with self.database.writing() as connection:
            return _delete(connection, name)

    def listed(self) -> list[Document]:
        query = select(*(documents.c[name] for name in Document.model_fields)).order_by(documents.c.name)
        with self.database.reading() as connection:
            return [Document(**row) for row in connection.execute(query).mappings()]

    def fingerprint(self) -> str:
        """Changes whenever a document is added, replaced or removed."""
        query = select(documents.c.name, documents.c.sha256, documents.c.added_at).order_by(documents.c.name)
        with self.database.reading() as connection:
            return hashlib.sha256(repr(connection.execute(query).all()).encode()).hexdigest()

    def sections(self, name: str) -> list[Section]:
        """None for a document that another process has removed meanwhile."""
        query = select(*(passages.c[column] for column in Section.model_fields)).where(passages.c.document == name)
        with self.database.reading() as connection:
            return [Section(**row) for row in connection.execute(query.order_by(passages.c.number)).mappings()]


def _delete(connection: Connection, name: str) -> bool:
    connection.execute(delete(passages).where(passages.c.document == name))
    return connection.execute(delete(documents).where(documents.c.name == name)).rowcount == 1
