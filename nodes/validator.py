"""Stands before every reply. A check that cannot run counts as failed."""

from collections.abc import Callable, Iterable
from functools import partial

from nodes.checks import advice, wording
from nodes.checks.review import check_for_review, check_not_superseded
from nodes.drafts import prose, released, render_draft
from nodes.effects import check_effects
from nodes.roles.consult import RoleUnavailable
from nodes.roles.judge import judge_draft
from nodes.visit import Visit
from prompts.catalogue import Catalogue
from state.records import Draft, Finding
from state.secrets import describe_error
from state.settings import BUILTIN
from state.statements import say
from state.untrusted import clean
from tools.registry import Registry
from tools.spec import Request

MOST_REWRITES = 2
MOST_PLANS = 3

Check = Callable[[], list[Finding]]


def validator(visit: Visit) -> None:
    turn, draft = visit.turn, visit.draft()
    visit.show_progress("Checking")
    findings = run_checks(wording_checks(draft, turn.language, visit.services.catalogue, lambda: asked(visit, draft)))
    if turn.decision:
        findings += turn.findings + run_checks(_decision_checks(visit, draft))
        turn.verdict = "review" if findings else "passed"
    elif turn.pause_for or turn.stopped:
        # Code wrote this notice. If even that fails there is nothing left that could be said.
        if findings:
            raise RuntimeError(f"A fixed notice failed its checks: {findings[0]}")
        turn.verdict = "passed"
    else:
        request = partial(_view_of, visit, draft)
        findings += run_checks(
            result_checks(draft, visit.services.registry, request, budget_spent=turn.budget.exhausted)
        )
        if not findings and not _judge_could_read(visit, draft, findings):
            turn.statements_only, turn.verdict, turn.findings = True, "rewrite", []
            visit.note("draft_discarded", reason="its judge's model failed")
            return
        findings += run_checks([partial(check_for_review, draft, turn.plan, visit.services.settings)])
        _set_verdict(visit, findings)
    turn.findings = list({str(finding): finding for finding in findings}.values())
    rejected = {"draft": draft.text} if any(finding.hard for finding in findings) else {}
    visit.note("verdict", verdict=turn.verdict, findings=[one.model_dump() for one in turn.findings], **rejected)


def run_checks(checks: Iterable[Check]) -> list[Finding]:
    findings = []
    for check in checks:
        try:
            findings += check()
        except Exception as error:
            findings.append(Finding(code="check_failed", actual=describe_error(error), about="result"))
    return findings


def _view_of(visit: Visit, draft: Draft, job: str) -> Request:
    return visit.request(job, draft.results, visit.part_for(job))


def _set_verdict(visit: Visit, findings: list[Finding]) -> None:
    turn, about = visit.turn, {finding.about for finding in findings}
    if "result" in about and turn.calls:
        # Nobody planned it, so nobody can plan it better. The form's user is told.
        turn.stopped, turn.verdict = "refused", "rewrite"
        turn.error = clean("; ".join(str(one) for one in findings if one.about == "result"))
        turn.notices.append(say("core.refused", "answer", cause=turn.error))
    elif "result" in about:
        can_replan = turn.plans_made < MOST_PLANS and not (turn.budget.exhausted or turn.batch)
        turn.verdict = "replan" if can_replan else "review"
    elif "wording" in about and turn.rewrites < MOST_REWRITES:
        turn.verdict, turn.rewrites = "rewrite", turn.rewrites + 1
    else:
        turn.verdict = "review" if about else "passed"


def wording_checks(draft: Draft, language: str, catalogue: Catalogue, request: Callable[[], Request]) -> list[Check]:
    def renders() -> list[Finding]:
        render_draft(draft, catalogue, language)
        return []

    return [
        renders,
        partial(wording.check_statements, draft),
        partial(wording.check_quantities, draft, language),
        partial(wording.check_markup, draft),
        partial(wording.check_language, draft, language),
        partial(wording.check_citations, draft),
        lambda: wording.check_claims(draft, language, catalogue, request()) if draft.author == "model" else [],
        lambda: advice.check_prose(draft, request()) if draft.author == "model" else [],
    ]


def result_checks(
    draft: Draft, registry: Registry, request: Callable[[str], Request], *, budget_spent: bool = False
) -> list[Check]:
    """`request` gives a job's view of the draft's results, and for no job the whole message's."""

    def steps_answered() -> list[Finding]:
        findings = [finding for result in draft.results for finding in result.findings]
        if draft.status == "failed" and not findings and not budget_spent:
            return [Finding(code="no_answer", limit="a last step that answers the question", about="result")]
        return findings

    jobs = {registry.job_of(result.call.tool).name for result in draft.results}
    own = [partial(check, request(job)) for job in sorted(jobs) for check in registry.jobs[job].result_checks]
    return [steps_answered, *own, lambda: advice.check_advice(draft, draft.results, request(""))]


def _decision_checks(visit: Visit, draft: Draft) -> list[Check]:
    results, jobs = released(draft), visit.services.registry.jobs_behind(draft)
    request, approval = visit.request(draft.job, results), visit.services.store.approvals.get(str(draft.approval_id))
    keeps = [keep for result in results for keep in result.keeps]
    checks: list[Check] = [partial(check_not_superseded, keeps, approval, request.records)]
    checks += [partial(check, visit.request(job.name, results)) for job in jobs for check in job.release_checks]
    checks.append(partial(check_effects, visit, draft))
    checks.append(lambda: advice.check_advice(draft, results, asked(visit, draft)))
    return checks + (officer_checks(visit, draft, prose(draft)) if draft.author == "officer" else [])


def officer_checks(visit: Visit, draft: Draft, text: str) -> list[Check]:
    """The limits that an officer's own words face."""
    own = [
        partial(check, visit.request(job.name, draft.results, text))
        for job in visit.services.registry.jobs_behind(draft)
        for check in job.officer_checks
    ]
    return [*own, lambda: advice.check_officer_advice(text, draft, asked(visit, draft))]


def asked(visit: Visit, draft: Draft) -> Request:
    """The user's question, also in the turn in which an officer decides on its answer."""
    decision = visit.turn.decision
    held = visit.services.store.approvals.get(decision.approval_id).content if decision else None
    return visit.request(draft.job, draft.results, held.question if held else None)


def _judge_could_read(visit: Visit, draft: Draft, findings: list[Finding]) -> bool:
    """Adds the judge's findings. False if its model failed, so the draft must be made again without prose."""
    turn = visit.turn
    if turn.statements_only or (turn.budget.exhausted and draft.author == "code"):
        return True
    try:
        judged = judge_draft(visit, draft)
    except RoleUnavailable:
        return False
    if visit.services.settings.model_for("judge") and turn.served_by["judge"] == BUILTIN:
        return False
    findings += judged
    return True
