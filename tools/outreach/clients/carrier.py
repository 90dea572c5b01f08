"""What the sender asks of a provider, and the three things that can come of it."""

import re
from typing import Literal, NamedTuple, Protocol

from state.outreach import FilledTemplate
from state.secrets import redact

Remedy = Literal[
    "reconnect",  # nothing left this machine
    "slow_down",  # the whole channel
    "wait_for_person",
    "retry",
    "other_form",
    "stop_template",
    "other_channel",
    "ration",
    "stop_marketing",
    "call_again",
    "fail",
    "fail_unexplained",
    "halt",
]


class Form(NamedTuple):
    """The words that go out. `name` is `text`, `call` or `template:NAME:LANGUAGE`."""

    name: str
    text: str
    template: FilledTemplate | None = None


class Parcel(NamedTuple):
    tracker: str
    phone: str
    language: str
    form: Form
    marketing: bool


class Accepted(NamedTuple):
    provider_id: str


class Refusal(NamedTuple):
    """The message has certainly not reached the person."""

    remedy: Remedy
    reason: str


class Doubt(NamedTuple):
    reason: str


Answer = Accepted | Refusal | Doubt


class Carrier(Protocol):
    def send(self, parcel: Parcel) -> Answer:
        """Makes at most one request. It is called from several threads at once."""

    def close(self) -> None: ...


def quoted(providers_words: object) -> str:
    """Fit for a reason or a log: short, and without a secret or a phone number."""
    return re.sub(r"\+?\d{7,}", "[number]", " ".join(redact(str(providers_words)).split()))[:200].rstrip(".")
