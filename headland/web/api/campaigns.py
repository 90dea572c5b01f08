"""Campaigns: checking a roster, queueing it, following it, and having it sent."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Form, HTTPException
from pydantic import BaseModel, ConfigDict, Field, StrictInt

from headland.campaigns import request_campaign
from headland.web.access import Officer, Staff, TheRunner
from headland.web.campaigns.access import Desk, SeenCampaign
from headland.web.campaigns.intake import CampaignForm, Intake, RosterForm, taken_in
from headland.web.campaigns.shown import CampaignDetail, CampaignSummary, detail_of, summary_of
from headland.web.paging import PAGE, Limit, Offset
from nodes.services import Services
from state.errors import InputRefused
from state.store.campaign_names import NameTaken, require_free_name
from state.store.campaigns import require_name
from tools.campaign.report.problems import Problems
from tools.outreach.sending.accounts import channels_with_account

_AS_FILES = "multipart/form-data"

router = APIRouter(prefix="/campaigns", tags=["campaigns"])


class CampaignList(BaseModel):
    items: list[CampaignSummary]
    total: int
    worker_running: bool = Field(description="Without a worker, nothing is prepared or sent.")
    today: date
    weather_service: str | None = Field(description="Without one, a campaign needs a weather file.")


class SendOrder(BaseModel):
    model_config = ConfigDict(extra="forbid")

    messages: StrictInt | None = Field(
        default=None, ge=0, le=10_000_000, description="As many as the caller confirmed. 409 if more are ready."
    )


@router.get("")
def list_campaigns(
    desk: Desk,
    runner: TheRunner,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> CampaignList:
    """Newest first. An advisor sees their own."""
    services, (page, total) = runner.services, desk.page(limit, offset)
    return CampaignList(
        items=list(map(summary_of, page)),
        total=total,
        worker_running=services.store.campaigns.worker_is_running(),
        today=_today(services),
        weather_service=None if services.settings.weather == "files" else services.settings.weather,
    )


@router.post("/checks")
def check_roster(_: Staff, runner: TheRunner, form: Annotated[RosterForm, Form(media_type=_AS_FILES)]) -> Problems:
    """The rows that would be set aside or advised with a caution, by cause. Nothing is stored."""
    return _taken_in(form, runner.services).problems()


@router.post("", status_code=202)
def queue_campaign(
    desk: Desk, runner: TheRunner, form: Annotated[CampaignForm, Form(media_type=_AS_FILES)]
) -> CampaignDetail:
    """Queue it for a worker to prepare. Nothing is sent. The same again continues it; 409 if the name is another's."""
    store, user = runner.services.store, desk.viewer.id
    require_name(form.name)
    if "/" in form.name or not form.name.strip("."):
        raise InputRefused("A campaign's name is part of its address, so it cannot hold a slash or be only dots.")
    try:
        require_free_name(store.database, form.name, user)
        intake = _taken_in(form, runner.services)
        intake.require_readable()
        request_campaign(store, form.name, user, intake.day, intake.roster, intake.weather, intake.sensors)
    except NameTaken as refusal:
        raise HTTPException(409, str(refusal)) from None
    store.audit.add(user, "campaign.queue", form.name, f"{intake.roster[0]}, for {intake.day}")
    return detail_of(desk.get(form.name), desk, runner.services)


@router.post("/{name:path}/send", status_code=202)
def send_campaign(
    officer: Officer, campaign: SeenCampaign, desk: Desk, runner: TheRunner, order: SendOrder
) -> CampaignDetail:
    """Have a worker send what is ready, and what is approved later. It lifts a provider's halt. 409 if not approved."""
    store, channels = runner.services.store, channels_with_account(runner.services.settings)
    if campaign.stage != "approved":
        raise HTTPException(409, f"Campaign {campaign.name} is not approved, so nothing of it is ready.")
    ready = desk.message_states(campaign).get("ready", 0)
    if order.messages is not None and ready > order.messages:
        raise HTTPException(409, f"{ready:,} messages are ready, not {order.messages:,}. Nothing was sent.")
    store.audit.add(
        officer.id, "campaign.send", campaign.name, f"{ready} ready; {', '.join(channels) or 'local outbox'}"
    )
    store.outbox.lift_halts()
    store.campaigns.ask_to_send(campaign.name, officer.id)
    return detail_of(desk.get(campaign.name), desk, runner.services)


# A name from the command line may hold a slash. The routes of campaign_rows.py are found first.
@router.get("/{name:path}")
def get_campaign(campaign: SeenCampaign, desk: Desk, runner: TheRunner) -> CampaignDetail:
    """Its stage, its progress, and its delivery counts."""
    return detail_of(campaign, desk, runner.services)


def _today(services: Services) -> date:
    return services.settings.today(services.store.database.clock())


def _taken_in(form: RosterForm, services: Services) -> Intake:
    return taken_in(form, _today(services), services.settings)
