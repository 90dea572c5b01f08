"""The application: a router for each subject, around one runner."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI

from graph.runner import Runner
from headland.web.background import answering_replies
from headland.web.webhooks import webhook_routes


def create_app(runner: Runner) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with answering_replies(runner):
            yield

    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(title="Headland", version=version("headland"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.include_router(webhook_routes(runner.services.store, runner.services.settings))
    return app
