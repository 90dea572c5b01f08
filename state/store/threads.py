"""Who owns a conversation, and which process may run it now."""

import os
import socket
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, insert, or_, select, update

from state.errors import DatabaseUnavailable, InputRefused, NotFound, ThreadBusy
from state.store.database import Database
from state.store.schema.conversations import threads

# The holder renews it, so this is only how long a killed process blocks its conversation.
LEASE_S = 10.0
LONGEST_ID = 128
_HOLDS = select(threads.c.id).where(threads.c.id == bindparam("thread"), threads.c.lease_holder == bindparam("holder"))


def new_holder() -> str:
    """Unique, and it tells an operator which process it is."""
    return f"{socket.gethostname()}:{os.getpid()}:{uuid.uuid4().hex[:12]}"


@dataclass(frozen=True)
class Threads:
    database: Database

    def open(self, thread_id: str, user: str) -> None:
        """Create the conversation, or check that it is this user's."""
        for what, name in (("conversation", thread_id), ("user", user)):
            if not name.strip() or len(name) > LONGEST_ID or not name.isprintable():
                raise InputRefused(f"A {what} needs a name of 1 to {LONGEST_ID} printable characters.")
        with self.database.writing() as connection:
            owner = connection.scalar(select(threads.c.user_id).where(threads.c.id == thread_id))
            if owner is None:
                connection.execute(insert(threads).values(id=thread_id, user_id=user, created_at=self.database.now()))
            elif owner != user:
                raise InputRefused(f"Conversation {thread_id} belongs to another user.")

    def owner(self, thread_id: str) -> str:
        with self.database.reading() as connection:
            owner = connection.scalar(select(threads.c.user_id).where(threads.c.id == thread_id))
        if owner is None:
            raise NotFound(f"There is no conversation named {thread_id}.")
        return str(owner)

    def is_leased(self, thread_id: str) -> bool:
        held = threads.c.lease_holder.is_not(None) & (threads.c.lease_until_s >= self.database.time_s())
        with self.database.reading() as connection:
            return connection.scalar(select(threads.c.id).where(threads.c.id == thread_id, held)) is not None

    @contextmanager
    def lease(self, thread_id: str, wait_s: float) -> Iterator[None]:
        """Hold the conversation. LangGraph has no lock of its own, and loses one of two simultaneous inputs.

        A holder that stalls for longer than its lease may be replaced. From then on it can write nothing.
        """
        holder = new_holder()
        deadline = time.monotonic() + wait_s
        while not self._take(thread_id, holder):
            if time.monotonic() >= deadline:
                raise ThreadBusy(f"Conversation {thread_id} is busy with another turn. Nothing was done; try again.")
            time.sleep(0.05)
        released = threading.Event()
        held = (threads.c.id == thread_id) & (threads.c.lease_holder == holder)

        def renew() -> None:
            while not released.wait(LEASE_S / 5):
                with suppress(DatabaseUnavailable), self.database.writing() as connection:
                    until_s = self.database.time_s() + LEASE_S
                    connection.execute(update(threads).where(held).values(lease_until_s=until_s))

        def require_held(connection: Connection) -> None:
            if not connection.scalar(_HOLDS, {"thread": thread_id, "holder": holder}):
                raise ThreadBusy(f"Another process took over conversation {thread_id} while this one was held up.")

        renewer = threading.Thread(target=renew, daemon=True)
        renewer.start()
        try:
            with self.database.fenced(require_held):
                yield
        finally:
            released.set()
            renewer.join()
            # Then it runs out by itself.
            with suppress(DatabaseUnavailable, ThreadBusy), self.database.writing() as connection:
                connection.execute(update(threads).where(held).values(lease_holder=None))

    def _take(self, thread_id: str, holder: str) -> bool:
        with self.database.writing() as connection:
            now_s = self.database.time_s()
            free = or_(threads.c.lease_holder.is_(None), threads.c.lease_until_s < now_s)
            take = update(threads).where(threads.c.id == thread_id, free)
            return connection.execute(take.values(lease_holder=holder, lease_until_s=now_s + LEASE_S)).rowcount == 1
