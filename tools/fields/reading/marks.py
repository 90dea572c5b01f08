"""Marks all that a message names: cues, crops, places, products, quantities, days and fields."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from operator import attrgetter
from typing import Any

import regex

from state.field_memory import FieldMemory
from state.store.reference import ReadReference
from tools.fields.naming import has_own_name
from tools.fields.reading.cues import TOKEN, Mark, find_cues, language_of
from tools.fields.reading.parts import join_parts
from tools.fields.reading.watering_marks import cue, watering_marks
from tools.fields.reading.wishes import find_wish
from tools.fields.vocabulary import Vocabulary, field_words, vocabularies
from tools.glossary.lookup import glossary
from tools.irrigation.names import crop_key, forms
from tools.irrigation.weather.districts import is_district
from tools.labels.products import find_products
from tools.language.numbers import find_numbers
from tools.language.words import fold

# Day first, as in India and the Netherlands, unless the year leads.
_DATE = regex.compile(
    r"(?<![\d.:/-])(?:(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)"
    r"|(?P<day>\d\d?)([./-])(?P<month>\d\d?)\4(?P<year>20\d\d|\d\d)"
    r"|(?P<day>\d\d?)/(?P<month>1[0-2]|0?[1-9]))(?![\d:/-])"
)
_FRACTION = regex.compile(r"(?<![\d/])(?:\d+ )?[1-3][/⁄][2-4](?![\d/])")
_START, _END = attrgetter("start"), attrgetter("end")
_MOST_MEANINGS = 8
_SHORTEST_MENDED = 5
_PARTS_OF = {"months": ("weeks", "days"), "fortnights": ("days",), "weeks": ("days",)}
_ANIMALS = "livestock"
_LAST_DAY, _FIRST_YEAR = 31, 1900


@dataclass(frozen=True)
class DayMark(Mark):
    """`said` holds the arguments of a Day."""

    said: tuple[tuple[str, Any], ...] = ()


class Marked:
    """A message, folded, with its marks in order. A word with no mark of another kind is marked `unknown`."""

    def __init__(
        self, text: str, language: str, reference: ReadReference, memory: FieldMemory, *, answering: bool = False
    ) -> None:
        pieces = list(regex.finditer(r"\X", text))
        self._text, self.folded = text, "".join(fold(piece[0]) for piece in pieces)
        self._origins = [piece.start() for piece in pieces for _ in fold(piece[0])] + [len(text)]
        self.language = language_of(self.folded, language)
        self.vocabulary: Vocabulary = vocabularies()[self.language]
        self.known, self.memory = glossary(reference), memory
        self.marks = find_cues(self.folded, self.language)
        self._mark_names(reference)
        self._mark_watering(answering=answering)
        self._mark_numbers()
        self.marks = [mark for mark in self.marks if (mark.kind, mark.name) != ("unit", "are") or self._is_are(mark)]
        for token in TOKEN.finditer(self.folded):
            self._put_if_free(Mark("unknown", *token.span()))
        for number in [mark for mark in self.marks if mark.kind == "number"]:
            if number in self.marks[self._overlap(number.start, number.end)]:
                self._join_number(number)
        self.marks = join_parts(self.marks, self.folded)
        self._mark_bare_days()
        self._mark_field_names()

    def as_written(self, start: int, end: int) -> str:
        return self._text[self._origins[start] : self._origins[end]]

    def after(self, mark: Mark, *kinds: str, over: Sequence[str] = ()) -> Mark | None:
        """A mark of these kinds on the very next words, or past some of the kinds in `over`."""
        first = bisect_left(self.marks, mark.end, key=_START)
        later = self.marks[first : first + _MOST_MEANINGS]
        beside = [one for one in later if one.start == later[0].start and self._adjoin(mark, one)]
        found = next((one for one in beside if one.kind in kinds), None)
        passed = next((one for one in beside if one.kind in over), None)
        return found or (passed and self.after(passed, *kinds))

    def before(self, mark: Mark, *kinds: str, over: Sequence[str] = ()) -> Mark | None:
        last = bisect_right(self.marks, mark.start, key=_END)
        earlier = self.marks[max(last - _MOST_MEANINGS, 0) : last]
        beside = [one for one in earlier if one.end == earlier[-1].end and self._adjoin(one, mark)]
        found = next((one for one in beside if one.kind in kinds), None)
        passed = next((one for one in beside if one.kind in over), None)
        return found or (passed and self.before(passed, *kinds))

    def length(self, count: Mark, period: Mark) -> tuple[int, dict[str, Any]]:
        """Where a length of time that ends in these marks starts, and the arguments of its Day: "1 month 10 days"."""
        longer = self.before(count, "period", over=["and"])
        first = longer and self.before(longer, "number", "one")
        if longer and first and period.name in _PARTS_OF.get(longer.name, ()) and count.value:
            start, said = self.length(first, longer)
            return start, said | {f"plus_{period.name}": count.value}
        return count.start, {"ago_in": period.name} | ({} if count.value is None else {"ago": count.value})

    def _adjoin(self, first: Mark, second: Mark) -> bool:
        return not self.folded[first.end : second.start].strip(" -")

    def _overlap(self, start: int, end: int) -> slice:
        """Marks share their whole span or none of it, so they are in order by either end."""
        return slice(bisect_right(self.marks, start, key=_END), bisect_left(self.marks, end, key=_START))

    def _put(self, mark: Mark) -> None:
        """In the place of whatever it overlaps."""
        self.marks[self._overlap(mark.start, mark.end)] = [mark]

    def _put_if_free(self, mark: Mark) -> None:
        if not self.marks[self._overlap(mark.start, mark.end)]:
            self._put(mark)

    def _mark_names(self, reference: ReadReference) -> None:
        known = self.known
        mentions = known.find(self.folded, self.language)
        for one in mentions:
            cues = [
                mark
                for mark in self.marks[self._overlap(one.start, one.end)]
                if mark.start <= one.start < one.end <= mark.end
            ]
            if one.kind in ("crop", "region", "pest", "scheme") and all(
                mark.kind in ("filler", "trouble", "unit") for mark in cues
            ):
                # The glossary lists farm animals among the crops.
                is_animal = _ANIMALS in {one.id, *known.broader(one.id)}
                self._put(Mark("unknown" if is_animal else one.kind, one.start, one.end, one.id))
        for token in TOKEN.finditer(self.folded):
            # The glossary knows "UP" only with a word beside it; in capitals it needs none.
            if len(token[0]) == 2 and self.as_written(*token.span()).isupper():
                for region in known.ids(f"in {token[0]}", "region"):
                    self._put_if_free(Mark("region", *token.span(), region))
        for product in find_products(self.folded, reference):
            self._put(Mark("product", product.start, product.end))
        for field in filter(has_own_name, self.memory.fields):
            # "The north field" is found by its form; a name such as "Gangaram" only by being known.
            if not field_words().search(name := fold(field.name)) and not name.isdecimal():
                for match in regex.finditer(
                    rf"(?<![\p{{L}}\p{{M}}]){regex.escape(name)}(?![\p{{L}}\p{{M}}\d])", self.folded
                ):
                    self._put(Mark("field_name", *match.span(), field.name))
        if wish := find_wish(self.folded):
            self._put(Mark("wish", wish.start, wish.end, wish.language))

    def _mark_watering(self, *, answering: bool) -> None:
        taken = {
            index
            for mark in self.marks
            if mark.kind in ("product", "field_name")
            for index in range(mark.start, mark.end)
        }
        depth_asked = any(one.standing_water and one.standing_water.depth_mm is None for one in self.memory.fields)
        for mark in watering_marks(self.folded, self.language, answering=answering, depth_asked=depth_asked):
            over = self.marks[self._overlap(mark.start, mark.end)]
            # "Black cotton soil" is no crop, but "black gram" is one. A nali is a furrow, and a unit of land.
            inside = any(one.kind == "crop" and one.end - one.start > mark.end - mark.start for one in over)
            is_unit = mark.kind == "method" and any(one.kind == "unit" for one in over)
            if not (inside or is_unit or mark.start in taken):
                self._put(mark)
        for match in cue("watered").finditer(self.folded):
            self._put_if_free(Mark("watered", *match.span()))
        # A misspelt crop is worth a guess where Headland must have one.
        if answering and not any(mark.kind == "crop" for mark in self.marks):
            correct = {word for match in cue("watering").finditer(self.folded) for word in match[0].split()}
            for one in self.known.find(self.folded, self.language, forgiving=True, correct=correct):
                if one.kind == "crop" and crop_key(one.id) and not is_district(self.folded[one.start : one.end]):
                    self._put_if_free(Mark("crop", one.start, one.end, one.id))
            self._mark_own_crop()

    def _mark_own_crop(self) -> None:
        """The glossary mends no word as short as "wheet". After "my" it is safe to."""
        for token in TOKEN.finditer(self.folded):
            word = Mark("crop", *token.span())
            if len(token[0]) >= _SHORTEST_MENDED and self.before(word, "own"):
                alike = [form for form in forms("crop") if form[0] == token[0][0] and len(form) == len(token[0])]
                for form in get_close_matches(token[0], alike, n=1, cutoff=0.8):
                    self._put_if_free(replace(word, name=next(iter(self.known.ids(form, "crop")), form)))

    def _mark_numbers(self) -> None:
        for match in _FRACTION.finditer(self.folded):
            # Its value is no number that the user wrote, so it stays unread, and the reply says so.
            if unit := self.after(Mark("number", *match.span()), "unit"):
                self._put(Mark("number", match.start(), unit.end))
        for match in _DATE.finditer(self.folded):
            said = {"day": int(match["day"]), "month": match["month"], "year": match["year"] and int(match["year"])}
            self._put_if_free(DayMark("day", *match.span(), said=tuple(said.items())))
        for number in find_numbers(self.folded, self.language):
            mark = Mark("number", number.start, number.end, value=float(number.value))
            # "Do" is two in "do bori", and a verb in "hata do".
            inside = self.marks[self._overlap(mark.start, mark.end)]
            if not inside or (all(one.kind in ("filler", "one") for one in inside) and self._counts(mark)):
                self._put(mark)

    def _is_are(self, unit: Mark) -> bool:
        """In Latin letters it is a verb, unless hectares come just before."""
        number = self.before(unit, "number")
        larger = number and self.before(number, "unit", over=["and"])
        is_verb = self.folded[unit.start : unit.end] == "are" and self.language != "nl"
        return bool(number and (not is_verb or (larger and larger.name == "hectare")))

    def _counts(self, number: Mark) -> bool:
        return bool(self.after(number, "unit", "period", "times", "month", over=["one"]))

    def _join_number(self, number: Mark) -> None:
        """With its unit, or into a day."""
        if (value := number.value) is None:
            return
        if unit := self.after(number, "unit", over=["one"]):
            self._put(replace(number, kind="quantity" if value else "number", end=unit.end, name=unit.name))
        elif value.is_integer() and (times := self.after(number, "times")):
            self._put(replace(number, kind="times", end=times.end))
        elif period := self.after(number, "period"):
            self._join_period(number, period)
        elif value.is_integer() and 0 < value < _FIRST_YEAR:
            self._join_date(number, int(value))

    def _join_period(self, count: Mark, period: Mark) -> None:
        if half := self.after(period, "and_a_half"):
            # Its value is no number that the user wrote, so the day is asked for.
            self._put(DayMark("day", count.start, half.end))
            return
        joined = [one for one in self.marks[self._overlap(period.start, period.end)] if one.kind == "ago"]
        if end := next(iter(joined), None) or self.after(period, "ago", "old"):
            start, said = self.length(count, period)
            kind = "age" if end.kind == "old" else "day"
            self._put(DayMark(kind, start, end.end, said=tuple(said.items())))

    def _join_date(self, number: Mark, day: int) -> None:
        ordinal = self.after(number, "ordinal")
        month = self.after(ordinal or number, "month", over=["filler"] * bool(ordinal))
        month = month or self.before(number, "month", over=["article"])
        if not (month or (ordinal and day <= _LAST_DAY)):
            return
        parts = [one for one in (number, ordinal, month) if one]
        start, end = min(one.start for one in parts), max(one.end for one in parts)
        said: dict[str, Any] = {"day": day} | ({"month": month.name} if month else {})
        year = regex.match(r",? ?((?:19|20)\d\d)(?!\d)", self.folded, pos=end)
        if month and year and not self.after(Mark("number", *year.span(1)), "unit"):
            said["year"], end = int(year[1]), year.end()
        self._put(DayMark("day", start, end, said=tuple(said.items())))

    def _mark_bare_days(self) -> None:
        for mark in list(self.marks):
            if mark.kind == "period" and (one := self.before(mark, "one")):
                self._join_period(one, mark)
            elif mark.kind == "period" and (ago := self.after(mark, "one_ago")):
                self._put(DayMark("day", mark.start, ago.end, said=(("ago_in", mark.name),)))
            elif mark.kind == "named_day":
                self._put(DayMark("day", mark.start, mark.end, said=(("named", mark.name),)))
            elif mark.kind == "month" and (self.before(mark, "filler", "latest") or self.after(mark, "filler")):
                self._put(DayMark("day", mark.start, mark.end, said=(("month", mark.name),)))
            elif mark.kind == "vague_day":
                self._put(DayMark("day", mark.start, mark.end))
            elif mark.kind == "unit" and (one := self.before(mark, "one")):
                self._put(Mark("unit", one.start, mark.end, mark.name, value=1))

    def _mark_field_names(self) -> None:
        for field in [mark for mark in self.marks if mark.kind == "field"]:
            link = self.before(field, "name_link")
            word = self.before(link or field, "side", "unknown")
            if word and not (word.kind == "side" or link or self.before(word, "own", "article")):
                word = None
            if (called := self.after(field, "called")) and (name := self.after(called, "unknown", "side")):
                end = (self.after(name, "unknown") or name).end
                self._put(Mark("field_name", field.start, end, self.as_written(name.start, end)))
            elif number := self.after(field, "number", over=["number_sign"]):
                self._put(Mark("field_name", field.start, number.end, self.as_written(field.start, number.end)))
            elif word:
                self._put(Mark("field_name", word.start, field.end, self.as_written(word.start, field.end)))
