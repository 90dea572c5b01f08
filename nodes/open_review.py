"""Holds a draft for an officer, and drafts the notice that tells the user so."""

import hashlib
import re
from itertools import takewhile

from nodes.drafts import numbered, render_draft
from nodes.roles.writer import list_statements
from nodes.visit import Visit
from nodes.writer import STILL_WAITING, once_each
from state.records import HANDED_OVER, Draft, Memory, Result
from state.statements import say
from state.store.approvals import Approval, Held


def open_review(visit: Visit) -> None:
    turn, approvals = visit.turn, visit.services.store.approvals
    if turn.decision:
        # The decision broke a rule, so the approval stays open.
        approvals.log(turn.id, visit.context.officer, turn.decision, turn.findings)
        turn.pause_for = turn.decision.approval_id
        visit.note("decision_refused", approval=turn.pause_for)
        return
    draft = _without_reminder(visit.draft())
    approval, waiting = _approval_for(visit, draft), approvals.pending(visit.thread_id)
    # Asking the same thing twice does not make two reviews.
    same = [one for one in waiting if (one.summary, one.content.text) == (approval.summary, approval.content.text)]
    if same:
        approval = same[0]
    else:
        approvals.open(approval)
    turn.pause_for = approval.id
    visit.show_progress("Passing it to a field officer")
    visit.note("review_opened", approval=approval.id, reason=approval.reason)
    others = [one.id for one in waiting if one.id != approval.id]
    reminder = [say(STILL_WAITING, "warning", ids=others)] if others else []
    # What the farmer told of their fields is stored now, so it is read back now.
    tools = visit.services.registry.tools
    asides = [result for result in draft.results if result.memory_changes and not tools[result.call.tool].remembered]
    noted = [one for result in asides for one in result.statements]
    held = say(f"core.held.{approval.reason}", "answer", id=approval.id)
    advised = _given_meanwhile(visit, draft)
    advice = [one for result in advised for one in result.statements]
    notice = numbered([*once_each(noted * approval.content.approvable + advice), held, *reminder])
    visit.keep_draft(
        Draft(
            text=list_statements(notice),
            author="code",
            status="awaiting_approval",
            job=draft.job,
            statements=notice,
            results=advised,
            partial=draft.partial,
            approval_id=approval.id,
        )
    )


def _given_meanwhile(visit: Visit, draft: Draft) -> list[Result]:
    """A handover asks for help, not for a review: advice that has passed every check need not wait for it."""
    if {finding.code for finding in visit.turn.findings} != {HANDED_OVER}:
        return []
    tools = visit.services.registry.tools
    return [one for one in draft.results if tools[one.call.tool].remembered and not (one.keeps or one.effects)]


def _without_reminder(draft: Draft) -> Draft:
    """What waits now may be decided by the time that this draft goes out."""
    for reminder in [one for one in draft.statements if one.key == STILL_WAITING]:
        draft.statements.remove(reminder)
        draft.text = re.sub(rf"\s*\[\[\s*{reminder.id}\s*\]\]", "", draft.text)
    draft.approval_id = None
    return draft


def _approval_for(visit: Visit, draft: Draft) -> Approval:
    turn = visit.turn
    try:
        text = render_draft(draft, visit.services.catalogue, turn.language)
    except Exception:
        text = ""  # The validator has reported it; the officer writes their own.
    earlier = visit.memory.get(draft.job, Memory()).open_messages
    leading_up = [message.text for message in takewhile(lambda message: not message.declined, reversed(earlier))]
    understood_as = next((str(asked) for one in draft.results if (asked := one.call.arguments.get("question"))), "")
    if not draft.results and not leading_up:
        # "Ask an officer" is about the question that was just declined.
        latest = next((memory for memory in visit.memory.values() if memory.latest), Memory())
        leading_up = [message.text for message in latest.open_messages[-1:]]
        understood_as = "".join(message.understood_as for message in latest.open_messages[-1:])
    question = " / ".join([*reversed(leading_up), turn.text])
    held = Held(
        question=question,
        understood_as=understood_as,
        language=turn.language,
        draft=draft,
        text=text,
        findings=turn.findings,
        served_by=turn.served_by,
        fallback_reason=turn.fallback_reason,
    )
    # A follow-up like "and for oats?" says little without the answer's first line.
    about = [*map(str, turn.findings[:3]), *(text.splitlines()[:1] if draft.results and held.approvable else [])]
    about += [f"understood as “{understood_as}”"] * (understood_as not in question)
    return Approval(
        id="ap-" + hashlib.sha256(turn.id.encode()).hexdigest()[:10],
        thread_id=visit.thread_id,
        reason=turn.findings[0].code if held.approvable else "out_of_tries",
        summary=f"{visit.context.user} asked “{' '.join(question.split())[:300]}”. " + " | ".join(about),
        content=held,
        created_at=visit.services.store.database.now(),
    )
