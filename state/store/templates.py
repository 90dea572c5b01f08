"""What is known of each WhatsApp template's registration, and the templates that models have proposed."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, bindparam, insert, select, update

from state.statements import Record
from state.store.database import Database
from state.store.schema.outreach import templates

# `stopped`: WhatsApp has refused, paused or disabled it.
TemplateStatus = Literal["proposed", "approved", "stopped"]

_UNUSABLE = select(templates.c.name, templates.c.language).where(
    templates.c.name.in_(bindparam("names", expanding=True)), templates.c.status != "approved"
)


class StoredTemplate(Record):
    name: str
    language: str
    status: TemplateStatus
    # None for a built-in template, which counts as approved until it has a row that says otherwise.
    proposal: dict[str, Any] | None


@dataclass(frozen=True)
class Templates:
    database: Database

    def all(self) -> list[StoredTemplate]:
        query = select(*(templates.c[name] for name in StoredTemplate.model_fields)).order_by(templates.c.changed_at)
        with self.database.reading() as connection:
            return [StoredTemplate(**row) for row in connection.execute(query).mappings()]

    def propose(self, name: str, language: str, proposal: dict[str, Any]) -> None:
        same = select(templates.c.name).where(templates.c.name == name, templates.c.language == language)
        with self.database.writing() as connection:
            if not connection.scalar(same):
                row = {"name": name, "language": language, "status": "proposed", "proposal": proposal}
                connection.execute(insert(templates).values(**row, changed_at=self.database.now()))

    def set_status(self, name: str, language: str, status: TemplateStatus) -> None:
        with self.database.writing() as connection:
            write_status(connection, name, language, status, self.database.now())


def write_status(connection: Connection, name: str, language: str, status: TemplateStatus, now: str) -> None:
    same = update(templates).where(templates.c.name == name, templates.c.language == language)
    if not connection.execute(same.values(status=status, changed_at=now)).rowcount:
        connection.execute(insert(templates).values(name=name, language=language, status=status, changed_at=now))


def changed_at(connection: Connection, name: str, language: str) -> str | None:
    same = (templates.c.name == name) & (templates.c.language == language)
    stored: str | None = connection.scalar(select(templates.c.changed_at).where(same))
    return stored


def unusable_templates(connection: Connection, names: Collection[str]) -> set[tuple[str, str]]:
    """The names and languages, among `names`, that WhatsApp would refuse."""
    return {(name, language) for name, language in connection.execute(_UNUSABLE, {"names": list(names)})}
