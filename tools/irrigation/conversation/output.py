"""What `irrigation_advice` takes and gives."""

from collections.abc import Iterable

from pydantic import Field

from state.statements import Fact, Record
from tools.fields.arguments import Name
from tools.fields.days import Day
from tools.irrigation.records import Advice, Plot
from tools.spec import Request, ToolOutput

ADVISE = "irrigation_advice"
AGE_LABEL = "days since the sowing of "


class WateringQuestion(Record):
    fields: list[Name] = Field(
        default=[], description="Each by its name in field memory, or its crop in English. Leave out for all of them."
    )
    as_of: Day | None = Field(default=None, description="Only if the user asks about a date. Leave out for today.")


class Watering(ToolOutput):
    """One advice for each plot."""

    plots: list[Plot]
    advice: list[Advice]


def advised(request: Request) -> list[tuple[Plot, Advice]]:
    """By the request's results."""
    done = [result for result in request.results if (result.call.tool, result.outcome) == (ADVISE, "done")]
    outputs = [Watering.model_validate(result.data) for result in done]
    return [pair for output in outputs for pair in zip(output.plots, output.advice, strict=True)]


def advised_crops(facts: Iterable[Fact]) -> set[str]:
    """By a reply's facts."""
    return {fact.label.removeprefix(AGE_LABEL) for fact in facts if fact.label.startswith(AGE_LABEL)}
