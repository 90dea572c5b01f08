"""The outbox, the inbox, contacts, templates, and the traffic that the providers' limits count."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, Index, Integer, String, Text, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "outbox",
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
        Column("sent_text", Text),
        Column("attempt", Integer, nullable=False, server_default="0"),
        Column("attempt_refused", Boolean, nullable=False, server_default=false()),
        Column("form", String),
        Column("provider_id", String, index=True),
        Column("ruled_out", String, nullable=False, server_default=""),
        Column("retries", Integer, nullable=False, server_default="0"),
        Column("not_before_s", Float, nullable=False, server_default="0"),
        Index("ix_outbox_row", "campaign", "row_number"),
        Index("ix_outbox_next", "state", "channel"),
    )
    op.create_table(
        "contacts",
        Column("phone", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("language", String, nullable=False),
        Column("consented_at", String),
        Column("consent_source", String),
        Column("opted_out_at", String),
        Column("opted_out_by", String),
        Column("marketing_stopped_at", String),
        Column("wrote_at_s", Float),
        Column("user_id", String, index=True),
        Column("consent_chosen_at_s", Float),
        Column("marketing_chosen_at_s", Float),
        Column("rationed_until_s", Float),
    )
    op.create_table(
        "inbox",
        Column("number", Integer, primary_key=True),
        Column("id", String, nullable=False, unique=True),
        Column("phone", String, nullable=False, index=True),
        Column("kind", String, nullable=False),
        Column("text", Text, nullable=False),
        Column("sent_at_s", Float, nullable=False),
        Column("answered_at", String, index=True),
    )
    op.create_table(
        "templates",
        Column("name", String, primary_key=True),
        Column("language", String, primary_key=True),
        Column("status", String, nullable=False),
        Column("proposal", JSON(none_as_null=True)),
        Column("changed_at", String, nullable=False),
    )
    op.create_table(
        "requests",
        Column("tracker", String, primary_key=True),
        Column("channel", String, nullable=False),
        Column("phone", String, index=True),
        Column("ends_at_s", Float, nullable=False),
        Index("ix_requests_end", "channel", "ends_at_s"),
    )
    op.create_table(
        "reached",
        Column("phone", String, primary_key=True),
        Column("until_s", Float, nullable=False, index=True),
    )
    op.create_table(
        "pauses",
        Column("channel", String, primary_key=True),
        Column("until_s", Float, nullable=False),
        Column("halt", Text),
    )
    op.create_table(
        "local_outbox",
        Column("known_bytes", BigInteger, primary_key=True, autoincrement=False),
    )
