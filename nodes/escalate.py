"""Pauses for an officer. It changes nothing, because it runs again from its top on every resume."""

from langgraph.types import interrupt

from nodes.review_form import ReviewReply, review_request
from nodes.visit import Visit


def escalate(visit: Visit) -> None:
    approvals, approval_id = visit.services.store.approvals, str(visit.turn.pause_for)
    request = review_request(approvals.get(approval_id), approvals.logged(approval_id))
    reply: ReviewReply = interrupt(request, response_schema=ReviewReply)
    if decision := reply.decision(approval_id):
        visit.update["decision"] = decision.model_dump()
