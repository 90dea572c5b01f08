"""The graph's state: plain JSON, the last few messages, and references to the store."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from langchain_core.messages import AnyMessage
from langgraph.channels import EphemeralValue
from langgraph.graph.message import add_messages

# With the TypedDict of `typing`, the Studio server publishes no input schema on Python 3.11.
from typing_extensions import TypedDict

from state.records import Budget, Call, Decision, Finding, Plan, Step, UserRole
from state.research import Research
from state.statements import Record, Statement

DEFAULT_USER = "local"
KEPT_MESSAGES = 12


class FileInput(TypedDict, total=False):
    """A file's name, with its content as `text` or as `base64`."""

    name: str
    text: str
    base64: str


class InputState(TypedDict, total=False):
    messages: Annotated[list[AnyMessage], add_messages]
    # These last one step, so a run that was cut off cannot hand them to the next message.
    files: Annotated[list[FileInput], EphemeralValue]
    decision: Annotated[dict[str, Any], EphemeralValue]
    batch: Annotated[dict[str, Any], EphemeralValue]
    # Tool calls from a form, which the message then only describes.
    calls: Annotated[list[dict[str, Any]], EphemeralValue]


class OutputState(TypedDict, total=False):
    messages: Annotated[list[AnyMessage], add_messages]
    reply: dict[str, Any] | None


class GraphState(InputState, total=False):
    reply: dict[str, Any] | None
    thread: str
    language: str
    memory: dict[str, dict[str, Any]]
    turn: dict[str, Any]


@dataclass
class Context:
    """Who is asking, and within what limits. It comes from the caller, never from a model."""

    user: str = DEFAULT_USER
    # Whoever can open the store has every right. A front door that signs people in says otherwise.
    role: UserRole = "administrator"
    officer: str = "Studio"
    sample_data: bool = True
    max_tool_calls: int | None = None
    max_tokens: int | None = None


class BatchRun(Record):
    """A turn that prepares a stored request, such as a campaign. Its segments wait in the store."""

    job: str
    id: str
    stage: Literal["word", "reduce"] = "word"


class Turn(Record):
    """What lasts one turn. Starting a turn replaces it whole, so no counter carries over."""

    id: str
    text: str = ""
    language: str = "en"
    budget: Budget
    served_by: dict[str, str] = {}
    fallback_reason: str | None = None
    failed_models: list[str] = []
    error: str | None = None
    notices: list[Statement] = []
    # Set when the turn cannot go on; the writer then reports it.
    stopped: Literal["refused", "model_failed"] | None = None
    partial: bool = False

    plan: Plan | None = None
    # For each step, its part of a message that the built-in planner has divided between jobs.
    step_texts: list[str] = []
    plans_made: int = 0
    # Why the last plan's result was rejected. Every step of the new plan needs to know.
    result_findings: list[Finding] = []
    step_index: int = 0
    step_tries: int = 0
    result_ids: list[str] = []
    results_made: int = 0
    research: Research | None = None
    batch: BatchRun | None = None
    # If the user gave them, no role plans or fills in.
    calls: list[Call] = []

    draft_id: str = ""
    drafts_made: int = 0
    rewrites: int = 0
    statements_only: bool = False
    findings: list[Finding] = []
    verdict: Literal["passed", "rewrite", "replan", "review"] | None = None

    decision: Decision | None = None
    # The approval that the graph pauses for.
    pause_for: str | None = None

    @property
    def steps_left(self) -> list[Step]:
        return self.plan.steps[self.step_index :] if self.plan and not self.stopped else []

    @property
    def step_text(self) -> str:
        return self.step_texts[self.step_index] if self.step_texts else self.text

    def skip_remaining_steps(self) -> None:
        self.step_index += len(self.steps_left)
