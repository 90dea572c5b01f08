"""One field's advice as statements: the verdict, the amount, the reasons, and what they rest on."""

from dataclasses import dataclass
from datetime import date

from state.field_memory import FarmField
from state.statements import Fact, Phrase, Source, Statement, count, phrase, say
from tools.fields.telling import Telling, uses_bigha, watering_facts
from tools.irrigation.conversation.output import AGE_LABEL
from tools.irrigation.names import method_name, stage_name
from tools.irrigation.records import Advice, Plot, Reading

_LITRES_PER_MM_ACRE = 4046.86


@dataclass(frozen=True)
class Advised:
    field: FarmField
    plot: Plot
    advice: Advice
    reading: Reading | None


def answer(one: Advised, telling: Telling, today: date) -> list[Statement]:
    advice = one.advice
    when = phrase("irrigation.today" if advice.day == today else "irrigation.on", day=advice.day)
    verdict = say(f"irrigation.{advice.action}", "answer", field=telling.label(one.field), when=when, day=advice.act_on)
    return [verdict, *_amount(advice), *_reasons(one)]


def qualifications(one: Advised, telling: Telling, read_back: list[Phrase]) -> list[Statement]:
    """What this reply reads back anyway is not said twice."""
    field, advice = one.field, one.advice
    age = count(advice.days_after_sowing, AGE_LABEL + one.plot.crop, "calculation")
    facts = [phrase("irrigation.age", field=telling.label(field), days=age)]
    if not all(line in read_back for line in telling.field(field)):
        facts += [*telling.area(field), *watering_facts(field)]
    if not field.irrigation_method:
        facts.append(phrase("irrigation.assumed_method", method=method_name(one.plot.method)))
    facts += [line for line in telling.pump_flow() if advice.pump_hours and line not in read_back]
    cautions = [say(f"irrigation.caution.{code}", "warning") for code in advice.cautions]
    return [*cautions, say("irrigation.basis", "warning", facts=facts)]


def offers(one: Advised, telling: Telling) -> list[Statement]:
    """What the farmer could still tell to get pump hours."""
    if one.advice.depth_mm is None or one.advice.pump_hours:
        return []
    lacks_area, lacks_flow = not one.field.area_as_said and not one.plot.area_ha, not one.plot.pump_l_per_s
    bigha = [telling.bigha()] if uses_bigha(one.field) and not one.plot.area_ha else []
    lacking = "both" if lacks_area and lacks_flow else "area" if lacks_area else "flow" if lacks_flow else ""
    return bigha + ([say(f"irrigation.offer.{lacking}", "warning")] if lacking else [])


def _amount(advice: Advice) -> list[Statement]:
    if advice.depth_mm is None:
        return []
    depth = _fact(advice.depth_mm, "mm", "irrigation depth")
    if advice.volume_m3 is None:
        litres = _fact(float(f"{advice.depth_mm * _LITRES_PER_MM_ACRE:.2g}"), "L/acre", "water per acre")
        return [say("irrigation.amount.per_acre", "answer", depth=depth, litres=litres)]
    volume = _fact(advice.volume_m3, "m3", "water for the field")
    if advice.pump_hours is None:
        return [say("irrigation.amount.volume", "answer", depth=depth, volume=volume)]
    if advice.pump_hours <= 1:
        minutes = _fact(round(advice.pump_hours * 60), "min", "pump minutes")
        return [say("irrigation.amount.minutes", "answer", depth=depth, volume=volume, minutes=minutes)]
    hours = _fact(advice.pump_hours, "h", "pump hours")
    return [say("irrigation.amount.hours", "answer", depth=depth, volume=volume, hours=hours)]


def _reasons(one: Advised) -> list[Statement]:
    advice, reading = one.advice, one.reading
    if advice.action == "hold":
        stage = advice.stage and stage_name(advice.stage)
        return [
            say("irrigation.why.harmful", "answer", stage=stage) if stage else say("irrigation.why.harvest", "answer")
        ]
    reasons = []
    if advice.rain_mm and advice.rain_by:
        rain = _fact(advice.rain_mm, "mm", "forecast rain")
        reasons.append(say("irrigation.why.rain", "answer", depth=rain, day=advice.rain_by))
    if one.plot.irrigated_on and (advice.day - one.plot.irrigated_on).days <= 1:
        reasons.append(say("irrigation.why.just_watered", "answer"))
    reasons += _water_in_field(advice)
    if advice.stage and advice.action != "not_needed":
        reasons.append(say("irrigation.why.stage", "answer", stage=stage_name(advice.stage)))
    if advice.from_sensor and reading and reading.theta is not None and reading.taken_on:
        shown = _fact(round(100 * reading.theta, 1), "%", "probe reading used", "table")
        reasons.append(say("irrigation.why.sensor", "answer", reading=shown, day=reading.taken_on))
    return reasons


def _water_in_field(advice: Advice) -> list[Statement]:
    if advice.ponded_mm is not None:
        if standing_mm := round(advice.ponded_mm):
            return [say("irrigation.why.ponded", "answer", depth=_fact(standing_mm, "mm", "standing water"))]
        return [say("irrigation.why.drained", "answer")]
    if advice.depletion_mm is None or advice.raw_mm is None:
        return []
    lack = _fact(round(advice.depletion_mm), "mm", "root zone depletion")
    limit = _fact(round(advice.raw_mm), "mm", "readily available water")
    is_ample = advice.action == "not_needed" and lack.value < limit.value
    return [say("irrigation.why.enough" if is_ample else "irrigation.why.short", "answer", lack=lack, limit=limit)]


def _fact(value: float, unit: str, label: str, source: Source = "calculation") -> Fact:
    return Fact(value=value, unit=unit, label=label, source=source)
