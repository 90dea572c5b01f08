"""Which providers the settings name. Half an account is refused, and never replaced by the local outbox."""

import re

from state.errors import InputRefused
from state.outreach import Channel
from state.settings import Settings
from tools.outreach.clients.carrier import Carrier

NO_ACCOUNT: dict[Channel, str] = {
    "whatsapp": "No WhatsApp account is set (HEADLAND_WHATSAPP_TOKEN).",
    "voice": "No account for calls is set (HEADLAND_TWILIO_ACCOUNT_SID).",
}


def channels_with_account(settings: Settings) -> list[Channel]:
    channels: list[Channel] = []
    if settings.whatsapp_token:
        _require(settings, "whatsapp_token", "whatsapp_phone_id")
        channels.append("whatsapp")
    if settings.twilio_account_sid or settings.twilio_auth_token:
        _require(settings, "twilio_account_sid", "twilio_auth_token", "twilio_from")
        if not re.fullmatch(r"\+[1-9]\d{6,14}", caller := settings.twilio_from or ""):
            raise InputRefused("HEADLAND_TWILIO_FROM: give a plus sign, the country code and digits only.")
        if caller.startswith("+91"):
            raise InputRefused("HEADLAND_TWILIO_FROM: Twilio's calls into India must come from a non-Indian number.")
        channels.append("voice")
    return channels


def can_call(settings: Settings) -> bool:
    return bool(settings.twilio_account_sid)


def open_carrier(channel: Channel, settings: Settings) -> Carrier:
    if channel == "whatsapp":
        from tools.outreach.clients.whatsapp import WhatsAppCarrier

        return WhatsAppCarrier(settings)
    from tools.outreach.clients.twilio import TwilioCarrier

    return TwilioCarrier(settings)


def _require(settings: Settings, *names: str) -> None:
    variables = {f"HEADLAND_{name.upper()}": getattr(settings, name) for name in names}
    for variable, value in variables.items():
        if not value:
            raise InputRefused(f"{variable} is not set. Sending needs all of {', '.join(variables)}.")
        if not re.fullmatch(r"[!-~]+", value):
            raise InputRefused(f"{variable} holds a space, a line break or another character that cannot be in it.")
