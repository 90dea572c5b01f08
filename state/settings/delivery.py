"""The accounts and limits of WhatsApp and of voice calls."""

import re

from pydantic import Field, field_validator
from pydantic_settings import BaseSettings


class DeliverySettings(BaseSettings):
    whatsapp_url: str | None = Field(default=None, repr=False, pattern=r"^https?://")
    whatsapp_token: str | None = Field(default=None, repr=False)
    whatsapp_phone_id: str | None = None
    # The WhatsApp Business Account, which owns the templates.
    whatsapp_account_id: str | None = None
    whatsapp_app_secret: str | None = Field(default=None, repr=False)
    whatsapp_verify_token: str | None = Field(default=None, repr=False)
    whatsapp_per_second: float = Field(default=80, gt=0)
    # What a new business may reach.
    whatsapp_per_day: int = Field(default=250, ge=0)

    twilio_url: str | None = Field(default=None, repr=False, pattern=r"^https?://")
    twilio_account_sid: str | None = None
    twilio_auth_token: str | None = Field(default=None, repr=False)
    twilio_from: str | None = None
    twilio_per_second: float = Field(default=1, gt=0)
    # In India's time. The default is the band that TRAI's regulation leaves open for promotional calls.
    calling_hours: str = "10:00-21:00"

    send_threads: int = Field(default=8, ge=1, le=64)
    send_timeout_s: float = Field(default=20, gt=0)
    # Where the providers reach `headland serve`.
    public_url: str | None = Field(default=None, pattern=r"^https?://")

    @field_validator("calling_hours")
    @classmethod
    def _check_hours(cls, hours: str) -> str:
        opens, closes = _minutes(hours)
        if not opens < closes <= 24 * 60:
            raise ValueError("give a start and a later end on one day, such as 10:00-21:00")
        return hours

    def calling_minutes(self) -> tuple[int, int]:
        """The start and end of the calling hours, from midnight."""
        return _minutes(self.calling_hours)


def _minutes(hours: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d\d?):([0-5]\d) *- *(\d\d?):([0-5]\d)", hours.strip())
    return (int(match[1]) * 60 + int(match[2]), int(match[3]) * 60 + int(match[4])) if match else (0, 0)
