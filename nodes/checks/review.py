"""Reasons to ask an officer about a draft that is otherwise sound, and not to release it later."""

from collections.abc import Sequence

from state.records import Draft, Finding, Keep, Plan
from state.settings import Settings
from state.store.approvals import Approval
from state.store.records import StoredRecord


def check_for_review(draft: Draft, plan: Plan | None, settings: Settings) -> list[Finding]:
    findings = []
    for result in draft.results:
        if result.cost and result.cost.per_ha > (limit := settings.cost_limit_per_ha(result.cost.currency)):
            unit = f"{result.cost.currency} per ha".strip()
            over = {"limit": f"{limit:g} {unit}", "actual": f"{result.cost.per_ha:.2f} {unit}"}
            findings.append(Finding(code="cost", subject="input cost", **over, about="review"))
    findings += [
        Finding(code="acceptance", subject=f"{keep.id} as a version of {keep.subject}", about="review")
        for result in draft.results
        for keep in result.keeps
        if keep.needs_approval
    ]
    if plan and plan.wants_officer:
        findings.append(Finding(code="user_request", subject="the user asked for a person", about="review"))
    return findings


def check_not_superseded(keeps: Sequence[Keep], approval: Approval, records: Sequence[StoredRecord]) -> list[Finding]:
    """A reply that is released late must not undo what the conversation has settled since."""
    later = {
        one.kind: one for one in records if one.thread_id == approval.thread_id and one.asked_at > approval.created_at
    }
    return [
        Finding(
            code="superseded", subject=keep.id, limit="reject or edit it", actual=later[keep.kind].id, about="result"
        )
        for keep in keeps
        if keep.kind in later
    ]
