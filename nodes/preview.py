"""A form's tool calls with the validator's checks, but without a turn: no model is asked and nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from nodes.checks.review import check_for_review
from nodes.drafts import numbered
from nodes.executor import run_tool
from nodes.roles.writer import list_statements
from nodes.services import Services
from nodes.validator import result_checks, run_checks, wording_checks
from nodes.writer import once_each
from state.records import Call, Draft, Finding, Result, UserRole
from tools.spec import Request, Tool


@dataclass(frozen=True)
class Preview:
    """With findings there are no results: in a conversation these would be refused, or held for an officer."""

    results: list[Result]
    findings: list[Finding]


def preview(services: Services, thread_id: str, role: UserRole, language: str, calls: Sequence[Call]) -> Preview:
    """The results are r1, r2 and so on. It stops after a call that gives no answer."""
    store, registry = services.store, services.registry
    memory = store.field_memory.get(store.threads.owner(thread_id))
    results: list[Result] = []
    request = replace(services.request(thread_id, role), language=language, field_memory=memory, results=results)
    for number, call in enumerate(calls, 1):
        tool = registry.tools[call.tool]
        if not isinstance(tool, Tool):
            raise TypeError(f"{tool.name} needs a turn.")
        results.append(run_tool(tool, tool.arguments(**call.arguments), request, f"r{number}", call))
        if results[-1].outcome != "done":
            break
    findings = _findings(services, registry.job_of(calls[0].tool).name, results, request)
    return Preview([] if findings else results, findings)


def _findings(services: Services, job: str, results: list[Result], request: Request) -> list[Finding]:
    statements = numbered(once_each([statement for result in results for statement in result.statements]))
    text = list_statements(statements)
    draft = Draft(text=text, author="code", status="answered", job=job, statements=statements, results=results)
    return run_checks(
        [
            *result_checks(draft, services.registry, lambda _: request),
            *(wording_checks(draft, request.language, services.catalogue, lambda: request) if statements else []),
            partial(check_for_review, draft, None, services.settings),
        ]
    )
