"""What waits in the conversations that go by phone, and what the rosters have said of a phone."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import select, update

from state.records import Reply
from state.store.database import Database
from state.store.schema.campaigns import campaign_rows, campaigns
from state.store.schema.conversations import decisions, turns
from state.store.schema.outreach import outbox


class UnreadDecision(NamedTuple):
    thread_id: str
    turn_id: str
    officer: str
    reply: Reply


class QueuedReply(NamedTuple):
    id: str
    created_at: str


class Listing(NamedTuple):
    """One campaign's rows for a phone, as Member JSON."""

    campaign: str
    requested_at: str
    members: list[str]


@dataclass(frozen=True)
class PhoneThreads:
    database: Database

    def unread(self, thread_prefix: str) -> list[UnreadDecision]:
        """Oldest first. They stay unread until `mark_read`, so that a crash loses none."""
        query = select(turns.c.thread_id, turns.c.id, turns.c.speaker, turns.c.reply)
        # Few turns are decisions, and this spares the database from reading all the others.
        query = query.where(turns.c.id.in_(select(decisions.c.turn_id)))
        query = query.where(turns.c.unread, turns.c.thread_id.startswith(thread_prefix)).order_by(turns.c.number)
        with self.database.reading() as connection:
            return [UnreadDecision(*row[:3], Reply.model_validate(row.reply)) for row in connection.execute(query)]

    def mark_read(self, turn_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(update(turns).where(turns.c.id == turn_id).values(unread=False))

    def due_messages(self) -> dict[str, str]:
        """The conversation of each, by the message's id."""
        due = (outbox.c.state == "ready") & (outbox.c.not_before_s <= self.database.clock().timestamp())
        query = select(outbox.c.id, outbox.c.thread_id).where(due)
        with self.database.reading() as connection:
            rows = connection.execute(query.where(outbox.c.thread_id > ""))
            return {row.id: row.thread_id for row in rows}

    def replies(self, thread_id: str) -> list[QueuedReply]:
        """Oldest first."""
        query = select(outbox.c.id, outbox.c.created_at).order_by(outbox.c.created_at)
        with self.database.reading() as connection:
            rows = connection.execute(query.where(outbox.c.thread_id == thread_id, outbox.c.purpose == "reply"))
            return [QueuedReply(*row) for row in rows]

    def listings(self, phone: str) -> list[Listing]:
        """Oldest first."""
        query = select(campaigns.c.name, campaigns.c.requested_at, campaign_rows.c.member).join(campaigns)
        query = query.where(campaign_rows.c.phone == phone, campaign_rows.c.member.is_not(None))
        in_order = query.order_by(campaigns.c.requested_at, campaigns.c.name, campaign_rows.c.row_number)
        with self.database.reading() as connection:
            by_campaign = groupby(connection.execute(in_order), lambda row: (row.name, row.requested_at))
            return [Listing(*campaign, [row.member for row in rows]) for campaign, rows in by_campaign]
