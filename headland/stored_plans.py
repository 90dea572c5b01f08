"""The fertilizer plans that conversations have stored, for the command line and the API."""

from dataclasses import dataclass

from state.errors import NotFound
from state.store import Store
from state.store.records import StoredRecord
from tools.fertilizer.conversation.desk import ACCEPTED_RECORD, PLAN_RECORD, PlanAtHand
from tools.fertilizer.dossier import Standing


@dataclass(frozen=True)
class StoredPlan:
    """`drafts` are its conversation's, oldest first, and `draft` counts them from 1."""

    plan: PlanAtHand
    standing: Standing
    draft: int
    drafts: list[StoredRecord]
    accepted: list[StoredRecord]

    @property
    def thread_id(self) -> str:
        return self.drafts[0].thread_id

    @property
    def is_latest(self) -> bool:
        return self.plan.id == self.drafts[-1].id


def plan_records(store: Store, user: str | None) -> list[StoredRecord]:
    """Drafts and accepted versions, oldest first. Without a user, everybody's."""
    return store.records.of_kinds((PLAN_RECORD, ACCEPTED_RECORD), user)


def read_plan(store: Store, record: StoredRecord) -> PlanAtHand:
    return PlanAtHand.model_validate(store.records.body(record))


def open_plan(store: Store, user: str | None, plan_id: str, draft: int | None = None) -> StoredPlan:
    """A conversation that returns to an earlier plan has two drafts of one id. The later is the default."""
    records = plan_records(store, user)
    thread_id = next((one.thread_id for one in records if one.id == plan_id), None)
    drafts = [one for one in records if (one.thread_id, one.kind) == (thread_id, PLAN_RECORD)]
    if not (found := [n for n, one in enumerate(drafts, 1) if one.id == plan_id and draft in (None, n)]):
        raise NotFound(f"There is no plan {plan_id}{f' as draft {draft}' if draft else ''}.")
    record = drafts[found[-1] - 1]
    accepted = [one for one in records if (one.thread_id, one.kind) == (thread_id, ACCEPTED_RECORD)]
    standing = Standing(made_on=record.made_on)
    for one in accepted:
        if one.id == plan_id:
            standing = Standing(made_on=one.made_on, version=one.version, accepted_by=one.approved_by or "")
    return StoredPlan(read_plan(store, record), standing, found[-1], drafts, accepted)


def waiting_acceptance(store: Store, stored: StoredPlan) -> str | None:
    """The id of the approval that would accept this plan."""
    for approval in store.approvals.pending(stored.thread_id):
        keeps = (keep for result in approval.content.draft.results for keep in result.keeps)
        if any((keep.kind, keep.id) == (ACCEPTED_RECORD, stored.plan.id) for keep in keeps):
            return approval.id
    return None
