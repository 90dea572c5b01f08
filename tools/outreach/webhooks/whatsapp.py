"""Meta's webhook: statuses, farmers' messages, marketing preferences and template reviews."""

import hashlib
import hmac
import json
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any

from pydantic import TypeAdapter, ValidationError

from state.errors import InputRefused
from state.settings import Settings
from state.store import Store
from state.store.contacts import address_of, link_user_id, write_marketing_choice
from state.store.inbox import Incoming, Kind, write_incoming
from state.store.outbox import read_attempt
from state.store.templates import TemplateStatus, changed_at, write_status
from tools.outreach.clients.whatsapp_errors import refusal_for
from tools.outreach.sending.outcomes import Outcomes
from tools.outreach.stop_words import read_command
from tools.outreach.webhooks import whatsapp_events as events
from tools.outreach.webhooks.signing import NotSigned, require_same, require_secret

TEMPLATE_STATUSES: dict[str, TemplateStatus] = {
    **dict.fromkeys(("APPROVED", "REINSTATED", "UNARCHIVED"), "approved"),
    **dict.fromkeys(("REJECTED", "PAUSED", "DISABLED", "DELETED", "PENDING_DELETION", "ARCHIVED"), "stopped"),
}
# These ask nothing, and are not known to open the window.
_NO_QUESTION = ("reaction", "system", "request_welcome")
_CLOCK_DIFFERENCE_S = 300
_SECONDS: TypeAdapter[float | None] = TypeAdapter(events.Seconds | None)

Handler = Callable[[Outcomes], None]


def answer_challenge(settings: Settings, query: Mapping[str, str]) -> str:
    token = require_secret(settings.whatsapp_verify_token, "HEADLAND_WHATSAPP_VERIFY_TOKEN")
    require_same(query.get("hub.verify_token"), token, "verify token")
    if query.get("hub.mode", "subscribe") != "subscribe" or not query.get("hub.challenge"):
        raise InputRefused("A subscription needs hub.mode=subscribe and a hub.challenge.")
    return query["hub.challenge"]


