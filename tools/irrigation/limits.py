"""Hard limits on advice, and on the amounts in an officer's own words. Nothing here trusts the water balance."""

import math
from collections.abc import Iterator
from datetime import timedelta

import regex

from state.records import Finding
from tools.irrigation.figures import Method, crops, methods, paddy_rules, soils, stages
from tools.irrigation.records import Advice, Plot
from tools.language.lexicons import lexicons
from tools.language.numbers import find_numbers
from tools.language.words import fold

_LONGEST_WAIT_DAYS = 7
_LONGEST_HOLD_DAYS = 21
_DAYS_BETWEEN_WATERINGS = 2
# An officer has seen the field, and may go this far beyond what Headland would advise.
_OFFICERS_MARGIN = 1.5
_MOST_HOURS_WITHOUT_A_FLOW = 72

# Indic words are stems, because they take endings.
_UNIT_WORDS = {
    "mm": r"mm\b|mill?imet|मिमी|मि\.मी|मि[लल्]+[िी]मीटर|एमएम|మి\.?మీ|మిల్లీమీట|மி\.?மீ|மில்லி ?மீட்ட|ಮಿ\.?ಮೀ|ಮಿಲಿಮೀಟ|"
    r"ਮਿਲੀਮੀਟਰ|મિમી|મિલીમીટર|মিমি|মিলিমিটার|മില്ലിമീറ്റ|മില്ലീമീറ്റ",
    "cm": r"cms?\b|centimet|से\.?मी|सें\.?मी|सेंट[िी]मीटर|సెం\.?మీ|సెంటీమీట|செ\.?மீ|சென்டி ?மீட்ட|ಸೆಂ\.?ಮೀ|ಸೆಂಟಿಮೀಟ|"
    r"ਸੈਂਟੀਮੀਟਰ|સેમી|સેન્ટીમીટર|সেমি|সেন্টিমিটার|സെന്റിമീറ്റ",
    "inch": r"inch|duim\b|″|इंच|అంగుళ|ఇంచ|அங்குல|இஞ்ச்|ಇಂಚ|ಅಂಗುಲ|ਇੰਚ|ઇંચ|ইঞ্চি|ഇഞ്ച്",
    "foot": r"f(?:oo|ee)?t\b|फुट|फीट|फूट|అడుగు|அடி\b|ಅಡಿ\b|ਫੁੱਟ|ફૂટ|ফুট|അടി\b",
    "m3": r"m3|cubic met|kuub|kubieke met|घन ?मीटर|ఘనపు మీట|கன ?மீட்ட|ಘನ ?ಮೀಟ",
    "hours": r"h(?:ou)?rs?\b|h\b|uur\b|uren\b|ghant|घंट|घण्ट|तास|గంట|மணி ?நேர|ಗಂಟೆ(?!ಗೆ)|ਘੰਟ|કલાક|ঘণ্টা|ঘন্টা|മണിക്കൂ",
}
_UNIT = regex.compile(r"[\s-]*(?:" + "|".join(f"(?P<{unit}>{words})" for unit, words in _UNIT_WORDS.items()) + ")")
_MM_PER = {"mm": 1, "cm": 10, "inch": 25.4, "foot": 304.8}
# "Within 48 hours" is a deadline, and no time for the pump.
_WITHIN = regex.compile(r"\b(?:within|next|after|every|wait|wait for|binnen|na|over|agle|अगले|पुढील|हर)\s+$")
_LATER = regex.compile(
    r"[\p{L}\p{M}]*\s+(?:later|ago|baad|mein|ke (?:baad|andar)|बाद|में|के (?:बाद|भीतर|अंदर)|తర్వాత|கழித்து|ನಂತರ)"
    r"|ां?(?:त|नी|नंतर)|ల్లో|த்தில்|ಗಳಲ್ಲಿ"
)


def check_advice(plot: Plot, advice: Advice) -> list[Finding]:
    if plot.crop not in crops() or plot.soil not in soils():
        return [_finding("irrigation_unchecked", "crop and soil", "ones with figures", f"{plot.crop}, {plot.soil}")]
    findings = list(_check_days(plot, advice))
    amounts = (advice.depth_mm, advice.volume_m3, advice.pump_hours)
    if advice.action not in ("irrigate", "soon"):
        if amounts != (None, None, None):
            findings.append(_finding("irrigation_amount", f"an amount with {advice.action}", "none", amounts))
    elif advice.depth_mm is None:
        findings.append(_finding("irrigation_amount", f"no depth with {advice.action}", "a depth", None))
    else:
        findings += [*_check_amounts(plot, advice, advice.depth_mm), *_check_watering_day(plot, advice)]
    return findings


