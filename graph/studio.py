"""What langgraph.json names. The server shares its store and checkpoints with the command line."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from langgraph.checkpoint.base import BaseCheckpointSaver

from graph.checkpoints import async_checkpoints
from graph.wiring import build_graph
from nodes.services import Services
from state.settings import load_settings


@cache
def _services() -> Services:
    return Services.open(load_settings())


@asynccontextmanager
async def checkpointer() -> AsyncIterator[BaseCheckpointSaver[str]]:
    services = await asyncio.to_thread(_services)
    async with await asyncio.to_thread(async_checkpoints, services.store.database) as saver:
        yield saver


# The server refuses a graph that brings its own checkpointer.
graph = build_graph(_services).compile(name="headland")
