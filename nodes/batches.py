"""Gives a batch tool what it needs of the graph: chunks run elsewhere, and the validator for a single reader."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from nodes.checks.advice import check_advice
from nodes.checks.review import check_for_review
from nodes.drafts import numbered, render_draft
from nodes.roles.writer import list_statements
from nodes.services import Chunk, Services
from nodes.validator import run_checks, wording_checks
from nodes.visit import Progress, Visit
from state.campaigns import Segments
from state.errors import InputRefused
from state.records import Draft, Result
from state.statements import say
from state.store.approvals import Approval, Held
from state.untrusted import clean
from tools.batch import Batch, BatchTool
from tools.spec import Request

SEGMENTS = "segments"


def prepare_batch(visit: Visit) -> None:
    tool, batch = batch_of(visit)
    try:
        segments = tool.prepare(batch)
    except InputRefused as refusal:
        visit.turn.stopped, visit.turn.error = "refused", clean(str(refusal))
        visit.turn.notices.append(say("core.refused", "answer", cause=visit.turn.error))
        return
    visit.services.store.history.keep(visit.turn.id, SEGMENTS, Segments(segments=segments))
    visit.note("segments", readers={one.id: one.readers for one in segments})


def batch_of(visit: Visit) -> tuple[BatchTool, Batch]:
    run = visit.turn.batch
    assert run is not None
    batch = _batch(visit.services, run.job, run.id, visit.thread_id, visit.show_progress)
    return visit.services.registry.batch_tool(run.job), batch


def work_chunk(services: Services, chunk: Chunk) -> None:
    batch = _batch(services, chunk.job, chunk.batch_id, chunk.thread_id, lambda *_, **__: None)
    services.registry.batch_tool(chunk.job).work(batch, chunk.phase, chunk.number)


def _batch(services: Services, job: str, batch_id: str, thread_id: str, progress: Progress) -> Batch:
    def run_chunks(phase: str, title: str, numbers: Sequence[int]) -> None:
        chunks = [Chunk(job, batch_id, thread_id, phase, number) for number in numbers]
        progress(title, done=0, total=len(chunks))
        if services.run_chunks:
            services.run_chunks(chunks, lambda done: progress(title, done=done, total=len(chunks)))
            return
        for done, chunk in enumerate(chunks, 1):
            work_chunk(services, chunk)
            progress(title, done=done, total=len(chunks))

    request = services.request(thread_id, "administrator")
    hold = partial(_hold, services, job, request)
    return Batch(batch_id, request, services.store, services.catalogue, run_chunks, hold, progress)


def _hold(
    services: Services, job: str, request: Request, result: Result, thread_id: str, subject: str, language: str
) -> Approval:
    statements = numbered(result.statements)
    draft = Draft(
        text=list_statements(statements),
        author="code",
        status="answered",
        job=job,
        statements=statements,
        results=[result],
    )
    asked = replace(request, language=language, results=[result])
    checks = wording_checks(draft, language, services.catalogue, lambda: asked)
    checks += [partial(check_advice, draft, [result], asked), partial(check_for_review, draft, None, services.settings)]
    findings = run_checks(checks) + result.findings
    text = render_draft(draft, services.catalogue, language)
    held = Held(question=subject, language=language, draft=draft, text=text, findings=findings)
    in_english = " ".join(render_draft(draft, services.catalogue, "en").split())
    return Approval(
        id="ap-" + hashlib.sha256(thread_id.encode()).hexdigest()[:10],
        thread_id=thread_id,
        reason=findings[0].code,
        summary=f"{subject}. " + " | ".join([*map(str, findings[:3]), in_english]),
        content=held,
        created_at=services.store.database.now(),
    )
