"""The operator's settings, from HEADLAND_* variables."""

import math
import re
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import NoDecode, SettingsConfigDict

from state.errors import InputRefused
from state.settings.analytics import AnalyticsSettings
from state.settings.campaigns import CampaignSettings
from state.settings.delivery import DeliverySettings
from state.settings.server import ServerSettings
from state.settings.weather import WeatherSettings

Role = Literal["planner", "executor", "researcher", "writer", "judge"]
ROLES: tuple[Role, ...] = get_args(Role)
BUILTIN = "builtin"
ANY_CURRENCY = "*"

# The planner gets the provider's small model, and the judge another one than the writer.
DEFAULT_MODELS: dict[str, dict[Role, str]] = {
    "bedrock": dict.fromkeys(ROLES, "global.anthropic.claude-sonnet-5-5")
    | {"planner": "global.amazon.nova-2-lite-v1:0", "judge": "global.anthropic.claude-haiku-5-5"},
    "gemini": dict.fromkeys(ROLES, "gemini-3.8-flash")
    | {"planner": "gemini-3.5-flash-lite", "judge": "gemini-3.6-flash"},
    # A local server that holds one model answers to any name.
    "openai": dict.fromkeys(ROLES, "local"),
}


class ModelName(NamedTuple):
    provider: str
    model_id: str

    def __str__(self) -> str:
        return f"{self.provider}:{self.model_id}"


class Settings(AnalyticsSettings, CampaignSettings, DeliverySettings, ServerSettings, WeatherSettings):
    model_config = SettingsConfigDict(
        env_prefix="HEADLAND_", env_ignore_empty=True, frozen=True, allow_inf_nan=False, hide_input_in_errors=True
    )

    home: Path = Field(default_factory=lambda: user_data_path("headland"))
    database_url: str | None = Field(default=None, repr=False)
    timezone: ZoneInfo | None = None

    model: str = BUILTIN
    planner_model: str | None = None
    executor_model: str | None = None
    researcher_model: str | None = None
    writer_model: str | None = None
    judge_model: str | None = None
    model_url: str | None = Field(default=None, repr=False, pattern=r"^https?://")
    model_timeout_s: float = Field(default=45, gt=0)
    model_attempts: int = Field(default=3, ge=1, le=10)
    model_backoff_s: float = Field(default=1, ge=0)
    model_reply_tokens: int = Field(default=4096, ge=256)
    fallback: bool = True

    max_tool_calls: int = Field(default=16, ge=0)
    max_tokens: int = Field(default=120_000, ge=0)
    # Per hectare. The defaults are assumed: somewhat more than a full season's nitrogen on a cereal.
    cost_threshold: Annotated[dict[str, float], NoDecode] = {"EUR": 300, "GBP": 260, "USD": 330, "INR": 15_000}
    starter_library: bool = True
    escalate_unanswered: bool = False
    busy_wait_s: float = Field(default=120, ge=0)

    @field_validator("home")
    @classmethod
    def _expand_home(cls, home: Path) -> Path:
        return home.expanduser()

    @field_validator("database_url")
    @classmethod
    def _check_database(cls, url: str | None) -> str | None:
        if url and not url.startswith(("postgresql://", "postgres://")):
            raise ValueError("use postgresql://USER:PASSWORD@HOST:PORT/DATABASE, or unset it for SQLite")
        # The driver would take the rest of such a password for the host, and name it in its errors.
        if url and not re.fullmatch(r"\w+://([^@/]*@)?[^@]*", url):
            raise ValueError("write an @ in the user or password as %40, and a / as %2F")
        return url

    @field_validator("model", *(f"{role}_model" for role in ROLES))
    @classmethod
    def _check_provider(cls, name: str | None) -> str | None:
        if name not in (None, BUILTIN) and str(name).partition(":")[0] not in DEFAULT_MODELS:
            raise ValueError("use builtin, bedrock:ID, gemini:ID or openai:ID")
        return name

    @field_validator("cost_threshold", mode="before")
    @classmethod
    def _parse_threshold(cls, given: object) -> object:
        if isinstance(given, dict):
            return given
        limits = {}
        for part in str(given).split(","):
            currency, _, amount = part.rpartition("=")
            try:
                limit = float(amount)
            except ValueError:
                limit = math.nan
            if not limit >= 0:
                raise ValueError("give an amount per hectare, such as 250 or EUR=250,INR=12000")
            limits[currency.strip().upper() or ANY_CURRENCY] = limit
        return limits

    def today(self, now: datetime) -> date:
        return now.astimezone(self.timezone).date()

    def model_for(self, role: Role) -> ModelName | None:
        """The language model of a role, or None where the built-in one serves."""
        name: str = getattr(self, f"{role}_model") or self.model
        if name == BUILTIN:
            return None
        provider, _, model_id = name.partition(":")
        return ModelName(provider, model_id or DEFAULT_MODELS[provider][role])

    def cost_limit_per_ha(self, currency: str) -> float:
        """An unnamed or unlisted currency meets the lowest limit, so that doubt goes to an officer."""
        limits = self.cost_threshold
        return limits.get(currency, limits.get(ANY_CURRENCY, min(limits.values())))


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        causes = (
            f"HEADLAND_{str(problem['loc'][0]).upper()}: {problem['msg'].removeprefix('Value error, ')}"
            for problem in error.errors()
        )
        raise InputRefused("; ".join(causes)) from None
