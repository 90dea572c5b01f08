"""Every refusal is `{"error": CAUSE}`, as on the command line."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from state.errors import AlreadyDecided, InputRefused, NoSolution, NotFound, ThreadBusy
from state.secrets import redact

_STATUSES: dict[type[Exception], int] = {NotFound: 404, AlreadyDecided: 409, ThreadBusy: 409}


class Refusal(BaseModel):
    error: str


def refusal(status: int, cause: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    return JSONResponse({"error": redact(cause).encode(errors="replace").decode()}, status, headers)


def answer_errors(app: FastAPI) -> None:
    async def refused(_: Request, error: Exception) -> JSONResponse:
        if isinstance(error, HTTPException):
            return refusal(error.status_code, str(error.detail), error.headers)
        if isinstance(error, RequestValidationError):
            # Without the offending values, which may be a password.
            faults = (f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:5])
            return refusal(422, "; ".join(faults))
        return refusal(_STATUSES.get(type(error), 422), str(error))

    for kind in (HTTPException, RequestValidationError, InputRefused, NoSolution):
        app.add_exception_handler(kind, refused)
