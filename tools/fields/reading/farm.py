"""Reads what a clause tells of the farm as a whole: its place, its bigha and its sprayer."""

from state.field_memory import FieldMemory
from tools.fields.places import is_state
from tools.fields.reading.clauses import Clause
from tools.fields.reading.fields import Arguments, is_pump_size
from tools.fields.reading.marks import Marked
from tools.fields.telling import uses_bigha
from tools.fields.units import unit_ha
from tools.spec import Request


def read_farm(marked: Marked, clause: Clause) -> Arguments:
    told = _place(marked, clause)
    for kind in clause.all("bigha_kind"):
        # "East" may name a field.
        if clause.has("region") or not clause.has("crop", "field", "field_name") or kind.name in ("pucca", "kachcha"):
            told["bigha_kind"] = kind.name
    litres = [mark for mark in clause.all("quantity") if mark.name == "litre"]
    names_pump = clause.deed != "applied" and any(mark.name == "pump" for mark in clause.all("unit"))
    for size in litres:
        if (names_pump and len(litres) == 1) or is_pump_size(marked, size):
            told["pump_litres"] = size.value
    return told


def waits_for_place(memory: FieldMemory) -> bool:
    return any(map(uses_bigha, memory.fields)) or bool(memory.district and not memory.region)


def bighas_per_acre(clause: Clause, request: Request) -> float | None:
    """ "5 bigha make an acre", or a bare "5" when that was asked."""
    memory = request.field_memory
    asked = request.memory.latest and memory.region and waits_for_place(memory) and not unit_ha("bigha", memory)
    if asked and [mark.kind for mark in clause.all()] == ["number"] and len(request.text.split()) == 1:
        return clause.all()[0].value
    measures = {mark.name: mark.value for mark in clause.all("quantity", "unit")}
    if not clause.has("self"):
        # "1 acre 5 bigha hota hai" looks like an area in parts.
        measures |= {unit: value for mark in clause.all("quantity") for value, unit in mark.plus}
    is_ratio = measures.keys() == {"bigha", "acre"} and measures["acre"] in (None, 1) and len(clause.parts) == 1
    return measures["bigha"] if is_ratio and not clause.has("crop", "product", "field", "field_name") else None


def _place(marked: Marked, clause: Clause) -> Arguments:
    told: Arguments = {}
    if clause.has("lives", "field", "district") or clause.deed in ("sowed", "grows") or not clause.has("unknown"):
        for mark in clause.all("region"):
            key = "region" if is_state(marked.known, mark.name) else "district"
            told.setdefault(key, marked.as_written(mark.start, mark.end))
    # A place that the glossary lacks: "Zorapur district", "I live in Zorapur".
    names = [
        marked.before(mark, "unknown") or marked.after(mark, "unknown", over=["has"]) for mark in clause.all("district")
    ]
    homes = (marked.after(mark, "unknown") for mark in clause.all("lives"))
    names += [mark for mark in homes if mark and marked.as_written(mark.start, mark.end).istitle()]
    for name in filter(None, names):
        told.setdefault("district", marked.as_written(name.start, name.end))
    return told
