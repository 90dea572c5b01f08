"""Works out the advice for one chunk's plots."""

from collections.abc import Sequence

from state.campaigns import CampaignRequest
from state.secrets import describe_error
from state.store.campaign_rows import Row
from tools.batch import Batch
from tools.campaign.advisory.statements import gist_of, segment_id
from tools.campaign.members import OPTED_OUT, Member
from tools.campaign.run.enrolling import NOT_SELECTED
from tools.campaign.run.explaining import explain
from tools.campaign.run.hearing import with_told_irrigation
from tools.campaign.run.inputs import sensor_file, weather_file
from tools.irrigation.advice import advise, first_day_needed
from tools.irrigation.records import Advice, NoAdvice, Weather
from tools.irrigation.weather.source import weather_for
from tools.outreach.conversation.recipients import USER_PREFIX


class WeatherServiceDown(Exception):
    """No row is marked for it, so running the campaign again asks again."""


def assess(batch: Batch, chunk: int) -> None:
    store = batch.store
    if not (rows := store.campaign_rows.of_chunk(batch.id, chunk, "pending")):
        return
    request = store.campaigns.get(batch.id).request
    members = [Member.model_validate_json(str(row.member)) for row in rows]
    contacts = store.contacts.of([row.phone for row in rows])
    for index, member in enumerate(members):
        if (contact := contacts.get(member.phone)) and contact.wrote_at_s:
            members[index] = with_told_irrigation(
                member, store.field_memory.get(USER_PREFIX + member.phone), request.day
            )
    changed = []
    for row, member, advice in zip(rows, members, _advise(batch, request, members), strict=True):
        if (contact := contacts.get(row.phone)) and contact.opted_out_at:
            advice = NoAdvice(OPTED_OUT, f"This phone opted out on {contact.opted_out_at[:10]}.")
        changed.append(_assessed(row, member, advice, request))
    store.campaign_rows.advance(batch.id, "pending", changed)


def _advise(batch: Batch, request: CampaignRequest, members: Sequence[Member]) -> list[Advice | NoAdvice]:
    plots, sensors = [member.plot for member in members], sensor_file(batch, request)
    places, since = [plot.place for plot in plots], list(map(first_day_needed, plots))
    file, settings = weather_file(batch, request), batch.request.settings
    weathers = weather_for(places, since, request.day, file, settings, batch.store.database)
    failed = [one for one in weathers if isinstance(one, NoAdvice) and one.code == "weather_service_failed"]
    if failed and not any(isinstance(one, Weather) for one in weathers):
        raise WeatherServiceDown(failed[0].reason)
    known = {index: one for index, one in enumerate(weathers) if isinstance(one, Weather)}

    def advice_for(indices: Sequence[int]) -> list[Advice | NoAdvice]:
        """A fault is narrowed down by halves, so that it costs only the row that causes it."""
        try:
            own = [members[index] for index in indices]
            readings = [sensors.reading(request.day, one.farmer_id, one.plot.crop) if sensors else None for one in own]
            return advise([one.plot for one in own], [known[index] for index in indices], readings, request.day)
        except Exception as error:
            if len(indices) == 1:
                return [NoAdvice("not_calculated", f"The water balance failed: {describe_error(error)}.")]
            return advice_for(indices[: len(indices) // 2]) + advice_for(indices[len(indices) // 2 :])

    advised = iter(advice_for(list(known)) if known else ())
    return [one if isinstance(one, NoAdvice) else next(advised) for one in weathers]


def _assessed(row: Row, member: Member, advice: Advice | NoAdvice, request: CampaignRequest) -> Row:
    if isinstance(advice, NoAdvice):
        return row._replace(outcome="skipped", code=advice.code, reason=advice.reason)
    row = row._replace(
        advice=advice.model_dump_json(exclude_defaults=True),
        urgency=advice.urgency,
        code=advice.action,
        reason=explain(advice),
        flags=" ".join([*member.cautions, *advice.cautions]),
    )
    if request.only_sensitive_stages and not advice.stage:
        reason = "Its crop is not in a moisture-sensitive stage, and this campaign is only for those."
        return row._replace(outcome="skipped", code=NOT_SELECTED, reason=reason)
    if gist_of(advice) is None:
        return row._replace(outcome="no_action")
    return row._replace(outcome="assessed", segment=segment_id(member, advice))
