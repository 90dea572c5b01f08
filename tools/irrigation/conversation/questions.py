"""What to ask or say when a field gets no advice."""

from datetime import date
from itertools import groupby

from state.field_memory import FarmField
from state.statements import Phrase, Statement, Term, phrase, say
from tools.fields.telling import Telling
from tools.irrigation.figures import soils
from tools.irrigation.names import crop_name, soil_name
from tools.irrigation.records import NoAdvice

_OF_A_DATE = ("not_sown_yet", "season_over", "irrigated_in_future")
_MOST_SPANS = 6
_COMMON_CROPS = ("wheat", "rice", "maize", "cotton", "sugarcane", "chickpea", "mustard", "potato")


def ask_for(needs: list[str], field: FarmField, telling: Telling) -> Statement:
    phrases = [phrase(f"irrigation.need.{need}") for need in needs]
    choices = _choices(needs)
    if field.name or field.crop:
        return say("irrigation.ask_of", "question", field=telling.label(field), needs=phrases, choices=choices)
    return say("irrigation.ask", "question", needs=phrases, choices=choices)


def _choices(needs: list[str]) -> list[Term] | list[Phrase]:
    """For one need at a time, so that a row of them reads as one question."""
    if "crop" in needs:
        return [crop_name(crop) for crop in _COMMON_CROPS]
    if "soil" in needs:
        return [soil_name(soil) for soil in soils()]
    return [phrase("irrigation.never_irrigated")] if "irrigated" in needs else []


def refused(refusal: NoAdvice, field: FarmField, telling: Telling, source: str = "") -> Statement:
    key, label = f"irrigation.refused.{refusal.code}", telling.label(field)
    if refusal.code in _OF_A_DATE:
        return say(key, "question", field=label, day=refusal.days[0])
    if refusal.code == "weather_missing":
        return say(key, "question", field=label, source=source, days=_spans(sorted(refusal.days)))
    return say(key, "question")


def _spans(days: list[date]) -> list[Phrase]:
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda pair: pair[1].toordinal() - pair[0])]
    # Many short gaps are told as one stretch.
    runs = runs if len(runs) <= _MOST_SPANS else [days]
    return [
        phrase("irrigation.span", first=run[0], last=run[-1]) if len(run) > 1 else phrase("fields.name", name=run[0])
        for run in runs
    ]
