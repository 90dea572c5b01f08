"""How strongly a message, the files and the conversation speak for this job. It adds to the classifier."""

from tools.fertilizer.conversation.arguments import ACCEPT_PLAN, FIND_FERTILIZER, LEGAL_NORMS, MAKE_PLAN
from tools.fertilizer.parser.answers import is_answer, withdraws
from tools.fertilizer.parser.message import Reading
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.tokens import SOFT, nearest
from tools.fertilizer.sources.kinds import FILE_KINDS
from tools.fields.parser import memory_arguments, without_memory_talk
from tools.fields.tools import REMEMBER
from tools.spec import Request

# Neither a trial nor a general question has a use for these.
_OWN_TERMS = {"field", "plan", "room", "farm_flag", "field_flag", "soil_test", "store", "balance", "low_chloride"}
_FARM_TERMS = {"product", "norms", "organic", "ammonia", "rotation", "split", "field_word", "farm"}
_FARMERS = ("klant", "boer", "teler", "melkveehouder", "akkerbouwer", "veehouder", "client", "farmer", "dairy farmer")
_NEUTRAL = SOFT - {"farm"} | {"stop", "question_mark", "and", "but"}


def affinity(reading: Reading, scene: Scene, request: Request) -> float:
    memory = request.memory
    kinds = [token.kind for token in reading.tokens if token.kind not in _NEUTRAL]
    if memory.latest and memory.open_messages and _answers(reading, scene, memory.asked_for):
        return 1
    if "yield" in kinds and not (_OWN_TERMS & set(kinds) - {"field"} or ("field" in kinds and _changes(reading))):
        return -0.5
    if "accept" in kinds and "plan" not in kinds and not (memory.latest and scene.has_plan):
        return -0.5
    if _names_a_fertilizer_plan(reading):
        return 1
    if "other_work" in kinds and not _changes(reading):
        return -0.5
    if not _has_a_farm(scene, request) and _only_tells_what_was_spread(request, kinds):
        # With no plan to count it in, it is for field memory.
        return -1
    score = _as_follow_up(reading, kinds) if memory.latest else _as_opening(reading, kinds, scene, request.language)
    return max(score, 0.9) if _only_a_farm(request) and _is_about_the_farm(reading, kinds) else score


def _only_tells_what_was_spread(request: Request, kinds: list[str]) -> bool:
    if {"field", "plan"} & set(kinds) or without_memory_talk(request):
        return False
    return any(field.get("applications") for field in memory_arguments(REMEMBER.name, request).get("fields", []))


def _has_a_farm(scene: Scene, request: Request) -> bool:
    """The sample farm counts only once the conversation is about it."""
    brought = {file.kind for file in request.files if not file.sample}
    return request.memory.latest or scene.has_plan or any(kind.name in brought for kind in FILE_KINDS)


def _only_a_farm(request: Request) -> bool:
    """Whether the user brought files, and all are for this job."""
    brought = {file.kind for file in request.files if not file.sample}
    return bool(brought) and brought <= {kind.name for kind in FILE_KINDS}


def _asks_for_plan(reading: Reading) -> bool:
    return any(part.tool == MAKE_PLAN for part in reading.parts)


def _names_a_fertilizer_plan(reading: Reading) -> bool:
    """ "A fertilizer plan for sugarcane in Bihar" asks what the documents advise for one crop."""
    nouns = [token.text for token in reading.tokens if token.kind == "plan"]
    if any(noun.startswith(("bemest", "mest", "strooi")) for noun in nouns):
        return True
    named = any(noun.startswith(("fert", "nutrient", "manure", "spread")) and "plan" in noun for noun in nouns)
    return named and (_changes(reading) or not _is_for_something_else(reading))


def _is_for_something_else(reading: Reading) -> bool:
    """As "a plan for my paddy" and "a plan to control armyworm"."""
    tokens, linking = reading.tokens, frozenset({"filler", "on", "before"})
    return any(
        one.kind == "plan" and nearest(tokens, at, 1, linking) in ("word", "crop") for at, one in enumerate(tokens)
    )


def _names_a_farmer(reading: Reading) -> bool:
    return any(token.kind == "farm" or token.text in _FARMERS for token in reading.tokens)


def _is_about_the_farm(reading: Reading, kinds: list[str]) -> bool:
    """A question with words that are foreign to a plan may still be one for the documents."""
    own = bool(_OWN_TERMS & set(kinds))
    on_topic = own or bool({*_FARM_TERMS, "nutrient", "fertilize", "advice", "stock"} & set(kinds))
    is_general = {"question", "why"} & set(kinds) and (not reading.parts or "word" in kinds) and not own
    is_foreign = 2 * kinds.count("word") > len(kinds) and not own
    return not is_foreign and (on_topic or (bool(reading.parts) and "word" not in kinds)) and not is_general


def _as_follow_up(reading: Reading, kinds: list[str]) -> float:
    unknown, own = kinds.count("word"), bool(_OWN_TERMS & set(kinds))
    accepts = any(part.tool == ACCEPT_PLAN for part in reading.parts)
    if reading.parts and (own or accepts or "topic" in kinds or _changes(reading) or not (unknown or reading.unread)):
        return 1
    if own or "accept" in kinds:
        return 0.7
    is_general = unknown > bool(reading.parts) and {"question", "why"} & set(kinds)
    return 0.5 if (2 * unknown < len(kinds) or _FARM_TERMS & set(kinds)) and not is_general else -0.2


def _as_opening(reading: Reading, kinds: list[str], scene: Scene, language: str) -> float:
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
    # The catalogue and its prices are Dutch. "What does DAP cost?" may come from anywhere.
    tools = {part.tool for part in reading.parts}
    looks_up = LEGAL_NORMS in tools or (FIND_FERTILIZER in tools and language == "nl")
    if understood and looks_up and not {"crop", "changed"} & set(kinds):
        return 0.7
    if (_changes(reading) or reading.unread or not reading.parts) and set(kinds) & (_OWN_TERMS | _FARM_TERMS) <= {
        "plan"
    }:
        if _asks_for_plan(reading) and _names_a_farmer(reading) and not _is_for_something_else(reading):
            return 0.7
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
