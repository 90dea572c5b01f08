"""A message for a phone, in every form in which it may go out."""

from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from state.statements import Record

INDIA = ZoneInfo("Asia/Kolkata")

Channel = Literal["whatsapp", "voice"]
# An offer is marketing. A reply answers a farmer who wrote, and a message is one that a conversation asked for.
Purpose = Literal["advice", "offer", "reply", "message"]
# `held` waits for an officer, and `skipped` was stopped before it went: by an opt-out, or by going stale.
MessageState = Literal["held", "rejected", "ready", "sending", "in_doubt", "sent", "delivered", "failed", "skipped"]


class FilledTemplate(Record):
    """A WhatsApp template's name and language code, its slots' values, and the text that they make."""

    name: str
    language: str
    parameters: list[str]
    text: str


class Content(Record):
    """The sender picks the form at the last moment, because only then is it known whether the window is open."""

    language: str
    # For WhatsApp, within 24 hours of the farmer's last message.
    text: str = ""
    # For WhatsApp outside them, best first: one that turns out not to be registered gives way to the next.
    templates: list[FilledTemplate] = []
    # For a call, in the language's own script. Without one there is no fallback to voice.
    script: str = ""
    # Names the offer that it makes, if any, so that a plot gets each only once.
    offer: str = ""


class Outgoing(Record):
    purpose: Purpose
    # In E.164, with its plus sign.
    phone: str
    channel: Channel
    content: Content
    # Higher goes first.
    urgency: float = 0
    stale_at_s: float | None = None


def stale_at_s(day: date, valid_h: float) -> float:
    """When advice for `day` may no longer be sent."""
    return (datetime.combine(day, time(), INDIA) + timedelta(hours=valid_h)).timestamp()
