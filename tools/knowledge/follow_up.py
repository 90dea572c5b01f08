"""Makes a message self-contained, from the question before it and from field memory."""

from tools.glossary.lookup import glossary
from tools.knowledge.clauses import Clause
from tools.knowledge.search.roles import OF_A_PEST, OF_A_SCHEME
from tools.language.lexicons import lexicons
from tools.spec import Request

_SUBJECTS = ("crop", "region")


def last_question(request: Request) -> str:
    """Answered or not; nothing if the conversation has since turned to another job."""
    memory = request.memory
    asked = [call.arguments.get("question", "") for call in memory.calls]
    asked += [one.understood_as or one.text for one in memory.open_messages]
    return next((str(text) for text in reversed(asked) if text), "") if memory.latest else ""


def only_changes_the_subject(message: Clause) -> bool:
    """As "and for barley?" does, or "wheat" in reply to "which crop?"."""
    kinds = {one.kind for one in message.mentions} - {"cue", "filler"}
    return bool(kinds) and kinds.issubset(_SUBJECTS) and not message.unknown_words


def self_contained(text: str, request: Request) -> str:
    """What is taken from elsewhere follows in brackets, which tells the search that it is only likely."""
    message = _without_denied_crops(Clause(text, request.language, request.reference))
    earlier = message.reworded(last_question(request))
    if earlier.text and only_changes_the_subject(message):
        replaced = earlier.of_kind({one.kind for one in message.of_kind(_SUBJECTS)})
        rest = earlier.without([(one.start, one.end) for one in replaced]).text.replace("[]", "").strip()
        return f"{rest} [{', '.join(message.written(_SUBJECTS))}]"
    carried = [] if message.of_kind(("crop", "scheme")) else _carried(message, earlier, request)
    return f"{message.text} [{', '.join(dict.fromkeys(carried))}]" if carried else message.text


def _carried(message: Clause, earlier: Clause, request: Request) -> list[str]:
    words = glossary(request.reference)
    farming = message.of_kind(("topic", "pest")) or any(words.broader(one.id) for one in message.of_kind(["term"]))
    if message.ids & OF_A_SCHEME or (earlier.of_kind(["scheme"]) and not farming and not message.pesticides):
        return earlier.written(["scheme"])
    grown = {field.crop for field in request.field_memory.fields if field.crop}
    carried = earlier.written(["crop"]) or [words.name(one).text("en") for one in grown if len(grown) == 1]
    topics = {one.id for one in message.of_kind(["topic"])}
    if not message.of_kind(["pest"]) and topics <= OF_A_PEST and (topics or message.pesticides):
        carried += earlier.written(["pest"])
    return carried


def _without_denied_crops(message: Clause) -> Clause:
    """ "Mustard, not wheat" is about mustard. In an Indian language the denial follows the crop."""
    follows = lexicons()[message.language].script != "Latin" or message.language.endswith("-Latn")
    denials, crops = [one for one in message.mentions if one.id == "filler_not"], message.of_kind(["crop"])
    denied = [
        (min(crop.start, denial.start), max(crop.end, denial.end))
        for crop in crops
        for denial in denials
        if (denial.start - crop.end if follows else crop.start - denial.end) == 1
    ]
    return message.without(denied) if 0 < len(denied) < len(crops) else message
