"""Reads a JSON file into a model, and says where a refused one is wrong."""

import json
from collections import Counter
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from state.errors import InputRefused
from state.untrusted import clean, clean_name
from tools.tables.delimited import decode

Model = TypeVar("Model", bound=BaseModel)
_LISTED_FAULTS = 5


def read_json(name: str, content: bytes) -> Any:
    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(record := dict(pairs)) < len(pairs):
            [(repeated, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise InputRefused(f"{name}: the key “{clean_name(repeated)}” stands twice in one object.")
        return record

    if not content.strip():
        raise InputRefused(f"{name} is empty.")
    try:
        return json.loads(decode(name, content), object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        raise InputRefused(f"{name}, line {error.lineno}: not valid JSON ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise InputRefused(f"{name} is nested too deeply, or holds a number too long to read.") from None


def validated(name: str, kind: type[Model], given: object) -> Model:
    if not isinstance(given, dict):
        raise InputRefused(f"{name} must hold one JSON object, with the keys {', '.join(_required(kind))}.")
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        faults = [_describe(fault, given) for fault in error.errors()]
        more = f" There are {len(faults) - _LISTED_FAULTS} more faults." if len(faults) > _LISTED_FAULTS else ""
        raise InputRefused(f"{name}: {'; '.join(faults[:_LISTED_FAULTS])}.{more}") from None


def _required(kind: type[BaseModel]) -> list[str]:
    return [key for key, field in kind.model_fields.items() if field.is_required()]


def _describe(fault: Any, given: Any) -> str:
    """A path such as fields[f03].soil.pw: by id where a part has one, else by its position from 0."""
    path, part = "", given
    for step in fault["loc"]:
        if isinstance(step, int) and isinstance(part, list):
            part = part[step]
            path += f"[{clean_name(str(part['id'])) if isinstance(part, dict) and 'id' in part else step}]"
        else:
            part = part.get(step) if isinstance(part, dict) else None
            path += f".{clean_name(str(step))}"
    causes = {"missing": "is missing", "extra_forbidden": "is not a key that this file may have"}
    cause = causes.get(fault["type"]) or fault["msg"].removeprefix("Value error, ").rstrip(".")
    if fault["type"] not in (*causes, "value_error"):
        cause += f", but is {clean_name(json.dumps(fault['input'], ensure_ascii=False, default=str))}"
    return clean(f"{path.lstrip('.')}: {cause}" if path else cause)[:400]
