"""Campaigns, their rows, wordings and schedules, and what the processes that run them share."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, String, Table, Text

from state.store.schema.metadata import metadata

campaigns = Table(
    "campaigns",
    metadata,
    Column("name", String, primary_key=True),
    Column("user_id", String, nullable=False),
    Column("request", JSON, nullable=False),
    Column("requested_at", String, nullable=False),
    Column("stage", String, nullable=False, index=True),
    Column("error", Text),
    Column("review_id", String),
    Column("decided_by", String),
    Column("send_asked_by", String),
)

campaign_rows = Table(
    "campaign_rows",
    metadata,
    Column("campaign", String, ForeignKey("campaigns.name"), primary_key=True),
    Column("row_number", Integer, primary_key=True),
    Column("chunk", Integer),
    Column("farmer_id", String, nullable=False),
    Column("name", String, nullable=False),
    Column("phone", String, nullable=False, index=True),
    Column("region", String, nullable=False),
    Column("member", Text),
    Column("advice", Text),
    Column("segment", String),
    Column("urgency", Float, nullable=False),
    Column("outcome", String, nullable=False),
    Column("code", String, nullable=False),
    Column("reason", Text, nullable=False),
    Column("flags", String, nullable=False),
    Index("ix_campaign_rows_chunk", "campaign", "chunk"),
)

wordings = Table(
    "wordings",
    metadata,
    Column("campaign", String, ForeignKey("campaigns.name"), primary_key=True),
    Column("segment", String, primary_key=True),
    Column("body", JSON, nullable=False),
)

schedules = Table(
    "schedules",
    metadata,
    Column("name", String, primary_key=True),
    Column("body", JSON, nullable=False),
)

paces = Table(
    "paces",
    metadata,
    Column("key", String, primary_key=True),
    Column("next_at_s", Float, nullable=False),
)

# Used on PostgreSQL. A home on SQLite has a file for it, so that a slow service holds no lock on the store.
weather_cache = Table(
    "weather_cache",
    metadata,
    Column("key", String, primary_key=True),
    Column("value", Text, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("id", String, primary_key=True),
    Column("takes_requests", Boolean, nullable=False),
    Column("alive_until_s", Float, nullable=False),
)
