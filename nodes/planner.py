"""Plans the turn, or plans it again after a rejected result. It never executes and never judges."""

from nodes.roles.planner import make_plan
from nodes.visit import Visit


def planner(visit: Visit) -> None:
    turn = visit.turn
    visit.show_progress("Planning again" if turn.plans_made else "Planning")
    turn.result_findings, turn.findings = [one for one in turn.findings if one.about == "result"], []
    turn.step_texts = []
    plan = make_plan(visit)
    turn.plan, turn.plans_made = plan, turn.plans_made + 1
    turn.step_index, turn.step_tries, turn.result_ids, turn.statements_only = 0, 0, [], False
    visit.note("plan", **plan.model_dump(exclude={"reasoning"}))
