"""A stand-in for the WhatsApp Cloud API on 127.0.0.1 that enforces its limits, and builds its signed webhooks."""

import hashlib
import hmac
import json
import re
import time
from collections import deque
from collections.abc import Callable, Iterable
from email.message import Message
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

from evals.loopback.carriers import LoopbackCarrier, Received, Reply

TOKEN, APP_SECRET, VERIFY_TOKEN = "dummy-whatsapp-token", "dummy-app-secret", "dummy-verify-token"
PHONE_ID, ACCOUNT_ID = "100000000000001", "200000000000002"
_DAY_S = 24 * 3600
_HTTP_STATUSES = {190: 401, 368: 403, 132001: 404, 130429: 429, 131000: 500, 131016: 503}
_TEMPLATES_PER_PAGE = 25


class Template(NamedTuple):
    body: str
    category: str
    status: str = "APPROVED"


class Signed(NamedTuple):
    body: bytes
    signature: str


class LoopbackWhatsApp(LoopbackCarrier):
    """Takes any template until one is registered."""

    def __init__(self, per_second: int = 80, per_day: int = 250, clock: Callable[[], float] = time.time) -> None:
        super().__init__(clock)
        self.per_second, self.per_day = per_second, per_day
        self.templates: dict[tuple[str, str], Template] = {}
        self.not_on_whatsapp: set[str] = set()
        self._wrote_at_s: dict[str, float] = {}
        self._messaged_at_s: dict[str, float] = {}
        self._reached_at_s: dict[str, float] = {}
        self._last_second: deque[float] = deque()

    def settings(self) -> dict[str, Any]:
        """Keyword arguments for `Settings`."""
        account = {"url": self.url, "token": TOKEN, "phone_id": PHONE_ID, "account_id": ACCOUNT_ID}
        webhook = {"app_secret": APP_SECRET, "verify_token": VERIFY_TOKEN}
        limits = {"per_second": self.per_second, "per_day": self.per_day}
        return {f"whatsapp_{name}": value for name, value in {**account, **webhook, **limits}.items()}

    def environment(self) -> dict[str, str]:
        return {f"HEADLAND_{name.upper()}": str(value) for name, value in self.settings().items()}

    def register(self, exported: Iterable[dict[str, Any]]) -> None:
        """Takes what `headland templates export` prints: the bodies of Meta's requests to create a template."""
        for one in exported:
            [body] = [part["text"] for part in one["components"] if part["type"].upper() == "BODY"]
            self.templates[one["name"], one["language"]] = Template(body, one["category"].upper())

    def farmer_writes(self, sender: str, text: str, message_id: str | None = None) -> Signed:
        """Opens the window here, and returns the webhook that tells of it."""
        self._wrote_at_s[sender.removeprefix("+")] = self.clock()
        return signed(webhook(messages=[incoming(sender, text, self.clock(), message_id)]))

    def read(self, path: str, raw: bytes) -> Received:
        body = json.loads(raw)
        said = body["template"]["name"] if body["type"] == "template" else body["text"]["body"]
        to, tracker = body.get("to") or body.get("recipient", ""), body.get("biz_opaque_callback_data", "")
        return Received(self.clock(), to, tracker, said, path, body, f"wamid.{uuid4().hex}")

    def broken_rule(self, request: Received, headers: Message) -> int | None:
        if headers["Authorization"] != f"Bearer {TOKEN}":
            return 190
        at_its_endpoint = re.fullmatch(rf"/v\d+\.\d+/{PHONE_ID}/(marketing_)?messages", request.path)
        addressed = request.to.isdigit() if "to" in request.body else re.fullmatch(r"[A-Z]{2}\.\d+", request.to)
        if not at_its_endpoint or not addressed or len(request.tracker) > 512:
            return 100
        return self._broken_content_rule(request) or self._broken_limit(request)

    def acceptance(self, request: Received) -> Reply:
        """No more than a client may rely on."""
        return Reply(200, {"messaging_product": "whatsapp", "messages": [{"id": request.id}]})

    @staticmethod
    def error(code: int, status: int | None = None) -> Reply:
        error = {"message": f"(#{code}) Refused by the stand-in", "type": "OAuthException", "code": code}
        return Reply(status or _HTTP_STATUSES.get(code, 400), {"error": error})

    def get(self, path: str, headers: Message) -> Reply:
        if headers["Authorization"] != f"Bearer {TOKEN}":
            return self.error(190)
        if not re.fullmatch(rf"/v\d+\.\d+/{ACCOUNT_ID}/message_templates", urlsplit(path).path):
            return self.error(100)
        start = int(parse_qs(urlsplit(path).query).get("after", ["0"])[0])
        end = start + _TEMPLATES_PER_PAGE
        listed = [
            {"name": name, "language": language, "status": one.status, "category": one.category}
            for (name, language), one in self.templates.items()
        ]
        more = {"next": f"{self.url}{path}"} if end < len(listed) else {}
        return Reply(200, {"data": listed[start:end], "paging": {"cursors": {"after": str(end)}, **more}})

    def _broken_content_rule(self, request: Received) -> int | None:
        if request.body["type"] == "text":
            if not 0 < len(request.said) <= 4096:
                return 100
            return None if self._in_window(request) else 131047
        sent = request.body["template"]
        values = [one["text"] for part in sent.get("components", []) for one in part["parameters"]]
        if any(not value or re.search(r"[\n\t]| {5}", value) for value in values):
            return 132018
        if not self.templates:
            return None
        if not (template := self.templates.get((sent["name"], sent["language"]["code"]))):
            return 132001
        if template.status != "APPROVED":
            return 132015 if template.status == "PAUSED" else 132016
        if (template.category == "MARKETING") != request.path.endswith("/marketing_messages"):
            return 100
        if len(set(re.findall(r"\{\{\d+}}", template.body))) != len(values):
            return 132000
        filled = re.sub(r"\{\{(\d+)}}", lambda slot: values[int(slot[1]) - 1], template.body)
        return 132005 if len(filled) > 1024 else None

    def _broken_limit(self, request: Received) -> int | None:
        now_s, to = request.at_s, request.to
        while self._last_second and self._last_second[0] <= now_s - 1:
            self._last_second.popleft()
        self._last_second.append(now_s)
        if len(self._last_second) > self.per_second:
            return 130429
        if now_s - self._messaged_at_s.get(to, 0) < 6:
            return 131056
        if to in self.not_on_whatsapp:
            return 131026
        if not self._in_window(request):
            # The oldest is first, because a person who is reached again moves to the end.
            while self._reached_at_s and self._reached_at_s[first := next(iter(self._reached_at_s))] <= now_s - _DAY_S:
                del self._reached_at_s[first]
            if self._reached_at_s.pop(to, None) is None and len(self._reached_at_s) >= self.per_day:
                return 131048
            self._reached_at_s[to] = now_s
        self._messaged_at_s[to] = now_s
        return None

    def _in_window(self, request: Received) -> bool:
        return request.at_s - self._wrote_at_s.get(request.to, 0) < _DAY_S


