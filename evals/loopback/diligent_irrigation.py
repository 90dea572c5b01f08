"""The stand-in's part in irrigation advice. It reads a few plain forms, and finds all else in the request."""

import json
import re
from typing import Any

from evals.loopback.request import ModelRequest

_TOOL = "irrigation_advice"
_CROP = r"\b(wheat|paddy|rice|cotton|mustard|maize|tomato|potato|pomegranate)"
_NUMBER = r"(\d+(?:\.\d+)?)"
_MONTH = r"(\w+ber|\w+uary|march|april|may|june|july|august)"
_DAY = rf"(?:on )?(?:(\d+) {_MONTH}(?: (\d{{4}}))?|(\d+) days ago|(yesterday|today|tomorrow))"
_ASKS = r"\bshould i (?:irrigate|water)\b"
_FOLLOWS_UP = rf"^and the {_CROP}"
# How the executor can tell that a `remember_farm` step is this job's.
_GOAL = "Keep what the user says of the field to irrigate."


def irrigation_steps(request: ModelRequest, said: str) -> list[dict[str, str]]:
    message = request.framed("message")[0].lower()
    under_way = "## Messages about irrigation" in request.task or "the last irrigation answer" in request.task
    told = _told(message)
    goes_on = under_way and (re.search(_FOLLOWS_UP, message) or (told and "?" not in message))
    if f"`{_TOOL}`" not in request.system or not (re.search(_ASKS, message) or goes_on):
        return []
    known = {field.get("crop") for memory in request.framed("field_memory") for field in _fields(memory)}
    is_news = told and told not in [{"fields": [{"crop": crop}]} for crop in known]
    advise = {"tool": _TOOL, "goal": "Say whether to irrigate."}
    return [{"tool": "remember_farm", "goal": _GOAL}, advise] if is_news else [advise]


def irrigation_arguments(request: ModelRequest, said: str) -> dict[str, Any] | None:
    """None for another job's step."""
    message = request.framed("message")[0].lower()
    if request.schema_name == "remember_farm" and request.framed("goal") == [_GOAL]:
        told = _told(message)
        for field, crop in zip(told.get("fields", []), _asked(request, said).get("fields", []), strict=False):
            field.setdefault("crop", crop)
        return told | _as_of(said)
    return _asked(request, said) if request.schema_name == _TOOL else None


def _fields(memory: str) -> list[dict[str, Any]]:
    return list(json.loads(memory).get("fields", []))


def _asked(request: ModelRequest, said: str) -> dict[str, Any]:
    calls = [call["arguments"] for call in map(json.loads, request.framed("last_call")) if call["tool"] == _TOOL]
    before = {} if re.search(_ASKS, said) or not calls else calls[-1]
    return before | ({"fields": [crop[1]]} if (crop := re.search(_CROP, said)) else {}) | _as_of(said)


def _as_of(said: str) -> dict[str, Any]:
    day = _day(rf"{_ASKS}(?: my \w+)? ", said)
    return {"as_of": day} if "year" in day else {}


def _told(message: str) -> dict[str, Any]:
    field: dict[str, Any] = {"sown": _day("sown ", message), "irrigated": _day("watered ", message)}
    field["unirrigated"] = "none since sowing" in message
    for key, form in (("crop", _CROP), ("soil", r"\b(loam|clay|sand)\b"), ("irrigation_method", r"\b(drip|sprinkler)")):
        field[key] = (found := re.search(form, message)) and found[1]
    if area := re.search(rf"{_NUMBER} (acre|bigha|hectare)", message):
        field["area"] = {"value": float(area[1]), "unit": area[2]}
    if probe := re.search(rf"sensor shows {_NUMBER}%", message):
        field["moisture"] = {"percent": float(probe[1])}
    field = {key: value for key, value in field.items() if value}
    told: dict[str, Any] = {"fields": [field]} if field else {}
    if flow := re.search(rf"{_NUMBER} litres per (second|minute|hour)", message):
        told["pump_flow"] = {"value": float(flow[1]), "unit": f"litres_per_{flow[2]}"}
    if rain := re.search(rf"{_NUMBER} mm of rain (forecast )?", message):
        day = _day("of rain (?:forecast )?", message)
        told["rains"] = [{"mm": float(rain[1]), "day": day, "expected": bool(rain[2])}]
    if place := re.search(r"in (\w+) district", message):
        told["district"] = place[1]
    return told | ({"correction": True} if told and message.startswith("no, ") else {})


def _day(lead: str, text: str) -> dict[str, Any]:
    if not (found := re.search(lead + _DAY, text)):
        return {}
    day, month, year, ago, named = found.groups()
    if day:
        return {"day": int(day), "month": month} | ({"year": int(year)} if year else {})
    return {"ago": int(ago), "ago_in": "days"} if ago else {"named": named}
