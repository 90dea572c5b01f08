"""One farmer's line: their conversation, and the replies that have been queued on it."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from state.outreach import Content, Outgoing
from state.store import Store
from state.store.phone_threads import PhoneThreads
from tools.outreach.conversation.recipients import THREAD_PREFIX, USER_PREFIX
from tools.outreach.sending.rules import LONGEST_TEXT

# Ahead of any advisory: someone is waiting for it.
_URGENCY = 1000
_BREAKS = ("\n\n", "\n", "। ", ". ", " ")


class Queued(NamedTuple):
    """An outbox id says what the reply answers and where it came from, so the outbox is the only ledger."""

    answers: str
    # A turn's id, a notice's name, or `officer`.
    source: str
    at: datetime


@dataclass(frozen=True)
class Line:
    store: Store
    phone: str

    @property
    def thread_id(self) -> str:
        return THREAD_PREFIX + self.phone

    @property
    def user(self) -> str:
        return USER_PREFIX + self.phone

    @contextmanager
    def held(self) -> Iterator[None]:
        """Raises ThreadBusy if another process has it. The conversation's own lease is left for the turn."""
        for thread_id in (self.thread_id, lock := f"inbox:{self.phone}"):
            self.store.threads.open(thread_id, self.user)
        with self.store.threads.lease(lock, wait_s=0):
            yield

    def queued(self) -> list[Queued]:
        """Oldest first, and once for a reply of several parts."""
        rows = PhoneThreads(self.store.database).replies(self.thread_id)
        firsts = [
            (row.id.split("."), datetime.fromisoformat(row.created_at)) for row in rows if row.id.endswith(".000")
        ]
        return [Queued(answers, source, at) for (_, answers, source, _), at in firsts]

    def queue(self, answers: str, source: str, parts: list[Content], stale_at_s: float | None = None) -> None:
        """Repeating it adds only the parts that are missing."""
        for number, content in enumerate(parts):
            message = Outgoing(
                purpose="reply",
                phone=self.phone,
                channel="whatsapp",
                content=content,
                urgency=_URGENCY,
                stale_at_s=stale_at_s,
            )
            self.store.outbox.queue(f"reply.{answers}.{source}.{number:03}", message, self.thread_id)


def short_id(provider_id: str) -> str:
    """WhatsApp's own ids are long, and hold the phone number."""
    return hashlib.sha256(provider_id.encode()).hexdigest()[:20]


def split_text(text: str, longest: int = LONGEST_TEXT) -> list[str]:
    """At paragraph ends, and at a lesser break only within a paragraph that is too long by itself."""
    parts = []
    while len(text) > longest:
        breaks = ((text.rfind(mark, 1, longest + len(mark) - len(mark.rstrip())), mark) for mark in _BREAKS)
        end = next((place + len(mark.rstrip()) for place, mark in breaks if place > 0), longest)
        parts.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [*parts, text] if text else parts
