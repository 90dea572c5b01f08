"""The application: the API, the webhooks and the console, around one runner."""

import importlib
import pkgutil
from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from graph.runner import Runner
from headland.web import api, first_link, health
from headland.web.assets import serve_console
from headland.web.bodies import require_storable_body
from headland.web.errors import Refusal, answer_errors
from headland.web.gate import API, Gate
from headland.web.limits import RequestRate
from headland.web.request_log import RequestLog
from headland.web.webhooks import webhook_routes

_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused."},
    503: {"model": Refusal, "description": "The store cannot be reached."},
}


def create_app(runner: Runner) -> FastAPI:
    store, settings = runner.services.store, runner.services.settings
    # FastAPI's own documentation pages load their scripts from a CDN.
    app = FastAPI(title="Headland", version=version("headland"), docs_url=None, redoc_url=None)
    # Generated clients name their methods after these.
    app.router.generate_unique_id_function = lambda route: route.name
    app.state.runner = runner
    answer_errors(app)
    for module in pkgutil.iter_modules(api.__path__):
        router = importlib.import_module(f"{api.__name__}.{module.name}").router
        app.include_router(router, prefix=API, dependencies=[Depends(require_storable_body)], responses=_REFUSALS)
    for router in (webhook_routes(store, settings), first_link.router, health.router):
        app.include_router(router)
    serve_console(app)
    # The last one added is the first to see a request.
    app.add_middleware(Gate, accounts=store.accounts, rate=RequestRate(store.paces, settings.requests_per_minute))
    app.add_middleware(RequestLog)
    app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=list(settings.trusted_proxies))
    return app
