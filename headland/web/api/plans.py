"""Reading a user's own fertilizer plans: the list, one plan in full, and its files."""

from collections import Counter
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from headland.plan_files import download_name, plan_file
from headland.stored_plans import plan_records, read_plan, waiting_acceptance
from headland.web.access import SignedIn, TheRunner, TheStore
from headland.web.own_plan import DraftNumber, OwnPlan, TheReader
from headland.web.paging import PAGE, Limit, Offset
from state.errors import NotFound
from state.statements import count, phrase
from tools.fertilizer.conversation.desk import ACCEPTED_RECORD, PLAN_RECORD, current_farm, is_provisional
from tools.fertilizer.view.plan import PlanView, plan_view

_MEDIA_TYPES = {
    "pdf": "application/pdf",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}

router = APIRouter(prefix="/plans", tags=["plans"])


class Draft(BaseModel):
    id: str
    draft: int = Field(description="Counts the conversation's plans from 1.")
    subject: str = Field(description="The farm and the year.")
    created_at: str
    version: int | None = Field(description="The version that it was accepted as, if it was.")


class ListedPlan(Draft):
    conversation: str
    provisional: bool
    accepted: Draft | None = Field(description="The draft of this farm and conversation that was accepted last.")


class PlanList(BaseModel):
    items: list[ListedPlan]
    total: int


class Plan(PlanView):
    id: str
    conversation: str
    draft: int
    drafts: list[Draft]
    against: int | None = Field(
        description="The draft that `changes` starts from, if that is of the same farm and year."
    )
    latest: bool = Field(description="Only a conversation's latest plan can be revised or edited.")
    farm_changed: bool = Field(description="If so, it cannot be edited or accepted until it is made again.")
    version: int | None
    accepted_by: str
    approval_id: str | None = Field(description="The request to accept it, while that waits.")


@router.get("")
def list_plans(
    account: SignedIn,
    store: TheStore,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> PlanList:
    """The latest draft for each farm and year in each of the caller's conversations, newest first."""
    records, counted = plan_records(store, account.id), Counter[str]()
    versions = {one.id: one.version for one in records if one.kind == ACCEPTED_RECORD}
    latest: dict[tuple[str, str], ListedPlan] = {}
    for one in (one for one in records if one.kind == PLAN_RECORD):
        counted[one.thread_id] += 1
        shown = Draft(**dict(one) | {"draft": counted[one.thread_id], "version": versions.get(one.id)})
        earlier = latest.pop((one.thread_id, one.subject), None)
        accepted = [each for each in (earlier and earlier.accepted, shown) if each and each.version]
        latest[one.thread_id, one.subject] = ListedPlan(
            **dict(shown),
            conversation=one.thread_id,
            provisional=is_provisional(one.subject),
            accepted=max(reversed(accepted), key=lambda each: each.version or 0, default=None),
        )
    return PlanList(items=list(latest.values())[::-1][offset : offset + limit], total=len(latest))


@router.get("/{plan_id}")
def get_plan(
    stored: OwnPlan, reader: TheReader, account: SignedIn, runner: TheRunner, against: DraftNumber = None
) -> Plan:
    """A plan, verified anew. It is compared with the draft `against`, by default the one before it."""
    store, plan = runner.services.store, stored.plan
    if against and against > len(stored.drafts):
        raise NotFound(f"The conversation has no draft {against}.")
    before = read_plan(store, stored.drafts[number - 1]) if (number := against or stored.draft - 1) else None
    if before and not (before.mark.matches(plan.mark) and before.dossier.farm.year == plan.dossier.farm.year):
        before = None
    versions = {one.id: one.version for one in stored.accepted}
    return Plan(
        **dict(plan_view(plan, stored.standing, before.dossier if before else None, reader.word)),
        id=plan.id,
        conversation=stored.thread_id,
        draft=stored.draft,
        drafts=[
            Draft(**dict(one) | {"draft": place, "version": versions.get(one.id)})
            for place, one in enumerate(stored.drafts, 1)
        ],
        against=number or None,
        latest=stored.is_latest,
        farm_changed=not current_farm(plan, runner.services.request(stored.thread_id, account.role)),
        version=stored.standing.version,
        accepted_by=stored.standing.accepted_by,
        approval_id=waiting_acceptance(store, stored),
    )


@router.get(
    "/{plan_id}/files/{kind}",
    response_class=Response,
    responses={200: {"description": "The file.", "content": {one: {} for one in _MEDIA_TYPES.values()}}},
)
def download_plan(stored: OwnPlan, reader: TheReader, kind: Literal["pdf", "xlsx", "json"]) -> Response:
    """A plan as a PDF, a spreadsheet or a plan file, verified anew."""
    plan, farm = stored.plan, stored.plan.dossier.farm
    title = reader.word(phrase("fertilizer.documents.title", year=count(farm.year, "year")))
    return Response(
        plan_file(f".{kind}", plan.dossier, stored.standing, reader.word),
        media_type=_MEDIA_TYPES[kind],
        headers={"Content-Disposition": f'attachment; filename="{download_name(title, farm.name, plan.id)}.{kind}"'},
    )
