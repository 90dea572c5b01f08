"""What jobs keep between turns, and its approved versions."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, String, Text, UniqueConstraint

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "records",
        Column("number", Integer, primary_key=True),
        Column("id", String, nullable=False, index=True),
        Column("kind", String, nullable=False),
        Column("subject", String, nullable=False),
        Column("version", Integer),
        Column("user_id", String, nullable=False),
        Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
        Column("turn_id", String, ForeignKey("turns.id"), nullable=False),
        Column("outline", Text, nullable=False),
        Column("zlib_body", LargeBinary, nullable=False),
        Column("asked_at", String, nullable=False),
        Column("created_at", String, nullable=False),
        Column("approved_by", String),
        UniqueConstraint("user_id", "kind", "subject", "version", name="one_record_for_a_version"),
    )
