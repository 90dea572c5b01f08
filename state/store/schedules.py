"""Campaigns that start by themselves each day."""

from dataclasses import dataclass
from datetime import time
from zoneinfo import ZoneInfo

from sqlalchemy import delete, insert, select

from state.errors import NotFound
from state.statements import Record
from state.store.database import Database
from state.store.schema.campaigns import schedules


class Schedule(Record):
    """The files are paths, read afresh each day. `{date}` in a path stands for that day."""

    name: str
    at: time
    timezone: ZoneInfo
    user: str
    roster: str
    weather: str | None = None
    sensors: str | None = None


@dataclass(frozen=True)
class Schedules:
    database: Database

    def put(self, schedule: Schedule) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(schedules).where(schedules.c.name == schedule.name))
            connection.execute(insert(schedules).values(name=schedule.name, body=schedule.model_dump(mode="json")))

    def remove(self, name: str) -> None:
        with self.database.writing() as connection:
            if not connection.execute(delete(schedules).where(schedules.c.name == name)).rowcount:
                raise NotFound(f"There is no schedule named {name}.")

    def all(self) -> list[Schedule]:
        with self.database.reading() as connection:
            bodies = connection.scalars(select(schedules.c.body).order_by(schedules.c.name))
            return [Schedule.model_validate(body) for body in bodies]
