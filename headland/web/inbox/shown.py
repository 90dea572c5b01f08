"""An approval as the person who decides it sees it."""

from typing import Literal

from pydantic import BaseModel, Field

from nodes.drafts import placed, render_draft
from prompts.catalogue import Catalogue
from state.charts import Chart
from state.records import Call, Draft, Finding, Keep
from state.statements import Citation, Fact
from state.store.approval_desk import LogEntry, Owned
from state.store.approvals import Held
from tools.campaign.report.held import ReviewParts, campaign_of, is_editable, is_review, member_of, review_parts
from tools.fertilizer.conversation.desk import ACCEPTED_RECORD, PLAN_RECORD
from tools.labels.excerpt import places_of

Action = Literal["approve", "edit", "reject"]


class Recipient(BaseModel):
    row: int
    farmer_id: str
    name: str
    language: str = Field(description="If the validator cannot read it, the draft is shown in English.")
    region: str
    crop: str
    area_ha: float | None


class ApprovalSummary(BaseModel):
    id: str
    reason: str
    status: Literal["pending", "approved", "edited", "rejected"]
    owner: str = Field(description="The user who asked, or who owns the campaign.")
    question: str
    language: str
    findings: list[Finding]
    campaign: str | None
    recipient: Recipient | None = Field(description="The farmer whom a campaign's costly advisory is for.")
    actions: list[Action] = Field(description="The decisions that it allows. None once it is decided.")
    alone: bool = Field(description="True for a campaign's review, which is never decided along with others.")
    created_at: str
    decided_by: str | None
    decided_at: str | None


class Quoted(Citation):
    before: str = ""
    after: str = ""


class ApprovalDetail(ApprovalSummary):
    understood_as: str
    text: str = Field(description="The exact draft. Without `approve` among the actions, it has failed its checks.")
    in_english: str | None = Field(description="A costly advisory's same statements, if it is in another language.")
    facts: list[Fact]
    citations: list[Quoted]
    charts: list[Chart]
    calls: list[Call]
    plan: str | None = Field(description="The id of the fertilizer plan that the draft tells of.")
    review: ReviewParts | None
    decisions: list[LogEntry] = Field(description="The latest attempts to decide it, newest first.")


def allowed_actions(held: Held) -> list[Action]:
    allowed: dict[Action, bool] = {"approve": held.approvable, "edit": is_editable(held), "reject": True}
    return [action for action, is_allowed in allowed.items() if is_allowed]


def held_plan(held: Held) -> Keep | None:
    keeps = (keep for result in reversed(held.draft.results) for keep in result.keeps)
    return next((keep for keep in keeps if keep.kind in (PLAN_RECORD, ACCEPTED_RECORD)), None)


def summary_of(owned: Owned) -> ApprovalSummary:
    approval, held = owned.approval, owned.approval.content
    return ApprovalSummary(
        **approval.model_dump(include={"id", "reason", "status", "created_at", "decided_by", "decided_at"}),
        owner=owned.owner,
        question=held.question,
        language=held.language,
        findings=held.findings,
        campaign=campaign_of(held),
        recipient=_recipient(held),
        actions=allowed_actions(held) if approval.status == "pending" else [],
        alone=is_review(held),
    )


def detail_of(owned: Owned, decisions: list[LogEntry], catalogue: Catalogue) -> ApprovalDetail:
    held = owned.approval.content
    results, statements = held.draft.results, placed(held.draft)
    return ApprovalDetail(
        **dict(summary_of(owned)),
        understood_as=held.understood_as,
        text=held.text,
        in_english=render_draft(held.draft, catalogue, "en") if member_of(held) and held.language != "en" else None,
        facts=[fact for one in statements for fact in one.all_facts()],
        citations=[_in_its_passage(one.citation, held.draft) for one in statements if one.citation],
        charts=[chart for one in results for chart in one.charts],
        calls=[one.call for one in results],
        plan=plan.id if (plan := held_plan(held)) else None,
        review=review_parts(held, lambda phrase: catalogue.render(phrase, "en")),
        decisions=decisions,
    )


def _recipient(held: Held) -> Recipient | None:
    if not (member := member_of(held)):
        return None
    return Recipient(
        **member.model_dump(include={"farmer_id", "name", "language"}),
        row=member.row_number,
        region=member.plot.place.district,
        crop=member.plot.crop,
        area_ha=member.plot.area_ha,
    )


def _in_its_passage(citation: Citation, draft: Draft) -> Quoted:
    """A draft that failed its checks may quote what no passage holds."""
    for passage in (one for result in draft.results for one in result.passages):
        if (passage.file, passage.page) == (citation.file, citation.page):
            for start, end in places_of(citation.quote, passage.text):
                return Quoted(**dict(citation), before=passage.text[:start], after=passage.text[end:])
    return Quoted(**dict(citation))
