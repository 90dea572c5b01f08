"""Rate limits that hold across threads and processes."""

import time
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from state.store.database import Database
from state.store.schema.campaigns import paces


@dataclass(frozen=True)
class Paces:
    database: Database

    def wait_turn(self, key: str, interval_s: float) -> None:
        """Returns at least `interval_s` after the turn before it."""
        with self.database.writing() as connection:
            turn_s = max(time.time(), connection.scalar(select(paces.c.next_at_s).where(paces.c.key == key)) or 0)
            connection.execute(delete(paces).where(paces.c.key == key))
            connection.execute(insert(paces).values(key=key, next_at_s=turn_s + interval_s))
        time.sleep(max(turn_s - time.time(), 0))
