"""Words and validates the next few segments of a batch, side by side."""

from collections.abc import Callable
from functools import partial

from langchain_core.runnables.config import ContextThreadPoolExecutor

from nodes.batches import SEGMENTS, batch_of
from nodes.drafts import numbered
from nodes.roles.framer import SegmentBudget, draft_framings, judge_framings
from nodes.roles.gateway import ModelFailure
from nodes.roles.writer import list_statements
from nodes.validator import MOST_REWRITES, Check, run_checks, wording_checks
from nodes.visit import Visit
from state.campaigns import Form, Framing, Segment, Segments, SegmentWording
from state.records import Draft, Finding
from tools.batch import Batch, BatchTool
from tools.language.lexicons import lexicons

_READERS_PER_CALL = 20
# Enough to draft and judge every segment of a small batch.
_FEWEST_CALLS = 60
_CALLS_TO_DRAFT_AND_JUDGE = 2


def segment(visit: Visit) -> None:
    turn, settings = visit.turn, visit.services.settings
    assert turn.batch is not None
    tool, batch = batch_of(visit)
    segments = visit.services.store.history.fetch(turn.id, SEGMENTS, Segments).segments
    done = tool.wordings(batch)
    left = [one for one in segments if one.id not in done and one.forms and one.language in lexicons()]
    if not left or not settings.model_for("writer"):
        turn.batch.stage = "reduce"
        return
    visit.show_progress("Wording segments", done=len(done), total=len(done) + len(left))

    # What earlier rounds spent is in the store, so the budget also holds across a kill.
    calls = max(sum(one.readers for one in segments) // _READERS_PER_CALL, _FEWEST_CALLS)
    calls -= sum(one.calls for one in done.values())
    tokens = settings.campaign_max_tokens - sum(one.tokens for one in done.values())
    now = left[: max(min(settings.campaign_parallel_calls, calls // _CALLS_TO_DRAFT_AND_JUDGE), 1)]
    wait_turn = partial(batch.store.paces.wait_turn, "model", 60 / settings.campaign_calls_per_minute)
    share = calls // len(now) if calls >= _CALLS_TO_DRAFT_AND_JUDGE else 0

    def word(one: Segment) -> None:
        budget = SegmentBudget.of(share, tokens // len(now), wait_turn)
        wording = _word(visit, one, budget, partial(_check, visit, tool, batch, one))
        if not turn.stopped or wording.framings:
            tool.keep_wording(batch, one, wording.model_copy(update={"calls": budget.calls, "tokens": budget.tokens}))

    with ContextThreadPoolExecutor(len(now)) as pool:
        list(pool.map(word, now))


def _word(
    visit: Visit, one: Segment, budget: SegmentBudget, check: Callable[[dict[Form, Framing]], list[Finding]]
) -> SegmentWording:
    """Prose that has not passed both the code checks and the judge is dropped, and the statements go out alone."""
    turn, writer = visit.turn, str(visit.services.settings.model_for("writer"))
    framings: dict[Form, Framing] = {}
    findings: list[Finding] = []
    if turn.failed_models:
        return SegmentWording(remark=f"a model failed: {turn.fallback_reason}")
    try:
        for _ in range(1 + MOST_REWRITES):
            framings = draft_framings(visit, one, budget, framings, findings)
            findings = check(framings) or judge_framings(visit, one, budget, framings)
            told = [finding.model_dump() for finding in findings]
            visit.note("verdict", segment=one.id, verdict="rewrite" if findings else "passed", findings=told)
            if not findings:
                turn.served_by["writer"] = writer
                return SegmentWording(framings=framings, model=writer)
    except ModelFailure as failure:
        return _after_failure(visit, failure, writer)
    return SegmentWording(remark=f"the model's wording was rejected ({findings[0].code})")


def _after_failure(visit: Visit, failure: ModelFailure, writer: str) -> SegmentWording:
    turn = visit.turn
    if failure.fault == "budget":
        return SegmentWording(remark="the campaign's model budget ran out")
    visit.note("model_failed", reason=str(failure))
    if not visit.services.settings.fallback:
        turn.stopped, turn.error = "model_failed", str(failure)
    elif failure.fault not in ("malformed", "truncated", "blocked"):
        # A provider that is down is not waited for again.
        turn.fallback_reason = str(failure)
        turn.failed_models.append(writer)
    return SegmentWording(remark=f"a model failed: {failure}")


def _check(visit: Visit, tool: BatchTool, batch: Batch, one: Segment, framings: dict[Form, Framing]) -> list[Finding]:
    statements = numbered(one.examples[0])
    checks: list[Check] = []
    for form, framing in framings.items():
        text = "\n".join([framing.opening, list_statements(statements), framing.closing])
        draft = Draft(text=text, author="model", status="answered", job=tool.name, statements=statements)
        checks += wording_checks(draft, one.language, visit.services.catalogue, lambda: batch.request)
        checks.append(partial(tool.check_framing, batch, one, form, framing))
    return list({str(finding): finding for finding in run_checks(checks)}.values())
