"""`serve`: takes the providers' webhooks, and answers farmers' replies."""

import logging
import socket
from typing import Annotated

import typer

from headland.commands.opening import opened_chunk_runner
from headland.commands.output import warn
from state.errors import InputRefused


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="0 takes any free port.")] = 8000,
) -> None:
    """Take WhatsApp's and Twilio's webhooks, and answer farmers' replies."""
    with _listening(host, port) as listener, opened_chunk_runner(takes_requests=True) as runner:
        import uvicorn

        from headland.web.app import create_app
        from headland.worker import Worker

        # Nobody else would learn of a reply that failed.
        logger = logging.getLogger("headland")
        logger.setLevel(min(logger.getEffectiveLevel(), logging.WARNING))
        # An access log would hold the verify token, which comes in the address.
        logging.getLogger("uvicorn.access").disabled = True
        config = uvicorn.Config(create_app(runner), log_config=None, server_header=False, ws="none")
        shown = f"[{host}]" if ":" in host else host
        warn(f"Listening on http://{shown}:{listener.getsockname()[1]}. Ctrl+C stops it.")
        with Worker(runner, logger.warning, sends_unasked=False).running():
            uvicorn.Server(config).run(sockets=[listener])


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputRefused(f"Cannot listen on {host}, port {port}: {cause}. Choose another --host or --port.") from None
