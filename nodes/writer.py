"""Gathers the turn's statements, and has them worded into a draft."""

from contextlib import suppress

import regex

from nodes.checks.arguments import numbers_in
from nodes.drafts import numbered
from nodes.roles.consult import RoleUnavailable
from nodes.roles.writer import list_statements, word_reply
from nodes.visit import Visit
from state.records import OUT_OF_SCOPE, Draft, Result, Status
from state.settings import BUILTIN
from state.statements import Statement, say
from tools.language.numbers import find_numbers, is_among
from tools.language.words import fold

STILL_WAITING = "core.still_waiting"


def writer(visit: Visit) -> None:
    turn = visit.turn
    visit.show_progress("Writing again" if turn.verdict == "rewrite" else "Writing")
    draft = _gather(visit)
    # Nobody will read a draft around a failed step, and a spent budget cannot pay a judge.
    if not (turn.stopped or turn.statements_only or turn.budget.exhausted or draft.status == "failed"):
        with suppress(RoleUnavailable):
            text = word_reply(visit, draft).text
            if turn.served_by["writer"] != BUILTIN:
                draft.text, draft.author = text, "model"
        if draft.author == "code":
            # A failure just now changes what the reader must be told.
            draft = _gather(visit)
    if draft.author == "code" and not turn.stopped:
        turn.served_by["writer"] = BUILTIN
    visit.keep_draft(draft)


def _gather(visit: Visit) -> Draft:
    turn = visit.turn
    results = [] if turn.stopped else visit.results()
    status, statements = _outcome(visit, results)
    approval_id = None
    if waiting := [approval.id for approval in visit.services.store.approvals.pending(visit.thread_id)]:
        reminder = say(STILL_WAITING, "warning", ids=waiting)
        if status == "declined" and not results and not turn.batch:
            # Most likely "any news?" or "go ahead".
            status, approval_id = "awaiting_approval", waiting[0]
            statements = [reminder, *(one.model_copy(update={"kind": "detail"}) for one in statements)]
        else:
            statements.append(reminder)
    if not all(visit.services.catalogue.can_word(statement, turn.language) for statement in statements):
        statements.append(say("core.in_english", "warning"))
    if turn.budget.exhausted:
        statements.append(say("core.budget_spent", "warning"))
    if turn.fallback_reason:
        statements.append(say("core.fallback", "warning"))
    distinct = numbered(once_each(statements))
    return Draft(
        text=list_statements(distinct),
        author="code",
        status=status,
        job=turn.plan.job if turn.plan else OUT_OF_SCOPE,
        statements=distinct,
        results=results,
        partial=turn.partial or turn.budget.exhausted,
        approval_id=approval_id,
    )


def once_each(statements: list[Statement]) -> list[Statement]:
    """A warning that two answers share stands after the last of them. An answer stands at its first place."""
    said = [one.model_dump_json(exclude={"citation", "kind"}) for one in statements]
    kept = []
    for index, one in enumerate(statements):
        same = [place for place, other in enumerate(said) if other == said[index]]
        if index == next((place for place in same if statements[place].kind == "answer"), same[-1]):
            citation = next(filter(None, (statements[place].citation for place in same)), None)
            kept.append(one.model_copy(update={"citation": citation}))
    return kept


def _outcome(visit: Visit, results: list[Result]) -> tuple[Status, list[Statement]]:
    turn, plan = visit.turn, visit.turn.plan
    if turn.stopped == "model_failed":
        return "failed", [say("core.model_failed", "answer")]
    if turn.stopped or plan is None:
        return "failed" if turn.error else "needs_input", list(turn.notices)
    if not plan.steps and not turn.batch:
        if plan.wants_officer:
            return "answered", [say("core.officer_has_read", "answer")]
        if plan.question:
            return "needs_input", [say("core.clarify", "detail")]
        key = "core.out_of_scope" if plan.small_talk == "none" else f"core.small_talk.{plan.small_talk}"
        return "declined", [say(key, "answer")]
    statements = [statement for result in results for statement in result.statements]
    outcomes = {result.outcome for result in results}
    if "failed" in outcomes:
        return "failed", [say("core.could_not_compute", "answer")]
    if "needs_input" in outcomes:
        return "needs_input", statements
    # To have noted what the farmer said is no answer to what they asked.
    answers = [result for result in results if not (result.memory_changes and "declined" in outcomes)]
    if any(result.outcome == "done" and result.statements for result in answers):
        return "answered", statements + _unused_numbers(visit, results)
    if "declined" in outcomes:
        return "declined", statements
    return "failed", [say("core.could_not_compute", "answer")]


def _unused_numbers(visit: Visit, results: list[Result]) -> list[Statement]:
    """A figure that no step took up may be a part of the question that was not understood."""
    turn, text = visit.turn, fold(visit.turn.text)
    arguments = [result.call.arguments for result in results]
    if not all(arguments) or turn.budget.exhausted or turn.batch or turn.calls:
        return []
    used = numbers_in([arguments, [file.name for file in visit.request("").files]], turn.language)
    # "1 acre" is noted as an acre, with no figure.
    used |= {1} if any(result.memory_changes for result in results) else set()
    unused = [
        text[number.start : number.end]
        for number in find_numbers(text, turn.language)
        if not number.spelled
        and not regex.match(r"\p{L}", text[number.start - 1 : number.start])
        and not any(is_among(value, used) for value in (number.value, *number.readings))
    ]
    return [say("core.unused_numbers", "warning", numbers=list(dict.fromkeys(unused))[:8])] if unused else []
