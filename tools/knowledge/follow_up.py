"""Makes a message self-contained, from the question before it and from field memory."""

from tools.glossary.lookup import Mention, glossary
from tools.glossary.spelling import TOKEN
from tools.knowledge.search.roles import OF_A_PEST, OF_A_SCHEME
from tools.labels.products import find_products
from tools.spec import Request


def last_question(request: Request) -> str:
    """Answered or not; nothing if the conversation has since turned to another job."""
    memory = request.memory
    asked = [call.arguments.get("question", "") for call in memory.calls] + [one.text for one in memory.open_messages]
    return next((str(text) for text in reversed(asked) if text), "") if memory.latest else ""


def only_changes_the_subject(text: str, request: Request) -> bool:
    """As "and for barley?" does, or "wheat" in reply to "which crop?"."""
    mentions = glossary(request.reference).find(text, request.language, forgiving=True)
    whole = all(any(one.start <= word.start() < one.end for one in mentions) for word in TOKEN.finditer(text))
    kinds = {one.kind for one in mentions} - {"cue", "filler"}
    return whole and bool(kinds) and kinds <= {"crop", "region"}


def self_contained(text: str, request: Request) -> str:
    """What is taken from elsewhere follows in brackets, which tells the search that it is only likely."""
    words, earlier = glossary(request.reference), last_question(request)
    now, before = (words.find(one, request.language, forgiving=True) for one in (text, earlier))
    if earlier and only_changes_the_subject(text, request):
        new = [one for one in now if one.kind in ("crop", "region")]
        for old in reversed({one.start: one for one in before if one.kind in {each.kind for each in new}}.values()):
            earlier = earlier[: old.start] + earlier[old.end :]
        return " ".join(
            [*_written(text, new, "crop"), *_written(text, new, "region"), *earlier.replace("[]", "").split()]
        )
    ids, kinds = {one.id for one in now}, {one.kind for one in now}
    if kinds & {"crop", "scheme"}:
        return text
    if ids & OF_A_SCHEME or (_written(earlier, before, "scheme") and "pest" not in kinds):
        carried = _written(earlier, before, "scheme")
    else:
        grown = {field.crop for field in request.field_memory.fields if field.crop}
        carried = _written(earlier, before, "crop") or [words.name(one).text("en") for one in grown if len(grown) == 1]
        topics = {one.id for one in now if one.kind == "topic"}
        if "pest" not in kinds and topics <= OF_A_PEST and (topics or find_products(text, request.reference)):
            carried += _written(earlier, before, "pest")
    return f"{text} [{', '.join(carried)}]" if carried else text


def _written(text: str, mentions: list[Mention], kind: str) -> list[str]:
    return list(dict.fromkeys(text[one.start : one.end] for one in mentions if one.kind == kind))
