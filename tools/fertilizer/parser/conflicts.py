"""After wishes that could not all hold: the user drops or changes one, and the others are tried again."""

from dataclasses import replace
from typing import Any

from tools.fertilizer.conversation.arguments import MAKE_PLAN
from tools.fertilizer.parser.clause import Part
from tools.fertilizer.parser.message import Reading, read_message
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.standing import claim
from tools.fertilizer.wishes import Wish


def after_conflict(earlier: Reading, text: str, language: str, scene: Scene) -> Reading:
    """The question numbered the wishes as they were tried: the standing ones that stayed, then the new ones."""
    pending, starts_over = _given(earlier, "wishes"), any(part.arguments.get("start_over") for part in earlier.parts)
    stayed = {
        number: wish
        for number, wish in enumerate(scene.wishes, 1)
        if not (starts_over or number in _given(earlier, "drop_wishes"))
        and not any(claim(one, scene).replaces(claim(wish.model_dump(), scene)) for one in pending)
    }
    tried = [*stayed.values(), *map(Wish.model_validate, pending)]
    strategies = [*scene.strategies, *_given(earlier, "strategies")]
    new = read_message(text, language, replace(scene, wishes=tried, strategies=strategies))
    if any(part.arguments.get("start_over") for part in new.parts):
        return new
    kept = [
        wish
        for number, wish in enumerate(pending, len(stayed) + 1)
        if number not in _given(new, "drop_wishes")
        and not any(claim(one, scene).replaces(claim(wish, scene)) for one in _given(new, "wishes"))
    ]
    standing_numbers = dict(enumerate(stayed, 1))
    parts = [
        _with(part, "wishes", [one for one in part.arguments.get("wishes", []) if one in kept])
        for part in earlier.parts
    ]
    for part in new.parts:
        drops = [standing_numbers[one] for one in part.arguments.get("drop_wishes", []) if one in standing_numbers]
        parts.append(_with(part, "drop_wishes", drops))
    return Reading(new.tokens, parts, earlier.unread + new.unread)


def _given(reading: Reading, key: str) -> list[Any]:
    return [one for part in reading.parts for one in part.arguments.get(key, [])]


def _with(part: Part, key: str, values: list[Any]) -> Part:
    return replace(part, arguments=part.arguments | {key: values}) if part.tool == MAKE_PLAN else part
