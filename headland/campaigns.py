"""Takes a campaign from its files to its review. Every step can be killed and repeated."""

from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from state.campaigns import CampaignRequest, StoredFile
from state.errors import AlreadyDecided, InputRefused
from state.records import Decision
from state.store import Store
from state.store.approvals import Approval
from state.store.campaign_names import request_under_own_name, require_free_name
from state.store.campaigns import Campaign, require_name
from tools.campaign.run.outputs import Review

if TYPE_CHECKING:
    from graph.runner import Runner
    from nodes.visit import Progress

JOB = "campaign"
File = tuple[str, bytes]


class NotPrepared(Exception):
    """Something other than its input failed, so the campaign can be run again as it is."""


def request_campaign(
    store: Store, name: str, user: str, day: date, roster: File, weather: File | None, sensors: File | None
) -> None:
    def kept(file: File) -> StoredFile:
        return StoredFile(name=file[0], sha256=store.files.keep(file[1]))

    require_name(name)
    require_free_name(store.database, name, user)
    request = CampaignRequest(
        name=name, day=day, roster=kept(roster), weather=weather and kept(weather), sensors=sensors and kept(sensors)
    )
    request_under_own_name(store.database, request, user)


def prepare_campaign(runner: "Runner", name: str, wait_s: float, progress: "Progress | None" = None) -> Campaign:
    """`wait_s` is how long to wait for another process that is preparing it."""
    store = runner.services.store
    campaign = store.campaigns.get(name)
    if not campaign.is_prepared:
        store.threads.open(campaign.thread_id, campaign.user_id)
        with store.threads.lease(campaign.thread_id, wait_s):
            _bring_to_review(runner, name, progress)
    _apply_policy(runner, name)
    return store.campaigns.get(name)


def _bring_to_review(runner: "Runner", name: str, progress: "Progress | None") -> None:
    from state.graph_state import BatchRun

    store = runner.services.store
    campaign = store.campaigns.get(name)
    if campaign.stage == "stopped":
        raise InputRefused(str(campaign.error))
    if campaign.is_prepared:
        return
    if not (review := _open_review(store, campaign)):
        reply = runner.run_batch(campaign.thread_id, campaign.user_id, BatchRun(job=JOB, id=name), progress)
        if not (review := _open_review(store, campaign)):
            stopped = store.campaigns.get(name).stage == "stopped"
            raise (InputRefused if stopped else NotPrepared)(reply.error or reply.answer)
    store.campaigns.advance(name, "enrolled", "in_review", review_id=review.id, error=None)


def _open_review(store: Store, campaign: Campaign) -> Approval | None:
    return next((one for one in store.approvals.pending(campaign.thread_id) if one.reason == JOB), None)


def _apply_policy(runner: "Runner", name: str) -> None:
    """A policy decides as an officer does, so the log shows it. It never decides a costly advisory."""
    store, policy = runner.services.store, runner.services.settings.campaign_review
    if policy == "always" or not (review := _open_review(store, store.campaigns.get(name))):
        return
    if policy == "never" or not Review.model_validate(review.content.draft.results[0].data).doubts:
        with suppress(AlreadyDecided):
            runner.decide(Decision(approval_id=review.id, action="approve"), f"policy {policy}")
