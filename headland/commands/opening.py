"""Opens what a command needs, and no more: listing approvals should not wait for the graph to load."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from graph.runner import Runner
    from state.settings import Settings
    from state.store import Store


@contextmanager
def opened_store() -> Iterator["Store"]:
    from state.settings import load_settings
    from state.store import Store

    store = Store.open(load_settings())
    with closing(store.database):
        yield store


@contextmanager
def opened_runner(settings: "Settings | None" = None) -> Iterator["Runner"]:
    from state.settings import load_settings

    settings = settings or load_settings()

    from graph.runner import Runner
    from nodes.services import Services

    with closing(Runner(Services.open(settings))) as runner:
        yield runner


@contextmanager
def opened_chunk_runner(
    settings: "Settings | None" = None, *, only_folder: str = "*", takes_requests: bool = False
) -> Iterator["Runner"]:
    """A runner whose chunks are DBOS workflows."""
    from state.settings import load_settings

    settings = settings or load_settings()

    from graph.chunks import chunk_engine
    from graph.runner import Runner
    from nodes.services import Services
    from tools.registry import installed

    services = Services.open(settings, installed(only_folder))
    with (
        closing(services.store.database),
        chunk_engine(services, takes_requests=takes_requests) as durable,
        closing(Runner(durable)) as runner,
    ):
        yield runner
