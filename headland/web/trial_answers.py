"""What the yield page shows: the conversation's own tools and checks, with their results laid out for a form."""

from dataclasses import dataclass, replace
from typing import Literal

from pydantic import BaseModel, Field

from nodes.preview import Preview, preview
from nodes.services import Services
from nodes.writer import once_each
from state.charts import Chart, Series
from state.errors import NotFound
from state.records import Call, Result, UserRole
from state.statements import Fact, Kind, Statement
from tools.trials.best_rate import BEST_RATE
from tools.trials.moves import MOST_POINTS
from tools.trials.offer import slider_stops
from tools.trials.scout import selection_of
from tools.trials.selection import Dataset, Variable
from tools.trials.trial import trial_files
from tools.trials.units import parse_unit
from tools.trials.what_if import WHAT_IF

_LEVEL, _CHANGE = "trials.level", "trials.change"


class Note(BaseModel):
    kind: Kind
    text: str


class Scenarios(BaseModel):
    """The 10th, 50th and 90th percentiles, rounded as in a conversation."""

    pessimistic: Fact
    realistic: Fact
    optimistic: Fact
    text: str


class Estimate(BaseModel):
    at: float
    level: Scenarios
    change: Scenarios | None = Field(description="From the present value, if one was given.")
    markers: Series = Field(description="To draw on the chart: the present value, if any, and this one.")


class TrialAnswer(BaseModel):
    status: Literal["answered", "declined", "withheld"] = Field(
        description="`declined`: the notes say why. `withheld`: a conversation would refuse it, or ask an officer."
    )
    objections: list[str] = Field(default=[], description="Why it is withheld, such as `cost` or `above_cap`.")
    notes: list[Note] = []
    chart: Chart | None = None


class WhatIfAnswer(TrialAnswer):
    factor: Variable | None = None
    response: Variable | None = None
    per: dict[str, str] = Field(default={}, description="What a price of `factor` and of `response` is for by default.")
    estimates: list[Estimate] = []


class Optimum(BaseModel):
    low: Fact
    best: Fact
    high: Fact


class BestRateAnswer(TrialAnswer):
    optimum: Optimum | None = Field(default=None, description="Missing where the yield does not respond.")


@dataclass(frozen=True)
class TrialQuestions:
    """About one factor, in one of a conversation's tables."""

    services: Services
    thread_id: str
    role: UserRole
    language: str
    scout: Call

    def what_if(self, at: list[float], present: float | None) -> WhatIfAnswer:
        """With no values, at every stop of a slider."""
        if not at:
            if stop := self._unanswered(scouted := self._run()):
                return WhatIfAnswer(**dict(stop))
            request = replace(self.services.request(self.thread_id, self.role), results=scouted.results)
            at = slider_stops(selection_of("r1", request))
        values = list(dict.fromkeys(at))
        batches = [values[start : start + MOST_POINTS] for start in range(0, len(values), MOST_POINTS)]
        moves = [{"dataset": "r1", "moves": [{"present": present, "to": batch}]} for batch in batches]
        ran = self._run(*(Call(tool=WHAT_IF, arguments=one) for one in moves))
        if stop := self._unanswered(ran):
            return WhatIfAnswer(**dict(stop))
        dataset, results = Dataset.model_validate(ran.results[0].data), ran.results[1:]
        chart = results[0].charts[0]
        rest = [one for one in results[0].statements if one.key not in (_LEVEL, _CHANGE)]
        return WhatIfAnswer(
            status="answered",
            notes=self._notes(rest),
            chart=chart.model_copy(update={"series": [one for one in chart.series if one.kind != "markers"]}),
            factor=dataset.factors[0],
            response=dataset.response,
            per={"factor": _priced_per(dataset.factors[0]), "response": _priced_per(dataset.response)},
            estimates=[estimate for result in results for estimate in self._estimates(result)],
        )

    def best_rate(self, prices: dict[str, object]) -> BestRateAnswer:
        """With no prices, where the yield levels off."""
        arguments = {"dataset": "r1", "goal": "profit" if prices else "yield", **prices}
        if stop := self._unanswered(ran := self._run(Call(tool=BEST_RATE, arguments=arguments))):
            return BestRateAnswer(**dict(stop))
        result = ran.results[-1]
        rates = next((one.facts for one in result.statements if "best" in one.facts), None)
        return BestRateAnswer(
            status="answered",
            notes=self._notes(result.statements),
            chart=result.charts[0],
            optimum=Optimum.model_validate(rates) if rates else None,
        )

    def _run(self, *calls: Call) -> Preview:
        file, request = self.scout.arguments["file"], self.services.request(self.thread_id, self.role)
        if file not in [one.name for one in trial_files(request)]:
            raise NotFound(f"This conversation uses no trial table named {file}.")
        return preview(self.services, self.thread_id, self.role, self.language, [self.scout, *calls])

    def _unanswered(self, ran: Preview) -> TrialAnswer | None:
        if ran.findings:
            # Only their codes: a finding's own figures would give the withheld rate away.
            return TrialAnswer(status="withheld", objections=list(dict.fromkeys(one.code for one in ran.findings)))
        last = ran.results[-1]
        return None if last.outcome == "done" else TrialAnswer(status="declined", notes=self._notes(last.statements))

    def _estimates(self, result: Result) -> list[Estimate]:
        levels, changes = ([one for one in result.statements if one.key == key] for key in (_LEVEL, _CHANGE))
        markers = next(one for one in result.charts[0].series if one.kind == "markers")
        present = [0] if changes else []
        return [
            Estimate(
                at=outcome["at"][0],
                level=self._scenarios(levels[index]),
                change=self._scenarios(changes[index]) if changes else None,
                markers=_part_of(markers, [*present, len(present) + index]),
            )
            for index, outcome in enumerate(result.data["outcomes"])
        ]

    def _scenarios(self, statement: Statement) -> Scenarios:
        text = self.services.catalogue.render(statement, self.language)
        return Scenarios.model_validate({**statement.facts, "text": text})

    def _notes(self, statements: list[Statement]) -> list[Note]:
        render = self.services.catalogue.render
        return [Note(kind=one.kind, text=render(one, self.language)) for one in once_each(statements)]


def _priced_per(variable: Variable) -> str:
    return parse_unit(variable.unit).mass or variable.unit


def _part_of(series: Series, places: list[int]) -> Series:
    parts = {name: [getattr(series, name)[place] for place in places] for name in ("x", "y", "y_low", "y_high")}
    return series.model_copy(update=parts)
