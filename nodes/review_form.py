"""An approval as Agent Chat UI and Agent Inbox show it, and their two forms of reply."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, RootModel, model_validator

from state.records import Decision
from state.store.approvals import Approval, LoggedDecision

ACTION = "send_reply"


class _Arguments(BaseModel):
    text: str


class _Action(BaseModel):
    args: _Arguments


class _ChatDecision(BaseModel):
    type: Literal["approve", "edit", "reject"]
    edited_action: _Action | None = None
    message: str | None = None

    @model_validator(mode="after")
    def _edit_has_text(self) -> Self:
        if self.type == "edit" and self.edited_action is None:
            raise ValueError("an edit needs edited_action")
        return self


class _ChatReply(BaseModel):
    decisions: list[_ChatDecision] = Field(min_length=1, max_length=1)


class _InboxReply(BaseModel):
    type: Literal["accept", "edit", "response", "ignore"]
    args: dict[str, Any] | str | None = None


class ReviewReply(RootModel[_ChatReply | Annotated[list[_InboxReply], Field(min_length=1, max_length=1)]]):
    """Given to `interrupt`, so that a malformed reply is refused before it is stored."""

    def decision(self, approval_id: str) -> Decision | None:
        """None if the officer only set the request aside."""
        if isinstance(self.root, _ChatReply):
            chat = self.root.decisions[0]
            text = chat.edited_action.args.text if chat.edited_action else ""
            return Decision(approval_id=approval_id, action=chat.type, text=text, note=chat.message or "")
        inbox = self.root[0]
        if inbox.type == "accept":
            return Decision(approval_id=approval_id, action="approve")
        if inbox.type == "edit":
            edited = inbox.args.get("args") if isinstance(inbox.args, dict) else None
            text = str(edited.get("text", "")) if isinstance(edited, dict) else ""
            return Decision(approval_id=approval_id, action="edit", text=text)
        if inbox.type == "response":
            return Decision(approval_id=approval_id, action="reject", note=str(inbox.args or ""))
        return None


def review_request(approval: Approval, attempts: list[LoggedDecision]) -> dict[str, Any]:
    # Agent Chat UI reads `args` and Agent Inbox `arguments`. Both return edits as strings.
    arguments = {"text": approval.content.text}
    refusals = [f"Your {one.action} was not sent. {finding}" for one in attempts[-1:] for finding in one.findings]
    description = "\n\n".join([*refusals, f"Request {approval.id}: {approval.summary}"])
    allowed = ["approve"] * approval.content.approvable + ["edit", "reject"]
    return {
        "action_requests": [{"name": ACTION, "args": arguments, "arguments": arguments, "description": description}],
        "review_configs": [{"action_name": ACTION, "allowed_decisions": allowed}],
    }


def chat_reply(decision: Decision) -> dict[str, Any]:
    edited = {"edited_action": {"name": ACTION, "args": {"text": decision.text}}} if decision.action == "edit" else {}
    return {"decisions": [{"type": decision.action, "message": decision.note, **edited}]}
