"""Who may be reached: each phone's consent, its opt-out, and when its owner last wrote."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from state.statements import Record
from state.store.database import Database
from state.store.schema.outreach import contacts

# SQLite's limit on the values in one statement is far above this.
_PHONES_PER_QUERY = 5000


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
            return _read(connection, phones)


def write_listed(connection: Connection, listed: Sequence[Listed], source: str, now: str) -> dict[str, Contact]:
    """Returns those who stopped messages themselves. A later roster lifts a roster's opt-out, but never theirs."""
    known = _read(connection, [one.phone for one in listed])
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


def _read(connection: Connection, phones: Sequence[str]) -> dict[str, Contact]:
    columns = [contacts.c[name] for name in Contact.model_fields]
    return {
        row["phone"]: Contact(**row)
        for start in range(0, len(phones), _PHONES_PER_QUERY)
        for row in connection.execute(
            select(*columns).where(contacts.c.phone.in_(phones[start : start + _PHONES_PER_QUERY]))
        ).mappings()
    }
