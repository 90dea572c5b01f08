"""Reads one clause's fields: crop, area, sowing and applications, as the arguments of `remember_farm`."""

from typing import Any, get_args

from state.field_memory import AmountUnit, LandUnit
from tools.fields.reading.clauses import Clause
from tools.fields.reading.cues import Mark
from tools.fields.reading.marks import DayMark, Marked
from tools.fields.reading.parts import is_sprayer_load

Arguments = dict[str, Any]
LAND, AMOUNT = get_args(LandUnit), get_args(AmountUnit)
_LONGEST_NAME_WORDS = 3
_PASSED_OVER = ("filler", "quantity", "unit", "article", "one", "own", "application", "sowing", "per", "has", "self")


def read_fields(marked: Marked, clause: Clause, *, corrects: bool) -> list[Arguments]:
    deed = clause.deed
    parts = _with_unknown_names(marked, clause)
    applies = deed == "applied" or (corrects and deed != "sowed" and _is_about_product(marked, clause))
    plots = _by_anchor([_crops_only(marked, part, parts) for part in parts], ("crop", "field_name"), LAND)
    days = clause.all("day", "age")
    fields: list[Arguments] = []
    for plot in plots:
        told: Arguments = {"crop": _first_name(plot, "crop"), "name": _first_name(plot, "field_name")}
        told["another"] = any(
            mark.kind == "another" and marked.after(mark, "field", "crop", "quantity") for mark in plot
        )
        day = _day(plot) if len(days) > 1 else _day(days)
        areas = [mark for mark in plot if _is_measure(mark, LAND) and mark.value]
        if applies:
            areas = [mark for mark in areas if marked.before(mark, "own")]
            shared = fields[-1].get("applications", []) if fields else []
            told["applications"] = _applications(marked, clause, plot, day, corrects=corrects) or shared
        elif deed == "sowed" or corrects:
            told["sown"] = day
            if deed == "sowed" and day is not None and any(mark.kind == "product" for mark in plot):
                told["applications"] = _applications(marked, clause, plot, day, corrects=False)
        if areas:
            told["area"] = measure(areas[0])
        fields.append({key: value for key, value in told.items() if value or (key, value) == ("sown", {})})
    return [told for told in fields if told]


def is_pump_size(marked: Marked, mark: Mark) -> bool:
    if (mark.kind, mark.name) != ("quantity", "litre"):
        return False
    near = (marked.after(mark, "unit", over=["filler"]), marked.before(mark, "unit", over=["has", "filler"]))
    return any(one and one.name == "pump" for one in near)


def _is_about_product(marked: Marked, clause: Clause) -> bool:
    if marked.memory.last_application and clause.has("day") and not clause.has("quantity", "sowing"):
        return True
    pump = any(mark.name == "pump" for mark in clause.all("unit")) and not clause.has("per")
    return clause.has("product") or (not pump and any(mark.name in AMOUNT for mark in clause.all("quantity")))


def _is_measure(mark: Mark, units: tuple[str, ...]) -> bool:
    return mark.kind in ("quantity", "unit") and mark.name in units


def measure(mark: Mark) -> Arguments:
    """ "An acre" holds no number of the user's."""
    return {"unit": mark.name} | ({"value": mark.value} if mark.kind == "quantity" else {}) | _parts(mark, "plus")


def _parts(mark: Mark, key: str) -> Arguments:
    return {key: [{"value": value, "unit": unit} for value, unit in mark.plus]} if mark.plus else {}


def _first_name(marks: list[Mark], kind: str) -> str:
    return next((mark.name for mark in marks if mark.kind == kind), "")


def _day(marks: list[Mark]) -> Arguments | None:
    days = [
        {key: value for key, value in mark.said if value is not None} for mark in marks if isinstance(mark, DayMark)
    ]
    if {} in days:
        # "Monday last week" is not the latest Monday.
        days = [said for said in days if "named" not in said]
    # "On Monday 21 December" has its date in the second.
    return max(days, key=lambda said: ("day" in said, len(said)), default=None)


def _crops_only(marked: Marked, part: list[Mark], parts: list[list[Mark]]) -> list[Mark]:
    """Beside another crop, the one in "after rice" is past, and the one in "my rice field" names the field."""
    if len([mark for one in parts for mark in one if mark.kind == "crop"]) < 2:
        return part
    beside = marked.after if marked.vocabulary.verb_last else marked.before
    part = [mark for mark in part if not (mark.kind == "crop" and beside(mark, "previous_crop"))]
    crops = [mark for mark in part if mark.kind == "crop"]
    places = [mark for mark in crops if marked.after(mark, "field", over=["filler", "name_link"])]
    if len(crops) == 2 and len(places) == 1:
        return [Mark("field_name", one.start, one.end, one.name) if one in places else one for one in part]
    return part


def _by_anchor(parts: list[list[Mark]], anchors: tuple[str, ...], units: tuple[str, ...]) -> list[list[Mark]]:
    """One list of marks for each crop, or each product, with the measure that stands before or after it."""
    groups: list[list[Mark]] = [[]]
    for part in parts:
        named = [mark for mark in part if mark.kind in anchors]
        if any(mark.kind == other.kind for mark in named for other in groups[-1]):
            groups.append([])
        measures = [mark for mark in part if mark.kind == "quantity" and mark.name in units]
        measure_leads = bool(named and measures) and measures[0].start < named[0].start
        for mark in part:
            taken = [one for one in groups[-1] if one in named]
            repeats = mark in named and any(one.kind == mark.kind for one in taken)
            leads_next = measure_leads and mark in measures[1:] and any(one.start > mark.start for one in named)
            if repeats or (taken and leads_next):
                groups.append([])
            groups[-1].append(mark)
    return groups


