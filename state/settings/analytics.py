"""Usage analytics, which are off without a key."""

from pydantic import Field
from pydantic_settings import BaseSettings


class AnalyticsSettings(BaseSettings):
    posthog_key: str | None = Field(default=None, repr=False)
    posthog_url: str | None = Field(default=None, repr=False, pattern=r"^https?://")
