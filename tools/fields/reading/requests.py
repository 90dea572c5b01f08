"""Reads a clause that asks to see or to erase what is remembered. Erasing takes a clause with no other word in it."""

from state.field_memory import FieldMemory
from tools.fields.reading.clauses import Clause
from tools.fields.reading.fields import Arguments
from tools.fields.reading.marks import DayMark, Marked

_OTHER_SUBJECTS = ("pest", "scheme", "trouble", "other")


def asked_to_show(clause: Clause) -> Arguments | None:
    if clause.has(*_OTHER_SUBJECTS, "plan", "forget", "negation", "quantity", "unknown") or clause.supposed:
        return None
    of_own = clause.has("about_me") or (
        clause.has("own") and clause.has("data", "field", "field_name", "application", "sown")
    )
    recalls = clause.has("recall") and (
        clause.has("own", "about_me", "self") or not clause.has("crop", "product", "region")
    )
    # "When did I sow?", and "maine gehu kab boya tha?"
    own_deed = clause.has("did_i") or (clause.has("self", "own") and clause.deed in ("sowed", "applied"))
    lists = clause.has("show") and of_own and not clause.has("product", "verb")
    if recalls or lists or (clause.asks and own_deed and clause.has("question")):
        return _field(clause)
    return None


def asked_to_forget(marked: Marked, clause: Clause, *, alone: bool) -> Arguments | None:
    """`alone`: the message says nothing else."""
    if not clause.has("forget") or clause.supposed or clause.has(*_OTHER_SUBJECTS, "negation", "region"):
        return None
    if clause.has("field_work") and not clause.has("data", "about_me"):
        return None
    asks_how = any(not _also(clause, mark.start, "show") for mark in clause.all("question")) or clause.has(
        "recall", "did_i"
    )
    if asks_how or (clause.has("unknown") and not clause.has("application")) or len(clause.all("unknown")) > 2:
        return None
    if clause.has("application") or (clause.has("product") and (clause.has("own", "data", "day", "self") or alone)):
        return _application(marked, clause)
    if clause.has("field_name") or (clause.has("crop") and clause.has("field", "data", "own")):
        return {"what": "field"} | _field(clause)
    if clause.has("crop", "product", "day", "quantity", "number", "sown", "sowing", "unit", "latest"):
        return None
    if clause.has("about_me") or (clause.has("data") and clause.has("own", "everything")):
        return (
            {"what": "everything"}
            if not clause.has("field") or clause.has("everything", "about_me")
            else {"what": "field"}
        )
    if clause.has("field") and clause.has("own"):
        return {"what": "field"}
    only_that = all(mark.kind in ("forget", "everything", "filler", "whole") for mark in clause.all())
    return {"what": "everything"} if alone and only_that and clause.has("everything") else None


def taken_back(marked: Marked, clause: Clause, memory: FieldMemory) -> Arguments | None:
    """ "Sorry, I did not spray coragen", in a message that corrects."""
    denies = (
        clause.has("negation") and clause.has("product") and clause.has("application", "sprayed", "applied", "verb")
    )
    remembered = any(field.applications for field in memory.fields)
    doubted = clause.asks or clause.supposed or clause.of_others or clause.has("plan", "unknown", "again", "not_yet")
    return _application(marked, clause) if denies and remembered and not doubted else None


def _also(clause: Clause, start: int, kind: str) -> bool:
    return any(mark.start == start for mark in clause.all(kind))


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
