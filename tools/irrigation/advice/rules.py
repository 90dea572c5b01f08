"""From one plot's outlook to its advice."""

from datetime import date, timedelta
from functools import cache

from tools.irrigation.advice.amounts import gross_depth_mm, pump_hours, volume_m3
from tools.irrigation.advice.outlook import Outlook
from tools.irrigation.advice.starts import Start
from tools.irrigation.advice.window import DAYS_AHEAD
from tools.irrigation.figures import Stage, crops, paddy_rules, stages
from tools.irrigation.records import Advice

_SOON_DAYS = 2
_DAYS_BETWEEN_WATERINGS = 2
# A watering this shortly before a stage counts as that stage's.
_STAGE_LEAD_DAYS = 7
_BAD_STRESS = 0.5
_RAIN_WAIT_DAYS = 2
_LEAST_RAIN_TO_WAIT_FOR_MM = 10
_GOOD_RAIN_MM = 30
_SOAKING_RAIN_MM = 40
_LONG_PUMPING_HOURS = 24
_STAGE_URGENCY = {"1": 20, "2": 12, "3": 6}


def decide(start: Start, outlook: Outlook, day: date) -> Advice:
    crop, age = start.crop, (day - start.plot.sown_on).days
    stage = _stage_on(crop.key, age)
    advice = Advice(
        action="not_needed",
        day=day,
        days_after_sowing=age,
        act_on=day + timedelta(DAYS_AHEAD),
        depletion_mm=None if start.ponded else round(outlook.short_mm[0], 1),
        raw_mm=None if start.ponded else round(outlook.raw_mm[0], 1),
        ponded_mm=round(max(0.0, -outlook.short_mm[0]), 1) if start.ponded else None,
        stage=stage.key if stage else "",
        from_sensor=start.from_sensor,
        cautions=[],
    )
    if age > crop.last_water_day:
        advice.action, advice.cautions = "hold", ["harvest_estimated"]
        return advice
    if stage and not stage.irrigate:
        advice.action, advice.act_on = "hold", day + timedelta(stage.to_day + 1 - age)
        advice.cautions = ["dry_in_hold"] if outlook.stress >= _BAD_STRESS else []
        return advice

    if not outlook.has_forecast:
        advice.cautions.append("no_forecast")
    if crop.coefficients_status == "borrowed":
        advice.cautions.append("borrowed_figures")
    rest_days = _DAYS_BETWEEN_WATERINGS - (day - start.plot.irrigated_on).days if start.plot.irrigated_on else 0
    due = next((ahead for ahead in range(max(rest_days, 0), DAYS_AHEAD) if _is_due(start, outlook, age, ahead)), None)
    if due is not None:
        advice.act_on = day + timedelta(due)
        if due <= _SOON_DAYS and rest_days <= 0:
            _water_or_wait(advice, start, outlook, due, stage)
    return advice


@cache
def _stage_on(crop: str, age: int) -> Stage | None:
    if age > crops()[crop].last_water_day:
        return None
    return next((stage for stage in stages()[crop] if stage.from_day <= age <= stage.to_day), None)


def _is_due(start: Start, outlook: Outlook, age_today: int, ahead: int) -> bool:
    """Whether that day would end too dry."""
    crop, age, short_mm = start.crop, age_today + ahead, outlook.short_mm[ahead + 1]
    stage = _stage_on(crop.key, age)
    if stage and not stage.irrigate:
        return False
    if start.ponded:
        due_at_mm = 0 if stage else _paddy_wait_days(start, outlook.et0_mm[ahead], age) * outlook.etc_mm[ahead]
    else:
        due_at_mm = _due_at_mm(start, outlook.taw_mm[ahead], outlook.raw_mm[ahead], stage)
    if short_mm <= due_at_mm or age > crop.last_water_day:
        return False
    # The balance dries a seedbed faster than it really dries, and water before emergence crusts it.
    return age >= crop.first_water_day or start.from_sensor or outlook.stress >= _BAD_STRESS


def _paddy_wait_days(start: Start, et0_mm: float, age: int) -> int:
    if age < paddy_rules().first_days:
        return 0
    summer = et0_mm >= paddy_rules().summer_et0_mm
    return start.soil.paddy_wait_days_summer if summer else start.soil.paddy_wait_days_winter


def _due_at_mm(start: Start, taw_mm: float, raw_mm: float, stage: Stage | None) -> float:
    method = start.method
    # The lightest watering should find room in the soil, and the heaviest must refill it, as the next balance assumes.
    room_mm = min(method.min_depth_mm * method.efficiency, taw_mm / 2)
    due_at_mm = min(max(raw_mm, room_mm), method.max_depth_mm * method.efficiency)
    if stage and stage.due_at_mm:
        plot = start.plot
        if not plot.irrigated_on or (plot.irrigated_on - plot.sown_on).days < stage.from_day - _STAGE_LEAD_DAYS:
            return min(due_at_mm, stage.due_at_mm)
    return due_at_mm


def _water_or_wait(advice: Advice, start: Start, outlook: Outlook, due: int, stage: Stage | None) -> None:
    age, method = advice.days_after_sowing + due, start.method
    need_mm = outlook.short_mm[due] + (paddy_rules().target_mm(age) if start.ponded else 0)
    if stage and stage.priority == "1" and outlook.stress >= _BAD_STRESS:
        # Only a soaking by tomorrow is worth waiting for: a watering on top of it would waterlog the crop.
        wait_days, enough_mm = 1, min(need_mm, _SOAKING_RAIN_MM)
    else:
        wait_days, enough_mm = due + _RAIN_WAIT_DAYS, min(need_mm / 2, _GOOD_RAIN_MM)
    urgency = 30 * outlook.stress + (_STAGE_URGENCY[stage.priority] if stage else 0)

    coming_mm = outlook.likely_rain_mm[: wait_days + 1]
    if any(coming_mm) and sum(coming_mm) >= max(enough_mm, min(need_mm, _LEAST_RAIN_TO_WAIT_FOR_MM)):
        last_wet_day = advice.day + timedelta(max(ahead for ahead, rain_mm in enumerate(coming_mm) if rain_mm))
        advice.action, advice.rain_mm, advice.rain_by = "wait_for_rain", float(round(sum(coming_mm))), last_wet_day
        advice.act_on, advice.urgency = last_wet_day + timedelta(1), round(10 + urgency / 2, 1)
        return

    need_mm -= sum(outlook.likely_rain_mm[: due + _RAIN_WAIT_DAYS + 1])
    advice.action = "soon" if due else "irrigate"
    advice.urgency = round(30 - 5 * due + urgency / 2 if due else 50 + urgency, 1)
    advice.depth_mm = depth_mm = gross_depth_mm(need_mm, method)
    advice.volume_m3, advice.pump_hours = volume_m3(depth_mm, start.plot), pump_hours(depth_mm, start.plot)
    cautions = {
        "first_stage": age < start.crop.days_ini and not start.ponded and not start.from_sensor,
        "partial_refill": need_mm > 1.25 * depth_mm * method.efficiency,
        "long_pumping": (advice.pump_hours or 0) > _LONG_PUMPING_HOURS,
    }
    advice.cautions += [code for code, applies in cautions.items() if applies]
