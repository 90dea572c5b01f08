"""The job's checks: on results, and on an officer's own words."""

from state.records import Finding
from tools.fields.reading.marks import Marked
from tools.irrigation.conversation.output import ADVISE, advised
from tools.irrigation.limits import check_advice, check_officer_amounts
from tools.irrigation.names import crop_key
from tools.spec import Request


def check_limits(request: Request) -> list[Finding]:
    return [finding for plot, advice in advised(request) for finding in check_advice(plot, advice)]


def check_crop(request: Request) -> list[Finding]:
    """Advice for another crop than any that the user names is no answer, unless their own crop is declined by name."""
    marks = Marked(request.text, request.language, request.reference, request.field_memory).marks
    named = {mark.name for mark in marks if mark.kind == "crop"}
    answered = {plot.crop for plot, _ in advised(request)}
    if not (named and answered) or answered & set(map(crop_key, named)):
        return []
    results = [result for result in request.results if result.call.tool == ADVISE]
    unanswered = [
        one for result in results for one in result.statements if one.kind == "question" or "crop" in one.phrases
    ]
    # "My neighbour flooded his paddy. Should I irrigate?" and "the field where I had rice last year" ask about no rice.
    if unanswered or any(mark.kind in ("other", "over", "previous_crop", "field_name") for mark in marks):
        return []
    limit, actual = ", ".join(sorted(named)), ", ".join(sorted(answered))
    return [Finding(code="wrong_crop", subject="the crop advised on", limit=limit, actual=actual, about="result")]


def check_officer_words(request: Request) -> list[Finding]:
    """With several fields, the words need only fit one of them."""
    by_plot = [check_officer_amounts(request.text, request.language, *pair) for pair in advised(request)]
    return min(by_plot, key=len, default=[])
