"""Who may sign in, what they did, and what they thought of an answer."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, Table, Text

from state.store.schema.metadata import metadata

accounts = Table(
    "accounts",
    metadata,
    Column("id", String, primary_key=True),
    Column("role", String, nullable=False),
    Column("language", String, nullable=False),
    Column("password_hash", String),
    Column("disabled", Boolean, nullable=False),
    Column("created_at", String, nullable=False),
    Column("signed_in_at", String),
)

credentials = Table(
    "credentials",
    metadata,
    Column("id", String, primary_key=True),
    Column("sha256", String, nullable=False, unique=True),
    Column("account_id", String, ForeignKey("accounts.id"), nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("label", String, nullable=False),
    Column("created_at", String, nullable=False),
    Column("expires_at", String, nullable=False),
)

audit = Table(
    "audit",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("made_at", String, nullable=False, index=True),
    Column("actor", String, nullable=False),
    Column("action", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("detail", Text, nullable=False),
)

feedback = Table(
    "feedback",
    metadata,
    Column("turn_id", String, ForeignKey("turns.id"), primary_key=True),
    Column("helpful", Boolean, nullable=False),
    Column("comment", Text, nullable=False),
    Column("given_at", String, nullable=False),
)
