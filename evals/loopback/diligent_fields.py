"""The stand-in's part in field memory. It reads a few plain forms, and finds all else in the request."""

import json
import re
from typing import Any

from evals.loopback.request import ModelRequest

_CROP = r"\b(wheat|paddy|rice|cotton|mustard|maize|tomato)"
_NUMBER = r"(\d+(?:\.\d+)?)"
_DEED = r"\bi (?:sowed|sprayed|applied|grow|have \d)[^,?]*"
_CUES = {
    "forget_memory": r"\b(?:forget|erase) (?:everything|my \w+ field|the \w+ spray)",
    "remember_farm": rf"{_DEED}|\bi farm in |^no, it was |\banswer in (?:hindi|english)",
    "show_memory": r"what do you (?:know|remember) about m[ey]",
}
_LANGUAGES = {"hindi": "hi", "english": "en"}


def field_steps(request: ModelRequest, said: str) -> list[dict[str, str]]:
    """A question after what is told is researched too, for the remembered crop if it names none."""
    tools = [tool for tool, cue in _CUES.items() if re.search(cue, said) and f"`{tool}`" in request.system]
    steps = [{"tool": tool, "goal": "Do what the message asks."} for tool in tools]
    if "remember_farm" in tools and (question := re.search(r"[,.] ([^,.]+\?)", said)):
        crops = re.findall(_CROP, said) or [field.get("crop", "") for field in _remembered_fields(request)]
        steps.append({"tool": "research", "goal": " ".join([*crops[:1], question[1]])})
    return steps


def field_arguments(request: ModelRequest, said: str) -> dict[str, Any] | None:
    """None for another job's tool."""
    if request.schema_name == "remember_farm":
        return _told(request, said)
    if request.schema_name == "forget_memory":
        if field := re.search(r"my (\w+) field", said):
            return {"what": "field", "field": field[1]}
        spray = re.search(r"the (\w+) spray", said)
        return {"what": "application", "product": spray[1]} if spray else {"what": "everything"}
    return {} if request.schema_name == "show_memory" else None


def _remembered_fields(request: ModelRequest) -> list[dict[str, Any]]:
    return [field for memory in request.framed("field_memory") for field in json.loads(memory).get("fields", [])]


def _told(request: ModelRequest, said: str) -> dict[str, Any]:
    told: dict[str, Any] = {"fields": [_field(deed) for deed in re.findall(_DEED, said)]}
    if said.startswith("no, it was "):
        last = [{"name": field["name"]} for field in _remembered_fields(request)[-1:]]
        told = {"correction": True, "fields": [field | _field(said) for field in last]}
    if place := re.search(r"i farm in ([a-z ]+)", said):
        told["region"] = place[1]
    if wish := re.search(r"answer in (hindi|english)", said):
        told["language"] = _LANGUAGES[wish[1]]
    return told


def _field(deed: str) -> dict[str, Any]:
    field: dict[str, Any] = {"crop": crop[1]} if (crop := re.search(_CROP, deed)) else {}
    if area := re.search(rf"{_NUMBER} (acre|bigha|hectare)", deed):
        field["area"] = {"value": float(area[1]), "unit": area[2]}
    if used := re.search(rf"(?:sprayed|applied) (?:{_NUMBER} (ml|g|kg) )?(\w+)(?: per (acre|hectare|pump))?", deed):
        amount = {"amount": {"value": float(used[1]), "unit": used[2], "per": used[4] or "field"}} if used[1] else {}
        field["applications"] = [{"product": used[3]} | amount | _day("applied", deed)]
    return field if used else field | _day("sown", deed)


def _day(key: str, deed: str) -> dict[str, Any]:
    if on := re.search(r"on (\d+) (\w+ber|\w+uary|march|april|may|june|july|august)", deed):
        return {key: {"day": int(on[1]), "month": on[2]}}
    if ago := re.search(r"(\d+) (days|weeks) ago", deed):
        return {key: {"ago": int(ago[1]), "ago_in": ago[2]}}
    return {key: {"named": named[0]}} if (named := re.search(r"yesterday|today", deed)) else {}
