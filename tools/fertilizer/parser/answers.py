"""Reads a message together with those that Headland answered with a question."""

from collections.abc import Sequence
from copy import deepcopy

from state.records import OpenMessage
from tools.fertilizer.conversation.arguments import CHECK_PLAN, MAKE_PLAN, UPDATE_FARM
from tools.fertilizer.parser.clause import Part
from tools.fertilizer.parser.conflicts import after_conflict
from tools.fertilizer.parser.mending import AROUND_AN_ANSWER, fault_test, mend, records
from tools.fertilizer.parser.message import Reading, read_message
from tools.fertilizer.parser.scanner import scan
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.tokens import PLACES, Token

_CHANGING = (UPDATE_FARM, CHECK_PLAN, MAKE_PLAN)
_ANSWER_KINDS = {
    "field": PLACES,
    "crop": PLACES,
    "product": ("product",),
    "date": ("date",),
    "unit": ("unit", "amount", "per", "per_hectare", "total"),
    "soil_region": ("sand_region",),
}
_LONGEST_TYPED_NAME = 3


def read_conversation(text: str, language: str, scene: Scene, waiting: Sequence[OpenMessage]) -> Reading:
    # A declined message would only be declined again, and one that was not understood has been handed back.
    closed = [index for index, message in enumerate(waiting) if message.declined or not message.asked_for]
    reading, asked_for = Reading(), None
    for message in [*waiting[closed[-1] + 1 if closed else 0 :], OpenMessage(text=text)]:
        if asked_for == message.asked_for == "soil_region" and _says_only(scan(message.text, language, scene), "sand"):
            # "Zand" got the question again, and the answer to that one replaces it.
            continue
        if asked_for is None:
            reading = read_message(message.text, language, scene)
        else:
            reading = _continued(reading, message.text, language, scene, asked_for)
        asked_for = message.asked_for
    return reading


def is_answer(reading: Reading, asked_for: str) -> bool:
    """Whether a message holds nothing but the kind of thing that was asked for."""
    kinds = [token.kind for token in reading.tokens if token.kind not in AROUND_AN_ANSWER]
    is_name = asked_for in ("field", "crop", "product") and len(kinds) <= _LONGEST_TYPED_NAME
    wanted = {*_ANSWER_KINDS.get(asked_for, ()), *(["number"] if asked_for == "field" else [])}
    return bool(kinds) and (set(kinds) <= wanted or (is_name and set(kinds) == {"word"}))


def withdraws(reading: Reading) -> bool:
    return _says_only(reading.tokens, "drop")


def _says_only(tokens: list[Token], kind: str) -> bool:
    return {token.kind for token in tokens} - AROUND_AN_ANSWER == {kind}


def _continued(earlier: Reading, text: str, language: str, scene: Scene, asked_for: str) -> Reading:
    new = read_message(text, language, scene)
    if withdraws(new):
        return Reading(new.tokens)
    if is_answer(new, asked_for):
        parts = deepcopy(earlier.parts)
        mended = mend(parts, new, text, scene, asked_for)
        return Reading(new.tokens, parts, earlier.unread + ([] if mended else [text]))
    only_looks = new.parts and not any(part.tool in _CHANGING for part in new.parts)
    if only_looks and asked_for != "file":
        return new
    if asked_for == "conflict":
        return after_conflict(earlier, text, language, scene)
    if asked_for == "file" and {token.kind for token in new.tokens} <= AROUND_AN_ANSWER | {"word", "file", "own"}:
        return Reading(new.tokens, earlier.parts, earlier.unread)
    # The part that raised the question is replaced by a new one of its kind, or else it is handed back.
    is_faulty = fault_test(earlier.parts, scene, asked_for)
    stuck = [part for part in earlier.parts if new.parts and any(map(is_faulty, records([part])))]
    restated = {_shape(part) for part in new.parts}
    dropped = [part.words for part in stuck if _shape(part) not in restated]

    return Reading(
        new.tokens,
        [part for part in earlier.parts if part not in stuck] + new.parts,
        earlier.unread + dropped + new.unread,
    )


def _shape(part: Part) -> tuple[object, ...]:
    return part.tool, *sorted(part.arguments), *(wish["kind"] for wish in part.arguments.get("wishes", [])[:1])
