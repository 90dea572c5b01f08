"""Reads a clause that asks to see or to erase what is remembered. Erasing takes a clause with no other word in it."""

from state.field_memory import FieldMemory
from tools.fields.reading.clauses import DEEDS, Clause
from tools.fields.reading.fields import Arguments
from tools.fields.reading.marks import DayMark, Marked

_OTHER_SUBJECTS = ("pest", "scheme", "trouble", "other")


def asked_to_show(marked: Marked, clause: Clause, *, alone: bool) -> Arguments | None:
    """`alone`: the message says nothing else."""
    if clause.has(*_OTHER_SUBJECTS, "plan", "forget", "negation", "quantity", "unknown", "water") or clause.supposed:
        return None
    names_more = clause.has("crop", "product", "region", "field_name")
    recalls = clause.has("recall") and (clause.has("own", "about_me", "self") or (alone and not names_more))
    # "When did I sow?", and "maine gehu kab boya tha?"
    own_deed = clause.has("did_i") or (marked.vocabulary.verb_last and clause.has("self") and clause.deed in DEEDS)
    nouns = clause.all("data", "field", "field_name", "application", "sown", "crop_word")
    own_nouns = [noun for noun in nouns if marked.before(noun, "own", over=["crop", "everything", "latest", "show"])]
    # "Which spray for my field?" asks for advice.
    of_own = clause.has("about_me") or (own_nouns and set(clause.all("application")) <= set(own_nouns))
    lists = clause.has("show") and of_own and not (_asks_more(clause) or clause.has("product", "verb"))
    return _field(clause) if recalls or lists or (own_deed and clause.has("question")) else None


def asked_to_forget(marked: Marked, clause: Clause, *, alone: bool) -> Arguments | None:
    if not clause.has("forget") or clause.supposed or clause.has(*_OTHER_SUBJECTS, "negation", "region", "water"):
        return None
    if (
        _asks_more(clause)
        or clause.has("recall", "did_i")
        or (clause.has("field_work") and not clause.has("data", "about_me"))
    ):
        return None
    # "I forget my details" is no order.
    if not marked.vocabulary.verb_last and marked.before(clause.all("forget")[0], "self", over=["plan", "filler"]):
        return None
    # The one unknown word allowed is a product's name: "the zorbex spray".
    unknown = clause.all("unknown")
    if unknown and not (len(unknown) == 1 and marked.after(unknown[0], "application", over=["filler"])):
        return None
    if clause.has("application") or (clause.has("product") and (clause.has("own", "data", "day", "self") or alone)):
        return _application(marked, clause)
    if clause.has("day", "quantity", "number", "sown", "sowing", "unit", "latest", "product"):
        return None
    if clause.has("field_name") or (clause.has("crop") and clause.has("field", "data", "own", "about_me")):
        return {"what": "field"} | _field(clause)
    if clause.has("crop"):
        return None
    if clause.has("field", "crop_word"):
        return {"what": "field"} if clause.has("own", "about_me") and not clause.has("field_work") else None
    names_all = clause.has("about_me", "data") and clause.has("everything")
    only_that = all(mark.kind in ("forget", "everything", "filler", "whole", "circumstance") for mark in clause.all())
    if (
        names_all
        or (clause.has("data") and clause.has("own", "about_me"))
        or (alone and only_that and clause.has("everything"))
    ):
        return {"what": "everything"}
    return None


def taken_back(marked: Marked, clause: Clause, memory: FieldMemory) -> Arguments | None:
    """ "Sorry, I did not spray coragen", in a message that corrects."""
    denies = (
        clause.has("negation") and clause.has("product") and clause.has("application", "sprayed", "applied", "verb")
    )
    remembered = any(field.applications for field in memory.fields)
    doubted = clause.asks or clause.supposed or clause.of_others or clause.has("plan", "unknown", "again", "not_yet")
    return _application(marked, clause) if denies and remembered and not doubted else None


def _asks_more(clause: Clause) -> bool:
    """With "how" or "should I", where "what" and "tell me" can also open a request."""
    return any(not clause.is_also(mark, "show") for mark in clause.all("question"))


def _field(clause: Clause) -> Arguments:
    named = clause.all("field_name") or clause.all("crop")
    return {"field": named[0].name} if len(named) == 1 else {}


def _application(marked: Marked, clause: Clause) -> Arguments:
    asked: Arguments = {"what": "application"} | _field(clause)
    if named := clause.all("product")[:1] or clause.all("unknown"):
        asked["product"] = marked.as_written(named[0].start, named[-1].end)
    for day in clause.all("day")[:1]:
        if isinstance(day, DayMark) and day.said:
            asked["applied"] = {key: value for key, value in day.said if value is not None}
    return asked | ({"latest": True} if clause.has("latest") else {})
