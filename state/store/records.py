"""What jobs keep between turns. A record is written with the reply that tells of it, and never changed."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, or_, select

from state.records import Keep, RecordName
from state.store.database import Database
from state.store.schema.conversations import records, threads, turns


class StoredRecord(RecordName):
    number: int
    thread_id: str
    outline: str
    # Earlier than `created_at` if the reply waited for an officer.
    asked_at: str
    created_at: str
    approved_by: str | None

    @property
    def made_on(self) -> date:
        return date.fromisoformat(self.created_at[:10])


@dataclass(frozen=True)
class Records:
    database: Database

    def in_view(self, thread_id: str) -> list[StoredRecord]:
        """The conversation's own records, and its owner's approved versions from any conversation. Oldest first."""
        owner = select(threads.c.user_id).where(threads.c.id == thread_id).scalar_subquery()
        versions = (records.c.user_id == owner) & records.c.version.is_not(None)
        return self._where(or_(records.c.thread_id == thread_id, versions))

    def of_kinds(self, kinds: Sequence[str], user_id: str | None = None) -> list[StoredRecord]:
        return self._where(records.c.kind.in_(kinds), *([] if user_id is None else [records.c.user_id == user_id]))

    def body(self, record: StoredRecord) -> dict[str, Any]:
        with self.database.reading() as connection:
            packed = connection.execute(select(records.c.zlib_body).where(records.c.number == record.number))
            return dict(json.loads(zlib.decompress(packed.scalar_one())))

    def next_version(self, user_id: str, keep: Keep) -> int:
        same = (records.c.user_id == user_id, records.c.kind == keep.kind, records.c.subject == keep.subject)
        with self.database.reading() as connection:
            return int(connection.scalar(select(func.max(records.c.version)).where(*same)) or 0) + 1

    def _where(self, *conditions: ColumnElement[bool]) -> list[StoredRecord]:
        query = select(*(records.c[name] for name in StoredRecord.model_fields)).where(*conditions)
        with self.database.reading() as connection:
            return [StoredRecord(**row) for row in connection.execute(query.order_by(records.c.number)).mappings()]


def write_records(connection: Connection, turn_id: str, keeps: Sequence[Keep], **stamps: str) -> None:
    if not keeps:
        return
    owner = select(threads.c.id, threads.c.user_id).join(turns).where(turns.c.id == turn_id)
    thread_id, user_id = connection.execute(owner).one()
    connection.execute(delete(records).where(records.c.thread_id == thread_id, records.c.turn_id == turn_id))
    for keep in keeps:
        row = keep.model_dump(exclude={"body", "needs_approval"})
        row |= {"user_id": user_id, "thread_id": thread_id, "turn_id": turn_id}
        packed = zlib.compress(json.dumps(keep.body).encode())
        connection.execute(insert(records).values(**row, zlib_body=packed, **stamps))
