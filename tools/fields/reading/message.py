"""Reads a whole message: what it tells, what it asks of the memory, and what is left to research."""

from dataclasses import dataclass, field

from state.field_memory import FieldMemory
from tools.fields.arguments import AS_WRITTEN
from tools.fields.naming import Names
from tools.fields.reading.clauses import DEEDS, VALUES, Clause, read_clauses
from tools.fields.reading.farm import bighas_per_acre, read_farm, waits_for_place
from tools.fields.reading.fields import LAND, Arguments, read_fields
from tools.fields.reading.marks import Marked
from tools.fields.reading.parts import UNSIZED
from tools.fields.reading.remainder import describes, remainder
from tools.fields.reading.requests import asked_to_forget, asked_to_show, taken_back
from tools.fields.reading.stretches import Stretch, read_stretches
from tools.fields.reading.watering import FACTS, WateringReader
from tools.fields.reading.watering_marks import cue
from tools.fields.watering import lacks
from tools.language.words import fold
from tools.spec import Request

_OF_SEASON = ("crop", "another", "instead_of")
_OF_APPLYING = {"crop", "name", "applications"}


@dataclass
class Reading:
    told: Arguments = field(default_factory=dict)
    to_forget: list[Arguments] = field(default_factory=list)
    to_show: Arguments | None = None
    rest: str = ""
    # The crops and fields that talk of irrigation names, also those of which it tells nothing new.
    named: list[str] = field(default_factory=list)
    as_of: Arguments | None = None
    stretches: list[Stretch] = field(default_factory=list)

    @property
    def asks_in_general(self) -> bool:
        """As "what is drip irrigation?" does."""
        return any(one.has("general") for one in self.stretches if one.asks)

    @property
    def asks_about_watering(self) -> bool:
        return any(one.names_watering for one in self.stretches) and any(one.asks for one in self.stretches)

    @property
    def has_other_subject(self) -> bool:
        """It names a pest, a product or a scheme, or asks something that is not about water."""
        asks = any(one.has("question") and one.has("unknown", "sowing", "verb") for one in self.stretches)
        names = any(one.has("pest", "product", "scheme") for one in self.stretches)
        # "I watered yesterday. Why are my leaves yellow?" and "should I use drip?" ask for no day and no amount.
        dry = [one for one in self.stretches if one.asks and not one.has("watering")]
        names |= any(one.has("verb") or (one.has("trouble") and one.has("when")) for one in dry)
        names |= any(one.asks and one.has("application", "other") for one in self.stretches)
        return names or (asks and not self.asks_about_watering)


def read_message(request: Request, *, answering: bool = False) -> Reading:
    """`answering`: it asks for irrigation advice, or answers a question on the way to it."""
    memory = request.field_memory
    marked = Marked(request.text, request.language, request.reference, memory, answering=answering)
    reading = Reading(stretches=read_stretches(marked))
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
    if not (reading.to_forget or reading.to_show is not None):
        reader = WateringReader(marked, request, answering, corrects)
        _add_watering(reading, reader, clauses)
        left = [clause for clause in left if not _is_settled(clause, reader.telling)]
    own = [clause for clause in clauses if clause.is_record or (reading.told and not clause.asks)]
    if unsized := [mark for clause in own for mark in clause.all("quantity") if mark.name == UNSIZED]:
        reading.told["not_counted"] = [marked.as_written(mark.start, mark.end) for mark in unsized]
    if reading.told.keys() - {"language"} and corrects:
        reading.told["correction"] = True
    is_memory_talk = reading.told or reading.to_forget or reading.to_show is not None
    reading.rest = remainder(marked, clauses, stating, left) if is_memory_talk else request.text
    return reading


def _add_watering(reading: Reading, reader: WateringReader, clauses: list[Clause]) -> None:
    """Where the message talks of irrigation, that reading goes first, since it tells sowing and watering apart."""
    told, stretches = reading.told, reading.stretches
    is_own = any(one.of_self or one.has("watered", "gave", "rain", "sensor", "position") for one in stretches)
    if not (reader.answering or is_own or reader.marked.vocabulary.drops_subject):
        return
    watering = reader.read(stretches)
    if not (reader.answering or reader.telling):
        return
    general, fields = told.pop("fields", []), watering.pop("fields", [])
    has_deed = any(clause.deed in DEEDS or clause.wrong for clause in clauses)
    if not fields or (general and has_deed and not (reader.telling or reading.asks_about_watering)):
        fields = general
    else:
        if len(general) == len(fields) == 1:
            season = {key: value for key, value in general[0].items() if key in _OF_SEASON}
            # A crop that no table knows is the word after "sowed", which here may be "watered".
            if any(cue(name).search(fold(season.get("crop", ""))) for name in ("watering", "watered", "gave")):
                del season["crop"]
            fields[0] = season | fields[0]
        fields += [{key: one[key] for key in one.keys() & _OF_APPLYING} for one in general if _applies(one)]
    reading.named = list(dict.fromkeys(reader.named))
    if reading.asks_about_watering or reader.telling:
        fields = _with_described_crop(reading, fields)
    if "pump_flow" in watering:
        told.pop("pump_litres", None)
    fields = [one for one in fields if not reader.answering or _is_news(one, reader.request)]
    reading.as_of = watering.pop("as_of", None)
    told |= watering | ({"fields": fields} if fields else {})
    if told and reading.as_of:
        told["as_of"] = reading.as_of


def _with_described_crop(reading: Reading, fields: list[Arguments]) -> list[Arguments]:
    """In "the maize is setting cobs, no water for nine days", the words that only describe it name the crop."""
    own = (one for one in reading.stretches if not (one.of_others or one.supposed or one.has("negation")))
    crops = {mark.name for one in own for mark in one.all() if mark.kind == "crop"}
    if reading.named or len(crops) != 1 or len(fields) > 1 or any(one.keys() & {"crop", "name"} for one in fields):
        return fields
    reading.named = list(crops)
    return [{"crop": reading.named[0]} | one for one in fields]


def _applies(told: Arguments) -> bool:
    return any(one.get("product") for one in told.get("applications", []))


def _is_news(told: Arguments, request: Request) -> bool:
    """A crop alone is news if it is not known, or if the next short answer will be about it."""
    if told.keys() - {"crop", "name"}:
        return True
    memory = request.field_memory
    found = Names(request.reference, request.language).fields(memory, told.get("name") or told["crop"])
    if len(found) != 1:
        return not found
    turns_to_it = lacks(found[0]) and found[0].name != memory.last_field
    return "crop" in told and bool(turns_to_it or found[0].crop != told["crop"])


def _is_settled(clause: Clause, telling: list[Stretch]) -> bool:
    """Memory has taken all that it says."""
    inside = all(any(mark in one.all() for one in telling) for mark in clause.all("water", "number", "day", *FACTS))
    overlaps = any(mark in one.all() for one in telling for mark in clause.all()) or any(
        one.all()[0].start <= clause.all()[0].start <= one.all()[-1].start for one in telling
    )
    return inside and overlaps and not (clause.asks or clause.has("pest", "trouble", "scheme"))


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
    measured = any(mark.name in (*LAND, UNSIZED, "litre") for mark in clause.all("quantity"))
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
