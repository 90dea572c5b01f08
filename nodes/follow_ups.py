"""What each job keeps of a turn, for the next message to build on."""

from typing import Any

from nodes.visit import Visit
from state.records import Memory, OpenMessage, Reply, Result

_OPEN_MESSAGES = 6


def memory_after(visit: Visit, reply: Reply) -> dict[str, dict[str, Any]]:
    turn, memory, registry = visit.turn, visit.memory, visit.services.registry
    results = [] if turn.stopped or turn.batch else visit.results()
    asked_back = reply.status == "needs_input"
    if turn.plan and (results or asked_back) and not any(result.outcome == "failed" for result in results):
        # An aside, such as a note in field memory, belongs to the question that it came with.
        by_job: dict[str, list[Result]] = {turn.plan.job: []}
        for result in results:
            is_own = registry.tools[result.call.tool].remembered
            by_job.setdefault(registry.job_of(result.call.tool).name if is_own else turn.plan.job, []).append(result)
        asking = [job for job, own in by_job.items() if any(one.outcome == "needs_input" for one in own)]
        asking = asking or [turn.plan.job] * asked_back
        for job, own in by_job.items():
            _keep(visit, memory.setdefault(job, Memory()), own, visit.part_for(job), asked_back=job in asking)
        latest = asking[0] if asking else list(by_job)[-1] if turn.step_texts else turn.plan.job
        for job, kept in memory.items():
            kept.latest = job == latest
    return {job: kept.model_dump(mode="json", exclude_defaults=True) for job, kept in memory.items()}


def _keep(visit: Visit, kept: Memory, results: list[Result], text: str, *, asked_back: bool) -> None:
    """An answered question replaces the job's memory. An unanswered one waits in it for the next message."""
    calculated = [result for result in results if visit.services.registry.tools[result.call.tool].remembered]
    unanswered = [result for result in calculated if result.outcome != "done"]
    if unanswered or asked_back:
        earlier = OpenMessage(text=text, asked_for=unanswered[0].asks_for if unanswered else "")
        earlier.declined = not asked_back
        earlier.understood_as = next((str(one.call.arguments.get("question", "")) for one in unanswered), "")
        kept.open_messages = [*kept.open_messages, earlier][-_OPEN_MESSAGES:]
    elif calculated:
        kept.calls, kept.open_messages = [result.call for result in calculated], []
    elif any(result.memory_changes for result in results):
        # What the farmer has just told or erased outranks the crop of their last question.
        kept.calls, kept.open_messages = [], []
    elif any(result.effects for result in results):
        kept.open_messages = []
