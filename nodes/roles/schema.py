"""Schemas as every provider accepts them: objects, lists, strings, numbers, booleans and string enums.

Bounds, unions and closed objects stay on our side, where the reply is validated.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

Schema = dict[str, Any]


@lru_cache(maxsize=64)
def _json_schema(model: type[BaseModel]) -> Schema:
    return model.model_json_schema()


def wire_schema(model: type[BaseModel], choices: Mapping[str, Sequence[str]]) -> Schema:
    """`choices` limits string fields, by name, to values that are known only at run time."""
    full = _json_schema(model)
    definitions = full.get("$defs", {})

    def plain(schema: Schema, name: str) -> Schema:
        described = {"description": schema["description"]} if "description" in schema else {}
        if "$ref" in schema:
            return plain(definitions[schema["$ref"].rpartition("/")[2]], name) | described
        if "anyOf" in schema:
            # An optional value is one that may be left out.
            options = [option for option in schema["anyOf"] if option.get("type") != "null"]
            if len(options) > 1:
                raise TypeError(f"{model.__name__}.{name} is a union, which not every provider accepts")
            return plain(options[0], name) | described
        kind = schema.get("type")
        if kind == "array" and "items" in schema:
            return {"type": kind, "items": plain(schema["items"], name)} | described
        if kind == "object" and schema.get("properties"):
            fields = {field: plain(inner, field) for field, inner in schema["properties"].items()}
            return {"type": kind, "properties": fields, "required": [*schema.get("required", [])]} | described
        if kind == "string" and (values := choices.get(name) or schema.get("enum")):
            return {"type": kind, "enum": list(values)} | described
        if kind in ("string", "number", "integer", "boolean"):
            return {"type": kind} | described
        raise TypeError(f"{model.__name__}.{name} has no shape that every provider accepts")

    # The clients take the title as the function's name.
    return {"title": model.__name__} | plain(full, "")
