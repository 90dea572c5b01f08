"""Conversations, with their files, turns, approvals, records and field memory."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    UniqueConstraint,
)

from state.store.schema.metadata import metadata

threads = Table(
    "threads",
    metadata,
    Column("id", String, primary_key=True),
    Column("user_id", String, nullable=False, index=True),
    Column("created_at", String, nullable=False),
    Column("lease_holder", String),
    Column("lease_until_s", Float),
)

blobs = Table(
    "blobs",
    metadata,
    Column("sha256", String, primary_key=True),
    Column("zlib_content", LargeBinary, nullable=False),
)

attachments = Table(
    "attachments",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("thread_id", ForeignKey("threads.id"), nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("sha256", ForeignKey("blobs.sha256"), nullable=False),
    Column("kind", String, nullable=False),
    Column("outline", Text, nullable=False),
    Column("sample", Boolean, nullable=False),
)

turns = Table(
    "turns",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("thread_id", ForeignKey("threads.id"), nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("speaker", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("started_at", String, nullable=False),
    Column("reply", JSON(none_as_null=True)),
    Column("unread", Boolean, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("turn_id", ForeignKey("turns.id"), nullable=False, index=True),
    Column("node", String, nullable=False),
    Column("duration_ms", Float, nullable=False),
    Column("tokens", Integer, nullable=False),
    Column("events", JSON, nullable=False),
)

workings = Table(
    "workings",
    metadata,
    Column("turn_id", ForeignKey("turns.id"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("body", JSON, nullable=False),
)

approvals = Table(
    "approvals",
    metadata,
    Column("id", String, primary_key=True),
    Column("thread_id", ForeignKey("threads.id"), nullable=False, index=True),
    Column("status", String, nullable=False, index=True),
    Column("reason", String, nullable=False),
    Column("summary", Text, nullable=False),
    Column("content", JSON, nullable=False),
    Column("created_at", String, nullable=False),
    Column("decided_by", String),
    Column("decided_at", String),
    Column("decided_in_turn", String),
)

decisions = Table(
    "decisions",
    metadata,
    Column("turn_id", ForeignKey("turns.id"), primary_key=True),
    Column("approval_id", ForeignKey("approvals.id"), nullable=False, index=True),
    Column("officer", String, nullable=False),
    Column("action", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("made_at", String, nullable=False),
    Column("findings", JSON, nullable=False),
)

records = Table(
    "records",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("version", Integer),
    Column("user_id", String, nullable=False),
    Column("thread_id", ForeignKey("threads.id"), nullable=False, index=True),
    Column("turn_id", ForeignKey("turns.id"), nullable=False),
    Column("outline", Text, nullable=False),
    Column("zlib_body", LargeBinary, nullable=False),
    Column("asked_at", String, nullable=False),
    Column("created_at", String, nullable=False),
    Column("approved_by", String),
    UniqueConstraint("user_id", "kind", "subject", "version", name="one_record_for_a_version"),
)

field_memory = Table(
    "field_memory",
    metadata,
    Column("user_id", String, primary_key=True),
    Column("body", JSON, nullable=False),
    Column("changed_at", String, nullable=False),
)
