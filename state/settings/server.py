"""The limits of `headland serve`."""

from pydantic import Field
from pydantic_settings import BaseSettings


class ServerSettings(BaseSettings):
    # For one user.
    requests_per_minute: int = Field(default=600, ge=1)
