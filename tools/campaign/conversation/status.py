"""How far a campaign has come."""

import shlex

from state.statements import Statement, count, phrase, say
from state.store.campaigns import Campaign
from state.untrusted import clean, clean_name
from tools.campaign.conversation.arguments import StatusArguments
from tools.spec import CannotAnswer, Outside, Request, ToolOutput

_MOST_NAMED = 5


def campaign_status(arguments: StatusArguments, request: Request) -> ToolOutput:
    outside = operator_side(request)
    visible = [one for one in reversed(outside.store.campaigns.all()) if may_see(one, outside)]
    if not visible:
        raise CannotAnswer(say("campaign.none_yet", "answer"))
    if not (name := arguments.name.strip()):
        latest = next((one for one in visible if one.user_id == outside.user), visible[0])
        return ToolOutput(statements=progress(latest, outside))
    exact = [one for one in visible if one.name == name]
    if alike := exact or [one for one in visible if one.name.casefold() == name.casefold()]:
        return ToolOutput(statements=progress(alike[0], outside))
    names = [one.name for one in visible[:_MOST_NAMED]]
    raise CannotAnswer(say("campaign.which_campaign", "question", name=clean_name(name), names=names), asks_for="name")


def operator_side(request: Request) -> Outside:
    """A farmer may neither write to other farmers nor learn of them."""
    if not request.outside or request.outside.role == "farmer":
        raise CannotAnswer(say("campaign.not_for_farmers", "answer"))
    return request.outside


def may_see(campaign: Campaign, outside: Outside) -> bool:
    return campaign.user_id == outside.user or outside.role in ("officer", "administrator")


def progress(campaign: Campaign, outside: Outside) -> list[Statement]:
    told = [say(f"campaign.stage.{campaign.stage}", "answer", name=campaign.name, day=campaign.request.day)]
    if campaign.error:
        told.append(say("campaign.error", "warning", cause=clean(campaign.error)))
    if campaign.stage in ("requested", "enrolled"):
        return told + worker_notice(campaign.name, outside)
    counts = outside.store.campaign_rows.counts(campaign.name)
    if lines := [phrase(f"campaign.status.{one}", rows=count(rows, f"rows {one}")) for one, rows in counts.items()]:
        told.append(say("campaign.counts", "answer", counts=lines))
    if campaign.stage == "in_review" and campaign.review_id:
        told.append(say("campaign.review_waits", "answer", review=campaign.review_id, command="headland approvals"))
    if counts.get("ready"):
        told.append(say("campaign.how_to_send", "answer", command=_command("send", campaign.name)))
    return told


def worker_notice(name: str, outside: Outside) -> list[Statement]:
    if outside.store.campaigns.worker_is_running():
        return [say("campaign.worker_runs", "answer")]
    return [say("campaign.no_worker", "warning", worker="headland worker", resume=_command("resume", name))]


def _command(action: str, name: str) -> str:
    return f"headland campaign {action} {shlex.quote(name)}"
