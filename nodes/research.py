"""One hop of a research step: search, judge what was found, and queue follow-ups."""

from pydantic import TypeAdapter

from nodes.checks.wording import holds_quote
from nodes.executor import finish_step
from nodes.roles.consult import RoleUnavailable
from nodes.roles.researcher import assess
from nodes.visit import Visit
from state.graph_state import Research
from state.records import Passage, Result
from state.secrets import describe_error
from state.statements import Citation, Statement, count, say
from state.untrusted import ADDRESS, clean, clean_name
from tools.language.numbers import values_in
from tools.spec import ResearchTool

MOST_HOPS = 6
_PASSAGES_PER_HOP = 6
_PASSAGES = TypeAdapter(list[Passage])


def research(visit: Visit) -> None:
    turn = visit.turn
    state = turn.research
    assert state is not None
    result = visit.result(state.result_id)
    answered = False
    if turn.budget.exhausted or not turn.budget.take_tool_call():
        cut_short = "core.budget_spent"
    else:
        answered, cut_short = _hop(visit, state, result)
    if not answered and not cut_short and state.open_questions:
        if len(state.asked) < MOST_HOPS:
            visit.keep_result(result)
            return
        cut_short = "core.search_limit"

    result.outcome = "done" if result.statements else "declined"
    if cut_short:
        turn.partial = True
        result.statements += [say(cut_short, "warning"), *_still_open(visit, state.open_questions)]
    elif not result.statements:
        result.statements.append(say("core.sources_silent", "answer"))
    elif not answered:
        result.statements.append(say("core.sources_incomplete", "warning"))
    visit.keep_result(result)
    turn.research = None
    finish_step(turn, result)


def _hop(visit: Visit, state: Research, result: Result) -> tuple[bool, str]:
    """Whether the question is now answered, and the message for what cut the work short, if anything did."""
    registry, query = visit.services.registry, state.open_questions[0]
    tool = registry.tools[state.step.tool]
    assert isinstance(tool, ResearchTool)
    visit.show_progress("Searching the documents")
    try:
        found = _PASSAGES.validate_python(tool.search(query, visit.request(registry.job_of(tool.name).name)))
    except Exception as error:
        visit.note("search", query=query, error=describe_error(error))
        return False, "core.search_failed"
    passages = [
        Passage(file=clean_name(one.file), page=one.page, text=clean(one.text)) for one in found[:_PASSAGES_PER_HOP]
    ]
    visit.note("search", query=query, found=[f"{one.file} p{one.page}" if one.page else one.file for one in passages])
    state.asked.append(state.open_questions.pop(0))

    kept = [statement.citation.quote for statement in result.statements if statement.citation]
    try:
        assessment = assess(visit, state, passages, kept, MOST_HOPS - len(state.asked))
    except RoleUnavailable:
        state.open_questions.insert(0, query)
        return False, "core.budget_spent" if visit.turn.budget.exhausted else "core.search_failed"
    for quote in assessment.quotes:
        text = " ".join(quote.text.split())
        if not 0 < quote.passage <= len(passages) or not holds_quote(passages[quote.passage - 1].text, text):
            visit.note("quote_discarded", text=text[:200])
            assessment.answered = False
        elif text not in kept:
            kept.append(text)
            result.passages.append(passages[quote.passage - 1])
            result.statements.append(_quoted(passages[quote.passage - 1], text))
    for follow_up in (clean(text)[:300] for text in assessment.follow_ups):
        if follow_up and follow_up not in state.asked + state.open_questions:
            state.open_questions.append(follow_up)
    return assessment.answered and bool(kept), ""


def _quoted(passage: Passage, text: str) -> Statement:
    if passage.page is None:
        statement = say("core.quote", "answer", quote=text, file=passage.file)
    else:
        page = count(passage.page, f"page of {passage.file}", "document")
        statement = say("core.quote_with_page", "answer", quote=text, file=passage.file, page=page)
    statement.citation = Citation(file=passage.file, page=passage.page, quote=text)
    return statement


def _still_open(visit: Visit, questions: list[str]) -> list[Statement]:
    """A model wrote these, so one with a link or a number of its own gives way to the user's own question."""
    turn = visit.turn
    own = values_in(turn.text, turn.language)
    safe = (one if values_in(one, turn.language) <= own and not ADDRESS.search(one) else turn.text for one in questions)
    return (
        [say("core.still_open", "warning", questions=list(dict.fromkeys(map(clean_name, safe))))] if questions else []
    )
