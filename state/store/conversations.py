"""A user's conversations, as a list to choose from."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, exists, func, select

from state.errors import NotFound
from state.statements import Record
from state.store.database import Database
from state.store.schema.conversations import attachments, threads, turns

# Headland keeps these threads for its own work. Nobody converses in them.
INTERNAL_PREFIXES = ("campaign:", "advisory:", "inbox:")
_TITLE_CHARACTERS = 120


class Listed(Record):
    """`title` is the start of the first message, and empty until there is one."""

    id: str
    title: str
    updated_at: str


@dataclass(frozen=True)
class Conversations:
    database: Database

    def of_user(self, user: str, file_kind: str | None, limit: int, offset: int) -> tuple[list[Listed], int]:
        """Newest first, and how many there are. One with neither a turn nor a file is left out."""
        has_file = exists().where(attachments.c.thread_id == threads.c.id)
        used = has_file | exists().where(turns.c.thread_id == threads.c.id)
        wanted = has_file.where(attachments.c.kind == file_kind) if file_kind else used
        return self._where((threads.c.user_id == user) & wanted, limit, offset)

    def get(self, thread_id: str) -> Listed:
        for found in self._where(threads.c.id == thread_id, 1, 0)[0]:
            return found
        raise NotFound(f"There is no conversation named {thread_id}.")

    def _where(self, wanted: ColumnElement[bool], limit: int, offset: int) -> tuple[list[Listed], int]:
        conditions = [wanted, *(func.substr(threads.c.id, 1, len(one)) != one for one in INTERNAL_PREFIXES)]
        own = turns.c.thread_id == threads.c.id
        first = select(func.substr(turns.c.text, 1, _TITLE_CHARACTERS)).where(own, turns.c.kind == "message")
        title = func.coalesce(first.order_by(turns.c.number).limit(1).scalar_subquery(), "").label("title")
        latest = select(func.max(turns.c.started_at)).where(own).scalar_subquery()
        updated_at = func.coalesce(latest, threads.c.created_at).label("updated_at")
        query = select(threads.c.id, title, updated_at).where(*conditions).order_by(updated_at.desc(), threads.c.id)
        with self.database.reading() as connection:
            total = connection.execute(select(func.count(threads.c.id)).where(*conditions)).scalar_one()
            return [Listed(**row) for row in connection.execute(query.limit(limit).offset(offset)).mappings()], total
