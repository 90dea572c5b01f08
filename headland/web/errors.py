"""Every refusal is `{"error": CAUSE}`, as on the command line. A failure tells its cause only to the log."""

import logging
import sqlite3
import traceback
from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from sqlalchemy import exc
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from state.errors import AlreadyDecided, DatabaseUnavailable, InputRefused, NoSolution, NotFound, ThreadBusy
from state.secrets import describe_error, redact

_STATUSES: dict[type[Exception], int] = {NotFound: 404, AlreadyDecided: 409, ThreadBusy: 409}
_REFUSALS = (HTTPException, RequestValidationError, InputRefused, NoSolution, ClientDisconnect)
_STORE_FAILURES = (DatabaseUnavailable, exc.OperationalError, exc.TimeoutError, sqlite3.OperationalError)
_log = logging.getLogger(__name__)


class Refusal(BaseModel):
    error: str


def refusal(status: int, cause: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"error": redact(cause).encode(errors="replace").decode()}, status, headers)


def answer_to(error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return refusal(error.status_code, str(error.detail), error.headers)
    if isinstance(error, RequestValidationError):
        # Without the offending values, which may be a password.
        faults = (f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:5])
        return refusal(422, "; ".join(faults))
    if isinstance(error, ClientDisconnect):
        return refusal(400, "The body is incomplete.")
    if isinstance(error, _REFUSALS):
        return refusal(next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422), str(error))
    _log_failure(error)
    if isinstance(error, _STORE_FAILURES):
        return refusal(503, "The store cannot be reached. Try again shortly.", {"Retry-After": "5"})
    return refusal(500, "The server failed. Its log has the cause.")


def answer_errors(app: FastAPI) -> None:
    """The gate answers whatever else is raised."""

    async def refused(_: Request, error: Exception) -> JSONResponse:
        return answer_to(error)

    for kind in _REFUSALS:
        app.add_exception_handler(kind, refused)


def _log_failure(error: Exception) -> None:
    # SQLAlchemy's own message quotes the statement's values.
    cause = describe_error(error.orig if isinstance(error, exc.StatementError) and error.orig else error)
    frames = traceback.extract_tb(error.__traceback__)
    _log.error("A request failed: %s", cause, extra={"fields": {"traceback": "".join(frames.format())}})
