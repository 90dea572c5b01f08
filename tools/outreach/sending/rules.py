"""Whether a message may go now, and in which form. The local outbox and the providers share these rules."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection

from state.store.backlog import STALE, UNDECIDED, advice_of
from state.store.contacts import MARKETING_STOPPED, OPTED_OUT, Contact
from state.store.outbox import StoredMessage
from tools.outreach.clients.carrier import Form

# Ten minutes short of WhatsApp's 24 hours, for clocks that differ and for its own queue.
WINDOW_S = 24 * 3600 - 600
LONGEST_TEXT = 4096
AWAITS_ADVICE = "The offer waits until its advice has been sent."


class Change(NamedTuple):
    """What happens to a message instead of going out."""

    state: str
    reason: str
    not_before_s: float = 0


def hindrance(connection: Connection, message: StoredMessage, contact: Contact | None, now_s: float) -> Change | None:
    # An opt-out has cancelled the replies before it, so this one confirms it or answers a later question.
    if contact and contact.opted_out_at and message.purpose != "reply":
        return Change("skipped", OPTED_OUT)
    if message.stale_at_s is not None and message.stale_at_s <= now_s:
        return Change("skipped", STALE)
    if message.purpose != "offer":
        return None
    if contact and contact.marketing_stopped_at:
        return Change("skipped", MARKETING_STOPPED)
    if message.campaign:
        state, channel = advice_of(connection, message) or ("missing", "")
        if state in UNDECIDED:
            return Change("ready", AWAITS_ADVICE)
        if state not in ("sent", "delivered"):
            return Change("skipped", "An offer goes only after its advice, which was not sent.")
        if channel != message.channel:
            return Change("skipped", "Its advice had to go by another channel, which the offer does not follow.")
    if contact and (until_s := contact.rationed_until_s) and until_s > now_s:
        return Change("ready", "WhatsApp holds back marketing to this person for 24 hours.", until_s)
    return None


def window_is_open(message: StoredMessage, contact: Contact | None, now_s: float) -> bool:
    wrote_at_s = contact.wrote_at_s if contact else None
    return wrote_at_s is not None and wrote_at_s > now_s - WINDOW_S and "text" not in message.ruled_out.split()


def choose_form(message: StoredMessage, unusable: Collection[tuple[str, str]], *, in_window: bool) -> Form | None:
    content = message.content
    if message.channel == "voice":
        return Form("call", content.script) if content.script.strip() else None
    if in_window and content.text.strip() and len(content.text) <= LONGEST_TEXT:
        return Form("text", content.text)
    for template in content.templates:
        name = f"template:{template.name}:{template.language}"
        if (template.name, template.language) not in unusable and name not in message.ruled_out.split():
            return Form(name, template.text, template)
    return None


def why_no_form(message: StoredMessage) -> str:
    if message.channel == "voice":
        return "The message has no script for a call."
    if message.content.templates:
        return "WhatsApp has approved none of the message's templates, or has refused them."
    if len(message.content.text) > LONGEST_TEXT:
        return f"The text is longer than WhatsApp's {LONGEST_TEXT:,} characters."
    return "The farmer has not written in the last 24 hours, and the message has no template."


def by_voice_or_failed(message: StoredMessage, cause: str, *, can_call: bool) -> dict[str, object]:
    """The new values for a message that WhatsApp cannot carry. An offer never turns into a call."""
    has_number = message.phone.startswith("+")
    if message.channel == "voice" or message.purpose == "offer" or not message.content.script or not has_number:
        return {"state": "failed", "reason": cause}
    if not can_call:
        return {"state": "failed", "reason": f"{cause} No account for calls is set, so it could not go by voice."}
    return {"state": "ready", "reason": f"{cause} It goes by voice.", "channel": "voice", "retries": 0}
