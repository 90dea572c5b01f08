"""The API, the console and the webhooks as an AWS Lambda function behind API Gateway or a function URL."""

import logging
from functools import cache
from typing import Any

from mangum import Mangum

from graph.runner import Runner
from headland.logs import log_own_work, start_logs
from headland.web.app import create_app
from nodes.services import Services
from state.errors import InputRefused
from state.settings import load_settings


def handler(event: dict[str, Any], context: Any) -> dict[str, Any]:
    runner, adapter = _started()
    try:
        return adapter(event, context)
    finally:
        # Lambda freezes the process once it has answered.
        runner.usage.flush()


@cache
def _started() -> tuple[Runner, Mangum]:
    """At the first request: Lambda allows an import 10 seconds, and a start that failed is then tried again."""
    # Lambda's runtime has put a handler there, which would hide no secret.
    logging.getLogger().handlers.clear()
    start_logs()
    log_own_work()
    settings = load_settings()
    if not settings.database_url:
        raise InputRefused("HEADLAND_DATABASE_URL is needed on Lambda, whose own disk does not last.")
    runner = Runner(Services.open(settings))
    # Mangum would otherwise start and stop the application for each request.
    return runner, Mangum(create_app(runner), lifespan="off")
