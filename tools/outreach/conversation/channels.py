"""What each channel can carry, and when."""

from datetime import datetime, time

from state.outreach import Channel, Content
from state.settings import Settings
from state.store.contacts import Contact

CALLING_HOURS = (time(10), time(21))
LONGEST_TEXT = 4096


def window_is_open(contact: Contact | None, now: datetime) -> bool:
    return bool(contact and contact.wrote_at_s and now.timestamp() - contact.wrote_at_s < 24 * 3600)


def is_local(settings: Settings, channel: Channel) -> bool:
    return not settings.whatsapp_token


def is_spoken(content: Content) -> bool:
    return bool(content.script)


def fits(content: Content, channel: Channel) -> bool:
    return len(content.text) <= LONGEST_TEXT if channel == "whatsapp" else len(content.script.encode()) <= 3500
