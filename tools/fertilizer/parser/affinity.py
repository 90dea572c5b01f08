"""How strongly a message, the files and the conversation speak for this job. It adds to the classifier."""

from state.records import Memory
from tools.fertilizer.conversation.arguments import ACCEPT_PLAN
from tools.fertilizer.parser.answers import is_answer, withdraws
from tools.fertilizer.parser.message import Reading
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.tokens import SOFT

# Neither a trial nor a general question has a use for these.
_OWN_TERMS = {"field", "plan", "room", "farm_flag", "field_flag", "soil_test", "store", "balance", "low_chloride"}
_FARM_TERMS = {"product", "norms", "organic", "ammonia", "rotation", "split", "field_word", "farm"}
_NEUTRAL = SOFT - {"farm"} | {"stop", "question_mark", "and", "but"}


def affinity(reading: Reading, scene: Scene, memory: Memory) -> float:
    kinds = [token.kind for token in reading.tokens if token.kind not in _NEUTRAL]
    if memory.latest and memory.open_messages and _answers(reading, scene, memory.asked_for):
        return 1
    if "yield" in kinds and not (_OWN_TERMS & set(kinds) - {"field"} or ("field" in kinds and _changes(reading))):
        return -0.5
    if "accept" in kinds and "plan" not in kinds and not (memory.latest and scene.has_plan):
        return -0.5
    return _as_follow_up(reading, kinds) if memory.latest else _as_opening(reading, kinds, scene)


def _as_follow_up(reading: Reading, kinds: list[str]) -> float:
    unknown, own = kinds.count("word"), bool(_OWN_TERMS & set(kinds))
    accepts = any(part.tool == ACCEPT_PLAN for part in reading.parts)
    if reading.parts and (own or accepts or "topic" in kinds or _changes(reading) or not (unknown or reading.unread)):
        return 1
    if own or "accept" in kinds:
        return 0.7
    is_general = unknown > bool(reading.parts) and {"question", "why"} & set(kinds)
    return 0.5 if (2 * unknown < len(kinds) or _FARM_TERMS & set(kinds)) and not is_general else -0.2


def _as_opening(reading: Reading, kinds: list[str], scene: Scene) -> float:
    unknown = kinds.count("word")
    own, of_farm = bool(_OWN_TERMS & set(kinds)), bool(_FARM_TERMS & set(kinds))
    understood = bool(reading.parts) and not (reading.unread or unknown)
    # A trial is asked about one rate of a nutrient, or about none. It is never given a limit or a date.
    limits = any(
        wish["kind"] not in ("exactly", "avoid") for part in reading.parts for wish in part.arguments.get("wishes", [])
    )
    if (understood and limits) or (_changes(reading) and (own or of_farm)):
        return 1
    if {"nutrient", "date"} <= set(kinds) and not unknown:
        return 0.5
    if (_changes(reading) or not reading.parts) and set(kinds) & (_OWN_TERMS | _FARM_TERMS) <= {"plan"}:
        return 0 if not unknown and {"plan", "fertilize"} & set(kinds) and "crop" not in kinds else -0.5
    score = 0.3 * (own and 2 * unknown < len(kinds)) + 0.4 * (own and bool(reading.parts))
    # "How much urea is recommended for wheat?" is a question for the documents, whatever is attached.
    is_general = {"product", "crop", "question"} <= set(kinds) or not (
        own or of_farm or {"question", "show"} & set(kinds)
    )
    return score + 0.3 * (understood and not is_general and (scene.has_farm_files or scene.has_plan_file))


def _changes(reading: Reading) -> bool:
    return any(key in part.arguments for part in reading.parts for key in ("wishes", "strategies", "applied"))


def _answers(reading: Reading, scene: Scene, asked_for: str) -> bool:
    if asked_for == "file" and (scene.has_farm_files or scene.has_plan_file):
        kinds = [token.kind for token in reading.tokens]
        return kinds.count("word") <= 2 and "yield" not in kinds
    return is_answer(reading, asked_for) or withdraws(reading)
