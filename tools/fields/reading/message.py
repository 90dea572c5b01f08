"""Reads a whole message: what it tells, what it asks of the memory, and what is left to research."""

from dataclasses import dataclass, field

from state.field_memory import FieldMemory
from tools.fields.arguments import AS_WRITTEN
from tools.fields.reading.clauses import DEEDS, VALUES, Clause, read_clauses
from tools.fields.reading.farm import bighas_per_acre, read_farm, waits_for_place
from tools.fields.reading.fields import LAND, Arguments, read_fields
from tools.fields.reading.marks import Marked
from tools.fields.reading.remainder import describes, remainder
from tools.fields.reading.requests import asked_to_forget, asked_to_show, taken_back
from tools.spec import Request


@dataclass
class Reading:
    told: Arguments = field(default_factory=dict)
    to_forget: list[Arguments] = field(default_factory=list)
    to_show: Arguments | None = None
    rest: str = ""


def read_message(request: Request) -> Reading:
    memory, reading = request.field_memory, Reading()
    marked = Marked(request.text, request.language, request.reference, memory)
    clauses = read_clauses(marked)
    corrects = bool(memory.outline()) and any(map(_corrects, clauses))
    alone = sum(any(mark.kind not in ("filler", "and") for mark in clause.all()) for clause in clauses) == 1
    stating, left = [], []
    for clause in clauses:
        to_forget = asked_to_forget(marked, clause, alone=alone) or (corrects and taken_back(marked, clause, memory))
        if to_forget:
            reading.to_forget.append(to_forget)
        elif (to_show := asked_to_show(marked, clause, alone=alone)) is not None:
            reading.to_show = to_show
        else:
            states = _note(reading.told, marked, clause, request, corrects=corrects)
            stating += [clause] * states
            left += [clause] * (not states or describes(clause))
    _note_crop_of_question(reading.told, marked, clauses)
    if reading.told.keys() - {"language"} and corrects:
        reading.told["correction"] = True
    is_memory_talk = reading.told or reading.to_forget or reading.to_show is not None
    reading.rest = remainder(marked, clauses, stating, left) if is_memory_talk else request.text
    return reading


def _corrects(clause: Clause) -> bool:
    says_no = clause.has("negation") and all(mark.kind in ("negation", "filler") for mark in clause.all())
    # "It was raining" and "sorry to bother you" correct nothing.
    says_so = clause.has("correction") and not clause.has("unknown", "trouble", "pest")
    return not clause.asks and bool(says_no or says_so or clause.wrong)


def _note(told: Arguments, marked: Marked, clause: Clause, request: Request, *, corrects: bool) -> bool:
    """Adds what the clause tells. False if that is nothing, or if it asks something besides."""
    memory, before = request.field_memory, repr(told)
    for wish in clause.all("wish", "as_written"):
        told["language"] = wish.name or AS_WRITTEN
    plain = not (
        clause.asks or clause.supposed or clause.of_others or clause.has("negation", "plan", "unknown", "pest")
    )
    if plain and (bighas := bighas_per_acre(clause, request)):
        told["bighas_per_acre"] = bighas
        return True
    # "No, 150 kg" and "no, barley" may be meant for another job.
    of_land = clause.has("day") or any(mark.name in LAND for mark in clause.all("quantity"))
    amends = corrects and plain and (request.memory.latest or of_land)
    goes_on = plain and bool(told.get("fields")) and clause.deed != ""
    if (clause.is_record and not _only_mentions(marked, clause)) or amends or goes_on:
        told |= read_farm(marked, clause)
        for one in read_fields(marked, clause, corrects=corrects and (amends or clause.deed in DEEDS)):
            _add_field(told, _with_wrong(one, marked, clause), clause, memory)
    elif plain and waits_for_place(memory) and not clause.has("crop", "product", "quantity", "scheme"):
        told |= read_farm(marked, clause)
    return repr(told) != before and not (clause.asks and _asks_more_than_wish(clause))


def _only_mentions(marked: Marked, clause: Clause) -> bool:
    """ "I have a question about wheat" tells of no wheat, where "my wheat has aphids" does."""
    owned = any(
        marked.before(mark, "own", over=["field", "filler"]) for mark in clause.all("crop", "field", "field_name")
    )
    measured = any(mark.name in (*LAND, "litre") for mark in clause.all("quantity"))
    vague = clause.deed in ("has", "") and clause.has("unknown", "product", "number")
    return vague and not (owned or measured or clause.has("lives", "district"))


def _asks_more_than_wish(clause: Clause) -> bool:
    asking = [mark for mark in clause.all("question") if not clause.is_also(mark, "show")]
    return bool(asking) or clause.has("unknown", *VALUES, "pest", "scheme")


def _with_wrong(told: Arguments, marked: Marked, clause: Clause) -> Arguments:
    for mark in clause.wrong:
        if mark.kind == "crop" and told.get("crop") and "applications" not in told:
            told["instead_of"] = mark.name
        for application in told.get("applications", []) if mark.kind == "product" else ():
            application["instead_of"] = marked.as_written(mark.start, mark.end)
    return told


def _add_field(told: Arguments, new: Arguments, clause: Clause, memory: FieldMemory) -> None:
    fields = told.get("fields", [])
    only_named = not new.keys() - {"crop", "name"}
    if only_named and describes(clause) and any(one.crop == new.get("crop") for one in memory.fields):
        return
    if only_named and "crop" not in new and not clause.has("called"):
        return
    # "I grow wheat. I sowed it on 15 November."
    last = fields[-1] if fields else {}
    same = all(new.get(key) in (None, last.get(key)) or key not in last for key in ("crop", "name"))
    repeats = {"area", "sown"} & new.keys() & last.keys()
    second_field = "name" in new and "name" not in last and "crop" in last and "crop" not in new and "area" in last
    if fields and same and not (repeats or second_field or new.get("another")):
        applications = last.get("applications", []) + new.get("applications", [])
        last |= new | ({"applications": applications} if applications else {})
    else:
        told["fields"] = [*fields, new]


def _note_crop_of_question(told: Arguments, marked: Marked, clauses: list[Clause]) -> None:
    """ "I sprayed yesterday. Can I spray my paddy again?" was about the paddy."""
    crops = {mark.name for clause in clauses for mark in clause.all("crop")}
    owned = any(marked.before(mark, "own") for clause in clauses for mark in clause.all("crop"))
    for one in told.get("fields", []):
        if len(crops) == 1 and owned and not one.keys() & {"crop", "name"}:
            one["crop"] = min(crops)
