"""A running count of the people reached, and a place for fetched weather."""

from alembic import op
from sqlalchemy import Column, Integer, String, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table("reached_count", Column("people", Integer, nullable=False))
    op.create_table("weather_cache", Column("key", String, primary_key=True), Column("value", Text, nullable=False))
