"""What the nodes work with. It is built once for a process, outside the graph's state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from nodes.roles.gateway import Gateway
from prompts.catalogue import Catalogue
from state.records import UserRole
from state.settings import Settings
from state.store import Store
from state.store.database import Clock, system_clock
from tools.registry import Registry, installed
from tools.spec import Outside, Request


class Chunk(NamedTuple):
    job: str
    batch_id: str
    thread_id: str
    phase: str
    number: int


# It returns when every chunk is done, and tells how many are as it goes.
RunChunks = Callable[[Sequence[Chunk], Callable[[int], None]], None]


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    registry: Registry
    catalogue: Catalogue
    gateway: Gateway
    # Without it, chunks run one by one in the node that needs them.
    run_chunks: RunChunks | None = None

    @classmethod
    def open(cls, settings: Settings, registry: Registry | None = None, clock: Clock = system_clock) -> Self:
        registry = registry or installed()
        store = Store.open(settings, clock)
        return cls(settings, store, registry, Catalogue(registry.message_folders), Gateway(settings))

    def request(self, thread_id: str, role: UserRole) -> Request:
        """What a job may know of a conversation before any message."""
        store, now = self.store, self.store.database.clock()
        return Request(
            text="",
            language="en",
            files=store.files.attached(thread_id),
            read=store.files.content,
            thread_id=thread_id,
            today=self.settings.today(now),
            records=store.records.in_view(thread_id),
            open_record=store.records.body,
            reference=store.reference.get,
            documents=store.documents,
            settings=self.settings,
            now=now,
            outside=Outside(store, self.catalogue, store.threads.owner(thread_id), role),
        )
