"""What is known of each WhatsApp template's registration, and the templates that models have proposed."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import insert, select, update

from state.statements import Record
from state.store.database import Database
from state.store.schema.outreach import templates

# `stopped`: WhatsApp has refused, paused or disabled it.
TemplateStatus = Literal["proposed", "approved", "stopped"]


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
        same = update(templates).where(templates.c.name == name, templates.c.language == language)
        changed = {"status": status, "changed_at": self.database.now()}
        with self.database.writing() as connection:
            if not connection.execute(same.values(**changed)).rowcount:
                connection.execute(insert(templates).values(name=name, language=language, **changed))
