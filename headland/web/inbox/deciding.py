"""Has the graph carry out a signed-in person's decisions."""

import logging
from typing import Literal

from pydantic import BaseModel, Field

from graph.runner import Runner
from headland.web.inbox.shown import allowed_actions
from state.errors import AlreadyDecided, InputRefused
from state.records import Decision, Finding
from state.secrets import describe_error
from state.store.approval_desk import ApprovalDesk
from tools.campaign.report.held import is_review


class DecisionOutcome(BaseModel):
    approval_id: str
    outcome: Literal["decided", "refused", "already_decided", "failed"] = Field(
        description="`refused`: the checks gave `findings`, nothing was sent, and the request still waits."
    )
    answer: str | None = Field(default=None, description="The reply that the decision released.")
    findings: list[Finding] = []
    remark: str | None = Field(default=None, description="Why a note was logged but not sent.")
    error: str | None = None


def decide(runner: Runner, desk: ApprovalDesk, decision: Decision) -> DecisionOutcome:
    approval = desk.get(decision.approval_id).approval
    approval.require_pending()
    if decision.action not in (allowed := allowed_actions(approval.content)):
        raise InputRefused(f"Approval {approval.id} allows only: {', '.join(allowed)}.")
    if decision.text and decision.action != "edit":
        raise InputRefused("Only an edit has a text. Other words go in the note.")
    decided = runner.decide(decision, desk.viewer.id)
    if not decided.reply:
        return DecisionOutcome(approval_id=approval.id, outcome="refused", findings=decided.findings)
    return DecisionOutcome(
        approval_id=approval.id, outcome="decided", answer=decided.reply.answer, remark=decided.remark
    )


def decide_among_others(runner: Runner, desk: ApprovalDesk, decision: Decision) -> DecisionOutcome:
    """Whatever goes wrong is this decision's outcome, so that the rest go on."""
    try:
        if is_review(desk.get(decision.approval_id).approval.content):
            raise InputRefused("A campaign's review is decided by itself, not along with other requests.")
        return decide(runner, desk, decision)
    except AlreadyDecided as refusal:
        return DecisionOutcome(approval_id=decision.approval_id, outcome="already_decided", error=str(refusal))
    except InputRefused as refusal:
        return DecisionOutcome(approval_id=decision.approval_id, outcome="failed", error=str(refusal))
    except Exception as error:
        logging.getLogger("headland").exception("Deciding %s failed", decision.approval_id)
        return DecisionOutcome(approval_id=decision.approval_id, outcome="failed", error=describe_error(error))