def receive(store: Store, settings: Settings, raw_body: bytes, signature: str | None) -> None:
    """Every sound event is stored before an unsound one is reported. Receiving a body again changes nothing."""
    secret = require_secret(settings.whatsapp_app_secret, "HEADLAND_WHATSAPP_APP_SECRET")
    if not signature:
        raise NotSigned("The header X-Hub-Signature-256 is missing.")
    require_same(signature, "sha256=" + hmac.new(secret.encode(), raw_body, hashlib.sha256).hexdigest(), "signature")
    try:
        body = json.loads(raw_body)
    except (ValueError, RecursionError):
        raise InputRefused("The webhook's body is not JSON.") from None
    if not isinstance(body, dict) or "entry" not in body:
        raise InputRefused("The webhook's body has no `entry`.")
    faults: list[str] = []
    with store.database.writing() as connection:
        outcomes = Outcomes(connection, settings, store.database.clock())
        for part, handle in _handlers(body, settings.whatsapp_phone_id, faults):
            # Each handler validates its event before it writes, so a fault leaves nothing half done.
            try:
                handle(outcomes)
            except ValidationError as error:
                faults += [f"{part}: {'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()]
            except InputRefused as refusal:
                faults.append(f"{part}: {refusal}")
    if faults:
        raise InputRefused(f"The webhook's other events were stored, but not these. {'; '.join(faults[:5])}")


def _handlers(body: dict[str, Any], phone_id: str | None, faults: list[str]) -> Iterator[tuple[str, Handler]]:
    def objects(parent: dict[str, Any], key: str) -> list[dict[str, Any]]:
        listed = parent.get(key, [])
        sound = [one for one in listed if isinstance(one, dict)] if isinstance(listed, list) else []
        if sound != listed:
            faults.append(f"{key}: not a list of objects")
        return sound

    for entry in objects(body, "entry"):
        for change in objects(entry, "changes"):
            if not isinstance(value := change.get("value"), dict):
                faults.append("changes: no value")
                continue
            # One app hears of every number in the account.
            number = value["metadata"].get("phone_number_id") if isinstance(value.get("metadata"), dict) else None
            if phone_id and number and str(number) != phone_id:
                continue
            if change.get("field") == "message_template_status_update":
                yield "template", partial(_template, value, entry.get("time"))
            people = objects(value, "contacts")
            yield from (("statuses", partial(_status, one)) for one in objects(value, "statuses"))
            yield from (("messages", partial(_message, one, people)) for one in objects(value, "messages"))
            for one in objects(value, "user_preferences"):
                yield "user_preferences", partial(_preference, one, people)


def _status(written: dict[str, Any], outcomes: Outcomes) -> None:
    status = events.Status.model_validate(written)
    message = read_attempt(outcomes.connection, status.tracker, status.id)
    if not message or message.form == "call":
        return
    if status.recipient_user_id and message.phone.startswith("+"):
        link_user_id(outcomes.connection, message.phone, status.recipient_user_id, outcomes.now)
    if status.status == "sent":
        outcomes.sent(message, "whatsapp", status.id)
    elif status.status in ("delivered", "read", "played"):
        outcomes.delivered(message, "whatsapp", "WhatsApp has delivered it.")
    elif status.status == "failed":
        error = status.errors[0] if status.errors else events.Error()
        outcomes.failed(message, refusal_for(error.code, error.title))


def _message(written: dict[str, Any], people: list[dict[str, Any]], outcomes: Outcomes) -> None:
    message = events.Message.model_validate(written)
    if message.type in _NO_QUESTION:
        return
    phone, text = _address(message.wa_id, message.user_id, people, outcomes), message.words()
    kind: Kind = (read_command(text) or "text") if text.strip() else "unsupported"
    # A time in the future would hold the window open, and outrank every later choice.
    sent_at_s = min(message.timestamp, outcomes.now_s + _CLOCK_DIFFERENCE_S)
    incoming = Incoming(id=message.id, phone=phone, kind=kind, text=text, sent_at_s=sent_at_s)
    write_incoming(outcomes.connection, incoming, outcomes.now)


def _preference(written: dict[str, Any], people: list[dict[str, Any]], outcomes: Outcomes) -> None:
    choice = events.Preference.model_validate(written)
    if choice.category == "marketing_messages" and choice.value in ("stop", "resume"):
        phone = _address(choice.wa_id, choice.user_id, people, outcomes)
        at_s = min(choice.timestamp, outcomes.now_s + _CLOCK_DIFFERENCE_S)
        write_marketing_choice(outcomes.connection, phone, at_s, outcomes.now, stop=choice.value == "stop")


def _template(written: dict[str, Any], time_s: object, outcomes: Outcomes) -> None:
    update = events.TemplateUpdate.model_validate(written)
    at = datetime.fromtimestamp(min(_SECONDS.validate_python(time_s) or outcomes.now_s, outcomes.now_s), UTC)
    language = update.language.replace("-", "_")
    before = changed_at(outcomes.connection, update.name, language)
    # By whole seconds, as Meta's times are.
    if update.event in TEMPLATE_STATUSES and (
        not before or datetime.fromisoformat(before).replace(microsecond=0) <= at
    ):
        status = TEMPLATE_STATUSES[update.event]
        write_status(outcomes.connection, update.name, language, status, at.isoformat(timespec="milliseconds"))


def _address(wa_id: str | None, user_id: str | None, people: list[dict[str, Any]], outcomes: Outcomes) -> str:
    """The sender's phone if it is known, else the user id. `people` may hold the half that the event lacks."""
    alone = len(people) == 1 and not wa_id and not user_id
    for one in people:
        if alone or (wa_id and one.get("wa_id") == wa_id) or (user_id and one.get("user_id") == user_id):
            person = events.Person.model_validate(one)
            wa_id, user_id = wa_id or person.wa_id, user_id or person.user_id
    if wa_id and user_id:
        link_user_id(outcomes.connection, f"+{wa_id}", user_id, outcomes.now)
    if wa_id:
        return f"+{wa_id}"
    if user_id:
        return address_of(outcomes.connection, user_id)
    raise InputRefused("it names no sender")
