"""Twilio's webhook: how a call ended, and the key that stops calls."""

from collections.abc import Mapping
from urllib.parse import parse_qs, urlsplit

from twilio.request_validator import RequestValidator

from state.errors import InputRefused
from state.settings import Settings
from state.store import Store
from state.store.contacts import ensure_contact, write_opt_out
from state.store.outbox import StoredMessage, read_attempt, read_message
from tools.outreach.clients.carrier import Refusal
from tools.outreach.clients.twiml import ROUTE, STOP_KEY, silent_twiml, stopped_twiml
from tools.outreach.sending.outcomes import Outcomes
from tools.outreach.webhooks.signing import NotSigned, require_secret

_UNDER_WAY = ("queued", "initiated", "ringing", "in-progress")
_ENDED_UNHEARD = {
    "busy": Refusal("call_again", "The line was busy."),
    "no-answer": Refusal("call_again", "Nobody answered the call."),
    "failed": Refusal("fail", "The call could not be connected."),
    "canceled": Refusal("fail", "The call was cancelled at Twilio."),
}
_MACHINE = Refusal("call_again", "A machine answered the call.")


def receive(store: Store, settings: Settings, url: str, form: Mapping[str, str], signature: str | None) -> str:
    """Returns TwiML. Behind a proxy `url` is not what Twilio signed, so with a public URL only its query is used."""
    token, query = require_secret(settings.twilio_auth_token, "HEADLAND_TWILIO_AUTH_TOKEN"), urlsplit(url).query
    if settings.public_url:
        url = f"{settings.public_url.rstrip('/')}{ROUTE}{'?' if query else ''}{query}"
    if not signature or not RequestValidator(token).validate(url, dict(form), signature):
        raise NotSigned("The signature is missing or wrong.")
    if "CallStatus" not in form and "Digits" not in form:
        raise InputRefused("The webhook has neither CallStatus nor Digits.")
    tracker = parse_qs(query).get("message", [""])[0]
    with store.database.writing() as connection:
        outcomes = Outcomes(connection, settings, store.database.clock())
        if (message := read_attempt(connection, tracker, form.get("CallSid"))) and message.form == "call":
            _status(message, form, outcomes)
        # The key counts whichever attempt it was pressed in.
        if form.get("Digits") == STOP_KEY and (
            called := message or read_message(connection, tracker.rpartition("#")[0])
        ):
            at_s = max(outcomes.now_s, ensure_contact(connection, called.phone).consent_chosen_at_s or 0)
            write_opt_out(connection, called.phone, at_s, outcomes.now)
            return stopped_twiml(called.content.language)
    return silent_twiml()


def _status(message: StoredMessage, form: Mapping[str, str], outcomes: Outcomes) -> None:
    status = form.get("CallStatus", "")
    if status == "completed" and form.get("AnsweredBy", "").startswith(("machine", "fax")):
        outcomes.failed(message, _MACHINE)
    elif status == "completed" or form.get("Digits"):
        outcomes.delivered(message, "voice", "The call was answered.")
    elif status in _ENDED_UNHEARD:
        outcomes.failed(message, _ENDED_UNHEARD[status])
    elif status in _UNDER_WAY:
        outcomes.sent(message, "voice", form.get("CallSid"))
