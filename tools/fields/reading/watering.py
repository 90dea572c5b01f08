"""Reads talk of irrigation, and short answers to Headland's questions about it, as the arguments of `remember_farm`."""

from dataclasses import dataclass, field, replace
from datetime import date

from state.field_memory import FarmField, StandingWater
from state.records import Memory
from tools.fields.days import Day, resolve
from tools.fields.naming import Names
from tools.fields.reading.cues import Mark
from tools.fields.reading.farm import bighas_per_acre, read_farm
from tools.fields.reading.fields import LAND, Arguments, measure
from tools.fields.reading.marks import DayMark, Marked
from tools.fields.reading.rain import read_rain
from tools.fields.reading.stretches import Stretch
from tools.fields.reading.watering_marks import DEPTHS, ValueMark
from tools.fields.watering import lacks
from tools.irrigation.figures import crops
from tools.irrigation.names import crop_key
from tools.irrigation.weather.districts import is_district
from tools.spec import Request

FACTS = ("soil", "method", "flow", "position", *DEPTHS, "percent", "horsepower")
_SHARED = {"sown", "soil", "irrigation_method", "irrigated", "unirrigated"}
_IRRIGATED = {"irrigated", "unirrigated", "irrigated_days_after_sowing"}
_TOMORROW = {"named": "tomorrow"}
_MOST_UNKNOWN_WORDS = 2
_AROUND_A_DAY = ("and", "day", "filler", "circumstance", "article", "again")


