"""The application: the API, the webhooks and the console, around one runner."""

import importlib
import pkgutil
from importlib.metadata import version

from fastapi import FastAPI

from graph.runner import Runner
from headland.web import api
from headland.web.assets import serve_console
from headland.web.errors import Refusal, answer_errors
from headland.web.gate import API, Gate
from headland.web.webhooks import webhook_routes


def create_app(runner: Runner) -> FastAPI:
    store = runner.services.store
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(title="Headland", version=version("headland"), docs_url=None, redoc_url=None)
    app.state.runner = runner
    answer_errors(app)
    for module in pkgutil.iter_modules(api.__path__):
        router = importlib.import_module(f"{api.__name__}.{module.name}").router
        app.include_router(router, prefix=API, responses={"4XX": {"model": Refusal, "description": "Refused."}})
    app.include_router(webhook_routes(store, runner.services.settings))
    serve_console(app)
    app.add_middleware(Gate, accounts=store.accounts)
    return app
