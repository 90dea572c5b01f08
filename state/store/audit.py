"""Who changed what that others rely on. Decisions on approvals are kept with the approvals, and read in here."""

from dataclasses import dataclass

from sqlalchemy import String, func, insert, literal, select, union_all

from state.statements import Record
from state.store.database import Database
from state.store.schema.accounts import audit
from state.store.schema.conversations import approvals, decisions


class AuditEntry(Record):
    made_at: str
    actor: str
    action: str
    subject: str
    detail: str


# An edit that broke a rule decided nothing.
_DECIDED = select(
    decisions.c.made_at,
    decisions.c.officer,
    literal("approval.", String) + decisions.c.action,
    decisions.c.approval_id,
    decisions.c.note,
    literal(0),
).join(approvals, (approvals.c.id == decisions.c.approval_id) & (approvals.c.decided_in_turn == decisions.c.turn_id))
_ENTRIES = union_all(select(*(audit.c[name] for name in AuditEntry.model_fields), audit.c.number), _DECIDED).subquery()


@dataclass(frozen=True)
class Audit:
    database: Database

    def add(self, actor: str, action: str, subject: str, detail: str = "") -> None:
        row = {"actor": actor, "action": action, "subject": subject, "detail": detail}
        with self.database.writing() as connection:
            connection.execute(insert(audit).values(**row, made_at=self.database.now()))

    def page(self, actor: str | None, limit: int, offset: int) -> tuple[list[AuditEntry], int]:
        """Newest first."""
        chosen = [_ENTRIES.c.actor == actor] if actor else []
        query = select(*(_ENTRIES.c[name] for name in AuditEntry.model_fields)).where(*chosen)
        query = query.order_by(_ENTRIES.c.made_at.desc(), _ENTRIES.c.number.desc(), _ENTRIES.c.subject)
        with self.database.reading() as connection:
            entries = [AuditEntry(**row) for row in connection.execute(query.limit(limit).offset(offset)).mappings()]
            return entries, connection.scalar(select(func.count()).select_from(_ENTRIES).where(*chosen)) or 0
