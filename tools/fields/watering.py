"""Notes what irrigation advice rests on: soil, method, last irrigation, probe, pump, position and rain."""

from datetime import timedelta

from state.field_memory import FarmField, Moisture, Rain, StandingWater
from state.memory_changes import (
    RAIN_KEPT,
    PutRain,
    SetIrrigated,
    SetMethod,
    SetMoisture,
    SetPosition,
    SetPumpFlow,
    SetSoil,
    SetStandingWater,
)
from state.statements import say
from tools.fields.arguments import Depth, Flow, FlowUnit, ToldField, ToldMoisture, ToldRain
from tools.fields.days import resolve, resolve_ahead
from tools.fields.notebook import Notebook

_L_PER_S: dict[FlowUnit, float] = {
    "litres_per_second": 1,
    "litres_per_minute": 1 / 60,
    "litres_per_hour": 1 / 3600,
    "cubic_metres_per_hour": 1000 / 3600,
}
# Assumed limits of what a farmer can mean. Outside them the unit or the figure is more likely wrong.
_LEAST_FLOW_L_PER_S, _MOST_FLOW_L_PER_S = 0.05, 200
_MOST_RAIN_MM = 500
_DEEPEST_POND_MM = 600
_WETTEST_PERCENT = 65
_LONGEST_FORECAST = timedelta(days=16)
_MM_PER = {"inches": 25.4, "cm": 10, "mm": 1}


def lacks(one: FarmField) -> list[str]:
    """What irrigation advice needs and the field does not have."""
    has = {"crop": one.crop, "sown": one.sown_on, "irrigated": one.irrigated_on or one.unirrigated, "soil": one.soil}
    return [name for name, value in has.items() if not value]


def note_watering(book: Notebook, name: str, told: ToldField, *, correction: bool) -> None:
    if told.soil:
        book.write(SetSoil(field=name, soil=told.soil))
    if told.irrigation_method:
        book.write(SetMethod(field=name, irrigation_method=told.irrigation_method))
    corrected = book.field(name).irrigated_on if correction else None
    if told.irrigated_days_after_sowing is not None and not told.irrigated:
        sown_on = book.field(name).sown_on
        if sown_on and (counted := sown_on + timedelta(told.irrigated_days_after_sowing)) <= book.today:
            book.write(SetIrrigated(field=name, irrigated_on=counted))
        else:
            book.remarks.append(say("fields.needs_day", "warning"))
    elif told.unirrigated and not told.irrigated:
        book.write(SetIrrigated(field=name, irrigated_on=None, unirrigated=True))
    elif not book.is_plan(told.irrigated, corrected) and (day := book.day(told.irrigated, corrected)):
        book.write(SetIrrigated(field=name, irrigated_on=day))
    if told.moisture:
        _note_moisture(book, name, told.moisture)
    if told.standing_water:
        depth_mm = _in_mm(told.standing_water)
        # An impossible depth counts as none given, so it is asked for.
        seen = StandingWater(seen_on=book.today, depth_mm=None if (depth_mm or 0) > _DEEPEST_POND_MM else depth_mm)
        book.write(SetStandingWater(field=name, standing_water=seen))


def close_watering(book: Notebook, name: str) -> None:
    """The soil and the method outlast a season."""
    book.write(SetIrrigated(field=name, irrigated_on=None), SetMoisture(field=name, moisture=None))
    book.write(SetStandingWater(field=name, standing_water=None))


def note_pump(book: Notebook, flow: Flow | None, horsepower: float | None) -> None:
    if not flow:
        book.remarks += [say("fields.horsepower", "warning")] * bool(horsepower)
    elif _LEAST_FLOW_L_PER_S <= (l_per_s := flow.value * _L_PER_S[flow.unit] / flow.per_value) <= _MOST_FLOW_L_PER_S:
        book.write(SetPumpFlow(pump_l_per_s=round(l_per_s, 4)))
    else:
        book.remarks.append(say("fields.no_such_flow", "warning"))


def note_position(book: Notebook, latitude: float | None, longitude: float | None) -> None:
    if latitude is not None and longitude is not None and abs(latitude) <= 90 and abs(longitude) <= 180:
        book.write(SetPosition(latitude=latitude, longitude=longitude))
    elif (latitude, longitude) != (None, None):
        book.remarks.append(say("fields.no_such_position", "warning"))


def note_rain(book: Notebook, told: ToldRain) -> None:
    today = book.today
    rain_mm = _in_mm(told)
    day = (resolve_ahead if told.expected else resolve)(told.day, today) if told.day else None
    expected = told.expected or bool(day and day > today)
    first, last = (today, today + _LONGEST_FORECAST) if expected else (today - RAIN_KEPT, today)
    if rain_mm is None or day is None:
        book.remarks.append(say("fields.rain_needs_more", "warning"))
    elif rain_mm > _MOST_RAIN_MM or not first <= day <= last:
        book.remarks.append(say("fields.no_such_rain", "warning"))
    else:
        book.write(PutRain(rain=Rain(day=day, rain_mm=rain_mm, expected=expected, told_on=today)))


def _in_mm(told: Depth) -> float | None:
    depths = ((getattr(told, unit), mm) for unit, mm in _MM_PER.items())
    return next((round(value * mm, 1) for value, mm in depths if value is not None), None)


def _note_moisture(book: Notebook, name: str, told: ToldMoisture) -> None:
    before = book.field(name).moisture
    full = told.percent_at_capacity or (before.percent_at_capacity if before else None)
    percent, day = told.percent, book.day(told.taken) if told.taken else book.today
    if percent is None and told.percent_at_capacity and before:
        percent, day = before.percent, before.taken_on
    if percent is None or max(percent, full or 0) > _WETTEST_PERCENT:
        book.remarks.append(say("fields.no_such_moisture", "warning"))
    elif day and not book.is_plan(told.taken):
        read = Moisture(taken_on=day, percent=percent, percent_at_capacity=full)
        book.write(SetMoisture(field=name, moisture=read))
