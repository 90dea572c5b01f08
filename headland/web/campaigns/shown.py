"""A campaign as its owner or an officer sees it."""

from datetime import date

from pydantic import BaseModel, Field

from nodes.services import Services
from state.campaigns import Stage
from state.errors import InputRefused
from state.outreach import Channel, stale_at_s
from state.settings import Settings
from state.store.campaign_desk import CampaignDesk, Listed
from state.store.campaigns import Campaign
from state.store.doubts import Doubts
from tools.campaign.report.held import ReviewParts, review_parts
from tools.outreach.sending.accounts import channels_with_account


class CampaignSummary(BaseModel):
    name: str
    owner: str
    date: date
    requested_at: str
    stage: Stage
    error: str | None = Field(description="Why it stopped, or why the last try at preparing it failed.")
    approval_id: str | None = Field(description="Its review.")
    decided_by: str | None
    send_asked_by: str | None
    farmers: int = Field(description="The roster's rows that have been read.")
    in_doubt: int


class Preparation(BaseModel):
    """Rows, by how far their preparation has come."""

    read: int
    balanced: int
    finished: int


class Outlet(BaseModel):
    local: bool = Field(description="No account is set, so messages go to a file and reach nobody.")
    channels: list[Channel]
    error: str | None = Field(default=None, description="Why nothing can be sent with these settings.")


class CampaignDetail(CampaignSummary):
    files: dict[str, str]
    worker_running: bool
    progress: Preparation
    counts: dict[str, int] = Field(description="Rows by status, once it is prepared.")
    messages: dict[str, int] = Field(description="Advice and offers, by their state in the outbox.")
    waiting: dict[str, int] = Field(description="Ready messages that a sender has put off, by reason.")
    costly_waiting: int = Field(description="Advisories that wait for an approval of their own.")
    stale: bool = Field(description="Its advice is too old to be sent.")
    outbox: Outlet


def summary_of(listed: Listed) -> CampaignSummary:
    campaign = listed.campaign
    return CampaignSummary(
        **campaign.model_dump(include={"name", "requested_at", "stage", "error", "decided_by", "send_asked_by"}),
        owner=campaign.user_id,
        date=campaign.request.day,
        approval_id=campaign.review_id,
        farmers=listed.rows,
        in_doubt=listed.in_doubt,
    )


def detail_of(campaign: Campaign, desk: CampaignDesk, services: Services) -> CampaignDetail:
    store, settings, request = services.store, services.settings, campaign.request
    Doubts(store.database).add_abandoned()
    outcomes, messages = desk.outcomes(campaign), desk.message_states(campaign)
    read = sum(outcomes.values())
    balanced = read - outcomes.get("pending", 0)
    files = {"roster": request.roster, "weather": request.weather, "sensors": request.sensors}
    return CampaignDetail(
        **dict(summary_of(Listed(campaign, read, messages.get("in_doubt", 0)))),
        files={part: file.name for part, file in files.items() if file},
        worker_running=store.campaigns.worker_is_running(),
        progress=Preparation(read=read, balanced=balanced, finished=balanced - outcomes.get("assessed", 0)),
        counts=store.campaign_rows.counts(campaign.name) if campaign.is_prepared else {},
        messages=messages,
        waiting=desk.waiting_reasons(campaign),
        costly_waiting=desk.costly_waiting(campaign),
        stale=stale_at_s(request.day, settings.advice_valid_h) <= store.database.clock().timestamp(),
        outbox=_outlet(settings),
    )


def review_of(campaign: Campaign, services: Services) -> ReviewParts | None:
    if not campaign.review_id:
        return None
    held = services.store.approvals.get(campaign.review_id).content
    return review_parts(held, lambda phrase: services.catalogue.render(phrase, "en"))


def _outlet(settings: Settings) -> Outlet:
    try:
        channels = channels_with_account(settings)
    except InputRefused as refusal:
        return Outlet(local=False, channels=[], error=str(refusal))
    return Outlet(local=not channels, channels=channels)
