"""`serve`: one process that holds the web application and a worker."""

import logging
import signal
import socket
import threading
from typing import TYPE_CHECKING, Annotated, Any

import typer

from headland.commands.opening import opened_chunk_runner
from headland.commands.output import warn
from headland.logs import log_own_work
from state.errors import InputRefused

if TYPE_CHECKING:
    import uvicorn

    from state.store import Store


def serve(
    host: Annotated[str, typer.Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="P", help="0 takes any free port.")] = 8000,
) -> None:
    """Serve the console, the API and the providers' webhooks, prepare campaigns, and answer farmers' replies."""
    log_own_work()
    with _listening(host, port) as listener, opened_chunk_runner(takes_requests=True) as runner:
        import uvicorn

        from headland.web.app import create_app
        from headland.worker import Worker

        # An access log would hold the secrets that come in an address. The application decides whom to believe.
        logging.getLogger("uvicorn.access").disabled = True
        options: dict[str, Any] = {"log_config": None, "server_header": False, "proxy_headers": False, "ws": "none"}
        server = uvicorn.Server(uvicorn.Config(create_app(runner), **options))
        _stop_gently(server)
        warn(f"Listening on {_address(host, listener)}. Ctrl+C stops it.")
        reachable = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
        _print_first_link(runner.services.store, runner.services.settings.public_url or _address(reachable, listener))
        with Worker(runner, logging.getLogger("headland.worker").info, sends_unasked=False).running():
            server.run(sockets=[listener])


def _address(host: str, listener: socket.socket) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


def _print_first_link(store: "Store", server_url: str) -> None:
    """On standard output, since standard error is the log."""
    from headland.users import FIRST_LINK_HOURS, OPERATOR, Users

    try:
        first = Users(store, OPERATOR).first_link(server_url)
    except InputRefused as refusal:
        warn(str(refusal))
        return
    if first:
        print(f"Sign in as {first.user.id} with this link. It works once, within {FIRST_LINK_HOURS} hours:")
        print(first.link, flush=True)


def _stop_gently(server: "uvicorn.Server") -> None:
    """Uvicorn raises the signal again once it has stopped, which would end the process before the worker is done."""
    if threading.current_thread() is threading.main_thread():
        for stopping in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stopping, lambda *_: setattr(server, "should_exit", True))


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise InputRefused(f"Cannot listen on {host}, port {port}: {cause}. Choose another --host or --port.") from None
