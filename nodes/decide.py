"""Records an officer's decision, and drafts the reply that it would release."""

import regex

from nodes.checks.advice import labels_to_append
from nodes.checks.wording import check_markup
from nodes.drafts import PLACEHOLDER, numbered, placed, placeholder, prose, released
from nodes.intake import require_length
from nodes.validator import asked, officer_checks, run_checks
from nodes.visit import Visit
from state.errors import InputRefused
from state.records import OUT_OF_SCOPE, Decision, Draft, Finding
from state.statements import Fact, Statement, count, say
from state.store.approvals import Held
from state.untrusted import clean, clean_name
from tools.language.numbers import find_numbers, measures
from tools.language.words import fold

_OPENING = {"approve": "core.approved", "edit": "core.edited", "reject": "core.rejected"}


def decide(visit: Visit) -> None:
    store, officer = visit.services.store, clean_name(visit.context.officer)
    decision = Decision.model_validate(visit.state["decision"])
    approval = store.approvals.get(decision.approval_id)
    if approval.thread_id != visit.thread_id:
        raise InputRefused(f"Approval {approval.id} belongs to another conversation.")
    held = approval.content
    turn = visit.start_turn("decision", officer, f"{decision.action} {approval.id}", held.language)
    try:
        approval.require_pending()
        require_length(decision.text + decision.note)
    except InputRefused as refusal:
        turn.stopped, turn.error = "refused", str(refusal)
        notice = numbered([say("core.refused", "answer", cause=turn.error)])
        visit.keep_draft(
            Draft(text=placeholder(notice[0]), author="code", status="failed", job=OUT_OF_SCOPE, statements=notice)
        )
        return
    decision.text, decision.note = clean(decision.text), clean(decision.note)
    turn.decision, turn.served_by, turn.fallback_reason = decision, held.served_by, held.fallback_reason
    store.approvals.log(turn.id, officer, decision, [])
    visit.note("decision", officer=officer, **decision.model_dump())

    if decision.action == "reject":
        draft = Draft(text="", author="code", status="declined", job=held.draft.job)
    elif decision.action == "approve" or decision.text.split() == clean(held.text).split():
        draft = held.draft
        turn.findings = [finding for finding in held.findings if finding.hard]
    else:
        draft = _edited(visit, held, decision.text)
        turn.findings = [] if decision.text else [Finding(code="empty_reply")]
    opening = say(_OPENING[decision.action], "answer", officer=officer, question=clean_name(held.question))
    note = _note(visit, held, draft, decision.note)
    own_words = [prose(draft)] * (draft.author == "officer") + [decision.note] * bool(note)
    labels = labels_to_append(own_words, draft, held.draft, asked(visit, held.draft)) if own_words else []
    framing = numbered([opening, *_versions(visit, draft), *note, *labels], "o")
    draft.text = "\n\n".join(filter(None, [placeholder(framing[0]), draft.text, *map(placeholder, framing[1:])]))
    draft.statements += framing
    draft.approval_id = approval.id
    visit.keep_draft(draft)


def _edited(visit: Visit, held: Held, text: str) -> Draft:
    """Statements that the officer left as they stood remain statements. Every other number is the officer's."""
    sound = not any(finding.about == "result" for finding in held.findings)
    statements = held.draft.statements if sound else []
    worded = {
        statement.id: clean(visit.services.catalogue.render(statement, held.language)) for statement in statements
    }
    for statement in sorted(statements, key=lambda one: -len(worded[one.id])):
        text = text.replace(worded[statement.id], placeholder(statement))
    draft = Draft(
        text=text,
        author="officer",
        status="answered",
        job=held.draft.job,
        statements=statements,
        results=held.draft.results,
    )
    draft.officer_facts = _facts_in(prose(draft), held.language, "officer")
    # Whoever keeps a calculated answer keeps the warnings that go with it.
    if any(statement.kind == "answer" for statement in placed(draft)):
        kept = set(PLACEHOLDER.findall(text))
        dropped = [placeholder(one) for one in statements if one.kind == "warning" and one.id not in kept]
        draft.text = "\n\n".join(filter(None, [text, "\n".join(dropped)]))
    return draft


def _versions(visit: Visit, draft: Draft) -> list[Statement]:
    """Gives each record that the decision approves its version."""
    store, statements = visit.services.store, []
    for keep in (keep for result in released(draft) for keep in result.keeps if keep.needs_approval):
        keep.version = store.records.next_version(store.threads.owner(visit.thread_id), keep)
        version = count(keep.version, "version", "calculation")
        statements.append(say("core.stored_as_version", "answer", id=keep.id, version=version))
    return statements


def _note(visit: Visit, held: Held, draft: Draft, note: str) -> list[Statement]:
    """A note that breaks a limit stays in the log and does not go out. It must not hold up a rejection."""
    if not note:
        return []
    as_draft = held.draft.model_copy(update={"text": note, "author": "officer"})
    if findings := run_checks([lambda: check_markup(as_draft), *officer_checks(visit, as_draft, note)]):
        visit.turn.error = f"The note is in the log, but was not sent. {findings[0]}"
        return []
    draft.officer_facts += _facts_in(note, held.language, "note")
    return [say("core.officer_note", "answer", note=note)]


def _facts_in(text: str, language: str, prefix: str) -> list[Fact]:
    folded, facts = fold(text), []
    for index, number in enumerate(find_numbers(folded, language), 1):
        after = regex.match(r" ?(%|[\p{L}\p{M}]+)(?: ?\p{L}?/\p{L}+)?", folded[number.end :])
        unit = after[0].strip() if after and (after[1] == "%" or after[1] in measures()) else ""
        around = " ".join(folded[max(number.start - 30, 0) : number.end + 20].split())
        facts.append(Fact(id=f"{prefix}.{index}", value=number.value, unit=unit, label=around, source="officer"))
    return facts
