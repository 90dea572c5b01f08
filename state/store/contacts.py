"""Who may be reached: each phone's consent, its opt-out, and when its owner last wrote."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, insert, select, update

from state.statements import Record
from state.store.database import Database
from state.store.schema.outreach import contacts, outbox

# SQLite's limit on the values in one statement is far above this.
_PHONES_PER_QUERY = 5000

OPTED_OUT = "The farmer has opted out of messages."
MARKETING_STOPPED = "The farmer has stopped marketing messages."


class Contact(Record):
    phone: str
    name: str
    language: str
    consented_at: str | None
    consent_source: str | None
    opted_out_at: str | None
    opted_out_by: Literal["farmer", "roster"] | None
    marketing_stopped_at: str | None
    wrote_at_s: float | None
    consent_chosen_at_s: float | None = None
    marketing_chosen_at_s: float | None = None
    rationed_until_s: float | None = None


_CONTACTS = select(*(contacts.c[name] for name in Contact.model_fields))
_BY_PHONES = _CONTACTS.where(contacts.c.phone.in_(bindparam("phones", expanding=True)))


class Listed(NamedTuple):
    """What a roster says of a phone: consent, or an opt-out."""

    phone: str
    name: str
    language: str
    consents: bool


@dataclass(frozen=True)
class Contacts:
    database: Database

    def get(self, phone: str) -> Contact | None:
        return self.of([phone]).get(phone)

    def of(self, phones: Sequence[str]) -> dict[str, Contact]:
        with self.database.reading() as connection:
            return read_contacts(connection, phones)

    def opt_out(self, phone: str) -> int:
        """On the farmer's behalf, so no roster lifts it. Returns how many messages it cancelled."""
        with self.database.writing() as connection:
            chosen_at_s = ensure_contact(connection, phone).consent_chosen_at_s or 0
            at_s = max(self.database.clock().timestamp(), chosen_at_s)
            return write_opt_out(connection, phone, at_s, self.database.now()) or 0


def write_listed(connection: Connection, listed: Sequence[Listed], source: str, now: str) -> dict[str, Contact]:
    """Returns those who stopped messages themselves. A later roster lifts a roster's opt-out, but never theirs."""
    known = read_contacts(connection, [one.phone for one in listed])
    stopped = {phone: one for phone, one in known.items() if one.opted_out_by == "farmer"}
    consent = {"consented_at": now, "consent_source": source, "opted_out_at": None, "opted_out_by": None}
    opt_out = {"consented_at": None, "consent_source": None, "opted_out_at": now, "opted_out_by": "roster"}
    rows = [
        {"phone": one.phone, "name": one.name, "language": one.language} | (consent if one.consents else opt_out)
        for one in listed
        if one.phone not in stopped
    ]
    if new := [row for row in rows if row["phone"] not in known]:
        connection.execute(insert(contacts), new)
    if again := [row | {"known": row["phone"]} for row in rows if row["phone"] in known]:
        connection.execute(update(contacts).where(contacts.c.phone == bindparam("known")), again)
    return stopped


def read_contacts(connection: Connection, phones: Sequence[str]) -> dict[str, Contact]:
    return {
        row["phone"]: Contact(**row)
        for start in range(0, len(phones), _PHONES_PER_QUERY)
        for row in connection.execute(_BY_PHONES, {"phones": phones[start : start + _PHONES_PER_QUERY]}).mappings()
    }


def ensure_contact(connection: Connection, phone: str) -> Contact:
    """A stranger gets a row without consent."""
    if known := read_contacts(connection, [phone]):
        return known[phone]
    connection.execute(insert(contacts).values(phone=phone, name="", language=""))
    return read_contacts(connection, [phone])[phone]


def change_contact(connection: Connection, phone: str, **values: object) -> None:
    connection.execute(update(contacts).where(contacts.c.phone == phone).values(**values))


def write_opt_out(connection: Connection, phone: str, at_s: float, now: str) -> int | None:
    """Returns how many messages it cancelled, or None if the person has chosen otherwise since `at_s`."""
    contact = ensure_contact(connection, phone)
    if at_s < (contact.consent_chosen_at_s or 0):
        return None
    withdrawn = {"consented_at": None, "consent_source": None, "opted_out_at": now, "opted_out_by": "farmer"}
    change_contact(connection, phone, consent_chosen_at_s=at_s, **withdrawn)
    asked_since = (contact.wrote_at_s or 0) > at_s
    return _cancel(connection, phone, OPTED_OUT, *([outbox.c.purpose != "reply"] if asked_since else []))


def write_opt_in(connection: Connection, phone: str, at_s: float, now: str) -> bool:
    """False if the person has chosen otherwise since `at_s`."""
    if at_s < (ensure_contact(connection, phone).consent_chosen_at_s or 0):
        return False
    given = {"consented_at": now, "consent_source": "their own message", "opted_out_at": None, "opted_out_by": None}
    change_contact(connection, phone, consent_chosen_at_s=at_s, **given)
    return True


def write_marketing_choice(connection: Connection, phone: str, at_s: float, now: str, *, stop: bool) -> None:
    """These carry no id to tell a repeat by, so a stop wins within one second."""
    chosen_at_s = ensure_contact(connection, phone).marketing_chosen_at_s or 0
    if at_s > chosen_at_s or (stop and at_s == chosen_at_s):
        change_contact(connection, phone, marketing_chosen_at_s=at_s, marketing_stopped_at=now if stop else None)
        if stop:
            _cancel(connection, phone, MARKETING_STOPPED, outbox.c.purpose == "offer")


def address_of(connection: Connection, user_id: str) -> str:
    """The phone behind a WhatsApp user id. While that is unknown, the id itself is the address."""
    return connection.scalar(select(contacts.c.phone).where(contacts.c.user_id == user_id)) or user_id


def link_user_id(connection: Connection, phone: str, user_id: str, now: str) -> None:
    """What the person chose while known only by the id holds for the phone too."""
    if address_of(connection, user_id) == phone:
        return
    ensure_contact(connection, phone)
    connection.execute(update(contacts).where(contacts.c.user_id == user_id).values(user_id=None))
    change_contact(connection, phone, user_id=user_id)
    if unnamed := read_contacts(connection, [user_id]).get(user_id):
        if unnamed.opted_out_at:
            write_opt_out(connection, phone, unnamed.consent_chosen_at_s or 0, now)
        if unnamed.marketing_stopped_at:
            write_marketing_choice(connection, phone, unnamed.marketing_chosen_at_s or 0, now, stop=True)


def _cancel(connection: Connection, phone: str, reason: str, *conditions: ColumnElement[bool]) -> int:
    # Asked by phone alone, so that the database does not walk through everybody's ready messages.
    theirs = connection.execute(select(outbox.c.id, outbox.c.state).where(outbox.c.phone == phone, *conditions))
    unsent = [message_id for message_id, state in theirs if state in ("held", "ready")]
    connection.execute(update(outbox).where(outbox.c.id.in_(unsent)).values(state="skipped", reason=reason))
    return len(unsent)
