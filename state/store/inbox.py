"""What farmers have written, until it is answered."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, insert, select, update

from state.statements import Record
from state.store.contacts import change_contact, ensure_contact, write_opt_in, write_opt_out
from state.store.database import Database
from state.store.schema.outreach import inbox

Kind = Literal["text", "stop", "start", "unsupported"]


class Incoming(Record):
    id: str
    # In E.164, or the WhatsApp user id of a sender whose number is hidden.
    phone: str
    kind: Kind
    text: str
    sent_at_s: float


@dataclass(frozen=True)
class Inbox:
    database: Database

    def add(self, id: str, phone: str, kind: Kind, text: str, sent_at_s: float) -> None:
        message = Incoming(id=id, phone=phone, kind=kind, text=text, sent_at_s=sent_at_s)
        with self.database.writing() as connection:
            write_incoming(connection, message, self.database.now())

    def unanswered(self) -> list[Incoming]:
        """Oldest first."""
        query = select(*(inbox.c[name] for name in Incoming.model_fields)).where(inbox.c.answered_at.is_(None))
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(inbox.c.sent_at_s, inbox.c.number)).mappings()
            return [Incoming(**row) for row in rows]

    def mark_answered(self, message_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(update(inbox).where(inbox.c.id == message_id).values(answered_at=self.database.now()))


def write_incoming(connection: Connection, message: Incoming, now: str) -> None:
    """Opens the 24-hour window, and carries out a stop or a start. A repeat changes nothing."""
    if connection.scalar(select(inbox.c.id).where(inbox.c.id == message.id)):
        return
    phone, at_s = message.phone, message.sent_at_s
    change_contact(connection, phone, wrote_at_s=max(at_s, ensure_contact(connection, phone).wrote_at_s or 0))
    overtaken = False
    if message.kind == "stop":
        overtaken = write_opt_out(connection, phone, at_s, now) is None
    elif message.kind == "start":
        overtaken = not write_opt_in(connection, phone, at_s, now)
    # Confirming a choice that a later one has undone would mislead.
    connection.execute(insert(inbox).values(**message.model_dump(), answered_at=now if overtaken else None))
