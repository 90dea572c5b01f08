"""The limits of `headland serve`, and the proxies that it believes."""

from ipaddress import ip_network
from typing import Annotated

from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, NoDecode


class ServerSettings(BaseSettings):
    # For one user, or for one address whose caller is not signed in.
    requests_per_minute: int = Field(default=600, ge=1, le=1_000_000_000)
    # Only these may say, in X-Forwarded-For, whose request they bring.
    trusted_proxies: Annotated[tuple[str, ...], NoDecode] = ()

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _parse_proxies(cls, given: str | tuple[str, ...]) -> tuple[str, ...]:
        try:
            return tuple(
                str(ip_network(one.strip())) for one in (given.split(",") if isinstance(given, str) else given)
            )
        except ValueError:
            raise ValueError("give addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None
