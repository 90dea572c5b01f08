"""After wishes that could not all hold: the user drops or changes one, and the others are tried again."""

from dataclasses import replace

from tools.fertilizer.conversation.arguments import MAKE_PLAN
from tools.fertilizer.parser.clause import Part
from tools.fertilizer.parser.message import Reading, read_message
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.standing import is_same_wish
from tools.fertilizer.wishes import Wish


def after_conflict(earlier: Reading, text: str, language: str, scene: Scene) -> Reading:
    """The wishes that were not stored are numbered on from the standing ones."""
    pending = [wish for part in earlier.parts for wish in part.arguments.get("wishes", [])]
    strategies = [name for part in earlier.parts for name in part.arguments.get("strategies", [])]
    as_tried = replace(
        scene, wishes=[*scene.wishes, *map(Wish.model_validate, pending)], strategies=[*scene.strategies, *strategies]
    )
    new, standing = read_message(text, language, as_tried), len(scene.wishes)
    if any(part.arguments.get("start_over") for part in new.parts):
        return new
    dropped = {number for part in new.parts for number in part.arguments.get("drop_wishes", [])}
    changed = [wish for part in new.parts for wish in part.arguments.get("wishes", [])]
    kept = [
        wish
        for number, wish in enumerate(pending, standing + 1)
        if number not in dropped and not any(is_same_wish(wish, other, scene) for other in changed)
    ]

    def revised(part: Part, *, is_earlier: bool) -> Part:
        if part.tool != MAKE_PLAN:
            return part
        wishes = [wish for wish in part.arguments.get("wishes", []) if not is_earlier or wish in kept]
        drops = [number for number in part.arguments.get("drop_wishes", []) if number <= standing]
        return replace(part, arguments=part.arguments | {"wishes": wishes, "drop_wishes": drops})

    parts = [revised(part, is_earlier=True) for part in earlier.parts]
    return Reading(
        new.tokens, parts + [revised(part, is_earlier=False) for part in new.parts], earlier.unread + new.unread
    )
