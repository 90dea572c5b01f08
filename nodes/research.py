"""One hop of a research step: search for one part of the question, judge what was found, and queue follow-ups."""

from pydantic import TypeAdapter

from nodes.checks.own_words import adds_to
from nodes.executor import finish_step
from nodes.quoting import keep_quotes
from nodes.roles.consult import RoleUnavailable
from nodes.roles.researcher import assess, split
from nodes.visit import Visit
from state.records import Finding, Passage, Result
from state.research import MOST_CITATIONS, Part, Research, Search
from state.secrets import describe_error
from state.statements import Term, phrase, say
from state.untrusted import ADDRESS, clean, clean_name
from tools.labels.products import find_products
from tools.language.numbers import values_in
from tools.spec import Request, ResearchTool

MOST_HOPS = 6
_PASSAGES_PER_HOP = 8
_PASSAGES = TypeAdapter(list[Passage])


class _CutShort(Exception):
    """Its argument is the message that says why."""


def research(visit: Visit) -> None:
    turn, registry = visit.turn, visit.services.registry
    state = turn.research
    assert state is not None
    tool, result = registry.tools[state.step.tool], visit.result(state.result_id)
    assert isinstance(tool, ResearchTool)
    request = visit.request(registry.job_of(tool.name).name, visit.results(), turn.step_text)
    try:
        if not state.parts:
            result.statements += tool.notices(request)
            _split(visit, tool, state, request)
        if part := state.next_part:
            _hop(visit, tool, state, part, result, request)
        if state.searches_made >= MOST_HOPS if state.next_part else len(state.parts) > MOST_CITATIONS:
            raise _CutShort("core.search_limit")
    except _CutShort as cut:
        _close_as_partial(visit, state, result, request, str(cut))
    except RoleUnavailable:
        cause = "core.budget_spent" if turn.budget.exhausted else "core.search_failed"
        _close_as_partial(visit, state, result, request, cause)
    else:
        if state.next_part:
            visit.keep_result(result)
            return
        _close(visit, tool, state, result, request)
    visit.keep_result(result)
    turn.research = None
    finish_step(visit, result)


def _split(visit: Visit, tool: ResearchTool, state: Research, request: Request) -> None:
    if not visit.turn.budget.has_a_tool_call():
        raise _CutShort("core.budget_spent")
    try:
        parts = split(visit, tool, state.step.goal, request).parts
    except RoleUnavailable:
        raise
    except Exception as error:
        visit.note("search", query=state.step.goal, error=describe_error(error))
        raise _CutShort("core.search_failed") from None
    searches = {search.question: search for search in map(_cleaned, parts)}
    state.parts = [Part(question=question, searches=[search]) for question, search in searches.items()]
    visit.note("split", parts=list(searches))


def _hop(visit: Visit, tool: ResearchTool, state: Research, part: Part, result: Result, request: Request) -> None:
    if visit.turn.budget.exhausted or not visit.turn.budget.take_tool_call():
        raise _CutShort("core.budget_spent")
    search = part.searches.pop(0)
    part.made.append(search.question)
    visit.show_progress("Searching the documents")
    try:
        found = _PASSAGES.validate_python(tool.search(search, request))[:_PASSAGES_PER_HOP]
        passages = [one.model_copy(update={"text": clean(one.text), "found_for": part.question}) for one in found]
        places = [f"{one.file} p{one.page}" if one.page else one.file for one in passages]
        visit.note("search", query=search.question, wordings=search.wordings, found=places)
        assessment = assess(visit, tool, part, passages, request, MOST_HOPS - state.searches_made)
        all_true = keep_quotes(visit, tool, part, assessment, passages, result, request)
    except RoleUnavailable:
        raise
    except Exception as error:
        visit.note("search", query=search.question, error=describe_error(error))
        raise _CutShort("core.search_failed") from None
    part.answered = assessment.answered and all_true and bool(part.quotes)
    part.needs_crop = assessment.needs_crop and not part.quotes
    known = {*part.made, *(one.question for one in part.searches)}
    follow_ups = [one for one in map(_cleaned, assessment.follow_ups) if one.question not in known or one.wordings]
    part.searches = [] if part.answered else part.searches + follow_ups


def _cleaned(search: Search) -> Search:
    return Search(question=clean(search.question)[:1000], wordings=[clean(one)[:300] for one in search.wordings])


def _close(visit: Visit, tool: ResearchTool, state: Research, result: Result, request: Request) -> None:
    if all(part.needs_crop for part in state.parts):
        result.outcome, result.asks_for = "needs_input", "crop"
        result.statements.append(say("core.which_crop", "question", choices=_crops(visit, tool, request)))
        return
    if _gives_an_answer(result):
        result.outcome = "done"
        if silent := [part.question for part in state.parts if not part.quotes]:
            result.statements.append(say("core.silent_on", "warning", questions=_safe(silent, request)))
        elif not all(part.answered for part in state.parts):
            result.statements.append(say("core.sources_incomplete", "warning"))
        return
    if any(_gives_an_answer(earlier) and not earlier.memory_changes for earlier in request.results):
        result.statements += [] if result.statements else [say("core.sources_add_nothing", "warning")]
        return
    # Without an answer, any statements say what was withheld.
    result.statements += [] if result.passages else [say("core.sources_silent", "answer")]
    if visit.services.settings.escalate_unanswered:
        result.findings.append(Finding(code="unanswered", subject="the sources do not answer it", about="review"))
    else:
        result.statements.append(say("core.offer_officer", "warning", choices=phrase("core.ask_officer")))


def _crops(visit: Visit, tool: ResearchTool, request: Request) -> list[Term]:
    """The question can be asked without any to choose from."""
    try:
        return tool.crops(request)
    except Exception as error:
        visit.note("no_choices", error=describe_error(error))
        return []


def _close_as_partial(visit: Visit, state: Research, result: Result, request: Request, cause: str) -> None:
    visit.turn.partial = True
    result.outcome = "done" if _gives_an_answer(result) else "declined"
    still_open = [part.question for part in state.parts if not part.answered] if state.parts else [request.text]
    result.statements += [
        say(cause, "warning"),
        say("core.still_open", "warning", questions=_safe(still_open, request)),
    ]


def _gives_an_answer(result: Result) -> bool:
    return any(statement.kind == "answer" for statement in result.statements)


def _safe(questions: list[str], request: Request) -> list[str]:
    """A model may have written these. One with a link, number, product or claim of its own gives way to the user's."""

    def contents(text: str) -> set[float | str]:
        products = (product.ingredient for product in find_products(text, request.reference))
        return {*values_in(text, request.language), *products}

    def is_safe(text: str) -> bool:
        return contents(text) <= contents(request.text) and not ADDRESS.search(text) and not adds_to(text, request)

    safe = (one if is_safe(one) else request.text for one in questions)
    return list(dict.fromkeys(map(clean_name, safe)))
