"""Conversations, files, traces and approvals."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, LargeBinary, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "threads",
        Column("id", String, primary_key=True),
        Column("user_id", String, nullable=False, index=True),
        Column("created_at", String, nullable=False),
        Column("lease_holder", String),
        Column("lease_until_s", Float),
    )
    op.create_table(
        "blobs",
        Column("sha256", String, primary_key=True),
        Column("zlib_content", LargeBinary, nullable=False),
    )
    op.create_table(
        "attachments",
        Column("number", Integer, primary_key=True),
        Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
        Column("name", String, nullable=False),
        Column("sha256", String, ForeignKey("blobs.sha256"), nullable=False),
        Column("kind", String, nullable=False),
        Column("outline", Text, nullable=False),
        Column("sample", Boolean, nullable=False),
    )
    op.create_table(
        "turns",
        Column("number", Integer, primary_key=True),
        Column("id", String, nullable=False, unique=True),
        Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
        Column("kind", String, nullable=False),
        Column("speaker", String, nullable=False),
        Column("text", Text, nullable=False),
        Column("started_at", String, nullable=False),
        Column("reply", JSON(none_as_null=True)),
        Column("unread", Boolean, nullable=False),
    )
    op.create_table(
        "steps",
        Column("number", Integer, primary_key=True),
        Column("id", String, nullable=False, unique=True),
        Column("turn_id", String, ForeignKey("turns.id"), nullable=False, index=True),
        Column("node", String, nullable=False),
        Column("duration_ms", Float, nullable=False),
        Column("tokens", Integer, nullable=False),
        Column("events", JSON, nullable=False),
    )
    op.create_table(
        "workings",
        Column("turn_id", String, ForeignKey("turns.id"), primary_key=True),
        Column("id", String, primary_key=True),
        Column("body", JSON, nullable=False),
    )
    op.create_table(
        "approvals",
        Column("id", String, primary_key=True),
        Column("thread_id", String, ForeignKey("threads.id"), nullable=False, index=True),
        Column("status", String, nullable=False, index=True),
        Column("reason", String, nullable=False),
        Column("summary", Text, nullable=False),
        Column("content", JSON, nullable=False),
        Column("created_at", String, nullable=False),
        Column("decided_by", String),
        Column("decided_at", String),
        Column("decided_in_turn", String),
    )
    op.create_table(
        "decisions",
        Column("turn_id", String, ForeignKey("turns.id"), primary_key=True),
        Column("approval_id", String, ForeignKey("approvals.id"), nullable=False, index=True),
        Column("officer", String, nullable=False),
        Column("action", String, nullable=False),
        Column("text", Text, nullable=False),
        Column("note", Text, nullable=False),
        Column("made_at", String, nullable=False),
        Column("findings", JSON, nullable=False),
    )
