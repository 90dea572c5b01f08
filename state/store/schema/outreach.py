"""What goes to a phone, and what comes from one."""

from sqlalchemy import JSON, Column, Float, Index, Integer, String, Table, Text

from state.store.schema.metadata import metadata

outbox = Table(
    "outbox",
    metadata,
    Column("id", String, primary_key=True),
    Column("purpose", String, nullable=False),
    Column("campaign", String),
    Column("row_number", Integer),
    Column("thread_id", String, index=True),
    Column("phone", String, nullable=False, index=True),
    Column("channel", String, nullable=False),
    Column("content", Text, nullable=False),
    Column("urgency", Float, nullable=False),
    Column("stale_at_s", Float),
    Column("approval_id", String, index=True),
    Column("approved_by", String),
    Column("state", String, nullable=False),
    Column("reason", Text, nullable=False),
    Column("created_at", String, nullable=False),
    Index("ix_outbox_row", "campaign", "row_number"),
    Index("ix_outbox_next", "state", "channel", "urgency"),
)

contacts = Table(
    "contacts",
    metadata,
    Column("phone", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("consented_at", String),
    Column("consent_source", String),
    Column("opted_out_at", String),
    Column("opted_out_by", String),
    Column("marketing_stopped_at", String),
    Column("wrote_at_s", Float),
)

inbox = Table(
    "inbox",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("phone", String, nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("sent_at_s", Float, nullable=False),
    Column("answered_at", String, index=True),
)

templates = Table(
    "templates",
    metadata,
    Column("name", String, primary_key=True),
    Column("language", String, primary_key=True),
    Column("status", String, nullable=False),
    Column("proposal", JSON(none_as_null=True)),
    Column("changed_at", String, nullable=False),
)
