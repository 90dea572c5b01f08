"""Rate limits that hold across threads and processes."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update

from state.store.database import Database
from state.store.schema.campaigns import paces


class Rate(NamedTuple):
    """`most` may be had at once, and they come back evenly over `period_s`."""

    most: int
    period_s: float

    @property
    def interval_s(self) -> float:
        return self.period_s / self.most


@dataclass(frozen=True)
class Paces:
    database: Database

    def wait_turn(self, key: str, interval_s: float) -> None:
        """Returns at least `interval_s` after the turn before it."""
        with self.database.writing() as connection:
            now_s = self.database.time_s()
            turn_s = max(now_s, connection.scalar(select(paces.c.next_at_s).where(paces.c.key == key)) or 0)
            connection.execute(delete(paces).where(paces.c.key == key))
            connection.execute(insert(paces).values(key=key, next_at_s=turn_s + interval_s))
        time.sleep(max(turn_s - self.database.time_s(), 0))

    def draw(self, key: str, rate: Rate, wanted: int = 1) -> tuple[int, float]:
        """How many were granted, and if none, the seconds until all that are wanted can be."""
        with self.database.writing() as connection:
            now_s = self.database.time_s()
            owed_s = max((connection.scalar(select(paces.c.next_at_s).where(paces.c.key == key)) or 0) - now_s, 0)
            # A millisecond's grace, for the rounding in a sum of intervals.
            granted = min(wanted, rate.most, int((rate.period_s - owed_s + 0.001) / rate.interval_s))
            if granted < 1:
                return 0, owed_s + wanted * rate.interval_s - rate.period_s
            # A row whose time has passed says no more than a missing one.
            connection.execute(delete(paces).where((paces.c.key == key) | (paces.c.next_at_s < now_s)))
            connection.execute(insert(paces).values(key=key, next_at_s=now_s + owed_s + granted * rate.interval_s))
        return granted, 0

    def give_back(self, key: str, rate: Rate) -> None:
        earlier = paces.c.next_at_s - rate.interval_s
        with self.database.writing() as connection:
            connection.execute(update(paces).where(paces.c.key == key).values(next_at_s=earlier))
