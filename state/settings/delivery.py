"""The accounts and limits of WhatsApp and of voice calls."""

from pydantic import Field
from pydantic_settings import BaseSettings


class DeliverySettings(BaseSettings):
    whatsapp_url: str | None = Field(default=None, repr=False, pattern=r"^https?://")
    whatsapp_token: str | None = Field(default=None, repr=False)
    whatsapp_phone_id: str | None = None
    whatsapp_per_second: float = Field(default=80, gt=0)
    # What a new business may reach.
    whatsapp_per_day: int = Field(default=250, ge=0)
    # Where the providers reach `headland serve`.
    public_url: str | None = Field(default=None, pattern=r"^https?://")
