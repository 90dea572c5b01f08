"""The processes that run chunks. One whose heartbeat has stopped is taken for dead."""

from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from state.store.database import Database
from state.store.schema.campaigns import workers
from state.store.threads import LEASE_S


@dataclass(frozen=True)
class Workers:
    database: Database

    def beat(self, worker_id: str, *, takes_requests: bool) -> None:
        with self.database.writing() as connection:
            now_s = self.database.time_s()
            connection.execute(delete(workers).where((workers.c.id == worker_id) | (workers.c.alive_until_s < now_s)))
            row = {"id": worker_id, "takes_requests": takes_requests, "alive_until_s": now_s + LEASE_S}
            connection.execute(insert(workers).values(**row))

    def leave(self, worker_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(delete(workers).where(workers.c.id == worker_id))

    def alive(self) -> set[str]:
        beating = select(workers.c.id).where(workers.c.alive_until_s > self.database.time_s())
        with self.database.reading() as connection:
            return set(connection.scalars(beating))
