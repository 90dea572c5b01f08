"""The messages that may or may not have gone out, in pages."""

from dataclasses import dataclass

from sqlalchemy import func, select

from state.statements import Record
from state.store.database import Database
from state.store.outbox import doubt_abandoned
from state.store.schema.outreach import outbox


class Doubt(Record):
    id: str
    campaign: str | None
    row_number: int | None
    purpose: str
    channel: str
    phone: str
    reason: str
    sent_text: str | None
    provider_id: str | None


@dataclass(frozen=True)
class Doubts:
    database: Database

    def page(self, campaign: str | None, limit: int, offset: int) -> tuple[list[Doubt], int]:
        """Oldest first."""
        self.add_abandoned()
        wanted = [outbox.c.state == "in_doubt", *([outbox.c.campaign == campaign] if campaign else [])]
        query = select(*(outbox.c[name] for name in Doubt.model_fields)).where(*wanted)
        query = query.order_by(outbox.c.created_at, outbox.c.id).limit(limit).offset(offset)
        with self.database.reading() as connection:
            total = connection.execute(select(func.count()).where(*wanted)).scalar_one()
            return [Doubt(**row) for row in connection.execute(query).mappings()], total

    def add_abandoned(self) -> None:
        """What a dead sender held is in doubt. Most looks find nothing being sent, and need no write lock."""
        with self.database.reading() as connection:
            if not connection.scalar(select(outbox.c.id).where(outbox.c.state == "sending").limit(1)):
                return
        with self.database.writing() as connection:
            doubt_abandoned(connection, self.database.clock().timestamp())
