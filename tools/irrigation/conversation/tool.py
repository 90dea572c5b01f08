"""`irrigation_advice`: answers for each field that is asked about, or says what it still needs."""

from dataclasses import dataclass, field
from datetime import date

from state.charts import Chart
from state.field_memory import FarmField, IrrigationMethod
from state.memory_changes import NoteSubject
from state.records import Cost
from state.statements import Statement, say
from tools.fields.days import resolve_ahead
from tools.fields.naming import Names
from tools.fields.telling import Telling, rain_line
from tools.fields.tools import REMEMBER
from tools.fields.watering import lacks
from tools.glossary.lookup import glossary
from tools.irrigation.advice import advise
from tools.irrigation.conversation import conditions, wording
from tools.irrigation.conversation.chart import balance_chart
from tools.irrigation.conversation.output import Watering, WateringQuestion
from tools.irrigation.conversation.questions import ask_for, refused
from tools.irrigation.conversation.wording import Advised
from tools.irrigation.figures import soils
from tools.irrigation.names import crop_key
from tools.irrigation.records import NoAdvice, Plot, Weather
from tools.irrigation.sensors.files import SENSOR_KIND
from tools.spec import CannotAnswer, Request

# The commonest in India. The answer says that it is assumed.
_ASSUMED_METHOD: IrrigationMethod = "flood"
_M3_PER_MM_HA = 10


@dataclass
class _Round:
    """What going over the fields has given so far."""

    request: Request
    day: date
    telling: Telling
    advised: list[Advised] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    # On the weather and the sensors.
    notes: list[Statement] = field(default_factory=list)
    unanswered: list[Statement] = field(default_factory=list)
    needs: list[str] = field(default_factory=list)


def irrigation_advice(asked: WateringQuestion, request: Request) -> Watering:
    day = resolve_ahead(asked.as_of, request.today) if asked.as_of else request.today
    if day is None:
        raise CannotAnswer(say("irrigation.no_such_day", "question"), asks_for="as_of")
    found = _Round(request, min(day, request.today), Telling(request.field_memory, glossary(request.reference)))
    if day > request.today:
        found.notes.append(say("irrigation.only_today", "warning", day=day))
    ready = [pair for one in asked_fields(asked.fields, request) if (pair := _with_plot(one, found))]
    if ready or found.needs:
        _advise(ready, found)
    if not found.advised:
        raise CannotAnswer(*found.unanswered, asks_for=", ".join(dict.fromkeys(found.needs)))
    found.advised.sort(key=lambda one: -one.advice.urgency)
    deepest_mm = max(one.advice.depth_mm or 0 for one in found.advised)
    cost = Cost(per_ha=deepest_mm * _M3_PER_MM_HA * request.settings.water_cost_inr_per_m3, currency="INR")
    return Watering(
        plots=[one.plot for one in found.advised],
        advice=[one.advice for one in found.advised],
        statements=_statements(found),
        charts=found.charts,
        cost=cost if deepest_mm else None,
        memory_changes=[NoteSubject(subject=one.field.name) for one in found.advised if len(found.advised) == 1],
    )


def asked_fields(named: list[str], request: Request) -> list[FarmField]:
    """One that field memory lacks stands as a crop of which nothing is known."""
    memory, names = request.field_memory, Names(request.reference, request.language)
    if not any(named):
        return [one for one in memory.fields if one.name] or memory.fields or [FarmField(name="")]
    found: list[FarmField] = []
    for name in filter(None, named):
        fields = names.fields(memory, name) or [FarmField(name="", crop=names.crop(name))]
        found += [one for one in fields if one not in found]
    return found


def _with_plot(one: FarmField, found: _Round) -> tuple[FarmField, Plot] | None:
    memory, crop = found.request.field_memory, crop_key(one.crop)
    if one.crop and not crop:
        found.unanswered.append(say("irrigation.refused.unknown_crop", "answer", crop=found.telling.name(one.crop)))
        return None
    needs = lacks(one if one.soil in soils() else one.model_copy(update={"soil": ""}))
    needs += ["place"] * (conditions.needs_place(found.request) and "place" not in found.needs)
    if needs or not (crop and one.sown_on):
        found.needs += needs
        found.unanswered.append(ask_for(needs, one, found.telling))
        return None
    plot = Plot(
        crop=crop,
        sown_on=one.sown_on,
        soil=one.soil,
        method=one.irrigation_method or _ASSUMED_METHOD,
        place=conditions.place_of(memory),
        area_ha=one.area_ha,
        irrigated_on=one.irrigated_on,
        pump_l_per_s=memory.pump_l_per_s,
    )
    if conditions.lacks_depth(one, plot, found.day):
        found.needs.append("depth")
        found.unanswered.append(ask_for(["depth"], one, found.telling))
        return None
    return one, plot


def _advise(ready: list[tuple[FarmField, Plot]], found: _Round) -> None:
    request = found.request
    if conditions.has_no_source(request):
        found.unanswered.append(say("irrigation.refused.no_weather_source", "question"))
        found.needs.append("weather")
    elif ready and "place" not in found.needs:
        weathers = conditions.weathers([plot for _, plot in ready], found.day, request)
        for (one, plot), weather in zip(ready, weathers, strict=True):
            refusal = weather if isinstance(weather, NoAdvice) else _advise_one(one, plot, weather, found)
            if refusal:
                source = weather.source if isinstance(weather, Weather) else ""
                found.unanswered.append(refused(refusal, one, found.telling, source))
                found.needs.append(refusal.code)


def _advise_one(one: FarmField, plot: Plot, weather: Weather, found: _Round) -> NoAdvice | None:
    request, day = found.request, found.day
    rains = conditions.told_rains(request.field_memory, plot, day)
    weather, reading = conditions.with_rains(weather, rains), conditions.reading_for(one, plot, day, request)
    advice = advise([plot], [weather], [reading], day)[0]
    if isinstance(advice, NoAdvice):
        return advice
    found.advised.append(Advised(one, plot, advice, reading))
    found.charts += balance_chart(found.advised[-1], weather)
    if rains:
        found.notes.append(say("irrigation.told_rain", "warning", rains=list(map(rain_line, rains))))
    if not reading and conditions.own_file(request, SENSOR_KIND):
        found.notes.append(say("irrigation.caution.sensor_of_others", "warning"))
    if conditions.is_synthetic(request):
        found.notes.append(say("irrigation.synthetic", "warning"))
    else:
        found.notes.append(say("irrigation.source", "warning", source=weather.source))
    return None


def _statements(found: _Round) -> list[Statement]:
    """Field memory's read-back is repeated at the end, which moves it there: the yes or no comes first."""
    request, telling = found.request, found.telling
    noted = [one for result in request.results if result.call.tool == REMEMBER.name for one in result.statements]
    read_back = [line for one in noted for line in one.phrases.get("lines", [])]
    answers = [said for one in found.advised for said in wording.answer(one, telling, request.today)]
    qualified = [said for one in found.advised for said in wording.qualifications(one, telling, read_back)]
    offers = [said for one in found.advised for said in wording.offers(one, telling)]
    return [*answers, *found.notes, *qualified, *noted, *offers, *found.unanswered]
