"""The inbox: what waits for a decision, its evidence, and the log of decisions."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response
from pydantic import BaseModel, ConfigDict, Field

from headland.plan_files import plan_file
from headland.web.access import Staff, TheRunner, TheStore
from headland.web.inbox.deciding import DecisionOutcome, decide, decide_among_others
from headland.web.inbox.shown import Action, ApprovalDetail, ApprovalSummary, detail_of, held_plan, summary_of
from headland.web.own_plan import TheReader
from headland.web.paging import PAGE, Limit, Offset
from nodes.intake import LONGEST_MESSAGE
from state.errors import NotFound
from state.records import Decision
from state.store.approval_desk import ApprovalDesk, LogEntry, Standing
from state.store.campaigns import LONGEST_NAME
from tools.fertilizer.conversation.desk import PlanAtHand
from tools.fertilizer.dossier import Standing as PlanStanding

MOST_DECISIONS_AT_ONCE = 50
_LONGEST_NOTE = 2000
_ATTEMPTS_SHOWN = 50

router = APIRouter(tags=["approvals"])


async def _desk(account: Staff, store: TheStore) -> ApprovalDesk:
    return ApprovalDesk(store.database, account)


Desk = Annotated[ApprovalDesk, Depends(_desk)]
ApprovalId = Annotated[str, Path(max_length=64)]


class ApprovalList(BaseModel):
    items: list[ApprovalSummary]
    total: int
    reasons: dict[str, int] = Field(description="How many there are for each reason, whichever was asked for.")


class DecisionLog(BaseModel):
    items: list[LogEntry]
    total: int


class Verdict(BaseModel):
    """The deciding name is always the caller's."""

    model_config = ConfigDict(extra="forbid")

    action: Action
    text: str = Field(default="", max_length=LONGEST_MESSAGE, description="For an edit: the reply to send instead.")
    note: str = Field(default="", max_length=_LONGEST_NOTE, description="Kept in the log, and shown to the user.")


class NamedVerdict(Verdict):
    approval_id: str = Field(max_length=64)


class Verdicts(BaseModel):
    model_config = ConfigDict(extra="forbid")

    decisions: list[NamedVerdict] = Field(min_length=1, max_length=MOST_DECISIONS_AT_ONCE)


class DecisionOutcomes(BaseModel):
    outcomes: list[DecisionOutcome]


@router.get("/approvals")
def list_approvals(
    desk: Desk,
    status: Standing = "pending",
    reason: Annotated[str | None, Query(max_length=64)] = None,
    campaign: Annotated[str | None, Query(max_length=LONGEST_NAME)] = None,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> ApprovalList:
    """What waits, oldest first; the rest newest first. An advisor sees only the acceptances of their own plans."""
    page, total = desk.page(status, reason, campaign, limit, offset)
    return ApprovalList(items=list(map(summary_of, page)), total=total, reasons=desk.reasons(status, campaign))


@router.get("/approvals/{approval_id}")
def get_approval(approval_id: ApprovalId, desk: Desk, runner: TheRunner) -> ApprovalDetail:
    """The exact draft, why it waits, its evidence, and the attempts to decide it."""
    owned = desk.get(approval_id)
    return detail_of(owned, desk.log(approval_id, _ATTEMPTS_SHOWN, 0)[0], runner.services.catalogue)


@router.get(
    "/approvals/{approval_id}/plan",
    response_class=Response,
    responses={200: {"description": "The file.", "content": {"application/pdf": {}}}},
)
def download_held_plan(approval_id: ApprovalId, desk: Desk, reader: TheReader) -> Response:
    """The fertilizer plan that the draft tells of, as a PDF, verified anew."""
    approval = desk.get(approval_id).approval
    if not (keep := held_plan(approval.content)):
        raise NotFound(f"Approval {approval.id} holds no fertilizer plan.")
    as_draft = PlanStanding(made_on=date.fromisoformat(approval.created_at[:10]))
    content = plan_file(".pdf", PlanAtHand.model_validate(keep.body).dossier, as_draft, reader.word)
    saved_as = {"Content-Disposition": f'attachment; filename="{keep.id}.pdf"'}
    return Response(content, media_type="application/pdf", headers=saved_as)


@router.post("/approvals/{approval_id}/decisions")
def decide_approval(approval_id: ApprovalId, desk: Desk, runner: TheRunner, verdict: Verdict) -> DecisionOutcome:
    """Approve, edit or reject. The checks may refuse it: read `outcome`. 409 if somebody has decided it already."""
    return decide(runner, desk, Decision(approval_id=approval_id, **dict(verdict)))


@router.post("/decisions")
def decide_approvals(desk: Desk, runner: TheRunner, verdicts: Verdicts) -> DecisionOutcomes:
    """Decide several, each with an outcome of its own. A campaign's review is not decided this way."""
    return DecisionOutcomes(
        outcomes=[decide_among_others(runner, desk, Decision(**dict(one))) for one in verdicts.decisions]
    )


@router.get("/decisions")
def list_decisions(
    desk: Desk,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> DecisionLog:
    """Who decided what and when, newest first, with the attempts that were refused."""
    items, total = desk.log(None, limit, offset)
    return DecisionLog(items=items, total=total)
