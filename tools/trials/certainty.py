"""How far a fitted response can be trusted."""

from pydantic import Field

from state.statements import Record, say
from tools.spec import Request, ToolOutput
from tools.trials.evidence import about_the_fit, no_response
from tools.trials.figures import Figures
from tools.trials.scout import selection_of
from tools.trials.what_if import fitted

HOW_SURE = "how_sure"


class HowSureArguments(Record):
    dataset: str = Field(description="The id of a scout_trial result with its factors, such as r1.")


def how_sure(arguments: HowSureArguments, request: Request) -> ToolOutput:
    selection = selection_of(arguments.dataset, request)
    response, names = fitted(selection), [factor.name for factor in selection.dataset.factors]
    beyond_chance = say("trials.beyond_chance", "answer", subject=Figures(selection).subject, columns=names)
    verdict = no_response(selection) if response.verdict == "none" else beyond_chance
    # What otherwise trails an answer is the answer here.
    grounds = [
        one.model_copy(update={"kind": "answer"}) if one.kind == "warning" else one
        for one in about_the_fit(selection, response)
    ]
    return ToolOutput(statements=[verdict, *grounds])
