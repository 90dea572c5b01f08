"""Asks a service with bounded retries, within its limits, and leaves a dead one alone."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import httpx
from pydantic import BaseModel

from state.secrets import REDACTED
from state.untrusted import clean
from tools.irrigation.weather.services.clock import Clock

PAUSE_S = 300
_FAILURES_BEFORE_PAUSE = 4
_MINUTE_S = 60
_DAY_S = 86_400


class CallFailed(Exception):
    """The message completes "The service ..."."""


class Rejected(CallFailed):
    """HTTP 400. One place in the request may be the cause."""


class Paused(CallFailed):
    """The fault is the service's or the account's, and says nothing about a place."""


class Health(BaseModel):
    """Kept in the cache, so that it holds for every process."""

    failures: int = 0
    paused_until_s: float = 0
    pause_reason: str = ""
    # When each request was made, and as how many calls it counts.
    calls: list[tuple[float, float]] = []


@dataclass
class Caller:
    """`limits` gives the calls allowed within each number of seconds."""

    client: httpx.Client
    clock: Clock
    attempts: int
    limits: Mapping[int, int]
    secret: str | None
    health: Health = field(default_factory=Health)

    def get(self, url: str, query: Mapping[str, Any], *, calls: float = 1, auth: tuple[str, str] | None = None) -> Any:
        """The reply's JSON. The caller reports the outcome to `succeeded` or `failed`."""
        cause, wait_s, status = "", 0.0, 0
        for attempt in range(self.attempts):
            if self.clock.now_s() < self.health.paused_until_s:
                raise Paused(self.health.pause_reason)
            if wait_s:
                self.clock.sleep(wait_s)
            self._spend(calls)
            wait_s, status = 2.0**attempt, 0
            try:
                response = self.client.get(url, params=query, auth=auth)
                if (status := response.status_code) == httpx.codes.OK:
                    return response.json()
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                # The error's own text may hold the address, and with it the key.
                timed_out = isinstance(error, httpx.TimeoutException)
                cause = "did not answer in time" if timed_out else f"could not be reached ({type(error).__name__})"
                continue
            except ValueError:
                cause = "answered with something other than JSON"
                continue
            cause = f"answered HTTP {status}{self._reason(response)}"
            if status == httpx.codes.BAD_REQUEST:
                raise Rejected(cause)
            if status == httpx.codes.TOO_MANY_REQUESTS:
                stated = response.headers.get("Retry-After", "")
                wait_s = float(stated) if stated.isdecimal() else _MINUTE_S
                if wait_s > _MINUTE_S or "hourly" in cause.lower() or "daily" in cause.lower():
                    break
            elif status < httpx.codes.INTERNAL_SERVER_ERROR:
                raise self._pause(f"{cause}; check its address, the credentials, and that it admits this IP address")
        raise self._pause(cause) if status == httpx.codes.TOO_MANY_REQUESTS else CallFailed(cause)

    def succeeded(self) -> None:
        self.health.failures = 0

    def failed(self, failure: CallFailed) -> None:
        if not isinstance(failure, Paused):
            self.health.failures += 1
            if self.health.failures >= _FAILURES_BEFORE_PAUSE:
                self._pause(str(failure))

    def _pause(self, reason: str) -> Paused:
        self.health.paused_until_s, self.health.pause_reason = self.clock.now_s() + PAUSE_S, reason
        return Paused(reason)

    def _spend(self, calls: float) -> None:
        """Waits for the minute's limit. An hour's or a day's is not worth waiting for."""
        if not self.limits:
            return
        now_s = self.clock.now_s()
        self.health.calls = [call for call in self.health.calls if call[0] > now_s - _DAY_S]
        for window_s, limit in sorted(self.limits.items(), reverse=True):
            recent = [call for call in self.health.calls if call[0] > now_s - window_s]
            if recent and sum(count for _, count in recent) + calls >= limit:
                if window_s > _MINUTE_S:
                    raise Paused(f"allows {limit:,} free calls in {window_s // 3600} h, and they are used up")
                self.clock.sleep(min(math.ceil(recent[-1][0] + window_s - now_s), window_s))
        self.health.calls.append((self.clock.now_s(), calls))

    def _reason(self, response: httpx.Response) -> str:
        try:
            reason = str(response.json()["reason"])
        except (ValueError, KeyError, TypeError):
            return ""
        return f" ({clean(reason.replace(self.secret, REDACTED) if self.secret else reason)[:200]})"