def signed(payload: object, secret: str = APP_SECRET) -> Signed:
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    return Signed(body, "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest())


def webhook(field: str = "messages", time_s: float | None = None, **value: object) -> dict[str, Any]:
    """`value` holds `messages`, `statuses`, `user_preferences` or `contacts`, or the keys of a template's update."""
    own = {"messaging_product": "whatsapp", "metadata": {"phone_number_id": PHONE_ID}}
    entry = {"id": ACCOUNT_ID, "changes": [{"field": field, "value": {**own, **value}}]}
    return {"object": "whatsapp_business_account", "entry": [{**entry, **({"time": int(time_s)} if time_s else {})}]}


def incoming(sender: str, text: str, at_s: float, message_id: str | None = None) -> dict[str, Any]:
    """`sender` is a phone, or a user id such as IN.123."""
    who = {"from_user_id": sender} if "." in sender else {"from": sender.removeprefix("+")}
    said = {"type": "text", "text": {"body": text}}
    return {"id": message_id or f"wamid.{uuid4().hex}", "timestamp": str(int(at_s)), **who, **said}


def status(request: Received, name: str, error_code: int | None = None) -> dict[str, Any]:
    errors = {"errors": [{"code": error_code, "title": "Failed at the stand-in"}]} if error_code else {}
    about = {"id": request.id, "recipient_id": request.to, "biz_opaque_callback_data": request.tracker}
    return {**about, "status": name, "timestamp": str(int(request.at_s)), **errors}


def preference(phone: str, value: str, at_s: float) -> dict[str, Any]:
    return {"wa_id": phone.removeprefix("+"), "category": "marketing_messages", "value": value, "timestamp": int(at_s)}
