"""The executor: one tool's arguments."""

from functools import cache
from typing import Any

from pydantic import BaseModel, Field, create_model

from nodes.roles.consult import consult
from nodes.roles.gateway import Consultation
from nodes.visit import Visit
from prompts.render import render_prompt
from state.records import Step
from state.statements import Record
from tools.spec import Request, Tool


def fill_arguments(visit: Visit, tool: Tool[Any, Any], step: Step, request: Request) -> Record:
    job = visit.services.registry.job_of(tool.name)
    kind: type[Record] = tool.arguments
    call = call_schema(tool.name, kind)

    def by_model() -> Consultation[BaseModel]:
        prompt = render_prompt(
            "executor",
            tool=tool,
            guide=job.guide(tool.name),
            goal=step.goal,
            results=request.results,
            findings=visit.turn.findings or visit.turn.result_findings,
            **visit.conversation(),
            **visit.workspace(),
        )
        return Consultation(prompt, call)

    def built_in() -> BaseModel:
        arguments = job.parser.arguments(tool.name, request) if job.parser else {}
        return call(reasoning="Read from the message, the attached data and the last question.", arguments=arguments)

    arguments: Record = dict(consult(visit, "executor", by_model, built_in))["arguments"]
    return arguments


@cache
def call_schema(name: str, arguments: type[Record]) -> type[BaseModel]:
    reasoning = Field(description="Where each argument comes from, in a sentence or two.")
    described = f"The arguments for {name}."
    return create_model(
        name, __base__=Record, __doc__=described, reasoning=(str, reasoning), arguments=(arguments, ...)
    )
