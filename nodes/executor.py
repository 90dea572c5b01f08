"""Does one step of the plan."""

from typing import Any

from pydantic import ValidationError

from nodes.batches import prepare_batch
from nodes.checks.arguments import check_arguments
from nodes.checks.outcomes import check_outcome
from nodes.roles.consult import RoleUnavailable
from nodes.roles.executor import fill_arguments
from nodes.roles.gateway import describe_invalid
from nodes.visit import Visit
from state.errors import InputRefused
from state.records import Call, Finding, Result, Step
from state.research import Research
from state.secrets import describe_error
from state.statements import Record, say
from state.untrusted import clean
from tools.spec import BadArguments, CannotAnswer, Request, ResearchTool, Tool, ToolOutput

TRIES_PER_STEP = 3


def executor(visit: Visit) -> None:
    turn, registry = visit.turn, visit.services.registry
    if turn.batch:
        prepare_batch(visit)
    if not turn.steps_left:
        return
    step = turn.steps_left[0]
    tool = registry.tools[step.tool]
    if isinstance(tool, Tool) and not turn.budget.has_a_tool_call():
        # A research step still runs, to say what is left open.
        turn.step_index += 1
        return
    visit.show_progress(f"Running {tool.name}")
    turn.results_made += 1
    result_id = f"r{turn.results_made}"
    if isinstance(tool, ResearchTool):
        call = Call(tool=tool.name, arguments={"question": step.goal})
        visit.keep_result(Result(id=result_id, call=call, outcome="declined"))
        turn.research = Research(step=step, result_id=result_id)
        return

    try:
        result = _attempt(visit, tool, step, result_id)
    except RoleUnavailable:
        turn.skip_remaining_steps()
        return
    visit.note(
        "tool_call",
        id=result.id,
        **result.call.model_dump(),
        outcome=result.outcome,
        findings=list(map(str, result.findings)),
    )
    turn.step_tries += 1
    # The same findings twice mean that another try will not help.
    may_try_again = turn.step_tries < TRIES_PER_STEP and result.findings != turn.findings and not turn.calls
    if result.outcome == "failed" and may_try_again:
        turn.findings = result.findings
        return
    visit.keep_result(result)
    finish_step(visit, result)


def finish_step(visit: Visit, result: Result) -> None:
    turn, tools = visit.turn, visit.services.registry.tools
    asked = turn.step_text
    turn.result_ids.append(result.id)
    turn.step_index, turn.step_tries, turn.findings = turn.step_index + 1, 0, []
    if result.outcome == "failed":
        turn.skip_remaining_steps()
    elif result.outcome != "done" and turn.plan and not tools[result.call.tool].stands_alone:
        # The next steps needed this result. Where the plan starts over, as for a second crop or job, it can go on.
        while turn.steps_left and turn.steps_left[0].tool != turn.plan.steps[0].tool and turn.step_text == asked:
            turn.step_index += 1


def _attempt(visit: Visit, tool: Tool[Any, Any], step: Step, result_id: str) -> Result:
    request = visit.request(visit.services.registry.job_of(tool.name).name, visit.results(), visit.turn.step_text)
    given = visit.turn.calls[visit.turn.step_index] if visit.turn.calls else None
    try:
        arguments = tool.arguments(**given.arguments) if given else fill_arguments(visit, tool, step, request)
    except ValidationError as error:
        return _failed(result_id, Call(tool=tool.name), "bad_arguments", describe_invalid(error))
    call = Call(tool=tool.name, arguments=arguments.model_dump(mode="json", exclude_defaults=True))
    if not given and (findings := check_arguments(visit, call, request)):
        return Result(id=result_id, call=call, outcome="failed", findings=findings)
    visit.turn.budget.take_tool_call()
    result = run_tool(tool, arguments, request, result_id, call)
    if not given and (findings := check_outcome(visit, result, request)):
        return Result(id=result_id, call=call, outcome="failed", findings=findings)
    return result


def run_tool(tool: Tool[Any, Any], arguments: Record, request: Request, result_id: str, call: Call) -> Result:
    try:
        output: ToolOutput = tool.output.model_validate(tool.run(arguments, request))
    except CannotAnswer as stop:
        asks = any(statement.kind == "question" for statement in stop.statements)
        outcome = "needs_input" if asks else "declined"
        return Result(id=result_id, call=call, outcome=outcome, statements=stop.statements, asks_for=stop.asks_for)
    except InputRefused as refusal:
        refused = say("core.refused", "answer", cause=clean(str(refusal)))
        return Result(id=result_id, call=call, outcome="declined", statements=[refused])
    except BadArguments as error:
        return Result(id=result_id, call=call, outcome="failed", findings=[error.finding])
    except ValidationError as error:
        return _failed(result_id, call, "malformed_output", describe_invalid(error))
    except Exception as error:
        return _failed(result_id, call, "tool_error", describe_error(error))
    return output.as_result(result_id, call)


def _failed(result_id: str, call: Call, code: str, cause: str) -> Result:
    finding = Finding(code=code, subject=call.tool, actual=cause, about="result")
    return Result(id=result_id, call=call, outcome="failed", findings=[finding])
