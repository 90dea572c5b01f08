"""What a draft would set in motion, if it went out."""

from nodes.drafts import placeholder, released, render_draft
from nodes.visit import Visit
from state.effects import Effect
from state.errors import InputRefused
from state.records import Draft, Finding


def effects_of(visit: Visit, draft: Draft) -> list[Effect]:
    decision = visit.turn.decision
    effects = [effect for result in released(draft) for effect in result.effects]
    if decision and (decided := visit.services.registry.jobs[draft.job].decided):
        held = visit.services.store.approvals.get(decision.approval_id).content
        edited = _without_framing(visit, draft) if draft.author == "officer" else ""
        effects += decided(decision, visit.context.officer, visit.request(draft.job, held.draft.results, edited))
    return effects


def check_effects(visit: Visit, draft: Draft) -> list[Finding]:
    try:
        effects_of(visit, draft)
    except InputRefused as refusal:
        return [Finding(code="cannot_be_carried_out", subject=str(refusal), about="result")]
    return []


def _without_framing(visit: Visit, draft: Draft) -> str:
    """The officer's words with the labels that go with them, but not the lines that say who decided what."""
    text = draft.text
    for statement in (one for one in draft.statements if one.key.startswith("core.")):
        text = text.replace(placeholder(statement), "")
    return render_draft(draft.model_copy(update={"text": text}), visit.services.catalogue, visit.turn.language)
