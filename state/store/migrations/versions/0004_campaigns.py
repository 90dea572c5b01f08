"""Campaigns and their schedules."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Index, Integer, String, Text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "campaigns",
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
    op.create_table(
        "campaign_rows",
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
    op.create_table(
        "wordings",
        Column("campaign", String, ForeignKey("campaigns.name"), primary_key=True),
        Column("segment", String, primary_key=True),
        Column("body", JSON, nullable=False),
    )
    op.create_table(
        "schedules",
        Column("name", String, primary_key=True),
        Column("body", JSON, nullable=False),
    )
    op.create_table(
        "paces",
        Column("key", String, primary_key=True),
        Column("next_at_s", Float, nullable=False),
    )
    op.create_table(
        "workers",
        Column("id", String, primary_key=True),
        Column("takes_requests", Boolean, nullable=False),
        Column("alive_until_s", Float, nullable=False),
    )