@dataclass
class WateringReader:
    """`answering`: the talk is of the speaker's own irrigation, so a bare "loam" or "20 Nov" is a fact."""

    marked: Marked
    request: Request
    answering: bool
    corrects: bool
    told: Arguments = field(default_factory=dict)
    fields: list[Arguments] = field(default_factory=lambda: [{}])
    # The stretches that told something of irrigation.
    telling: list[Stretch] = field(default_factory=list)
    named: list[str] = field(default_factory=list)
    _bare_days: list[Arguments] = field(default_factory=list)
    _bare_no: bool = False
    _asks_for_first: bool = False
    _talks_of_rain: bool = False

    def read(self, stretches: list[Stretch]) -> Arguments:
        for index, one in enumerate(stretches):
            if one.of_others or one.has("over") or (one.asks and not self.answering):
                continue
            if self._answers_how_deep(one):
                continue
            if self._rain(one) or not one.supposed:
                self._stretch(one, opens=index == 0 and len(stretches) > 1)
        for told in self.fields:
            self.named += filter(None, [told.get("name") or told.get("crop")])
            self._fill_gaps(told)
        fields = [told for told in self.fields if told]
        return self.told | ({"fields": fields} if fields else {})

    def _answers_how_deep(self, one: Stretch) -> bool:
        unmeasured = StandingWater(seen_on=self.request.today)
        asked = [field.name for field in self.request.field_memory.fields if field.standing_water == unmeasured]
        if not asked or not one.has(*DEPTHS) or one.has("rain", "gave", "standing") or self._talks_of_rain:
            return False
        depth = one.all(*DEPTHS)[0]
        self.fields[-1] |= {"name": asked[0], "standing_water": {depth.kind: depth.value}}
        return True

    def _stretch(self, one: Stretch, *, opens: bool) -> None:
        if self.answering and (bighas := bighas_per_acre(one, replace(self.request, memory=Memory(latest=True)))):
            self.told["bighas_per_acre"] = bighas
            return
        about_it = one.names_watering or one.has(*FACTS, "sowed", "sown", "sowing", "age", "grows", "lives")
        if not (about_it or one.of_self or one.asks) and len(one.all("unknown")) > _MOST_UNKNOWN_WORDS:
            return
        if not (one.day_of("water") or one.day_of("")):
            self._bare_no |= one.has("no_watering") and (one.has("gave") or not one.has("should"))
            self._asks_for_first |= one.has("first_watering") and one.asks and not one.has("gave")
        if one.has("plan") and not (one.asks or one.has("rain") or (one.has("sowing") and one.has("since"))):
            return
        denied = one.has("negation") and not (one.names_watering or one.asks or one.has("rain") or opens)
        if not (denied and one.has("crop", "soil", "quantity", "day") and not self.corrects):
            self._season(one)
            before = repr([self.told, self.fields])
            self._irrigation(one)
            self._equipment(one)
            for other in self.fields[:-1] if one.has("both") else ():
                other |= {key: self.fields[-1][key] for key in _SHARED & self.fields[-1].keys() - other.keys()}
            self.telling += [one] * (before != repr([self.told, self.fields]))
        only_no = one.has("negation", "none") and not (about_it and not one.has("so_far")) and not one.dated
        # The "no" that opens "no, 3 acres" corrects.
        corrects = opens and not one.has("none", "so_far")
        self._bare_no |= only_no and not (corrects or one.has("unknown", "rain", "crop"))

    def _season(self, one: Stretch) -> None:
        for mark in one.all("crop", "field_name"):
            key = "crop" if mark.kind == "crop" else "name"
            if self.fields[-1].get(key, mark.name) != mark.name:
                again = [told for told in self.fields if told.get(key) == mark.name]
                self.fields = [told for told in self.fields if told not in again] + (again or [{}])
            self.fields[-1][key] = mark.name
        told = self.fields[-1]
        for area in [mark for mark in one.all("quantity", "unit") if mark.name in LAND and mark.value][:1]:
            if not (one.has("product") or self.marked.before(area, "per")):
                told["area"] = measure(area)
        if (sown := one.day_of("sown")) and (sown.kind != "span" or not one.has("negation")):
            told["sown"] = _said(sown)
        if self._lists_another_watering(one):
            told["irrigated"] = self._latest([told["irrigated"], _said(one.dated[0][1])])
        elif self.answering and not one.has("rain", *DEPTHS):
            self._bare_days += [_said(day) for event, day in one.dated if not event and not one.asks]
        if self.answering or one.has("lives", "district"):
            place = Stretch([[mark for mark in one.all() if mark.kind != "unknown" or one.has("district", "lives")]])
            self.told |= read_farm(self.marked, place) or self._bare_district(one)

    def _bare_district(self, one: Stretch) -> Arguments:
        """The map knows more districts than the glossary does. Only a name that stands alone is looked up."""
        words = one.all("unknown")
        if (
            not words
            or self.request.field_memory.district
            or len(one.all("unknown", *_AROUND_A_DAY[2:])) < len(one.all())
        ):
            return {}
        name = self.marked.as_written(words[0].start, words[-1].end)
        return {"district": name} if is_district(name) else {}

    def _latest(self, days: list[Arguments]) -> Arguments:
        return max(days, key=lambda said: resolve(Day(**said), self.request.today) or date.min)

    def _lists_another_watering(self, one: Stretch) -> bool:
        """As the end of "watered on 3 December and on 15 December" does."""
        only_day = one.has("and") and one.has("day") and all(mark.kind in _AROUND_A_DAY for mark in one.all())
        return only_day and "irrigated" in self.fields[-1]

    def _irrigation(self, one: Stretch) -> None:
        told, day = self.fields[-1], one.day_of("water")
        if as_of := one.day_of("as_of"):
            self.told["as_of"] = _said(as_of)
        gave_by = one.has("gave") and one.has("pumping", "method")
        gave_by |= one.gave_a_depth and not (self._talks_of_rain or one.has("standing"))
        if not (one.has("watering", "watered") or gave_by) or _is_spray_water(one):
            return
        if _tells_of_standing_water(one):
            return
        if later := one.all("days_later"):
            if later[0].name == "days" and one.has("sowing") and one.has("watered", "gave") and not one.asks:
                told |= {} if one.has("negation") else {"irrigated_days_after_sowing": later[0].value}
            if not day:
                return
        day = day or one.day_of("")
        given, denied = one.has("watered", "gave"), one.has("negation", "none")
        if day is None:
            if denied and one.has("so_far") and not one.has("should"):
                told["unirrigated"] = True
            elif one.has("just_watered") and not (denied or one.has("so_far", "twice", "times", "unknown")):
                told["irrigated"] = {"named": "today"}
            return
        said = _said(day)
        if day.kind == "span":
            is_last = denied or (given and one.has("since") and not one.asks)
        elif denied:
            is_last = (one.has("since") or "ago_in" in said) and said.get("named") != "today"
        else:
            asked_day = one.asks and (said.get("named") == "today" or not given)
            is_last = "ago_in" in said or not (asked_day or said == _TOMORROW or not (given or self.answering))
            # "Aaj pani" and "irrigate today" ask, with no word that says so.
            is_last &= (
                given or "named" not in said or (said["named"] == "yesterday" and not self.marked.vocabulary.verb_last)
            )
        if is_last:
            told["irrigated"] = said
            self._bare_days = [other for other in self._bare_days if other != said]
        elif "day" in said and one.asks:
            self.told["as_of"] = said

    def _equipment(self, one: Stretch) -> None:
        told = self.fields[-1]
        if self.answering and _tells_of_standing_water(one):
            told["standing_water"] = {mark.kind: mark.value for mark in one.all(*DEPTHS)[:1]}
        for mark in one.all(*FACTS):
            if mark.kind in ("soil", "method") and not self._is_denied(mark):
                # "Should I flood my paddy?" names no method.
                is_verb = mark.kind == "method" and one.is_also(mark, "watering") and one.asks
                told |= {} if is_verb else {"soil" if mark.kind == "soil" else "irrigation_method": mark.name}
            elif isinstance(mark, ValueMark):
                self.told |= {"pump_flow": dict(mark.said)} if mark.kind == "flow" else dict(mark.said)
            elif mark.kind == "horsepower" and mark.value:
                self.told["pump_horsepower"] = mark.value
            elif mark.kind == "percent" and not one.has("rain"):
                read = told.setdefault("moisture", {})
                read["percent_at_capacity" if one.has("at_capacity") else "percent"] = mark.value
                if (day := one.day_of("probe")) and day.kind == "day":
                    read["taken"] = _said(day)

    def _is_denied(self, mark: Mark) -> bool:
        beside = self.marked.after if self.marked.vocabulary.verb_last else self.marked.before
        denial = beside(mark, "negation", over=["filler", "one"])
        return bool(denial and denial.start > 0)

    def _rain(self, one: Stretch) -> bool:
        if (rain := read_rain(one, self.marked, follows_rain=self._talks_of_rain)) is None:
            return False
        self._talks_of_rain = True
        rains, measured = self.told.get("rains", []), one.has(*DEPTHS)
        if rains and not one.has("rain") and not rains[-1].keys() & set(DEPTHS):
            rains[-1] |= rain
        elif (measured and "day" in rain) or (self.answering and (measured or "day" in rain or one.has("fell"))):
            self.told["rains"] = [*rains, rain]
        self.telling += [one] * (measured and "day" in rain)
        return True

    def _fill_gaps(self, told: Arguments) -> None:
        """A bare day is the first date that the field lacks, and a bare "none" answers for its last irrigation."""
        if not self.answering:
            return
        known = self._remembered(told)
        crop = crop_key(known.crop)
        if crop and known.sown_on and (self.request.today - known.sown_on).days > crops()[crop].season_days:
            # Its season is over, so a day is the next sowing.
            known = known if self.corrects else FarmField(name=known.name)
        if told is self.fields[-1]:
            lacks_irrigation = not (known.irrigated_on or known.unirrigated or told.keys() & _IRRIGATED)
            gaps = ["sown"] * (not known.sown_on and "sown" not in told) + ["irrigated"] * lacks_irrigation
            if (
                (self.corrects or not gaps)
                and self._bare_days
                and (nearest := self._nearest(known, self._bare_days[0]))
            ):
                gaps = [nearest]
            told |= zip(gaps, self._bare_days, strict=False)
            if gaps[-1:] == ["irrigated"] and len(self._bare_days) > len(gaps):
                told["irrigated"] = self._latest(self._bare_days[len(gaps) - 1 :])
            is_first = self._asks_for_first and (known.sown_on or "sown" in told)
            if (self._bare_no or is_first) and lacks_irrigation and "irrigated" not in told:
                told["unirrigated"] = True
        if told and known.name and not told.keys() & {"crop", "name"}:
            told["name"] = known.name

    def _remembered(self, told: Arguments) -> FarmField:
        memory = self.request.field_memory
        if named := told.get("name") or told.get("crop"):
            found = Names(self.request.reference, self.request.language).fields(memory, named)
            return next(iter(found or [one for one in memory.fields if not one.crop]), FarmField(name=""))
        last_first = sorted(memory.fields, key=lambda one: one.name != memory.last_field)
        answers = self._bare_days or self._bare_no or told.keys() & {"sown", "soil", "irrigated", "unirrigated"}
        waiting = [one for one in last_first if answers and not self.corrects and lacks(one)]
        return next(iter(waiting or last_first), FarmField(name=""))

    def _nearest(self, known: FarmField, said: Arguments) -> str:
        """The remembered date that a correction is closest to."""
        dates = {key: day for key, day in (("sown", known.sown_on), ("irrigated", known.irrigated_on)) if day}
        meant = resolve(Day(**said), self.request.today) or self.request.today
        return min(dates, key=lambda key: abs(dates[key] - meant), default="")


def _is_spray_water(one: Stretch) -> bool:
    in_litres = any(mark.name == "litre" for mark in one.all("quantity"))
    return one.has("sprayed", "application") and not one.has("watered") and (in_litres or not one.has("gave"))


def _tells_of_standing_water(one: Stretch) -> bool:
    """Today's, and not "the standing crop", "how much water should stand?" or "I filled it on Monday"."""
    is_today = all(_said(day) == {"named": "today"} for event, day in one.dated if event != "sown")
    is_water = is_today and (one.has("waterlogged") or (one.has("watering", *DEPTHS) and one.has("standing")))
    return is_water and not one.has("negation", "none", "question", "should", "watered")


def _said(day: DayMark) -> Arguments:
    return {key: value for key, value in day.said if value is not None}
