"""Accounts and their credentials, the audit log, and feedback."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "accounts",
        Column("id", String, primary_key=True),
        Column("role", String, nullable=False),
        Column("language", String, nullable=False),
        Column("password_hash", String),
        Column("disabled", Boolean, nullable=False),
        Column("created_at", String, nullable=False),
        Column("signed_in_at", String),
    )
    op.create_table(
        "credentials",
        Column("id", String, primary_key=True),
        Column("sha256", String, nullable=False, unique=True),
        Column("account_id", String, ForeignKey("accounts.id"), nullable=False, index=True),
        Column("kind", String, nullable=False),
        Column("label", String, nullable=False),
        Column("created_at", String, nullable=False),
        Column("expires_at", String, nullable=False),
    )
    op.create_table(
        "audit",
        Column("number", Integer, primary_key=True),
        Column("made_at", String, nullable=False, index=True),
        Column("actor", String, nullable=False),
        Column("action", String, nullable=False),
        Column("subject", String, nullable=False),
        Column("detail", Text, nullable=False),
    )
    op.create_table(
        "feedback",
        Column("turn_id", String, ForeignKey("turns.id"), primary_key=True),
        Column("helpful", Boolean, nullable=False),
        Column("comment", Text, nullable=False),
        Column("given_at", String, nullable=False),
    )
