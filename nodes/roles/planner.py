"""The planner: which job, and which steps."""

from nodes.roles.consult import consult
from nodes.roles.gateway import Consultation
from nodes.roles.intent import job_probabilities
from nodes.visit import Visit
from prompts.render import render_prompt
from state.records import MAX_STEPS, OUT_OF_SCOPE, Plan, Step
from tools.language.lexicons import asks_for_officer, without_officer_request
from tools.language.small_talk import small_talk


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
    registry, text = visit.services.registry, visit.turn.text
    wants_officer = asks_for_officer(text)
    if wants_officer and not (text := without_officer_request(text)):
        latest = next((job for job, memory in visit.memory.items() if memory.latest), OUT_OF_SCOPE)
        return Plan(reasoning="The message only asks for a person.", job=latest, wants_officer=True)
    if (talk := small_talk(text)) != "none" and not wants_officer:
        return Plan(reasoning=f"The message is only small talk: {talk}.", job=OUT_OF_SCOPE, small_talk=talk)
    by_wording = job_probabilities(registry, text)
    by_data = {
        job.name: job.parser.affinity(visit.request(job.name, text=text)) for job in registry.all_jobs if job.parser
    }
    job = registry.jobs[max(by_wording, key=lambda name: by_wording[name] + by_data.get(name, 0))]
    if job.parser:
        steps = job.parser.steps(visit.request(job.name))
    else:
        steps = [Step(tool=tool.name, goal=text[:1000]) for tool in job.tools[:1]]
    reasoning = (
        f"The wording points to {job.name} with probability {by_wording[job.name]:.2f}; "
        f"the attached data and the last question add {by_data.get(job.name, 0):+.2f}."
    )
    return Plan(reasoning=reasoning, job=job.name, steps=steps, wants_officer=wants_officer)
