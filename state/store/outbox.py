"""The outbox: every message for a phone, from the moment that it is worded."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, RowMapping, bindparam, delete, insert, select, update

from state.errors import InputRefused
from state.outreach import Channel, Content, MessageState, Outgoing, Purpose
from state.statements import Record
from state.store.database import Database
from state.store.schema.outreach import outbox, pauses
from state.store.traffic import leased_trackers

Settlement = Literal["sent", "resend", "failed"]
_SETTLED: dict[Settlement, tuple[MessageState, str]] = {
    "sent": ("sent", "It was in doubt, and {officer} settled that it was sent."),
    "resend": ("ready", "It was in doubt, and {officer} asked to send it again."),
    "failed": ("failed", "It was in doubt, and {officer} settled that it was not sent."),
}


class StoredMessage(Record):
    id: str
    purpose: Purpose
    campaign: str | None
    row_number: int | None
    thread_id: str | None
    phone: str
    channel: Channel
    content: Content
    stale_at_s: float | None
    state: MessageState
    reason: str
    sent_text: str | None
    attempt: int
    attempt_refused: bool
    form: str | None
    provider_id: str | None
    ruled_out: str
    retries: int
    not_before_s: float

    @property
    def tracker(self) -> str:
        """Goes to the provider with the latest attempt, and comes back in its statuses."""
        return f"{self.id}#{self.attempt}"


OLDEST_FIRST = (outbox.c.created_at, outbox.c.row_number.nulls_first(), outbox.c.id)
_MESSAGES = select(*(outbox.c[name] for name in StoredMessage.model_fields))
_BY_IDS = _MESSAGES.where(outbox.c.id.in_(bindparam("ids", expanding=True)))
_STATES = select(outbox.c.id, outbox.c.state).where(outbox.c.id.in_(bindparam("ids", expanding=True)))
_CHANGE = update(outbox).where(outbox.c.id == bindparam("changed"))
_CLAIM = _CHANGE.where(outbox.c.state == "ready", outbox.c.attempt == bindparam("attempts"))
_BY_ID = _MESSAGES.where(outbox.c.id == bindparam("id"))


@dataclass(frozen=True)
class Outbox:
    database: Database

    def queue(self, message_id: str, message: Outgoing, thread_id: str | None) -> None:
        """Repeating it changes nothing."""
        row = outbox_row(message_id, message, "ready", self.database.now(), thread_id=thread_id)
        with self.database.writing() as connection:
            if not read_message(connection, message_id):
                write_messages(connection, [row])

    def of_phone(self, phone: str) -> list[StoredMessage]:
        return list(self._where(outbox.c.phone == phone))

    def offers_made(self, phones: Sequence[str]) -> dict[str, set[str]]:
        """By phone, the offers that have gone to it, may have gone, or may still go."""
        fresh = outbox.c.stale_at_s > self.database.clock().timestamp()
        gone = outbox.c.state.in_(("sending", "sent", "delivered", "in_doubt"))
        made = gone | (outbox.c.state.in_(("held", "ready")) & fresh)
        found: dict[str, set[str]] = {}
        for one in self._where(outbox.c.phone.in_(phones), made, outbox.c.content.contains('"offer":')):
            found.setdefault(one.phone, set()).add(one.content.offer)
        return found

    def of_thread(self, thread_id: str) -> list[StoredMessage]:
        return list(self._where(outbox.c.thread_id == thread_id))

    def all(self, state: MessageState | None = None, campaign: str | None = None) -> Iterator[StoredMessage]:
        with self.database.writing() as connection:
            doubt_abandoned(connection, self.database.clock().timestamp())
        wanted = {"state": state, "campaign": campaign}
        return self._where(*(outbox.c[name] == value for name, value in wanted.items() if value))

    def settle(self, message_ids: Sequence[str], settlement: Settlement, officer: str) -> None:
        """A person's word on messages in doubt: all of them, or none."""
        if not officer.strip():
            raise InputRefused("--as needs the name of the person who settles it.")
        state, reason = _SETTLED[settlement]
        with self.database.writing() as connection:
            doubt_abandoned(connection, self.database.clock().timestamp())
            for message_id in dict.fromkeys(message_ids):
                if not (message := read_message(connection, message_id)):
                    raise InputRefused(f"There is no message {message_id}. `headland outbox list` names them.")
                if message.state != "in_doubt":
                    raise InputRefused(f"Message {message_id} is {message.state}, not in doubt. Nothing was settled.")
                words = message.sent_text if state == "sent" else None
                said = reason.format(officer=officer.strip())
                change_message(connection, message_id, state=state, reason=said, sent_text=words)

    def lift_halts(self) -> None:
        """For a person who has mended what a webhook complained of."""
        with self.database.writing() as connection:
            connection.execute(delete(pauses).where(pauses.c.halt.is_not(None)))

    def _where(self, *conditions: ColumnElement[bool]) -> Iterator[StoredMessage]:
        """Oldest first."""
        query = _MESSAGES.where(*conditions).order_by(*OLDEST_FIRST)
        with self.database.reading() as connection:
            yield from map(_message, connection.execute(query).mappings())


