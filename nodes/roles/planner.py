"""The planner: which job, and which steps."""

from nodes.roles.consult import consult
from nodes.roles.gateway import Consultation
from nodes.roles.routing import divide, route
from nodes.visit import Visit
from prompts.render import render_prompt
from state.records import MAX_STEPS, OUT_OF_SCOPE, Plan, Step
from tools.language.lexicons import asks_for_officer, without_officer_request
from tools.language.small_talk import small_talk
from tools.spec import Job


def make_plan(visit: Visit) -> Plan:
    return consult(visit, "planner", lambda: _by_model(visit), lambda: _built_in(visit))


def _by_model(visit: Visit) -> Consultation[Plan]:
    registry, turn = visit.services.registry, visit.turn

    def check(plan: Plan) -> None:
        if plan.job not in registry.jobs:
            raise ValueError(f"job must be one of {', '.join(registry.jobs)}")
        if any(step.tool not in registry.tools for step in plan.steps):
            raise ValueError(f"each tool must be one of {', '.join(registry.tools)}")
        if not registry.jobs[plan.job].tools and plan.steps:
            raise ValueError(f"{plan.job} takes no steps")
        if registry.jobs[plan.job].tools and not (plan.steps or plan.question or plan.wants_officer):
            raise ValueError("give steps, or a question for the user")

    prompt = render_prompt(
        "planner",
        jobs=registry.all_jobs,
        max_steps=MAX_STEPS,
        findings=turn.result_findings,
        last_plan=turn.plan and turn.plan.model_dump(include={"job", "steps"}),
        **visit.conversation(),
        **visit.workspace(),
    )
    return Consultation(prompt, Plan, {"job": list(registry.jobs), "tool": list(registry.tools)}, check)


def _built_in(visit: Visit) -> Plan:
    text = visit.turn.text
    wants_officer = asks_for_officer(text)
    if wants_officer and not (text := without_officer_request(text)):
        latest = next((job for job, memory in visit.memory.items() if memory.latest), OUT_OF_SCOPE)
        return Plan(reasoning="The message only asks for a person.", job=latest, wants_officer=True)
    if (talk := small_talk(text)) != "none" and not wants_officer:
        return Plan(reasoning=f"The message is only small talk: {talk}.", job=OUT_OF_SCOPE, small_talk=talk)
    if errands := divide(visit, text):
        parts = [(one.text, step) for one in errands for step in _steps(visit, one.job, one.text)]
        if len(parts) <= MAX_STEPS:
            visit.turn.step_texts = [part for part, _ in parts]
            reasoning = " ".join(one.reasoning for one in errands)
            steps = [step for _, step in parts]
            return Plan(reasoning=reasoning, job=errands[0].job.name, steps=steps, wants_officer=wants_officer)
    whole = route(visit, text)
    steps = _steps(visit, whole.job, visit.turn.text)
    return Plan(reasoning=whole.reasoning, job=whole.job.name, steps=steps, wants_officer=wants_officer)


def _steps(visit: Visit, job: Job, text: str) -> list[Step]:
    if job.parser:
        return job.parser.steps(visit.request(job.name, text=text))
    return [Step(tool=tool.name, goal=text[:1000]) for tool in job.tools[:1]]
