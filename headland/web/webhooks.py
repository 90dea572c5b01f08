"""Where the providers bring statuses, opt-outs and replies. A 200 means that the store has them."""

import logging
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse, Response
from starlette.requests import ClientDisconnect

from state.errors import InputRefused
from state.settings import Settings
from state.store import Store
from tools.outreach.webhooks import twilio, whatsapp
from tools.outreach.webhooks.signing import NotSigned

# Meta batches up to this much into one request.
LONGEST_BODY_BYTES = 3 * 1024 * 1024
_REFUSALS: dict[int | str, dict[str, Any]] = {
    400: {"description": "The request is malformed."},
    403: {"description": "The signature or token is missing or wrong, or none is set up."},
    413: {"description": "The body is too large."},
    503: {"description": "It could not be stored, and should be sent again."},
}


def webhook_routes(store: Store, settings: Settings) -> APIRouter:
    router = APIRouter(prefix="/webhooks", tags=["webhooks"], responses=_REFUSALS)

    @router.get("/whatsapp", response_class=PlainTextResponse)
    async def whatsapp_challenge(request: Request) -> Response:
        """Echoes `hub.challenge` if `hub.verify_token` is right."""
        return PlainTextResponse(await _checked(lambda: whatsapp.answer_challenge(settings, request.query_params)))

    @router.post("/whatsapp", response_class=Response)
    async def whatsapp_events(request: Request) -> Response:
        """Takes statuses, replies and marketing stops, signed in `X-Hub-Signature-256`."""
        body, signature = await _body(request), request.headers.get("X-Hub-Signature-256")
        await _checked(lambda: whatsapp.receive(store, settings, body, signature))
        return Response()

    @router.post("/twilio", response_class=Response)
    async def twilio_events(request: Request) -> Response:
        """Takes a call's status, signed in `X-Twilio-Signature` over the public address. Returns TwiML."""
        body, signature = await _body(request), request.headers.get("X-Twilio-Signature")
        form = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
        twiml = await _checked(lambda: twilio.receive(store, settings, str(request.url), form, signature))
        return Response(twiml, media_type="text/xml")

    return router


async def _checked(receive: Callable[[], Any]) -> Any:
    try:
        return await run_in_threadpool(receive)
    except NotSigned as refusal:
        raise HTTPException(403, str(refusal)) from None
    except InputRefused as refusal:
        raise HTTPException(400, str(refusal)) from None
    except Exception as error:
        # A traceback would put the statement's phone number in the log.
        logging.getLogger(__name__).error("A webhook could not be stored: %s.", type(error).__name__)
        raise HTTPException(503, "It could not be stored. Send it again.") from None


async def _body(request: Request) -> bytes:
    """Counted as it arrives, since a sender need not state its length truly."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LONGEST_BODY_BYTES:
                raise HTTPException(413, f"The body is larger than {LONGEST_BODY_BYTES:,} bytes.")
    except ClientDisconnect:
        raise HTTPException(400, "The body is incomplete.") from None
    return bytes(body)
