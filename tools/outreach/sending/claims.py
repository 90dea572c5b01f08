"""The one transaction before a request: every check again, every limit, and then ready to sending."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from state.outreach import INDIA, Channel
from state.settings import Settings
from state.store import traffic
from state.store.contacts import read_contacts
from state.store.outbox import StoredMessage, change_message, read_message, write_claim
from state.store.templates import unusable_templates
from tools.outreach.clients.carrier import Parcel
from tools.outreach.sending.accounts import can_call
from tools.outreach.sending.rules import by_voice_or_failed, choose_form, hindrance, why_no_form, window_is_open

# A second call must not ring while the first, with its minute of ringing, may still be going on.
PERSON_GAP_S: dict[Channel, float] = {"whatsapp": 6, "voice": 180}
_PERSON_WAITS: dict[Channel, str] = {
    "whatsapp": "WhatsApp allows one message in 6 seconds to the same person.",
    "voice": "Another call to this person may still be going on.",
}
# So that a person's waiting messages fall due together, and keep their order.
_GAP_SLACK_S = 0.25
# The last call of the day must have ended by closing time.
_LAST_CALL_MINUTES = 5


class Claim(NamedTuple):
    message: StoredMessage
    parcel: Parcel
    took_daily_place: bool


class NotYet(NamedTuple):
    """The channel has no turn free."""

    until_s: float


class Closed(NamedTuple):
    """The channel is of no more use in this run."""

    reason: str
    halted: bool


class Passed(NamedTuple):
    """The message was left in `state`, or another sender has it."""

    state: str | None = None


class DayIsFull(NamedTuple):
    pass


def daily_limit_reason(settings: Settings) -> str:
    return (
        f"WhatsApp's limit of {settings.whatsapp_per_day:,} people in 24 hours is reached (HEADLAND_WHATSAPP_PER_DAY)."
    )


def claim(
    connection: Connection, message_id: str, channel: Channel, settings: Settings, now_s: float
) -> Claim | NotYet | Closed | Passed | DayIsFull:
    if obstacle := _channel_obstacle(connection, channel, settings, now_s):
        return obstacle
    message = read_message(connection, message_id)
    if not message or (message.state, message.channel) != ("ready", channel) or message.not_before_s > now_s:
        return Passed()
    contact = read_contacts(connection, [message.phone]).get(message.phone)
    if change := hindrance(connection, message, contact, now_s):
        change_message(connection, message.id, **change._asdict())
        return Passed(change.state)
    in_window = window_is_open(message, contact, now_s)
    unusable = unusable_templates(connection, [template.name for template in message.content.templates])
    if not (form := choose_form(message, unusable, in_window=in_window)):
        values = by_voice_or_failed(message, why_no_form(message), can_call=can_call(settings))
        change_message(connection, message.id, **values)
        return Passed(str(values["state"]))
    if (free_at_s := traffic.last_contact_s(connection, channel, message.phone, now_s) + PERSON_GAP_S[channel]) > now_s:
        change_message(connection, message.id, reason=_PERSON_WAITS[channel], not_before_s=free_at_s + _GAP_SLACK_S)
        return Passed("ready")
    is_new = channel == "whatsapp" and not in_window and not traffic.reach_again(connection, message.phone, now_s)
    if is_new and not traffic.reach_anew(connection, message.phone, settings.whatsapp_per_day, now_s):
        change_message(connection, message.id, reason=daily_limit_reason(settings))
        return DayIsFull()
    if not (claimed := write_claim(connection, message, form.name, form.text)):
        return Passed()
    traffic.begin_request(connection, claimed.tracker, channel, message.phone, now_s)
    parcel = Parcel(claimed.tracker, message.phone, message.content.language, form, message.purpose == "offer")
    return Claim(claimed, parcel, is_new)


def _channel_obstacle(
    connection: Connection, channel: Channel, settings: Settings, now_s: float
) -> NotYet | Closed | None:
    if channel == "voice":
        in_india, (opens, closes) = datetime.fromtimestamp(now_s, INDIA), settings.calling_minutes()
        # Hours that never close need no margin.
        margin = 0 if closes - opens == 24 * 60 else _LAST_CALL_MINUTES
        if not opens <= in_india.hour * 60 + in_india.minute < closes - margin:
            return Closed(f"Calls wait for the calling hours, {settings.calling_hours} in India.", halted=False)
    paused_until_s, halt = traffic.read_pause(connection, channel)
    if paused_until_s > now_s:
        return Closed(halt, halted=True) if halt else NotYet(paused_until_s)
    per_second = settings.whatsapp_per_second if channel == "whatsapp" else settings.twilio_per_second
    turn_s = traffic.next_turn_s(connection, channel, per_second, now_s)
    return NotYet(turn_s) if turn_s > now_s else None
