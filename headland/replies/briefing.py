"""Before a farmer's turn: gives the conversation what the campaigns know of them."""

from typing import TYPE_CHECKING

from headland.replies.line import Line
from headland.replies.seeding import probe_changes, roster_changes
from state.store.phone_threads import PhoneThreads
from tools.campaign.members import Member
from tools.fields.naming import Names
from tools.irrigation.conversation.output import ADVISE
from tools.irrigation.sensors.files import read_sensors
from tools.language.detect import DEFAULT_LANGUAGE
from tools.language.lexicons import lexicons

if TYPE_CHECKING:
    from graph.runner import Runner


def brief(runner: "Runner", line: Line) -> None:
    store = line.store
    if not (listings := PhoneThreads(store.database).listings(line.phone)):
        return
    request = store.campaigns.get(listings[-1].campaign).request
    spoke_at = max((one.started_at for one in store.history.turns(line.thread_id) if one.kind == "message"), default="")
    if listings[-1].requested_at > spoke_at:
        seen = [_members(one.members) for one in listings if one.requested_at <= spoke_at]
        memory, names = store.field_memory.get(line.user), Names(store.reference.get)
        if changes := roster_changes(memory, _members(listings[-1].members), seen, names):
            store.field_memory.change(line.user, changes)
        if request.sensors:
            sensors = read_sensors(request.sensors.name, store.files.content(request.sensors))
            memory = store.field_memory.get(line.user)
            if changes := probe_changes(memory, _members(listings[-1].members), sensors, request.day):
                store.field_memory.change(line.user, changes)
    weather = request.weather
    if weather and all(file.sha256 != weather.sha256 for file in store.files.attached(line.thread_id)):
        runner.attach(line.thread_id, line.user, [(weather.name, store.files.content(weather))])
    _remember_advisories(runner, line)


def _members(rows: list[str]) -> list[Member]:
    return [Member.model_validate_json(row) for row in rows]


def _remember_advisories(runner: "Runner", line: Line) -> None:
    """The last campaign's that went out: one for each plot."""
    stored = line.store.outbox.of_phone(line.phone)
    sent = [one for one in stored if one.purpose == "advice" and one.state in ("sent", "delivered")]
    job = runner.services.registry.job_of(ADVISE).name
    for message in (one for one in sent if one.campaign == sent[-1].campaign):
        language = message.content.language if message.content.language in lexicons() else DEFAULT_LANGUAGE
        text = message.sent_text or message.content.text
        runner.remember_sent(line.thread_id, line.user, message.id, text, job=job, language=language)
