"""Cuts talk of irrigation at its commas, and finds which event each day belongs to."""

from dataclasses import dataclass, replace
from itertools import pairwise

import regex

from tools.fields.reading.clauses import Clause
from tools.fields.reading.cues import Mark
from tools.fields.reading.marks import DayMark, Marked
from tools.fields.reading.watering_marks import DEPTHS, cue

_CUES = ("watering", "pumping", "watered", "gave", "since", "so_far", "none", "should", "sowing", "as_of", "rain")
_MORE_CUES = ("expected", "sensor", "at_capacity", "soil", "general", "whether", "when", "which_day", "fell", "both")
_RARER_CUES = ("no_watering", "first_watering", "just_watered", "household", "theirs", "standing", "waterlogged")
_BREAK = regex.compile(r"[,;?!।\n]|\.(?!\d)")
_EVENTS = {
    "sowed": "sown",
    "sown": "sown",
    "sowing": "sown",
    "watering": "water",
    "watered": "water",
    "as_of": "as_of",
    "rain": "rain",
    "percent": "probe",
    "sprayed": "other",
    "product": "other",
    "application": "other",
}
_VERBS = ("sowed", "watered")


@dataclass
class Stretch(Clause):
    """What stands between two commas. `dated` has each day with its event, which is empty if none is named."""

    dated: tuple[tuple[str, DayMark], ...] = ()

    def day_of(self, event: str) -> DayMark | None:
        days = [day for named, day in self.dated if named == event]
        if any(not day.said for day in days):
            # "Tuesday last week" is not the latest Tuesday.
            days = [day for day in days if "named" not in dict(day.said)]
        return max(days, key=lambda day: len(day.said), default=None)

    @property
    def gave_a_depth(self) -> bool:
        """As "I gave 50 mm" does, and "50 mm last night" does not."""
        in_days = {mark.start for mark in self.all("day")}
        return self.has(*DEPTHS) and any(mark.start not in in_days for mark in self.all("gave"))

    @property
    def names_watering(self) -> bool:
        return self.has("watering", "watered", "pumping", "method")


def read_stretches(marked: Marked) -> list[Stretch]:
    marks, folded = _with_cues(marked), marked.folded
    inside = {index for mark in marks for index in range(mark.start, mark.end)}
    breaks = [match.end() for match in _BREAK.finditer(folded) if match.start() not in inside]
    # "Ab" joins clauses, but not in "ab tak".
    so_far = {mark.start for mark in marks if mark.kind == "so_far"}
    breaks += [mark.start for mark in marks if mark.kind == "and" and mark.start not in so_far]
    stretches, of_others = [], False
    for start, end in pairwise(sorted({0, *breaks, len(folded)})):
        if own := [mark for mark in marks if start <= mark.start < end]:
            one = Stretch([own], dated=_dated(own, verb_last=marked.vocabulary.verb_last))
            one.asks = "?" in folded[start:end] or one.has("question", "should")
            one.supposed, one.of_self = one.has("supposed"), one.has("self", "own")
            ours = one.has("household") or any(marked.before(mark, "own") for mark in one.all("crop"))
            names_others = one.has("other") and (one.has("theirs") or not ours)
            of_others = one.of_others = names_others or (of_others and not (one.of_self or one.asks))
            stretches.append(one)
    return stretches


def _with_cues(marked: Marked) -> list[Mark]:
    folded = marked.folded
    cues = [
        Mark("soil_word" if kind == "soil" else kind, *match.span())
        for kind in (*_CUES, *_MORE_CUES, *_RARER_CUES)
        for match in cue(kind).finditer(folded)
    ]
    for word, named in (("day_after_tomorrow",) * 2, ("tomorrow", "tomorrow"), ("tonight", "today")):
        cues += [DayMark("day", *match.span(), said=(("named", named),)) for match in cue(word).finditer(folded)]
    # "Water melon" is no water, nor "10 litres a second" a sowing.
    names = [mark for mark in marked.marks if mark.kind in ("crop", "product", "region", "field_name", "soil")]
    cues = [one for one in cues if not any(name.start <= one.start < name.end for name in names)]
    covered = {index for one in cues for index in range(one.start, one.end)}
    marks = [mark for mark in marked.marks if mark.kind != "unknown" or mark.start not in covered]
    farther = [one for one in cues if one.kind == "day"]
    marks = [mark for mark in marks if not (mark.kind == "day" and any(one.end == mark.end for one in farther))]
    if all(cue("plants").fullmatch(folded[mark.start : mark.end]) for mark in marks if mark.kind == "other"):
        marks = [mark for mark in marks if mark.kind != "other"]
    if not any(mark.kind in ("product", "watering") for mark in [*marks, *cues]):
        # "Lagaya" with no water and no product is said of the crop.
        marks = [replace(mark, kind="sowed") if mark.kind == "sowed_if_no_product" else mark for mark in marks]
    return sorted([*marks, *cues, *_spans(marked)], key=lambda mark: mark.start)


def _spans(marked: Marked) -> list[Mark]:
    """ "For 9 days", which names a day only beside a word such as "not"."""
    spans: list[Mark] = []
    for count in marked.marks:
        period = marked.after(count, "period") if count.kind in ("number", "one") else None
        joined = cue("days_since").match(marked.folded, pos=count.end + 1) if count.kind == "number" else None
        if period or joined:
            start, said = marked.length(count, period or Mark("period", count.end, count.end, "days"))
            if period and cue("later").match(marked.folded, pos=period.end + 1):
                spans.append(Mark("days_later", count.start, count.end, period.name, count.value))
            else:
                spans = [one for one in spans if one.start < start]
                spans.append(DayMark("span", start, count.end, said=tuple(said.items())))
    return spans


def _dated(marks: list[Mark], *, verb_last: bool) -> tuple[tuple[str, DayMark], ...]:
    """Events and days alternate, and either may lead: "sown 20 Nov watered 5 Dec", "20 nov ko boya kal pani diya"."""
    days = [mark for mark in marks if isinstance(mark, DayMark)]
    events = [mark for mark in marks if mark.kind in _EVENTS]
    ages = [day for day in days if day.kind == "age"]
    if len(days) > 1 and days[0].kind == "span" and "sown" not in _kinds(events):
        # "Wheat 35 days last water 14 days back".
        ages += [days[0] for mark in marks if mark.kind == "crop" and mark.end + 1 == days[0].start]
    dated = [("sown", day) for day in ages]
    taken: list[Mark] = []
    for day in [one for one in days if one not in ages]:
        before = [one for one in events if one.start < day.start and _EVENTS[one.kind] not in _kinds(taken)][-1:]
        after = [one for one in events if one.start > day.start][:1]
        ended = verb_last and any(one.kind in _VERBS for one in before)
        event = next(iter([*after, *before] if ended else [*before, *after, *taken[-1:]]), None)
        taken += [event] if event else []
        dated.append((_EVENTS[event.kind] if event else "", day))
    return tuple(dated)


def _kinds(events: list[Mark]) -> set[str]:
    return {_EVENTS[one.kind] for one in events}
