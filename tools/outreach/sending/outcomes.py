"""What follows from a provider's word on an attempt, whether it comes as the answer or later by webhook."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from state.outreach import Channel
from state.settings import Settings
from state.store import traffic
from state.store.contacts import change_contact, ensure_contact, write_marketing_choice
from state.store.outbox import StoredMessage, change_message, read_message
from state.store.templates import write_status
from tools.outreach.clients.carrier import Accepted, Answer, Doubt, Refusal, Remedy
from tools.outreach.sending.accounts import can_call
from tools.outreach.sending.claims import Claim
from tools.outreach.sending.rules import by_voice_or_failed

# The waits before each further try. A message that has used them up has failed.
BACKOFFS_S: dict[Remedy, tuple[float, ...]] = {
    "slow_down": (1, 2, 4, 8, 16, 60, 300, 900),
    "wait_for_person": (6, 12, 24, 60, 300, 900),
    "retry": (1, 4, 16),
    "call_again": (1800, 7200),
    "halt": (0, 0, 0, 0, 0),
}
HALT_S = 900
_RATION_S = 24 * 3600
_ACCEPTED: dict[Channel, str] = {"whatsapp": "WhatsApp has accepted it.", "voice": "The call has been placed."}


@dataclass(frozen=True)
class Outcomes:
    """Lives for one writing transaction."""

    connection: Connection
    settings: Settings
    moment: datetime

    @property
    def now_s(self) -> float:
        return self.moment.timestamp()

    @property
    def now(self) -> str:
        return self.moment.isoformat(timespec="milliseconds")

    def answered(self, claim: Claim, answer: Answer) -> str | None:
        """Returns the message's state. A webhook or a person may have been quicker, and then their word stands."""
        traffic.end_request(self.connection, claim.parcel.tracker, self.now_s, refused=isinstance(answer, Refusal))
        message = read_message(self.connection, claim.message.id)
        if not message or message.attempt != claim.message.attempt:
            return None
        match answer:
            case Accepted():
                return self.sent(message, claim.message.channel, answer.provider_id)
            case _ if message.state not in ("sending", "in_doubt"):
                return message.state
            case Doubt():
                return self._change(message, state="in_doubt", reason=answer.reason)
        if claim.took_daily_place:
            traffic.give_back_place(self.connection, message.phone)
        if answer.remedy in ("reconnect", "halt"):
            # No fault of this message, so it uses up none of its tries.
            return self._change(message, state="ready", reason=answer.reason, attempt_refused=True, sent_text=None)
        return self._refuse(message, answer)

    def sent(self, message: StoredMessage, channel: Channel, provider_id: str | None) -> str:
        if message.attempt_refused or message.state in ("sent", "delivered"):
            return message.state
        went = {"provider_id": provider_id, "sent_text": _words(message)}
        return self._change(message, state="sent", reason=_ACCEPTED[channel], **went)

    def delivered(self, message: StoredMessage, channel: Channel, reason: str) -> None:
        """This outranks a failure too, and so spares the person a second try that is still waiting."""
        if message.state != "delivered":
            self._change(message, state="delivered", reason=reason, channel=channel, sent_text=_words(message))

    def failed(self, message: StoredMessage, refusal: Refusal) -> None:
        if message.attempt_refused or message.state not in ("sending", "in_doubt", "sent"):
            return
        if refusal.remedy == "halt":
            # The provider goes on accepting requests, so only this keeps the senders from wasting every message.
            traffic.write_pause(self.connection, message.channel, self.now_s + HALT_S, refusal.reason)
        elif refusal.remedy == "slow_down":
            traffic.write_pause(self.connection, message.channel, self.now_s + 1)
        self._refuse(message, refusal)

    def _refuse(self, message: StoredMessage, refusal: Refusal) -> str:
        self._remember(message, refusal.remedy)
        return self._change(message, attempt_refused=True, sent_text=None, **self._next_step(message, refusal))

    def _remember(self, message: StoredMessage, remedy: Remedy) -> None:
        """What the refusal means for other messages."""
        if remedy == "stop_template" and (message.form or "").startswith("template:"):
            name, _, language = (message.form or "").removeprefix("template:").rpartition(":")
            write_status(self.connection, name, language, "stopped", self.now)
        elif remedy == "stop_marketing":
            write_marketing_choice(self.connection, message.phone, int(self.now_s), self.now, stop=True)
        elif remedy == "ration":
            ensure_contact(self.connection, message.phone)
            change_contact(self.connection, message.phone, rationed_until_s=self.now_s + _RATION_S)

    def _next_step(self, message: StoredMessage, refusal: Refusal) -> dict[str, object]:
        remedy, reason = refusal
        if remedy in BACKOFFS_S:
            if message.retries >= len(BACKOFFS_S[remedy]):
                return {"state": "failed", "reason": f"{reason} It was tried {message.retries + 1} times."}
            again_s = self.now_s + BACKOFFS_S[remedy][message.retries]
            if message.stale_at_s is not None and message.stale_at_s <= again_s:
                return {"state": "failed", "reason": f"{reason} It would be stale before another try."}
            again = f"{reason} It will be tried again."
            return {"state": "ready", "reason": again, "retries": message.retries + 1, "not_before_s": again_s}
        if remedy in ("other_form", "stop_template"):
            return {"state": "ready", "reason": reason, "ruled_out": f"{message.ruled_out} {message.form}".strip()}
        # Advice meets the marketing errors when Meta has changed its template's category.
        if remedy in ("other_channel", "ration", "stop_marketing"):
            return by_voice_or_failed(message, reason, can_call=can_call(self.settings))
        return {"state": "failed", "reason": reason}

    def _change(self, message: StoredMessage, **values: object) -> str:
        change_message(self.connection, message.id, **values)
        return str(values["state"])


def _words(message: StoredMessage) -> str | None:
    """What the latest attempt said, also after it was wrongly taken for lost."""
    content = message.content
    forms = {f"template:{one.name}:{one.language}": one.text for one in content.templates}
    return (forms | {"text": content.text, "call": content.script}).get(message.form or "")
