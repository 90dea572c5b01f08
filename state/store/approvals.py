"""Approvals. The row is the truth: it holds the exact content, and outlives the graph's pause."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, delete, insert, or_, select, update

from state.effects import Effect
from state.errors import AlreadyDecided, NotFound
from state.records import Decision, Draft, Finding, Keep, Reply
from state.statements import Record
from state.store.database import Database
from state.store.effects import write_effects
from state.store.history import write_reply
from state.store.records import write_records
from state.store.schema.conversations import approvals, decisions

_STATUS_AFTER = {"approve": "approved", "edit": "edited", "reject": "rejected"}


class Held(Record):
    """A reply that waits for an officer, with all that is needed to check and send it later."""

    question: str
    # With the crop that an earlier message or field memory gave it.
    understood_as: str = ""
    language: str
    draft: Draft
    text: str
    findings: list[Finding]
    served_by: dict[str, str] = {}
    fallback_reason: str | None = None

    @property
    def approvable(self) -> bool:
        return not any(finding.hard for finding in self.findings)


class Approval(Record):
    id: str
    thread_id: str
    status: Literal["pending", "approved", "edited", "rejected"] = "pending"
    reason: str
    summary: str
    content: Held
    created_at: str
    decided_by: str | None = None
    decided_at: str | None = None

    def require_pending(self) -> None:
        if self.status != "pending":
            raise AlreadyDecided(f"Approval {self.id} was already {self.status} by {self.decided_by}.")


class LoggedDecision(Record):
    """One attempt to decide. With findings, it was refused."""

    officer: str
    action: str
    text: str
    note: str
    made_at: str
    findings: list[Finding]


@dataclass(frozen=True)
class Approvals:
    database: Database

    def open(self, approval: Approval) -> None:
        with self.database.writing() as connection:
            if not connection.scalar(select(approvals.c.id).where(approvals.c.id == approval.id)):
                connection.execute(insert(approvals).values(**approval.model_dump(mode="json")))

    def get(self, approval_id: str) -> Approval:
        if found := self._where(approvals.c.id == approval_id):
            return found[0]
        raise NotFound(f"There is no approval {approval_id}.")

    def pending(self, thread_id: str | None = None) -> list[Approval]:
        """Oldest first."""
        of_thread = [] if thread_id is None else [approvals.c.thread_id == thread_id]
        return self._where(approvals.c.status == "pending", *of_thread)

    def log(self, turn_id: str, officer: str, decision: Decision, findings: list[Finding]) -> None:
        row = decision.model_dump() | {"findings": [finding.model_dump() for finding in findings]}
        with self.database.writing() as connection:
            connection.execute(delete(decisions).where(decisions.c.turn_id == turn_id))
            made = {"turn_id": turn_id, "officer": officer, "made_at": self.database.now()}
            connection.execute(insert(decisions).values(**row, **made))

    def logged(self, approval_id: str) -> list[LoggedDecision]:
        query = select(*(decisions.c[name] for name in LoggedDecision.model_fields))
        query = query.where(decisions.c.approval_id == approval_id).order_by(decisions.c.made_at)
        with self.database.reading() as connection:
            return [LoggedDecision(**row) for row in connection.execute(query).mappings()]

    def close(
        self,
        turn_id: str,
        officer: str,
        decision: Decision,
        reply: Reply,
        keeps: Sequence[Keep] = (),
        effects: Sequence[Effect] = (),
    ) -> None:
        """Decide by one conditional update, in the transaction that stores the reply, its records and its effects.

        Of two decisions only one counts, and no crash can leave a decided approval without its reply.
        """
        asked_at = self.get(decision.approval_id).created_at
        undecided = or_(approvals.c.status == "pending", approvals.c.decided_in_turn == turn_id)
        closing = update(approvals).where(approvals.c.id == decision.approval_id, undecided)
        decided = {"decided_by": officer, "decided_at": self.database.now(), "decided_in_turn": turn_id}
        with self.database.writing() as connection:
            if connection.execute(closing.values(status=_STATUS_AFTER[decision.action], **decided)).rowcount == 1:
                write_effects(connection, turn_id, effects, decided["decided_at"], officer)
                write_reply(connection, turn_id, reply, unread=True)
                stamps = {"asked_at": asked_at, "created_at": decided["decided_at"], "approved_by": officer}
                write_records(connection, turn_id, keeps, **stamps)
                return
        self.log(turn_id, officer, decision, [Finding(code="already_decided", subject=decision.approval_id)])
        self.get(decision.approval_id).require_pending()

    def _where(self, *conditions: ColumnElement[bool]) -> list[Approval]:
        query = select(*(approvals.c[name] for name in Approval.model_fields)).where(*conditions)
        with self.database.reading() as connection:
            rows = connection.execute(query.order_by(approvals.c.created_at, approvals.c.id))
            return [Approval(**row) for row in rows.mappings()]
