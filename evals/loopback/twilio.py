"""A stand-in for Twilio's call API on 127.0.0.1 that enforces its limits, and builds its signed callbacks."""

import base64
import hmac
import re
import time
from collections.abc import Callable
from email.message import Message
from typing import Any, NamedTuple
from urllib.parse import parse_qs, parse_qsl, urlsplit
from uuid import uuid4
from xml.etree import ElementTree

from evals.loopback.carriers import LoopbackCarrier, Received, Reply

ACCOUNT_SID, AUTH_TOKEN, CALLER = "AC" + "0" * 32, "dummy-twilio-token", "+15005550006"
_HTTP_STATUSES = {20003: 401, 20404: 404, 20429: 429, 20500: 500, 20503: 503}
_POLLY_LANGUAGES = {"Polly.Lotte": "nl-NL", "Polly.Aditi": "hi-IN"}


class Callback(NamedTuple):
    url: str
    form: dict[str, str]
    signature: str


class LoopbackTwilio(LoopbackCarrier):
    """Twilio queues calls that come too fast, and finds a wrong voice during the call. This refuses both at once."""

    def __init__(self, per_second: int = 1, clock: Callable[[], float] = time.time) -> None:
        super().__init__(clock)
        self.per_second = per_second

    def settings(self) -> dict[str, Any]:
        """Keyword arguments for `Settings`."""
        account = {"url": self.url, "account_sid": ACCOUNT_SID, "auth_token": AUTH_TOKEN, "from": CALLER}
        return {f"twilio_{name}": value for name, value in {**account, "per_second": self.per_second}.items()}

    def environment(self) -> dict[str, str]:
        return {f"HEADLAND_{name.upper()}": str(value) for name, value in self.settings().items()}

    def read(self, path: str, raw: bytes) -> Received:
        form = dict(parse_qsl(raw.decode()))
        tracker = parse_qs(urlsplit(form.get("StatusCallback", "")).query).get("message", [""])[0]
        script = next((say.text or "" for say in _sayings(form.get("Twiml", ""))), "")
        return Received(self.clock(), form.get("To", "").lstrip("+"), tracker, script, path, form, f"CA{uuid4().hex}")

    def broken_rule(self, request: Received, headers: Message) -> int | None:
        form, sayings = request.body, _sayings(request.body.get("Twiml", ""))
        recent = [one for one in self.accepted[-self.per_second :] if one.at_s > request.at_s - 1]
        rules = {
            20003: headers["Authorization"] == "Basic " + _base64(f"{ACCOUNT_SID}:{AUTH_TOKEN}".encode()),
            20404: request.path == f"/2010-04-01/Accounts/{ACCOUNT_SID}/Calls.json",
            21211: re.fullmatch(r"\+\d{8,15}", form.get("To", "")),
            21212: re.fullmatch(r"\+(?!91)\d{8,15}", form.get("From", "")),
            21205: ("Twiml" in form) != ("Url" in form),
            32018: len(form.get("Twiml", "")) <= 4000,
            12100: sayings,
            13520: all(map(_has_its_voice, sayings)),
            13521: all(map(_is_short_enough, sayings)),
            20429: len(recent) < self.per_second,
        }
        return next((code for code, kept in rules.items() if not kept), None)

    def acceptance(self, request: Received) -> Reply:
        return Reply(201, {"sid": request.id, "account_sid": ACCOUNT_SID, "status": "queued"})

    @staticmethod
    def error(code: int, status: int | None = None) -> Reply:
        status = status or _HTTP_STATUSES.get(code, 400)
        return Reply(status, {"code": code, "message": "Refused by the stand-in", "status": status})


def signed(url: str, form: dict[str, str], token: str = AUTH_TOKEN) -> Callback:
    covered = url + "".join(name + form[name] for name in sorted(form))
    return Callback(url, form, _base64(hmac.digest(token.encode(), covered.encode(), "sha1")))


def call_status(call: Received, status: str, **more: str) -> Callback:
    return signed(call.body["StatusCallback"], {"CallSid": call.id, "CallStatus": status, "To": f"+{call.to}", **more})


def key_press(call: Received, digit: str) -> Callback:
    [gather] = ElementTree.fromstring(call.body["Twiml"]).iter("Gather")
    return signed(gather.attrib["action"], {"CallSid": call.id, "CallStatus": "in-progress", "Digits": digit})


def _sayings(twiml: str) -> list[ElementTree.Element]:
    try:
        return list(ElementTree.fromstring(twiml).iter("Say"))
    except ElementTree.ParseError:
        return []


def _has_its_voice(say: ElementTree.Element) -> bool:
    voice, language = say.get("voice", ""), say.get("language")
    return voice.startswith(f"Google.{language}-") or (language is not None and _POLLY_LANGUAGES.get(voice) == language)


def _is_short_enough(say: ElementTree.Element) -> bool:
    return len((say.text or "").encode()) <= (5000 if say.get("voice", "").startswith("Google.") else 3000)


def _base64(raw: bytes) -> str:
    return base64.b64encode(raw).decode()
