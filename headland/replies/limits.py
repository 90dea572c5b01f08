"""How many of one phone's messages get an answer, so that a flood or an auto-responder cannot spend without end."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from headland.replies.line import Queued


class Limit(NamedTuple):
    notice: str
    period: timedelta
    answers: int


LIMITS = (Limit("day_limit", timedelta(days=1), 60), Limit("hour_limit", timedelta(hours=1), 20))


def is_muted(queued: Sequence[Queued], now: datetime) -> bool:
    """The notice goes once, and silence follows it: only that ends a loop with another machine."""
    return any(one.source == limit.notice and now - one.at < limit.period for limit in LIMITS for one in queued)


def limit_reached(queued: Sequence[Queued], now: datetime) -> str | None:
    """The name of its notice."""
    reached = (limit for limit in LIMITS if sum(now - one.at < limit.period for one in queued) >= limit.answers)
    return next((limit.notice for limit in reached), None)
