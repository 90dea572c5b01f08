"""The only way out to a person."""

from typing import Any

from langchain_core.messages import AIMessage, RemoveMessage

from nodes.drafts import placed, released, render_draft
from nodes.effects import effects_of
from nodes.evidence import evidence_of
from nodes.follow_ups import memory_after
from nodes.spans import choices_of, spans_of
from nodes.visit import Visit
from state.effects import RequestCampaign
from state.evidence import EVIDENCE_ID
from state.graph_state import KEPT_MESSAGES
from state.memory_changes import Erasure, ForgetAll, MemoryChange, NoteLanguage, SetLanguage
from state.records import Keep, RecordName, Reply
from state.untrusted import clean_name
from tools.fields.reading.wishes import wished_language
from tools.language.detect import detect_language
from tools.language.lexicons import lexicons


def deliver(visit: Visit) -> None:
    turn, store = visit.turn, visit.services.store
    if turn.verdict != "passed":
        raise RuntimeError("deliver was reached without the validator's consent")
    decided = turn.decision.approval_id if turn.decision else None
    waiting = [approval.id for approval in store.approvals.pending(visit.thread_id) if approval.id != decided]
    keeps = [keep for result in released(visit.draft()) for keep in result.keeps]
    if any(keep.needs_approval and not keep.version for keep in keeps):
        raise RuntimeError("a record that needs approval was about to be stored without one")
    reply, effects = _reply(visit, waiting, keeps), effects_of(visit, visit.draft())
    reply.campaigns = [effect.request.name for effect in effects if isinstance(effect, RequestCampaign)]
    if reply.facts or reply.citations:
        store.history.keep(turn.id, EVIDENCE_ID, evidence_of(visit, visit.draft()))
    if turn.decision:
        store.approvals.close(turn.id, clean_name(visit.context.officer), turn.decision, reply, keeps, effects)
    else:
        store.history.finish_turn(turn.id, reply, keeps, _memory_changes(visit), effects)
        visit.update["memory"] = memory_after(visit, reply)
    # A new message drops LangGraph's interrupt, so one that still waits is raised again.
    turn.pause_for = turn.pause_for or next(iter(waiting), None)
    visit.note("delivered", status=reply.status)
    older = visit.state.get("messages", [])[: 1 - KEPT_MESSAGES]
    forgotten: list[Any] = [RemoveMessage(id=str(message.id)) for message in older]
    visit.update["messages"] = [*forgotten, AIMessage(reply.answer, id=f"reply-{turn.id}")]
    visit.update["reply"] = reply.model_dump(mode="json")


def _reply(visit: Visit, waiting: list[str], keeps: list[Keep]) -> Reply:
    turn, draft = visit.turn, visit.draft()
    statements = placed(draft)
    shows_results = draft.author != "officer" or any(one.kind == "answer" and one.all_facts() for one in statements)
    return Reply(
        thread=visit.thread_id,
        language=turn.language.partition("-")[0],
        job=draft.job,
        status=draft.status,
        answer=render_draft(draft, visit.services.catalogue, turn.language),
        spans=spans_of(draft, visit.services.catalogue, turn.language),
        choices=choices_of(draft, visit.services.catalogue, turn.language),
        partial=draft.partial,
        served_by=turn.served_by,
        fallback_reason=turn.fallback_reason,
        error=turn.error if draft.status == "failed" else None,
        facts=[fact for statement in statements for fact in statement.all_facts()] + draft.officer_facts,
        citations=[statement.citation for statement in statements if statement.citation],
        charts=[chart for result in draft.results for chart in result.charts] if shows_results else [],
        records=[RecordName(**keep.model_dump(include=set(RecordName.model_fields))) for keep in keeps],
        budget=turn.budget,
        approval_id=draft.approval_id,
        pending_approvals=waiting,
    )


def _memory_changes(visit: Visit) -> list[MemoryChange]:
    """From the turn's results and not from its draft, so that what the farmer said is kept while an answer is held."""
    turn = visit.turn
    if turn.stopped or turn.batch:
        return []
    results = visit.results()
    if turn.pause_for:
        held = visit.services.store.approvals.get(turn.pause_for).content
        if any(finding.about == "result" for finding in held.findings):
            # An erasure cannot be undone, so one among rejected results is not carried out.
            results = [one for one in results if not all(isinstance(change, Erasure) for change in one.memory_changes)]
    changes = [change for result in results for change in result.memory_changes]
    if any(isinstance(change, ForgetAll) for change in changes):
        return changes
    if wish := wished_language(turn.text):
        return [SetLanguage(language=wish, wished=True), *changes]
    # A message that tells nothing of its language leaves the remembered one as it is.
    remembered = visit.field_memory().language
    written = detect_language(turn.text, remembered if remembered in lexicons() else visit.written_language)
    return changes if written == remembered else [NoteLanguage(written_in=written), *changes]
