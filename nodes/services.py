"""What the nodes work with. It is built once for a process, outside the graph's state."""

from dataclasses import dataclass
from typing import Self

from nodes.roles.gateway import Gateway
from prompts.catalogue import Catalogue
from state.settings import Settings
from state.store import Store
from state.store.database import Clock, system_clock
from tools.registry import Registry, installed


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    registry: Registry
    catalogue: Catalogue
    gateway: Gateway

    @classmethod
    def open(cls, settings: Settings, registry: Registry | None = None, clock: Clock = system_clock) -> Self:
        registry = registry or installed()
        return cls(
            settings, Store(settings.home, clock), registry, Catalogue(registry.message_folders), Gateway(settings)
        )
