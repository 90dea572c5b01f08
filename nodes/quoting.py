"""Turns a researcher's quotes into a result's statements. Only what stands in a retrieved passage gets through."""

from collections.abc import Sequence

from nodes.checks.quotes import adds_to_quote, quotes_an_order
from nodes.checks.wording import holds_quote
from nodes.visit import Visit
from state.records import Passage, Result
from state.research import MOST_CITATIONS, Assessment, Part
from state.statements import Statement, say
from tools.spec import Request, ResearchTool


def keep_quotes(
    visit: Visit,
    tool: ResearchTool,
    part: Part,
    assessment: Assessment,
    passages: Sequence[Passage],
    result: Result,
    request: Request,
) -> bool:
    """False if a quote was made up."""
    all_true = True
    for quote in assessment.quotes:
        if not 0 < quote.passage <= len(passages) or not holds_quote(passages[quote.passage - 1].text, quote.text):
            visit.note("quote_discarded", text=quote.text[:200])
            all_true = False
            continue
        passage, text = passages[quote.passage - 1], " ".join(quote.text.split())
        if quotes_an_order(passage.text, text):
            visit.note("quote_discarded", text=text[:200], reason="it is addressed to a model")
            continue
        if any(text in kept for kept in part.quotes):
            continue
        if quote.translation and adds_to_quote(quote.translation, text, request):
            quote = quote.model_copy(update={"translation": ""})
        told = tool.tell(quote, passage, request)
        new = [
            statement for statement in told.statements if not (statement.citation and statement in result.statements)
        ]
        room = _room(visit, part, [*request.results, result])
        if _cited(new) > room and (part.quotes or room < 1):
            visit.note("quote_left_out", text=text[:200])
            continue
        part.quotes.append(text)
        part.files.append(passage.file)
        result.passages.append(passage)
        result.statements += _first(new, room)
        if told.cost and (not result.cost or told.cost.per_ha > result.cost.per_ha):
            result.cost = told.cost
    if assessment.disagree and len(part.quotes) > 1:
        result.statements.append(say("core.sources_disagree", "warning", files=list(dict.fromkeys(part.files))))
    return all_true


def _cited(statements: Sequence[Statement]) -> int:
    return sum(statement.citation is not None for statement in statements)


def _room(visit: Visit, part: Part, results: Sequence[Result]) -> int:
    """The citations that are left, after an equal share for each part that has had no search yet."""
    turn = visit.turn
    assert turn.research is not None
    waiting = sum(not other.made for other in turn.research.parts)
    waiting += sum(step.tool == turn.research.step.tool for step in turn.steps_left[1:])
    left = MOST_CITATIONS - sum(_cited(result.statements) for result in results)
    return left - waiting * max(left // (waiting + 1), 1) if waiting < left else min(left, int(not part.quotes))


def _first(statements: list[Statement], citations: int) -> list[Statement]:
    """Past the limit a quote is left out. A notice stays, since it names its source in words too."""
    kept: list[Statement] = []
    for statement in statements:
        if not statement.citation or _cited(kept) < citations:
            kept.append(statement)
        elif "quote" not in statement.names:
            kept.append(statement.model_copy(update={"citation": None}))
    return kept
