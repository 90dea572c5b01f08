"""The validator's checks of a yield result, made without trusting the steps that produced it."""

from collections.abc import Sequence

import numpy as np

from state.records import Finding
from tools.language.words import fold
from tools.spec import Request
from tools.trials.best_rate import BEST_RATE, BestRate
from tools.trials.comparison import COMPARISONS
from tools.trials.lookup import matching_crops
from tools.trials.parser.message import Message
from tools.trials.parser.task import wants_extrapolation
from tools.trials.scout import selection_of
from tools.trials.selection import Selection
from tools.trials.vocabulary import inputs_in, vocabulary
from tools.trials.what_if import WHAT_IF, WhatIf


def fitted_selections(request: Request, *, but: Sequence[str] = ()) -> list[Selection]:
    done = [result for result in request.results if result.outcome == "done" and result.call.tool not in but]
    used = [result for result in done if "dataset" in result.call.arguments]
    return [selection_of(result.call.arguments["dataset"], request) for result in used]


def check_subject(request: Request) -> list[Finding]:
    """The answer is about one crop, the one that the user named, and about the input that they named."""
    findings = []
    selections = fitted_selections(request)
    # A comparison fits a curve to each crop.
    as_one = [one.dataset for one in fitted_selections(request, but=COMPARISONS)]
    for selection in selections:
        dataset, crop_column = selection.dataset, selection.trial.crop_column
        message = Message(request.text, request.language, [selection.trial])
        mentions = [mention for mention in message.mentions if not message.negates(mention)]
        if crop_column and dataset.factors and selection.mixes_crops and dataset in as_one:
            crops = set(selection.labels(crop_column.name))
            findings.append(
                Finding(code="mixed_crops", limit="one crop", actual=", ".join(sorted(crops)), about="result")
            )
        named = [mention.name for mention in mentions if mention.kind == "crop"]
        answered = [other.dataset.crop for other in selections]
        if dataset.crop_column and named and not any(matching_crops(name, answered) for name in named):
            findings.append(Finding(code="other_crop", limit=", ".join(named), actual=dataset.crop, about="result"))
        asked = set().union(*(inputs_in(mention.name) for mention in mentions if mention.kind == "factor"))
        used = set().union(*(inputs_in(factor.column) for factor in dataset.factors))
        products = asked & set(vocabulary().products)
        if products and used & vocabulary().nutrients and not used & asked:
            subject = "a product's weight is not its nutrient's; ask for the rate as nutrient"
            findings.append(Finding(code="product_as_nutrient", subject=subject, actual=min(products), about="result"))
    return findings


def check_numbers(request: Request) -> list[Finding]:
    """Scenarios are in order, and nothing lies outside the trial unless the user asked for that."""
    findings = []
    said = [request.text, *(earlier.text for earlier in request.memory.open_messages)]
    allowed = any(wants_extrapolation(fold(text), request.memory.asked_for) for text in said)
    for result in request.results:
        if result.outcome != "done" or result.call.tool not in (WHAT_IF, BEST_RATE):
            continue
        x = selection_of(result.call.arguments["dataset"], request).x
        if result.call.tool == WHAT_IF:
            answer = request.output(result.id, WHAT_IF, WhatIf)
            triples = [tuple(part) for one in answer.outcomes for part in (one.level, one.change) if part]
            points, labelled = [one.at for one in answer.outcomes], answer.extrapolated
        else:
            best = request.output(result.id, BEST_RATE, BestRate)
            rates = [rate for rate in (best.low, best.best, best.high) if rate is not None]
            triples, points, labelled = [tuple(rates)], [[rate] for rate in rates], False
        if unordered := [triple for triple in triples if list(triple) != sorted(triple)]:
            findings.append(
                Finding(code="scenarios_out_of_order", subject=result.id, actual=str(unordered[0]), about="result")
            )
        slack = 1e-6 * np.ptp(x, axis=0)
        outside = any(((point < x.min(axis=0) - slack) | (point > x.max(axis=0) + slack)).any() for point in points)
        if (outside and not labelled) or (labelled and not allowed):
            limit = "allow_extrapolation only when the user asks for it"
            findings.append(Finding(code="unasked_extrapolation", subject=result.id, limit=limit, about="result"))
    return findings