def _with_unknown_names(marked: Marked, clause: Clause) -> list[list[Mark]]:
    """A crop or product that no table knows is the verb's object, and is kept as it was written."""
    deed, amounts = clause.deed, [mark for mark in clause.all("quantity") if mark.name in AMOUNT]
    areas = [mark for mark in clause.all("quantity") if mark.name in LAND]
    if deed == "applied":
        sure = clause.has("sprayed", "application") or bool(amounts)
        kind = "product" if sure and not clause.has("scheme") else ""
    else:
        kind = "crop" if deed in ("sowed", "grows") or (areas and not marked.vocabulary.verb_last) else ""
    verbs = clause.all("sowed", "sown", "sprayed", "applied", "did", "grows") or areas
    parts = []
    for part in clause.parts:
        own = [mark for mark in part if mark in verbs or mark in (amounts if kind == "product" else areas)]
        name = _object(marked, part, own[-1 if marked.vocabulary.verb_last else 0]) if kind and own else []
        if name and not any(mark.kind == kind for mark in part):
            start, end = min(one.start for one in name), max(one.end for one in name)
            part = [mark for mark in part if not start <= mark.start < end]
            part = sorted([*part, Mark(kind, start, end, marked.as_written(start, end))], key=lambda mark: mark.start)
        parts.append(part)
    return parts


def _object(marked: Marked, part: list[Mark], verb: Mark) -> list[Mark]:
    if marked.vocabulary.verb_last and verb.kind != "quantity":
        onward = [mark for mark in reversed(part) if mark.end <= verb.start]
    else:
        onward = [mark for mark in part if mark.start >= verb.end]
    passed = {mark.start for mark in part if mark.kind in _PASSED_OVER or mark.kind == "day"}
    name: list[Mark] = []
    for mark in onward:
        if mark.kind == "unknown":
            name.append(mark)
        elif name or mark.start not in passed or mark.kind == "circumstance":
            break
    return name if len(name) <= _LONGEST_NAME_WORDS else []


def _applications(
    marked: Marked, clause: Clause, plot: list[Mark], day: Arguments | None, *, corrects: bool
) -> list[Arguments]:
    parts = [[mark for mark in plot if part[0].start <= mark.start <= part[-1].start] for part in clause.parts]
    groups = _by_anchor(parts, ("product",), AMOUNT)
    several_days = sum(isinstance(mark, DayMark) for mark in plot) > 1
    applications = []
    for group in groups:
        product = next((marked.as_written(mark.start, mark.end) for mark in group if mark.kind == "product"), "")
        told: Arguments = {"product": product, "amount": _amount(marked, group, plot), "again": clause.has("again")}
        if not (product or corrects or clause.has("sprayed", "application")) or (not product and clause.has("water")):
            continue
        times = next(
            (mark.value or 2 for mark in group if mark.kind == "twice" or (mark.kind == "times" and mark.value)), 0
        )
        told = {key: value for key, value in (told | {"times": int(times)}).items() if value}
        own_days = [[mark for mark in part if mark in group] for part in parts] if several_days else []
        days: list[Arguments | None] = [one for one in map(_day, own_days) if one is not None]
        applications += [told | ({} if one is None else {"applied": one}) for one in days or [day]]
    return applications if corrects else [one for one in applications if one or len(groups) == 1]


def _amount(marked: Marked, group: list[Mark], plot: list[Mark]) -> Arguments | None:
    def is_water(mark: Mark) -> bool:
        if is_sprayer_load(mark) and (dose := marked.after(mark, "quantity")) and dose.name in ("ml", "g"):
            return True
        return mark.name == "litre" and bool(marked.after(mark, "water", over=["filler"]) or is_pump_size(marked, mark))

    doses = [mark for mark in group if _is_measure(mark, AMOUNT) and mark.value and not is_water(mark)]
    if not (doses := [mark for mark in doses if not marked.before(mark, "per")]):
        return None
    # One "per acre" may serve several products.
    for marks in (group, plot):
        bases = [
            mark for mark in marks if _is_measure(mark, (*LAND, "pump")) or _is_dilution(marked, mark, is_water(mark))
        ]
        if bases:
            # "2 ml per litre on 2 acres" is per litre; "60 ml in 200 litres on 2 acres" is on 2 acres.
            base = min(
                bases,
                key=lambda mark: (
                    mark.kind == "quantity",
                    mark.name == "litre" and bool(mark.value),
                    mark.name in LAND,
                ),
            )
            per = {"per": base.name} | ({"per_value": base.value} if base.kind == "quantity" else {})
            return measure(doses[0]) | per | (_parts(base, "per_plus") if base.name in LAND else {})
    return measure(doses[0]) | ({"per": "field"} if any(mark.kind == "whole" for mark in plot) else {})


def _is_dilution(marked: Marked, mark: Mark, is_water: bool) -> bool:
    return _is_measure(mark, ("litre",)) and (is_water or not mark.value or bool(marked.before(mark, "per")))
