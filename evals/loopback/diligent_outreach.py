"""The stand-in's part in sending, calling and handing over. It reads a few plain forms, and the request's history."""

import json
import re
from typing import Any

from evals.loopback.request import ModelRequest

_PHONE = r"\+?\d[\d -]{8,}\d"
_CUES = {
    "send_message": r"\b(?:send|forward) (?:that|this|it)\b|\bwhatsapp me\b",
    "place_call": r"\bcall (?:me|him|her|instead|farmer)\b",
    "hand_to_officer": r"\b(?:pump|motor) is broken|\bwilting\b",
}


def outreach_steps(request: ModelRequest, said: str) -> list[dict[str, str]]:
    """They go after any other steps. A bare number answers the question that held up the request before it."""
    message = request.framed("message")[0].lower()
    asked = said if re.fullmatch(_PHONE, message) else message
    tools = [tool for tool, cue in _CUES.items() if re.search(cue, asked) and f"`{tool}`" in request.system]
    return [{"tool": tool, "goal": "Do what the message asks."} for tool in tools]


def outreach_arguments(request: ModelRequest, said: str) -> dict[str, Any] | None:
    """None for another job's tool."""
    if request.schema_name not in _CUES:
        return None
    message = request.framed("message")[0]
    if request.schema_name == "hand_to_officer":
        return {"reason": f"The farmer reports: {message[:200]}"}
    results = [json.loads(result) for result in request.framed("result")]
    advised = [one["id"] for one in results if (one["call"]["tool"], one["outcome"]) == ("irrigation_advice", "done")]
    arguments: dict[str, Any] = {"advice": advised[-1]} if advised else {}
    meant = [message, *(reversed(request.framed("user")) if "instead" in said else [])]
    if phone := next(filter(None, (re.search(_PHONE, text) for text in meant)), None):
        return arguments | {"phone": phone[0]}
    if farmer := re.search(r"farmer (\w*\d+)", message):
        return arguments | {"farmer_id": farmer[1]}
    return arguments | ({"someone_else": True} if "brother" in message else {})
