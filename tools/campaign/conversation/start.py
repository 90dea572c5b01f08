"""Asks for a campaign, once all that can be checked beforehand has been."""

from datetime import date, timedelta
from itertools import count as counting

from state.campaigns import CampaignRequest
from state.effects import RequestCampaign
from state.statements import Statement, count, say
from state.store.campaigns import Campaign, require_name
from state.untrusted import clean_name
from tools.campaign.conversation.arguments import StartArguments
from tools.campaign.conversation.selection import Selection, select
from tools.campaign.conversation.sources import Sources, find_sources
from tools.campaign.conversation.status import may_see, operator_side, progress, worker_notice
from tools.campaign.roster.outline import take_census
from tools.campaign.roster.sheet import open_sheet
from tools.fields.days import WEEKDAYS, Day, resolve
from tools.irrigation.names import crop_name
from tools.spec import CannotAnswer, Outside, Request, ToolOutput

# As far as a forecast reaches.
_DAYS_AHEAD = 7
_HALF_A_YEAR = timedelta(days=182)


def start_campaign(arguments: StartArguments, request: Request) -> ToolOutput:
    outside = operator_side(request)
    day = _day(arguments.day, request.today)
    sources = find_sources(arguments.roster, day, request, outside.store)
    census = take_census(open_sheet(sources.roster.name, outside.store.files.content(sources.roster)))
    selection = select(arguments, census)
    wanted = CampaignRequest(
        name=clean_name(arguments.name),
        day=day,
        roster=sources.roster,
        weather=sources.weather,
        sensors=sources.sensors,
        crops=selection.crops,
        districts=selection.districts,
        only_sensitive_stages=arguments.only_sensitive_stages,
    )
    wanted.name, earlier = _named(wanted, request, outside)
    if earlier:
        return ToolOutput(statements=[say("campaign.asked_before", "answer"), *progress(earlier, outside)])
    rows = count(census.rows, "rows in the roster")
    statements = [say("campaign.queued", "answer", name=wanted.name, day=day, rows=rows, file=sources.roster.name)]
    statements += _scope(wanted, selection) + _basis(sources, request)
    if day < request.today:
        statements.append(say("campaign.day_has_passed", "warning"))
    reviewed = request.settings.campaign_review == "always"
    statements.append(say("campaign.review_first" if reviewed else "campaign.review_by_policy", "answer"))
    return ToolOutput(
        statements=statements + worker_notice(wanted.name, outside), effects=[RequestCampaign(request=wanted)]
    )


def _day(said: Day | None, today: date) -> date:
    """A weekday is the coming one, and a date without a year the nearest."""
    if not said or said == Day():
        return today
    if said.named in WEEKDAYS:
        day = resolve(said, today + timedelta(weeks=1))
    elif said.day is not None:
        day = resolve(said, today + (_HALF_A_YEAR if said.month else timedelta(days=_DAYS_AHEAD)))
    else:
        day = resolve(said, today)
    last = today + timedelta(days=_DAYS_AHEAD)
    if not day or day > last:
        raise CannotAnswer(say("campaign.which_day", "question", last=last), asks_for="day")
    return day


def _named(wanted: CampaignRequest, request: Request, outside: Outside) -> tuple[str, Campaign | None]:
    """The name, and the campaign under it if the very same was asked for before."""
    effects = [effect for result in request.results for effect in result.effects]
    this_turn = {one.request.name: one.request for one in effects if isinstance(one, RequestCampaign)}
    for number in counting(1):
        name = wanted.name or f"irrigation-{wanted.day}" + (f"-{number}" if number > 1 else "")
        require_name(name)
        earlier = outside.store.campaigns.find(name)
        # A stopped campaign's name is free again, but only for its owner.
        if earlier and (earlier.stage != "stopped" or earlier.user_id != outside.user):
            # Whoever asks again after a rejection wants a new review.
            is_wanted = earlier.stage != "stopped" and (wanted.name or earlier.stage != "rejected")
            if is_wanted and may_see(earlier, outside) and _essence(earlier.request) == _essence(wanted):
                return name, earlier
        elif _essence(this_turn.get(name, wanted)) == _essence(wanted):
            return name, None
        if wanted.name:
            break
    raise CannotAnswer(say("campaign.name_taken", "question", name=wanted.name), asks_for="name")


def _essence(request: CampaignRequest) -> dict[str, object]:
    """A file is its content, whatever it is called."""
    files = {part: {"name"} for part in ("roster", "weather", "sensors")}
    return request.model_dump(exclude={"name": True, **files})


def _scope(wanted: CampaignRequest, selection: Selection) -> list[Statement]:
    told = []
    if selection.crops:
        told.append(say("campaign.only_crops", "answer", crops=[crop_name(crop) for crop in selection.crops]))
    if selection.districts:
        told.append(say("campaign.only_districts", "answer", districts=selection.districts))
    if told:
        told.append(say("campaign.selected_rows", "answer", rows=count(selection.rows, "rows selected")))
    if wanted.only_sensitive_stages:
        told.append(say("campaign.only_sensitive", "answer"))
    return told


def _basis(sources: Sources, request: Request) -> list[Statement]:
    if sources.synthetic:
        return [say("campaign.synthetic", "warning")]
    weather = sources.weather.name if sources.weather else request.settings.weather
    sensors = [say("campaign.sensors_from", "answer", file=sources.sensors.name)] if sources.sensors else []
    return [say("campaign.weather_from", "answer", source=weather), *sensors]
