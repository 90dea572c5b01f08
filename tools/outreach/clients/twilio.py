"""Voice calls through Twilio."""

import logging
from contextlib import closing

from requests import ConnectTimeout, RequestException
from twilio.base.exceptions import TwilioRestException, TwilioServiceException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client
from urllib3.exceptions import MaxRetryError, NewConnectionError

from state.settings import Settings
from tools.outreach.clients.carrier import Accepted, Answer, Doubt, Parcel, Refusal, Remedy, quoted
from tools.outreach.clients.twiml import call_twiml, callback_url

# Its lines hold the account's id.
logging.getLogger("twilio").setLevel(logging.ERROR)

KNOWN: dict[int, tuple[Remedy, str]] = {
    20429: ("slow_down", "too many requests"),
    20003: ("halt", "HEADLAND_TWILIO_ACCOUNT_SID or HEADLAND_TWILIO_AUTH_TOKEN is wrong, or the balance is spent"),
    20005: ("halt", "the account is not active"),
    10001: ("halt", "the account is not active"),
    21210: ("halt", "HEADLAND_TWILIO_FROM is not verified for the account"),
    21212: ("halt", "HEADLAND_TWILIO_FROM is not a valid number"),
    21215: ("halt", "the account's geographic permissions do not allow this country"),
    21609: ("halt", "HEADLAND_PUBLIC_URL is not a valid callback address"),
    13224: ("fail", "it cannot call this number"),
    21211: ("fail", "the number is not valid"),
    21214: ("fail", "the number cannot be reached"),
    21216: ("fail", "calls to this number are blocked"),
    21217: ("fail", "the number is not valid"),
    21219: ("fail", "a trial account may call only verified numbers"),
    32018: ("fail", "the script is too long"),
}


class TwilioCarrier:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def send(self, parcel: Parcel) -> Answer:
        public_url = self._settings.public_url
        callback = callback_url(public_url, parcel.tracker) if public_url else None
        try:
            twiml = call_twiml(parcel.form.text, parcel.language, callback)
        except ValueError as error:
            return Refusal("fail", str(error))
        try:
            sid = self._call(parcel.phone, twiml, callback)
        except (TwilioRestException, TwilioServiceException) as error:
            return _read_error(error.status, error.code, getattr(error, "msg", ""))
        except RequestException as error:
            if _never_left(error):
                return Refusal("reconnect", f"Twilio could not be reached ({type(error).__name__}).")
            return Doubt(
                f"Twilio gave no answer ({type(error).__name__}), so the call may or may not have been placed."
            )
        return Accepted(sid) if sid else Doubt("Twilio's answer named no call, so it may or may not have been placed.")

    def close(self) -> None:
        """Each call has closed its own connection."""

    def _call(self, phone: str, twiml: str, callback: str | None) -> str | None:
        # One client for each call: it keeps its last answer in an attribute, so threads cannot share it.
        settings, http = self._settings, TwilioHttpClient(timeout=self._settings.send_timeout_s)
        client = Client(settings.twilio_account_sid, settings.twilio_auth_token, http_client=http)
        if settings.twilio_url:
            client.api.base_url = settings.twilio_url.rstrip("/").removesuffix("/2010-04-01")
        with closing(http.session):
            call = client.calls.create(
                to=phone,
                from_=settings.twilio_from,
                twiml=twiml,
                machine_detection="DetectMessageEnd",
                **({"status_callback": callback} if callback else {}),
            )
        sid: str | None = call.sid
        return sid


def _never_left(error: RequestException) -> bool:
    cause = error.args[0] if error.args else None
    refused = isinstance(cause, MaxRetryError) and isinstance(cause.reason, NewConnectionError)
    return refused or isinstance(error, ConnectTimeout)


def _read_error(status: int, code: int | None, providers_words: str) -> Refusal | Doubt:
    # By this code Twilio itself says that it took no request. A 503 from a proxy has none.
    if code == 20503:
        return Refusal("slow_down", "Twilio refused: its service is down (error 20503).")
    if status >= 500 or status == 408:
        return Doubt(f"Twilio answered HTTP {status} without saying whether the call was placed.")
    remedy: Remedy = "slow_down" if status == 429 else "halt" if code == status or status > 400 else "fail_unexplained"
    remedy, cause = KNOWN.get(code or 0, (remedy, quoted(providers_words) or "it gave no cause"))
    return Refusal(remedy, f"Twilio refused: {cause} (error {code}).")