def outbox_row(message_id: str, message: Outgoing, state: MessageState, now: str, **links: object) -> dict[str, Any]:
    """`links` are its campaign, row_number, thread_id, approval_id and approved_by."""
    unlinked = dict.fromkeys(("campaign", "row_number", "thread_id", "approval_id", "approved_by"))
    content = message.content.model_dump_json(exclude_defaults=True)
    own = {"id": message_id, "content": content, "state": state, "reason": "", "created_at": now}
    return dict(message) | own | unlinked | links


def write_messages(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        connection.execute(insert(outbox), rows)


def read_messages(connection: Connection, message_ids: Sequence[str]) -> list[StoredMessage]:
    """In the order asked for."""
    found = {row["id"]: row for row in connection.execute(_BY_IDS, {"ids": message_ids}).mappings()}
    return [_message(found[message_id]) for message_id in message_ids if message_id in found]


def read_message(connection: Connection, message_id: str) -> StoredMessage | None:
    row = connection.execute(_BY_ID, {"id": message_id}).mappings().first()
    return _message(row) if row else None


def still_ready(connection: Connection, message_ids: Sequence[str]) -> set[str]:
    return {message_id for message_id, state in connection.execute(_STATES, {"ids": message_ids}) if state == "ready"}


def read_attempt(connection: Connection, tracker: str | None, provider_id: str | None) -> StoredMessage | None:
    """The message whose latest attempt a provider means. None for an earlier attempt, or a message of others."""
    if tracker:
        message = read_message(connection, tracker.rpartition("#")[0])
        return message if message and message.attempt and message.tracker == tracker else None
    row = provider_id and connection.execute(_MESSAGES.where(outbox.c.provider_id == provider_id)).mappings().first()
    return _message(row) if row else None


def change_message(connection: Connection, message_id: str, **values: object) -> None:
    change_messages(connection, {message_id: values})


def change_messages(connection: Connection, changes: Mapping[str, Mapping[str, object]]) -> None:
    """Every change names the same columns."""
    if changes:
        connection.execute(_CHANGE, [{"changed": message_id, **values} for message_id, values in changes.items()])


def write_claim(connection: Connection, message: StoredMessage, form: str, text: str) -> StoredMessage | None:
    """Ready to sending, in one update. None if another sender has been first."""
    claimed = {"state": "sending", "reason": "It is being sent.", "form": form, "sent_text": text}
    fresh = {"attempt": message.attempt + 1, "attempt_refused": False, "provider_id": None}
    won = connection.execute(_CLAIM, {"changed": message.id, "attempts": message.attempt} | claimed | fresh).rowcount
    return message.model_copy(update=claimed | fresh) if won else None


def doubt_abandoned(connection: Connection, now_s: float) -> set[str]:
    """Puts the messages of dead senders in doubt. Returns the trackers that living ones may still hold."""
    leased = leased_trackers(connection, now_s)
    sending = [_message(row) for row in connection.execute(_MESSAGES.where(outbox.c.state == "sending")).mappings()]
    doubt = {"state": "in_doubt", "reason": "Its sender was cut off, so it may or may not have gone out."}
    change_messages(connection, {message.id: doubt for message in sending if message.tracker not in leased})
    return {message.tracker for message in sending} & leased


def _message(row: RowMapping) -> StoredMessage:
    return StoredMessage.model_validate({**row, "content": Content.model_validate_json(row["content"])})
