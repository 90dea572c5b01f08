"""How large a request may be, and what it may not hold."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote

from fastapi import HTTPException, Request
from starlette.types import Message, Receive

from headland.web.webhooks import LONGEST_BODY_BYTES as LONGEST_WEBHOOK_BYTES
from state.errors import InputRefused
from tools.campaign.roster.sheet import LONGEST_ROSTER_BYTES
from tools.knowledge.reading.formats import MOST_BYTES
from tools.tables import MAX_BYTES

LONGEST_JSON_BYTES = 1_000_000
# For all the files of a request, by the first part of its route.
UPLOAD_BYTES = {"conversations": MAX_BYTES, "campaigns": LONGEST_ROSTER_BYTES, "library": MOST_BYTES}
# PostgreSQL cannot store these.
_UNSTORABLE = re.compile(r"[\x00\ud800-\udfff]")
_FORMS = ("multipart/form-data", "application/x-www-form-urlencoded")


def limited_body(request: Request, section: str, receive: Receive) -> Receive:
    """Refuses by the stated length, and counts what arrives, since a sender need not state it truly."""
    most_bytes = LONGEST_WEBHOOK_BYTES if section == "webhooks" else LONGEST_JSON_BYTES
    cause = f"The body is larger than {most_bytes:,} bytes."
    if section in UPLOAD_BYTES and _media_type(request) == _FORMS[0]:
        # The form's other fields and its framing come on top.
        most_bytes += UPLOAD_BYTES[section]
        cause = f"The upload is larger than {UPLOAD_BYTES[section] // 1_000_000} MB, the most for one request."
    stated, arrived_bytes = request.headers.get("Content-Length", ""), 0
    if stated.isdecimal() and float(stated) > most_bytes:
        raise HTTPException(413, cause)

    async def counted() -> Message:
        nonlocal arrived_bytes
        message = await receive()
        arrived_bytes += len(message.get("body", b""))
        if arrived_bytes > most_bytes:
            raise HTTPException(413, cause)
        return message

    return counted


def require_storable_address(request: Request) -> None:
    query = unquote(request.scope["query_string"].decode("latin-1"))
    if _UNSTORABLE.search(request.scope["path"] + query):
        raise HTTPException(400, "The address holds a NUL character or a lone surrogate.")


async def require_storable_body(request: Request) -> None:
    """Runs before every route of the API, on the body that FastAPI has parsed."""
    body: object = None
    if _media_type(request) in _FORMS:
        body = (await request.form()).multi_items()
    else:
        # A route that takes a body has refused what is not JSON.
        with suppress(ValueError, RecursionError):
            body = await request.json()
    for value in _leaves(body):
        if isinstance(value, str) and _UNSTORABLE.search(value):
            raise InputRefused("The body holds a NUL character or a lone surrogate.")
        if isinstance(value, float) and not math.isfinite(value):
            raise InputRefused("The body holds a number that is not finite.")


def _leaves(body: object) -> Iterator[object]:
    waiting = [body]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += [*value, *value.values()]
        elif isinstance(value, list | tuple):
            waiting += value
        else:
            yield value


def _media_type(request: Request) -> str:
    return request.headers.get("Content-Type", "").partition(";")[0].strip().lower()
