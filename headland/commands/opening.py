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

    store = Store(load_settings().home)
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
