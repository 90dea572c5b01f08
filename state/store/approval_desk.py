"""Approvals and their log in pages, as far as one person may see them."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, RowMapping, Select, case, func, or_, select

from state.errors import NotFound
from state.store.accounts import Account
from state.store.approvals import Approval, LoggedDecision
from state.store.database import Database
from state.store.schema.campaigns import campaigns
from state.store.schema.conversations import approvals, decisions, threads
from state.store.schema.outreach import outbox

Standing = Literal["pending", "decided", "all"]

_OWNED = approvals.join(threads, threads.c.id == approvals.c.thread_id)
_BY_STANDING = {"pending": [approvals.c.status == "pending"], "decided": [approvals.c.status != "pending"], "all": []}


class Owned(NamedTuple):
    approval: Approval
    owner: str


class LogEntry(LoggedDecision):
    approval_id: str
    reason: str
    owner: str
    question: str
    # False if it was refused, or cut off.
    counted: bool


@dataclass(frozen=True)
class ApprovalDesk:
    database: Database
    viewer: Account

    def get(self, approval_id: str) -> Owned:
        """One that is not the viewer's looks like none at all."""
        query = self._approvals(approvals.c.id == approval_id)
        if found := self._page(query, 1, 0)[0]:
            return _owned(found[0])
        raise NotFound(f"There is no approval {approval_id}.")

    def page(
        self, standing: Standing, reason: str | None, campaign: str | None, limit: int, offset: int
    ) -> tuple[list[Owned], int]:
        """What waits comes oldest first, and the rest newest first."""
        of_reason = [approvals.c.reason == reason] if reason else []
        query = self._approvals(*_BY_STANDING[standing], *of_reason, *_of_campaign(campaign))
        order = approvals.c.created_at.asc() if standing == "pending" else approvals.c.created_at.desc()
        rows, total = self._page(query.order_by(order, approvals.c.id), limit, offset)
        return list(map(_owned, rows)), total

    def reasons(self, standing: Standing, campaign: str | None) -> dict[str, int]:
        query = select(approvals.c.reason, func.count()).select_from(_OWNED).group_by(approvals.c.reason)
        query = query.where(*self._visible(), *_BY_STANDING[standing], *_of_campaign(campaign))
        with self.database.reading() as connection:
            return dict(connection.execute(query.order_by(approvals.c.reason)).all())

    def log(self, approval_id: str | None, limit: int, offset: int) -> tuple[list[LogEntry], int]:
        """Newest first."""
        query = select(
            *(decisions.c[name] for name in (*LoggedDecision.model_fields, "approval_id")),
            approvals.c.reason,
            threads.c.user_id.label("owner"),
            approvals.c.content,
            case((approvals.c.decided_in_turn == decisions.c.turn_id, True), else_=False).label("counted"),
        ).select_from(_OWNED.join(decisions, decisions.c.approval_id == approvals.c.id))
        query = query.where(*self._visible(), *([approvals.c.id == approval_id] if approval_id else []))
        rows, total = self._page(query.order_by(decisions.c.made_at.desc(), decisions.c.turn_id), limit, offset)
        return list(map(_entry, rows)), total

    def _visible(self) -> list[ColumnElement[bool]]:
        if self.viewer.is_officer:
            return []
        return [threads.c.user_id == self.viewer.id, approvals.c.reason == "acceptance"]

    def _approvals(self, *conditions: ColumnElement[bool]) -> Select[Any]:
        columns = [*(approvals.c[name] for name in Approval.model_fields), threads.c.user_id]
        return select(*columns).select_from(_OWNED).where(*self._visible(), *conditions)

    def _page(self, query: Select[Any], limit: int, offset: int) -> tuple[list[RowMapping], int]:
        with self.database.reading() as connection:
            total = connection.execute(query.with_only_columns(func.count()).order_by(None)).scalar_one()
            return list(connection.execute(query.limit(limit).offset(offset)).mappings()), total


def _of_campaign(name: str | None) -> list[ColumnElement[bool]]:
    """Its review, and its costly advisories."""
    if not name:
        return []
    review = select(campaigns.c.review_id).where(campaigns.c.name == name)
    costly = select(outbox.c.approval_id).where(outbox.c.campaign == name, outbox.c.approval_id.is_not(None))
    return [or_(approvals.c.id.in_(review), approvals.c.id.in_(costly))]


def _entry(row: RowMapping) -> LogEntry:
    logged = dict(row)
    return LogEntry(question=logged.pop("content")["question"], **logged)


def _owned(row: RowMapping) -> Owned:
    return Owned(Approval(**{name: row[name] for name in Approval.model_fields}), row["user_id"])
