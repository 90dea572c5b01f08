"""Queues a message or a call for one phone, and checks it again if an officer releases it later."""

from state.effects import QueueMessage
from state.outreach import Channel, Content, Outgoing
from state.records import Finding
from state.statements import Statement, phrase, say
from state.store.contacts import Contact
from tools.outreach.conversation.arguments import Reaching
from tools.outreach.conversation.channels import fits_a_call, fits_a_message, in_calling_hours, window_is_open
from tools.outreach.conversation.contents import Sendable, to_send
from tools.outreach.conversation.earlier import outside_of
from tools.outreach.conversation.recipients import own_phone, recipient
from tools.outreach.phones import masked
from tools.outreach.sending.accounts import channels_with_account
from tools.spec import CannotAnswer, Request, ToolOutput

_UNSENT = ("held", "ready", "sending", "in_doubt")


def queue_for_phone(channel: Channel, arguments: Reaching, request: Request) -> ToolOutput:
    # Nobody is asked for a number when there is nothing to send to it.
    sendables = to_send(arguments.advice, request.language, request)
    phone = recipient(arguments, request)
    contact, shown = outside_of(request).store.contacts.get(phone), masked(phone)
    if contact and contact.opted_out_at:
        raise CannotAnswer(say("outreach.opted_out", "answer", phone=shown))
    if contact and contact.language not in ("", request.language) and phone != own_phone(request):
        sendables = to_send(arguments.advice, contact.language, request)
    messages = [_message(one, phone, channel) for one in sendables]
    if not (messages := [one for one in messages if not _is_queued(one, request) and not _in_this_turn(one, request)]):
        return ToolOutput(statements=[say("outreach.already_queued", "answer", phone=shown)])
    for message in messages:
        _require_sendable(message, contact, shown, request)

    # A message to the number that is writing is no more than a reply.
    may_reach = bool(contact and contact.consented_at) or (channel, phone) == ("whatsapp", own_phone(request))
    asked = f"{'a call' if channel == 'voice' else 'a WhatsApp message'} to {phone}, which has no recorded consent"
    words = " / ".join(one.content.script if channel == "voice" else one.content.text for one in messages)
    held = Finding(code="no_consent", subject=f"{asked}: “{' '.join(words.split())}”", about="review")
    what = phrase("outreach.what.advice" if sendables[0].is_advice else "outreach.what.answer")
    queued = say(f"outreach.queued.{channel}", "answer", phone=shown, what=what)
    return ToolOutput(
        statements=[queued, *_delays(channel, request, may_go_now=may_reach)],
        effects=[QueueMessage(message=one) for one in messages],
        findings=[] if may_reach else [held],
    )


def check_release(request: Request) -> list[Finding]:
    """An officer's approval stands in for missing consent, but not for what has happened since."""
    findings = []
    for message in _messages_of(request):
        contact = outside_of(request).store.contacts.get(message.phone)
        obstacles = {
            "opted_out": bool(contact and contact.opted_out_at),
            "gone_stale": message.stale_at_s is not None and message.stale_at_s <= request.now.timestamp(),
            "window_closed": _needs_window(message) and not window_is_open(contact, request.now),
            "already_queued": _is_queued(message, request),
        }
        subject = f"the message to {message.phone}"
        findings += [
            Finding(code=code, subject=subject, limit="reject it, or edit out the line that queues it", about="result")
            for code, stands in obstacles.items()
            if stands
        ]
    return findings


def _message(sendable: Sendable, phone: str, channel: Channel) -> Outgoing:
    content = sendable.content
    if channel == "whatsapp" and content.script and not fits_a_call(content):
        content = content.model_copy(update={"script": ""})
    return Outgoing(
        purpose="message",
        phone=phone,
        channel=channel,
        content=content,
        urgency=sendable.urgency,
        stale_at_s=sendable.stale_at_s,
    )


def _require_sendable(message: Outgoing, contact: Contact | None, shown: str, request: Request) -> None:
    if not _can_reach(message.phone, message.channel, request):
        raise CannotAnswer(say("outreach.unreachable", "answer"))
    if message.channel == "voice" and not message.content.script:
        raise CannotAnswer(say("outreach.not_spoken", "answer"))
    if not (fits_a_call if message.channel == "voice" else fits_a_message)(message.content):
        raise CannotAnswer(say(f"outreach.too_long.{message.channel}", "answer"))
    if _needs_window(message) and not window_is_open(contact, request.now):
        offer = [say("outreach.offer_call", "warning")] * bool(
            message.content.script and _can_reach(message.phone, "voice", request)
        )
        raise CannotAnswer(say("outreach.window_closed", "answer", phone=shown), *offer)


def _can_reach(phone: str, channel: Channel, request: Request) -> bool:
    """With no account at all, the local outbox takes both. WhatsApp may hide the number of someone who writes."""
    accounts = channels_with_account(request.settings)
    return (not accounts or channel in accounts) and (channel == "whatsapp" or phone.startswith("+"))


def _needs_window(message: Outgoing) -> bool:
    return message.channel == "whatsapp" and not message.content.templates


def _delays(channel: Channel, request: Request, *, may_go_now: bool) -> list[Statement]:
    """A reply that an officer releases is read at an hour that nobody knows yet."""
    if not channels_with_account(request.settings):
        return [say("outreach.local_outbox", "warning")]
    if channel == "whatsapp" or (may_go_now and in_calling_hours(request.settings, request.now)):
        return []
    start, end = (f"{minutes // 60}:{minutes % 60:02}" for minutes in request.settings.calling_minutes())
    return [say("outreach.calling_hours", "warning", start=start, end=end)]


def _messages_of(request: Request) -> list[Outgoing]:
    effects = [effect for result in request.results for effect in result.effects]
    return [effect.message for effect in effects if isinstance(effect, QueueMessage)]


def _in_this_turn(message: Outgoing, request: Request) -> bool:
    return message in _messages_of(request)


def _is_queued(message: Outgoing, request: Request) -> bool:
    stored = outside_of(request).store.outbox.of_phone(message.phone)
    same = (one for one in stored if (one.purpose, one.channel) == (message.purpose, message.channel))
    return any(one.state in _UNSENT and _words(one.content) == _words(message.content) for one in same)


def _words(content: Content) -> str:
    return content.text or content.script
