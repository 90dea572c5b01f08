"""Advice for a batch of plots, with their sensors and the gaps in their weather."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby, islice

from tools.irrigation.advice.outlook import Outlook, outlooks
from tools.irrigation.advice.rules import decide
from tools.irrigation.advice.starts import Start, from_records, from_sensor, refusal
from tools.irrigation.advice.window import Window
from tools.irrigation.records import Advice, NoAdvice, Plot, Reading, Weather

# As a share of the total available water.
_WIDE_DISAGREEMENT = 0.35
_SAME_DEPLETION_MM = 1.0
_LISTED_GAPS = 4
_SHORT_RECORD_DAYS = 15


@dataclass(slots=True)
class _Question:
    recorded: Start
    sensed: Start | None
    cautions: list[str]

    def runs(self, window: Window) -> list[Start]:
        """The one that decides; then its wet extreme if weather is missing, or else the one to check a sensor by."""
        start = self.sensed or self.recorded
        if window.has_gap(start.weather, start.since):
            return [start, replace(start, wettest=True)]
        if start.from_sensor and not window.has_gap(start.weather, self.recorded.since):
            return [start, self.recorded]
        return [start]


def advise(
    plots: Sequence[Plot], weathers: Sequence[Weather], readings: Sequence[Reading | None], day: date
) -> list[Advice | NoAdvice]:
    """One result for each plot, whichever other plots are in the batch. Weather from `day` on is the forecast."""
    results: dict[int, Advice | NoAdvice] = {}
    # Records of like length run together, so that one long record does not slow all the others.
    by_length: dict[int, dict[int, _Question]] = defaultdict(dict)
    for index, (plot, weather, reading) in enumerate(zip(plots, weathers, readings, strict=True)):
        if refused := refusal(plot, day):
            results[index] = refused
        else:
            recorded = from_records(plot, weather)
            length = max((day - recorded.since).days, _SHORT_RECORD_DAYS).bit_length()
            by_length[length][index] = _Question(recorded, *from_sensor(recorded, reading, day))
    for questions in by_length.values():
        results.update(zip(questions, _answers(list(questions.values()), day), strict=True))
    return [results[index] for index in range(len(plots))]


def _answers(questions: list[_Question], day: date) -> Iterator[Advice | NoAdvice]:
    since = min(question.recorded.since for question in questions)
    window = Window([question.recorded.weather for question in questions], since, day)
    runs = [question.runs(window) for question in questions]
    found = iter(outlooks([start for starts in runs for start in starts], window))
    for question, starts in zip(questions, runs, strict=True):
        yield _answer(question, starts, list(islice(found, len(starts))), window, day)


def _answer(
    question: _Question, starts: list[Start], found: list[Outlook], window: Window, day: date
) -> Advice | NoAdvice:
    advice = decide(starts[0], found[0], day)
    apart_mm = abs(found[0].short_mm[0] - found[-1].short_mm[0])
    if starts[-1].wettest:
        if_wet = decide(starts[-1], found[-1], day)
        if advice.action not in ("not_needed", "hold") and _gist(advice) != _gist(if_wet):
            missing = window.missing_days(starts[0].weather, starts[0].since)
            reason = f"The weather lacks rain or temperatures for {_spans(missing)}, which could change the advice."
            return NoAdvice("weather_missing", reason, *missing)
        # Only what holds at both extremes is stated.
        advice.urgency = min(advice.urgency, if_wet.urgency)
        advice.cautions = [code for code in advice.cautions if code in if_wet.cautions] + ["weather_gap"]
        if apart_mm > _SAME_DEPLETION_MM:
            advice.depletion_mm = advice.raw_mm = advice.ponded_mm = None
    elif apart_mm > _WIDE_DISAGREEMENT * found[0].taw_mm[0]:
        advice.cautions.append("sensor_disagrees")
    advice.cautions.extend(question.cautions)
    return advice


def _gist(advice: Advice) -> tuple[str, date, float | None]:
    return advice.action, advice.act_on, advice.depth_mm


def _spans(days: list[date]) -> str:
    runs = [[day for _, day in run] for _, run in groupby(enumerate(days), lambda pair: pair[1].toordinal() - pair[0])]
    spans = [f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_LISTED_GAPS]]
    more = sum(map(len, runs[_LISTED_GAPS:]))
    return ", ".join(spans) + (f" and {more} more" if more else "")