def check_officer_amounts(text: str, language: str, plot: Plot, advice: Advice) -> list[Finding]:
    """Catches a slip of the unit or an extra zero. Repeating a figure of the advice is always allowed."""
    deepest_mm = _OFFICERS_MARGIN * _method(plot).max_depth_mm
    most_m3 = deepest_mm * 10 * plot.area_ha if plot.area_ha else math.inf
    known_flow = plot.area_ha and plot.pump_l_per_s
    most_hours = most_m3 / (3.6 * (plot.pump_l_per_s or 1)) if known_flow else _MOST_HOURS_WITHOUT_A_FLOW
    most = {"m3": most_m3, "hours": most_hours} | {unit: deepest_mm / mm for unit, mm in _MM_PER.items()}
    stated_mm = [mm for mm in (advice.rain_mm, advice.depletion_mm, advice.raw_mm, advice.ponded_mm) if mm is not None]

    folded, findings = fold(text), []
    # Digits are found in any script, also for a language that has no number words here.
    for number in find_numbers(folded, language if language in lexicons() else "en"):
        match = _UNIT.match(folded, number.end)
        if not match or not (unit := match.lastgroup):
            continue
        # Of "1.500", the larger reading counts.
        value = max([number.value, *(() if number.multiple else number.readings)])
        repeated = unit == "mm" and any(abs(value - mm) <= 0.5 for mm in stated_mm)
        deadline = unit == "hours" and (
            _WITHIN.search(folded, endpos=number.start) or _LATER.match(folded, match.end())
        )
        if value > most[unit] and not repeated and not deadline:
            limit, actual = f"at most {most[unit]:.4g} {unit}", f"{value:g} {unit}"
            findings.append(Finding(code="irrigation_amount", subject="one watering", limit=limit, actual=actual))
    return findings


def _method(plot: Plot) -> Method:
    ponded = plot.crop in crops() and crops()[plot.crop].is_ponded_by(plot.method)
    return methods()["ponded" if ponded else plot.method]


def _check_days(plot: Plot, advice: Advice) -> Iterator[Finding]:
    age = (advice.day - plot.sown_on).days
    if age < 0 or advice.days_after_sowing != age:
        yield _finding("irrigation_date", "days after sowing", f"{age}, and not negative", advice.days_after_sowing)
    latest = {"irrigate": 0, "hold": _LONGEST_HOLD_DAYS}.get(advice.action, _LONGEST_WAIT_DAYS)
    earliest = min(latest, 1)
    if not earliest <= (advice.act_on - advice.day).days <= latest:
        allowed = f"{advice.day + timedelta(earliest)} to {advice.day + timedelta(latest)}"
        yield _finding("irrigation_date", f"the day for {advice.action}", allowed, advice.act_on)
    if advice.action == "wait_for_rain":
        in_time = advice.rain_by and advice.day <= advice.rain_by <= advice.act_on
        if not in_time or (advice.rain_mm or 0) <= 0:
            allowed = f"some rain from {advice.day} to {advice.act_on}"
            yield _finding("irrigation_rain", "the rain to wait for", allowed, f"{advice.rain_mm} by {advice.rain_by}")


def _check_watering_day(plot: Plot, advice: Advice) -> Iterator[Finding]:
    if plot.irrigated_on and (advice.day - plot.irrigated_on).days < _DAYS_BETWEEN_WATERINGS:
        yield _finding("irrigation_repeated", "the last irrigation", "before yesterday", plot.irrigated_on)
    age, last_day = (advice.act_on - plot.sown_on).days, crops()[plot.crop].last_water_day
    if age > last_day:
        yield _finding("irrigation_stage", "water before harvest", f"up to day {last_day}", f"day {age}")
    for stage in stages()[plot.crop]:
        if not stage.irrigate and stage.from_day <= age <= stage.to_day:
            yield _finding("irrigation_stage", f"water during {stage.key}", "none", f"day {age}")


def _check_amounts(plot: Plot, advice: Advice, depth_mm: float) -> Iterator[Finding]:
    method, soil = _method(plot), soils()[plot.soil]
    held_mm = 1000 * (soil.theta_fc - soil.theta_wp) * crops()[plot.crop].root_max_m
    held_mm += paddy_rules().depth_mm if method.key == "ponded" else 0
    # A method's lightest watering is allowed even where the soil holds less.
    deepest_mm = min(method.max_depth_mm, max(method.min_depth_mm, held_mm / method.efficiency + method.step_mm / 2))
    if not method.min_depth_mm <= depth_mm <= deepest_mm:
        allowed = f"{method.min_depth_mm:g} to {deepest_mm:.0f} mm"
        yield _finding("irrigation_depth", f"{plot.method} on {plot.soil}", allowed, f"{depth_mm:g} mm")
    litres = depth_mm * plot.area_ha * 10_000 if plot.area_ha else None
    if not _agrees(advice.volume_m3, volume_m3 := litres and litres / 1000, share=0.006, margin=0):
        yield _finding("irrigation_volume", "m³ for this depth and area", volume_m3, advice.volume_m3)
    hours = litres / plot.pump_l_per_s / 3600 if litres and plot.pump_l_per_s else None
    if not _agrees(advice.pump_hours, hours, share=0.026, margin=0.1):
        yield _finding("irrigation_hours", "pump hours for this volume and flow", hours, advice.pump_hours)


def _agrees(stated: float | None, exact: float | None, *, share: float, margin: float) -> bool:
    if stated is None or exact is None:
        return stated is exact
    return stated > 0 and math.isclose(stated, exact, rel_tol=share, abs_tol=margin)


def _finding(code: str, subject: str, limit: object, actual: object) -> Finding:
    return Finding(code=code, subject=subject, limit=str(limit), actual=str(actual), about="result")
