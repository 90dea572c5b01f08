"""How strongly a message, the files and the conversation speak for this job. It adds to the classifier's probability."""

from state.records import Memory
from tools.fertilizer.conversation.arguments import ACCEPT_PLAN
from tools.fertilizer.parser.answers import is_answer, withdraws
from tools.fertilizer.parser.message import Reading
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.tokens import SOFT

# Neither a trial nor a general question has a use for these.
_OWN_TERMS = {"field", "plan", "room", "farm_flag", "field_flag", "soil_test", "store", "balance", "low_chloride"}
_FARM_TERMS = {"product", "norms", "stock", "budget", "organic", "ammonia", "rotation", "split", "field_word", "farm"}
_NEUTRAL = SOFT | {"stop", "question_mark", "and", "but"}


def affinity(reading: Reading, scene: Scene, memory: Memory) -> float:
    kinds = [token.kind for token in reading.tokens if token.kind not in _NEUTRAL]
    unknown, tools = kinds.count("word"), {part.tool for part in reading.parts}
    if memory.latest and memory.open_messages and _answers(reading, scene, memory.asked_for, unknown):
        return 1
    if "yield" in kinds and not (reading.parts or _OWN_TERMS & set(kinds) - {"field"}):
        return -0.5
    if "accept" in kinds and "plan" not in kinds and not (memory.latest and scene.has_plan):
        return -0.5
    understood = bool(reading.parts) and not reading.unread and not unknown
    own, of_farm = bool(_OWN_TERMS & set(kinds)), bool(_FARM_TERMS & set(kinds))
    changes = any(key in part.arguments for part in reading.parts for key in ("wishes", "strategies", "applied"))
    if memory.latest:
        if understood or tools == {ACCEPT_PLAN} or (reading.parts and own) or changes:
            return 1
        mostly_known = 2 * unknown < len(kinds)
        is_general = bool({"question", "why"} & set(kinds)) and unknown > 0
        return (
            0.7 if own else 0.5 if (mostly_known or of_farm) and not is_general and set(kinds) != {"looks_good"} else 0
        )
    score = 0.5 * (own and bool(reading.parts)) + 0.2 * own * (2 * unknown < len(kinds))
    score += 0.5 * (changes and (of_farm or "date" in kinds))
    if scene.has_farm_files or scene.has_plan_file:
        score += 0.3 * (
            understood and (own or of_farm or "advice" in kinds) and not {"product", "crop", "question"} <= set(kinds)
        )
    return min(score, 1)


def _answers(reading: Reading, scene: Scene, asked_for: str, unknown: int) -> bool:
    if asked_for == "file" and (scene.has_farm_files or scene.has_plan_file):
        return unknown <= 2 and not any(token.kind == "yield" for token in reading.tokens)
    return is_answer(reading, asked_for) or withdraws(reading)
