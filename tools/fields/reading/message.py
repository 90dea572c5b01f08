"""Reads a whole message: what it tells, what it asks of the memory, and what is left to research."""

from dataclasses import dataclass, field

from state.field_memory import FieldMemory
from tools.fields.arguments import AS_WRITTEN
from tools.fields.places import is_state
from tools.fields.reading.clauses import VALUES, Clause, read_clauses
from tools.fields.reading.fields import LAND, Arguments, is_pump_size, read_fields
from tools.fields.reading.marks import Marked
from tools.fields.reading.requests import asked_to_forget, asked_to_show, taken_back
from tools.fields.telling import uses_bigha
from tools.fields.units import unit_ha
from tools.spec import Request

_DEEDS = ("sowed", "applied")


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
            left += [clause] * (not states or _describes(clause))
    _note_crop_of_question(reading.told, marked, clauses)
    if reading.told.keys() - {"language"} and corrects:
        reading.told["correction"] = True
    is_memory_talk = reading.told or reading.to_forget or reading.to_show is not None
    reading.rest = _rest(marked, clauses, stating, left) if is_memory_talk else request.text
    return reading


def _corrects(clause: Clause) -> bool:
    says_no = clause.has("negation") and all(mark.kind in ("negation", "filler") for mark in clause.all())
    return not clause.asks and bool(says_no or clause.wrong or clause.has("correction"))


def _note(told: Arguments, marked: Marked, clause: Clause, request: Request, *, corrects: bool) -> bool:
    """Adds what the clause tells. False if that is nothing, or if it asks something besides."""
    memory, before = request.field_memory, repr(told)
    for wish in clause.all("wish", "as_written"):
        told["language"] = wish.name or AS_WRITTEN
    plain = not (
        clause.asks or clause.supposed or clause.of_others or clause.has("negation", "plan", "unknown", "pest")
    )
    if plain and (bighas := _bighas_per_acre(clause, request)):
        told["bighas_per_acre"] = bighas
        return True
    # "No, 150 kg" and "no, barley" may be meant for another job.
    of_land = clause.has("day") or any(mark.name in LAND for mark in clause.all("quantity"))
    amends = corrects and plain and (request.memory.latest or of_land)
    goes_on = plain and bool(told.get("fields")) and clause.deed != ""
    if (clause.is_record and not _only_mentions(marked, clause)) or amends or goes_on:
        _note_farm(told, marked, clause)
        for one in read_fields(marked, clause, corrects=corrects and (amends or clause.deed in _DEEDS)):
            _add_field(told, _with_wrong(one, marked, clause), clause, memory)
    elif plain and _waits_for_place(memory) and not clause.has("crop", "product", "quantity", "scheme"):
        _note_farm(told, marked, clause)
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


def _waits_for_place(memory: FieldMemory) -> bool:
    return any(map(uses_bigha, memory.fields)) or bool(memory.district and not memory.region)


def _bighas_per_acre(clause: Clause, request: Request) -> float | None:
    """ "5 bigha make an acre", or a bare "5" when that was asked."""
    memory = request.field_memory
    asked = request.memory.latest and memory.region and _waits_for_place(memory) and not unit_ha("bigha", memory)
    if asked and [mark.kind for mark in clause.all()] == ["number"] and len(request.text.split()) == 1:
        return clause.all()[0].value
    measures = {mark.name: mark.value for mark in clause.all("quantity", "unit")}
    is_ratio = measures.keys() == {"bigha", "acre"} and measures["acre"] in (None, 1) and len(clause.parts) == 1
    return measures["bigha"] if is_ratio and not clause.has("crop", "product", "field", "field_name") else None


def _note_farm(told: Arguments, marked: Marked, clause: Clause) -> None:
    regions = [marked.as_written(mark.start, mark.end) for mark in clause.all("region")]
    is_home = clause.has("lives", "field", "district") or clause.deed in ("sowed", "grows") or not clause.has("unknown")
    beside = (
        marked.before(mark, "unknown") or marked.after(mark, "unknown", over=["has"]) for mark in clause.all("district")
    )
    unlisted = [
        marked.as_written(mark.start, mark.end) for mark in beside if mark and not _names_district(marked, clause)
    ]
    for mark, name in zip(clause.all("region"), regions, strict=True) if is_home else ():
        told.setdefault("region" if is_state(marked.known, mark.name) else "district", name)
    if unlisted:
        told.setdefault("district", unlisted[0])
    for kind in clause.all("bigha_kind"):
        if regions or not clause.has("crop", "field", "field_name") or kind.name in ("pucca", "kachcha"):
            told["bigha_kind"] = kind.name
    litres = [mark for mark in clause.all("quantity") if mark.name == "litre"]
    only_pump = (
        len(litres) == 1 and clause.deed != "applied" and any(mark.name == "pump" for mark in clause.all("unit"))
    )
    for size in (mark for mark in litres if only_pump or is_pump_size(marked, mark)):
        told["pump_litres"] = size.value


def _names_district(marked: Marked, clause: Clause) -> bool:
    return any(marked.before(mark, "region") for mark in clause.all("district"))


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
    if only_named and _describes(clause) and any(one.crop == new.get("crop") for one in memory.fields):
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


def _describes(clause: Clause) -> bool:
    """It tells of a problem, or of something else that memory has no place for."""
    if clause.deed in _DEEDS or clause.has("plan", "verb", "over") or clause.of_others:
        return clause.has("trouble")
    if clause.has("pest", "trouble", "scheme", "water", "number") or (clause.has("product") and clause.has("crop")):
        return True
    states = any(mark.name in (*LAND, "litre") for mark in clause.all("quantity")) or clause.has(
        "region", "district", "grows", "lives", "wish", "correction"
    )
    if states or (clause.has("negation") and clause.has("self")):
        return False
    return len(clause.all("unknown")) > (not clause.has("crop", "has"))


def _rest(marked: Marked, clauses: list[Clause], stating: list[Clause], left: list[Clause]) -> str:
    if not any(clause.asks or _describes(clause) for clause in left):
        return ""
    kept = [clause for clause in left if clause.asks or clause.has(*VALUES) or _describes(clause)]
    if any(clause.asks and clause.has("again", "refers_back") for clause in kept):
        named = any(clause.has("product") for clause in kept)
        kept += [clause for clause in stating if clause.deed == "applied" and not named]
    texts = [_text(marked, clause) for clause in clauses if clause in kept]
    # The question still needs its subject.
    missing = [
        marked.as_written(mark.start, mark.end)
        for kind in ("crop", "pest")
        if not any(clause.has(kind) for clause in kept)
        for clause in stating[::-1]
        for mark in clause.all(kind)
    ]
    subject = " ".join(dict.fromkeys(missing))
    return (f"{subject}: " * bool(subject) + " ".join(texts)).strip(" ,")


def _text(marked: Marked, clause: Clause) -> str:
    """With the mark that ends it, and without a wish for a language."""
    marks = clause.all()
    start = next(mark.start for mark in marks if mark.kind != "and")
    end = next((mark.start for mark in marked.marks if mark.start >= marks[-1].end), len(marked.folded))
    text = marked.as_written(start, end)
    for wish in clause.all("wish"):
        text = text.replace(marked.as_written(wish.start, wish.end), "")
    return " ".join(text.split())
