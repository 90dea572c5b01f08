"""The WhatsApp Cloud API, through pywa."""

import logging
import re
from contextlib import closing

import httpx
from pywa.client import WhatsApp
from pywa.errors import WhatsAppError

from state.errors import InputRefused
from state.outreach import FilledTemplate
from state.settings import Settings
from tools.outreach.clients.carrier import Accepted, Answer, Doubt, Parcel, Refusal, quoted
from tools.outreach.clients.whatsapp_errors import KNOWN, refusal_for

# pywa's debug lines hold whole requests, with their phone numbers.
logging.getLogger("pywa").setLevel(logging.ERROR)

_NEVER_LEFT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError, httpx.UnsupportedProtocol)
_BAD_PARAMETER = re.compile(r"[\n\r\t]| {5}|\A\s*\Z")
_NO_SUCH_OBJECT = (100, 33)
_TEMPLATES_PER_PAGE = 200


class WhatsAppCarrier:
    def __init__(self, settings: Settings) -> None:
        self._session = httpx.Client(timeout=settings.send_timeout_s)
        self.client = WhatsApp(settings.whatsapp_phone_id, settings.whatsapp_token, session=self._session)
        # Only now: pywa has just overwritten the address with Meta's.
        if settings.whatsapp_url:
            base, version = settings.whatsapp_url.rstrip("/"), self._session.base_url.path
            try:
                self._session.base_url = httpx.URL(base if re.search(r"/v\d+(\.\d+)?$", base) else base + version)
            except httpx.InvalidURL as error:
                raise InputRefused(f"HEADLAND_WHATSAPP_URL: {error}") from None

    def send(self, parcel: Parcel) -> Answer:
        template = parcel.form.template
        if template and any(map(_BAD_PARAMETER.search, template.parameters)):
            return Refusal("fail", "A template parameter is empty, or holds a line break, a tab or a run of spaces.")
        try:
            return Accepted(self._post(parcel))
        except WhatsAppError as error:
            return _read_error(error)
        except _NEVER_LEFT as error:
            return Refusal("reconnect", f"WhatsApp could not be reached ({type(error).__name__}).")
        except httpx.HTTPError as error:
            return Doubt(f"WhatsApp gave no answer ({type(error).__name__}), so it may or may not have gone out.")

    def close(self) -> None:
        self._session.close()

    def _post(self, parcel: Parcel) -> str:
        """By pywa's lower layer: its upper one fails on an answer that lacks anything but the message's id."""
        api, address, template = self.client.api, parcel.phone.removeprefix("+"), parcel.form.template
        # Someone who writes under a username has an id in place of a number.
        to, recipient = (address, None) if address.isdigit() else (None, address)
        head, tracker = (str(self.client.phone_id), to, recipient, "individual"), parcel.tracker
        if not template:
            answer = api.send_message(*head, "text", {"body": parcel.form.text}, biz_opaque_callback_data=tracker)
        elif parcel.marketing:
            answer = api.send_marketing_message(*head, _filled(template), biz_opaque_callback_data=tracker)
        else:
            answer = api.send_message(*head, "template", _filled(template), biz_opaque_callback_data=tracker)
        return str(answer["messages"][0]["id"])


def _filled(template: FilledTemplate) -> dict[str, object]:
    values = [{"type": "text", "text": value} for value in template.parameters]
    body = {"components": [{"type": "BODY", "parameters": values}]} if values else {}
    return {"name": template.name, "language": {"code": template.language}, **body}


def template_statuses(settings: Settings) -> list[tuple[str, str, str, str]]:
    """The name, language, status and category of each template in the account, in WhatsApp's own words."""
    if not settings.whatsapp_token or not settings.whatsapp_account_id:
        raise InputRefused(
            "Asking WhatsApp for templates needs HEADLAND_WHATSAPP_TOKEN and HEADLAND_WHATSAPP_ACCOUNT_ID."
        )
    fields = ("name", "language", "status", "category")
    found: list[tuple[str, str, str, str]] = []
    page: dict[str, object] = {"limit": _TEMPLATES_PER_PAGE}
    with closing(WhatsAppCarrier(settings)) as carrier:
        try:
            while True:
                answer = carrier.client.api.get_templates(settings.whatsapp_account_id, fields, pagination=page)
                found += [(one["name"], one["language"], one["status"], one["category"]) for one in answer["data"]]
                if not answer["data"] or "next" not in answer.get("paging", {}):
                    return found
                page["after"] = answer["paging"]["cursors"]["after"]
        except WhatsAppError as error:
            raise InputRefused(refusal_for(error.code, error.message).reason) from None
        except (httpx.HTTPError, ValueError, KeyError, TypeError) as error:
            raise InputRefused(f"WhatsApp gave no list of templates ({type(error).__name__}).") from None


def _read_error(error: WhatsAppError) -> Refusal | Doubt:
    """A 5xx proves that nothing was sent only if it carries a code by which Meta says so."""
    status = error.status_code or 0
    # pywa gives the HTTP status as the code of an answer that has none.
    code = None if error.code == status else error.code
    if code in KNOWN:
        return refusal_for(code, error.message)
    if status >= 500 or status == 408:
        return Doubt(f"WhatsApp answered HTTP {status} without saying whether the message went out.")
    if status == 429:
        return Refusal("slow_down", "WhatsApp refused: too many requests (HTTP 429).")
    if (code, error.subcode) == _NO_SUCH_OBJECT:
        return Refusal("halt", "WhatsApp refused: it does not know HEADLAND_WHATSAPP_PHONE_ID (error 100).")
    if code is None or status in (401, 403, 404):
        check = "Check HEADLAND_WHATSAPP_URL and HEADLAND_WHATSAPP_TOKEN."
        return Refusal("halt", f"WhatsApp refused: {quoted(error.message)} (HTTP {status}). {check}")
    return refusal_for(code, error.details or error.message)
