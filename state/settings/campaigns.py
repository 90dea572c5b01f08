"""What a campaign may spend, and what an officer must see of it."""

from typing import Literal

from pydantic import Field
from pydantic_settings import BaseSettings


class CampaignSettings(BaseSettings):
    campaign_review: Literal["always", "on_doubt", "never"] = "always"
    campaign_max_tokens: int = Field(default=400_000, ge=0)
    campaign_parallel_calls: int = Field(default=4, ge=1, le=16)
    campaign_calls_per_minute: float = Field(default=240, gt=0)
    campaign_chunk_rows: int = Field(default=2000, ge=1)
    # From the start of the day that the advice is for.
    advice_valid_h: float = Field(default=36, gt=0)
    # Both are assumed: a diesel pump's running cost, and a smallholder's month of income.
    water_cost_inr_per_m3: float = Field(default=3, ge=0)
    advisory_cost_limit_inr: float = Field(default=25_000, ge=0)
