"""The operator's documents and tables."""

from sqlalchemy import (
    JSON,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
)

from state.store.schema.metadata import metadata

documents = Table(
    "documents",
    metadata,
    Column("name", String, primary_key=True),
    Column("sha256", String, nullable=False),
    Column("origin", String, nullable=False),
    Column("title", String, nullable=False),
    Column("pages", Integer),
    Column("words", Integer, nullable=False),
    Column("language", String, nullable=False),
    Column("region", String, nullable=False),
    Column("warnings", JSON, nullable=False),
    Column("added_at", String, nullable=False),
    Column("zlib_content", LargeBinary, nullable=False),
)

passages = Table(
    "passages",
    metadata,
    Column("document", ForeignKey("documents.name"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("page", Integer),
    Column("headings", JSON, nullable=False),
    Column("columns", Text, nullable=False),
    Column("text", Text, nullable=False),
)

reference_tables = Table(
    "reference_tables",
    metadata,
    Column("kind", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("sha256", String, nullable=False),
    Column("rows", JSON, nullable=False),
    Column("loaded_at", String, nullable=False),
)
