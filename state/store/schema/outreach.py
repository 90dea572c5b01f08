"""What goes to a phone, and what comes from one."""

from sqlalchemy import JSON, BigInteger, Boolean, Column, Float, Index, Integer, String, Table, Text, false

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
    Column("sent_text", Text),
    # Counts the claims. A provider's status names the attempt that it is about.
    Column("attempt", Integer, nullable=False, server_default="0"),
    Column("attempt_refused", Boolean, nullable=False, server_default=false()),
    Column("form", String),
    Column("provider_id", String, index=True),
    # The forms that have failed for this message, between spaces.
    Column("ruled_out", String, nullable=False, server_default=""),
    Column("retries", Integer, nullable=False, server_default="0"),
    Column("not_before_s", Float, nullable=False, server_default="0"),
    Index("ix_outbox_row", "campaign", "row_number"),
    Index("ix_outbox_next", "state", "channel"),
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
    Column("user_id", String, index=True),
    # When the person last chose, by the provider's clock: webhooks come out of order.
    Column("consent_chosen_at_s", Float),
    Column("marketing_chosen_at_s", Float),
    Column("rationed_until_s", Float),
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

# Requests under way and just ended. For one under way, `ends_at_s` is a lease that its sender renews.
requests = Table(
    "requests",
    metadata,
    Column("tracker", String, primary_key=True),
    Column("channel", String, nullable=False),
    Column("phone", String, index=True),
    Column("ends_at_s", Float, nullable=False),
    Index("ix_requests_end", "channel", "ends_at_s"),
)

# Who counts against WhatsApp's daily limit.
reached = Table(
    "reached",
    metadata,
    Column("phone", String, primary_key=True),
    Column("until_s", Float, nullable=False, index=True),
)

# How many rows `reached` has, in one row or none: counting them for each message takes too long.
reached_count = Table("reached_count", metadata, Column("people", Integer, nullable=False))

# With a `halt`, which says why, a sender gives up the channel instead of waiting.
pauses = Table(
    "pauses",
    metadata,
    Column("channel", String, primary_key=True),
    Column("until_s", Float, nullable=False),
    Column("halt", Text),
)

# How much of the local outbox's file the `outbox` table knows of.
local_outbox = Table(
    "local_outbox",
    metadata,
    Column("known_bytes", BigInteger, primary_key=True, autoincrement=False),
)
