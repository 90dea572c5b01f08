"""Who changed what that others rely on. Decisions on approvals have a log of their own."""

from dataclasses import dataclass

from sqlalchemy import insert

from state.store.database import Database
from state.store.schema.accounts import audit


@dataclass(frozen=True)
class Audit:
    database: Database

    def add(self, actor: str, action: str, subject: str, detail: str = "") -> None:
        row = {"actor": actor, "action": action, "subject": subject, "detail": detail}
        with self.database.writing() as connection:
            connection.execute(insert(audit).values(**row, made_at=self.database.now()))
