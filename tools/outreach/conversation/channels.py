"""What each channel can carry, asked before a message is queued so that the reply promises nothing in vain."""

from datetime import datetime

from state.outreach import INDIA, Content
from state.settings import Settings
from state.store.contacts import Contact

# With a call's status address and the key that stops calls, which both count against its length.
_KEY_URL_ROOM = "x" * 300


def window_is_open(contact: Contact | None, now: datetime) -> bool:
    from tools.outreach.sending.rules import WINDOW_S

    return bool(contact and contact.wrote_at_s and now.timestamp() - contact.wrote_at_s < WINDOW_S)


def in_calling_hours(settings: Settings, now: datetime) -> bool:
    in_india, (opens, closes) = now.astimezone(INDIA), settings.calling_minutes()
    return opens <= in_india.hour * 60 + in_india.minute < closes


def fits_a_message(content: Content) -> bool:
    from tools.outreach.sending.rules import LONGEST_TEXT

    return len(content.text) <= LONGEST_TEXT


def fits_a_call(content: Content) -> bool:
    from tools.outreach.clients.twiml import call_twiml

    try:
        call_twiml(content.script, content.language, _KEY_URL_ROOM)
    except ValueError:
        return False
    return bool(content.script)
