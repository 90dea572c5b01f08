"""The library, the operator's reference tables, and field memory."""

from alembic import op
from sqlalchemy import JSON, Column, ForeignKey, Integer, LargeBinary, String, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "documents",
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
    op.create_table(
        "passages",
        Column("document", String, ForeignKey("documents.name"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("page", Integer),
        Column("headings", JSON, nullable=False),
        Column("columns", Text, nullable=False),
        Column("text", Text, nullable=False),
    )
    op.create_table(
        "reference_tables",
        Column("kind", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("sha256", String, nullable=False),
        Column("rows", JSON, nullable=False),
        Column("loaded_at", String, nullable=False),
    )
    op.create_table(
        "field_memory",
        Column("user_id", String, primary_key=True),
        Column("body", JSON, nullable=False),
        Column("changed_at", String, nullable=False),
    )
