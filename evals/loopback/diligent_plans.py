"""The stand-in's part in a fertilizer plan. It reads a few plain forms, and finds all else in the request."""

import json
import re
from typing import Any

from evals.loopback.request import ModelRequest

_CUES = {
    "update_farm": r"already spread|is on clay|^clay$",
    "describe_farm": r"which fields",
    "nutrient_advice": r"advice for",
    "legal_norms": r"legal room",
    "find_fertilizer": r"what is in ",
    "check_plan": r"^check ",
    "make_plan": r"make a .*plan|bemestingsplan|\b(?:no|geen) \w+ (?:on|op) |not before|kg kas|after all|ammonia",
    "show_plan": r"why does field",
    "accept_plan": r"\baccept",
}
_PRODUCTS = {"slurry": "slurry", "drijfmest": "slurry", "kas": "KAS", "urea": "urea"}
_FIELD = r"(?:field|perceel) (\w+)"
_PASS = rf"(\d+) (m3|kg) (\w+) on {_FIELD} on (\d+) march"


def plan_steps(request: ModelRequest, said: str) -> list[dict[str, str]]:
    message = request.framed("message")[0].lower()
    tools = [tool for tool, cue in _CUES.items() if re.search(cue, said) or re.search(cue, message)]
    has_plan = any("strategies:" in record for record in request.framed("record"))
    if tools == ["update_farm"] and has_plan:
        tools.append("make_plan")
    if "check_plan" in tools:
        tools = ["check_plan"]
    return [{"tool": tool, "goal": "Do what the message asks."} for tool in tools if f"`{tool}`" in request.system]


def plan_arguments(request: ModelRequest, said: str) -> dict[str, Any] | None:
    """None for another job's tool."""
    fields = {"fields": re.findall(_FIELD, said)}
    passes = [
        {"fields": [field], "product": product, "amount": int(amount), "unit": unit, "date": f"03-{int(day):02}"}
        for amount, unit, product, field, day in re.findall(_PASS, said)
    ]
    by_tool: dict[str, dict[str, Any]] = {
        "update_farm": {"applied": passes, "fields": [{"soil_region": "clay"}] * ("clay" in said)},
        "find_fertilizer": {"products": re.findall(r"what is in (\w+)", said)},
        "check_plan": {"applications": passes},
        "make_plan": _changes(request, said),
        "show_plan": fields | {"topic": "shortfalls"},
        "accept_plan": {},
    }
    return by_tool.get(request.schema_name, fields if request.schema_name in _CUES else None)


def _changes(request: ModelRequest, said: str) -> dict[str, Any]:
    wishes: list[dict[str, Any]] = [
        {"kind": "avoid", "products": [_PRODUCTS[product]], "fields": [field]}
        for product, field in re.findall(rf"(?:no|geen) ({'|'.join(_PRODUCTS)}) (?:on|op) {_FIELD}", said)
    ]
    wishes += [{"kind": "not_before", "date": f"03-{int(day):02}"} for day in re.findall(r"before (\d+) march", said)]
    wishes += [
        {
            "kind": "exactly",
            "products": ["KAS"],
            "fields": [field],
            "amount": int(kg),
            "unit": "kg",
            "per_hectare": True,
        }
        for kg, field in re.findall(rf"(\d+) kg kas (?:on|op) {_FIELD}", said)
    ]
    standing = re.findall(r"^wish (\d+): (.*)", "\n".join(request.framed("record")), re.MULTILINE)
    allowed_again = re.findall(rf"{_FIELD} after all", said)
    return {
        "wishes": wishes,
        "strategies": ["reduce-ammonia"] * ("ammonia" in said),
        "drop_wishes": [int(number) for number, wish in standing if json.loads(wish).get("fields") == allowed_again],
        "not_understood": re.findall(r"keep the \w+ happy", said),
    }
