"""The records that cross nodes."""

from typing import Any, Literal

from pydantic import Field

from state.charts import Chart
from state.effects import Effect
from state.memory_changes import MemoryChange
from state.statements import Citation, Fact, Record, Statement

MAX_STEPS = 8
OUT_OF_SCOPE = "out_of_scope"
SmallTalk = Literal["none", "greeting", "thanks", "help"]

Status = Literal["answered", "needs_input", "awaiting_approval", "declined", "failed"]
Origin = Literal["operator", "officer", "starter"]
# The code of a finding that asks an officer for help, and not for a review.
HANDED_OVER = "handed_over"
UserRole = Literal["farmer", "advisor", "officer", "administrator"]


class Finding(Record):
    """Why something may not go out as it stands."""

    code: str
    subject: str = ""
    limit: str = ""
    actual: str = ""
    # Who can mend it: the writer, the planner, or only an officer.
    about: Literal["wording", "result", "review"] = "wording"

    @property
    def hard(self) -> bool:
        return self.about != "review"

    def __str__(self) -> str:
        parts = {"": self.subject, "allowed: ": self.limit, "found: ": self.actual}
        return f"{self.code}: " + "; ".join(lead + part for lead, part in parts.items() if part)


class Step(Record):
    tool: str = Field(description="The name of one listed tool.")
    goal: str = Field(max_length=1000, description="What this step must find out, in one self-contained sentence.")


class Plan(Record):
    """The steps that will answer the user's message."""

    reasoning: str = Field(description="What the user wants and why these steps, in two or three sentences.")
    job: str = Field(description="What was asked for, also when data is still missing.")
    steps: list[Step] = Field(default=[], max_length=MAX_STEPS, description=f"At most {MAX_STEPS}, in order.")
    question: str = Field(default="", max_length=1000, description="What to ask the user when no step can start.")
    wants_officer: bool = Field(default=False, description="True only if the user asks for a person.")
    small_talk: SmallTalk = Field(default="none", description="What a message without any farming question is.")


class Cost(Record):
    """What the recommended input costs."""

    per_ha: float = Field(ge=0)
    currency: str = ""


class Dose(Record):
    """An amount that an answer advises, which the validator holds against the operator's seasonal caps."""

    # A product or a nutrient, by its name in tools/labels/figures.
    ingredient: str
    kg_per_ha: float = Field(ge=0)
    # In any language. Empty if it is not known.
    crop: str = ""
    # For a roster's plot, which is not the user's own farm: their field memory then plays no part.
    district: str | None = None


class Passage(Record):
    file: str
    page: int | None = None
    text: str
    headings: list[str] = []
    # Set if the lines of the text are a table's rows.
    columns: str = ""
    # What it is about, as glossary ids.
    crops: list[str] = []
    regions: list[str] = []
    origin: Origin = "operator"
    # The self-contained sub-question whose search found it.
    found_for: str = ""
    # The chance that its best sentence answers that question, and where in the text that sentence starts.
    match: float = 0
    focus: int = 0


class RecordName(Record):
    """A job's record, such as a plan. One that an officer has approved has a version, counted for its subject."""

    id: str
    kind: str
    subject: str = ""
    version: int | None = None


class Keep(RecordName):
    """A record to store once the answer that tells of it goes out. `outline` describes it for the roles."""

    outline: str = ""
    body: dict[str, Any]
    # Then the answer waits for an officer, whose approval makes this the subject's next version.
    needs_approval: bool = False


class Call(Record):
    tool: str
    arguments: dict[str, Any] = {}


class Result(Record):
    """What one step gave. Later steps refer to it by `id`."""

    id: str
    call: Call
    outcome: Literal["done", "needs_input", "declined", "failed"]
    data: dict[str, Any] = {}
    statements: list[Statement] = []
    charts: list[Chart] = []
    cost: Cost | None = None
    doses: list[Dose] = []
    keeps: list[Keep] = []
    memory_changes: list[MemoryChange] = []
    effects: list[Effect] = []
    passages: list[Passage] = []
    asks_for: str = ""
    findings: list[Finding] = []


class Draft(Record):
    """A reply that nobody has read yet. `text` places statements as [[id]] between its prose."""

    text: str
    author: Literal["model", "code", "officer"]
    status: Status
    job: str
    statements: list[Statement] = []
    results: list[Result] = []
    officer_facts: list[Fact] = []
    partial: bool = False
    approval_id: str | None = None


class Budget(Record):
    """One allowance for the whole turn, checked before each spend."""

    max_tool_calls: int
    max_tokens: int
    tool_calls: int = 0
    tokens: int = 0
    exhausted: bool = False

    def has_a_tool_call(self) -> bool:
        left = self.tool_calls < self.max_tool_calls
        self.exhausted |= not left
        return left

    def take_tool_call(self) -> bool:
        if not self.has_a_tool_call():
            return False
        self.tool_calls += 1
        return True

    def has_room_for(self, tokens: int) -> bool:
        fits = self.tokens + tokens <= self.max_tokens
        self.exhausted |= not fits
        return fits


class OpenMessage(Record):
    """A message that Headland answered with a question, or declined."""

    text: str
    # Made self-contained, if it was a follow-up. A model may have written this, so it is for officers only.
    understood_as: str = ""
    asked_for: str = ""
    declined: bool = False


class Memory(Record):
    """What a follow-up within one job builds on. `latest` marks the job that the conversation is in."""

    latest: bool = False
    calls: list[Call] = []
    open_messages: list[OpenMessage] = []

    @property
    def asked_for(self) -> str:
        return self.open_messages[-1].asked_for if self.open_messages else ""


class Decision(Record):
    approval_id: str
    action: Literal["approve", "edit", "reject"]
    text: str = ""
    note: str = ""


class Span(Record):
    """A stretch of an answer: a number with its fact's id, a quote with its place in `citations`, or plain words."""

    text: str
    fact: str | None = None
    citation: int | None = None


class Choice(Record):
    """An answer to a question back. `text` is sent as the user's next message."""

    label: str
    text: str


class Reply(Record):
    """What the reader gets, and what `ask --json` prints."""

    thread: str
    language: str
    job: str
    status: Status
    answer: str
    # They join to exactly `answer`. There are none if it holds no fact and no citation.
    spans: list[Span] = []
    choices: list[Choice] = []
    partial: bool = False
    served_by: dict[str, str] = {}
    fallback_reason: str | None = None
    error: str | None = None
    facts: list[Fact] = []
    citations: list[Citation] = []
    charts: list[Chart] = []
    records: list[RecordName] = []
    # The names of those that this turn queued.
    campaigns: list[str] = []
    budget: Budget
    approval_id: str | None = None
    pending_approvals: list[str] = []
