"""What a job gives the graph: typed tools, checks, and a parser for the built-in roles."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from state.charts import Chart
from state.effects import Effect
from state.field_memory import FieldMemory
from state.memory_changes import MemoryChange
from state.records import Call, Cost, Decision, Dose, Finding, Keep, Memory, Passage, RecordName, Result, Step, UserRole
from state.research import Assessment, Part, Quote, Search, Split
from state.settings import Settings
from state.statements import Phrase, Record, Statement, Term
from state.store import Store
from state.store.documents import Documents
from state.store.files import Attachment
from state.store.records import StoredRecord
from state.store.reference import ReadReference
from tools.batch import BatchTool


class ToolOutput(Record):
    """A tool's own fields are for later steps and checks. Only its statements can reach a reader."""

    statements: list[Statement] = []
    charts: list[Chart] = []
    cost: Cost | None = None
    doses: list[Dose] = []
    keeps: list[Keep] = []
    memory_changes: list[MemoryChange] = []
    effects: list[Effect] = []
    # Reasons to ask an officer first. Each code needs a message core.held.CODE.
    findings: list[Finding] = []

    def as_result(self, result_id: str, call: Call) -> Result:
        data = self.model_dump(mode="json", exclude=set(ToolOutput.model_fields))
        shown = {name: getattr(self, name) for name in ToolOutput.model_fields}
        return Result.model_validate({"id": result_id, "call": call, "outcome": "done", "data": data, **shown})


_NEVER = datetime.min.replace(tzinfo=UTC)
Arguments = TypeVar("Arguments", bound=Record)
Output = TypeVar("Output", bound=ToolOutput)


class CannotAnswer(Exception):
    """The request cannot be met as it stands. `asks_for` names what the user's next message could supply."""

    def __init__(self, *statements: Statement, asks_for: str = "") -> None:
        super().__init__(statements[-1].key)
        self.statements = list(statements)
        self.asks_for = asks_for


class BadArguments(Exception):
    """The executor filled the schema wrongly, and may try again."""

    def __init__(self, subject: str, limit: str, actual: object = "") -> None:
        self.finding = Finding(code="bad_arguments", subject=subject, limit=limit, actual=str(actual), about="result")
        super().__init__(str(self.finding))


class Words(Protocol):
    """The message catalogues, for a job that words a message for a phone."""

    def can_word(self, phrase: Phrase, language: str) -> bool: ...

    def render(self, phrase: Phrase, language: str) -> str: ...

    def pieces(self, phrase: Phrase, language: str) -> list[tuple[str, str | None]]: ...


@dataclass(frozen=True)
class Outside:
    """What a tool needs that reaches beyond its conversation. It only reads the store, and returns effects."""

    store: Store
    words: Words
    user: str
    role: UserRole


@dataclass(frozen=True)
class Request:
    """What a job may know of a turn: the user's words, the files, records and memory, and results so far."""

    text: str
    language: str
    files: Sequence[Attachment]
    read: Callable[[Attachment], bytes]
    memory: Memory = field(default_factory=Memory)
    results: Sequence[Result] = ()
    thread_id: str = ""
    today: date = date.min
    records: Sequence[StoredRecord] = ()
    open_record: Callable[[StoredRecord], dict[str, Any]] = lambda _: {}
    field_memory: FieldMemory = field(default_factory=FieldMemory)
    reference: ReadReference = lambda _: None
    documents: Documents | None = None
    settings: Settings = field(default_factory=Settings.model_construct)
    now: datetime = _NEVER
    outside: Outside | None = None

    def kept(self, kind: str) -> Iterator[tuple[RecordName, dict[str, Any]]]:
        """This conversation's records of one kind with their bodies, newest first, starting with this turn's."""
        for keep in reversed([keep for result in self.results for keep in result.keeps if keep.kind == kind]):
            yield keep, keep.body
        for record in reversed(self.records):
            if (record.kind, record.thread_id) == (kind, self.thread_id):
                yield record, self.open_record(record)

    def output(self, result_id: str, tool: str, kind: type[Output]) -> Output:
        """An earlier step's output, by id."""
        usable = {done.id: done for done in self.results if done.call.tool == tool and done.outcome == "done"}
        if result_id not in usable:
            raise BadArguments("result id", f"a finished {tool} result: {', '.join(usable) or 'none yet'}", result_id)
        return kind.model_validate(usable[result_id].data)


@dataclass(frozen=True)
class Tool(Generic[Arguments, Output]):
    name: str
    summary: str
    arguments: type[Arguments]
    output: type[Output]
    run: Callable[[Arguments, Request], Output]
    # False for an aside, after which a follow-up still builds on the question before it.
    remembered: bool = True
    # True if no later step needs its result, so that the plan goes on when it has none.
    stands_alone: bool = False


@dataclass(frozen=True)
class ResearchTool:
    """A step that the research node runs as a loop, with `search` as its only way to learn anything."""

    name: str
    summary: str
    search: Callable[[Search, Request], Sequence[Passage]]
    # Describes what there is to search, for a model.
    outline: Callable[[Request], str]
    # What the reader is told of a quote that is known to be in its passage.
    tell: Callable[[Quote, Passage, Request], ToolOutput]
    # What must be said whatever the search finds.
    notices: Callable[[Request], list[Statement]]
    # The built-in researcher. A language model never uses these.
    built_in_split: Callable[[str, Request], Split]
    built_in_assess: Callable[[Part, Sequence[Passage], Request], Assessment]
    # The crops to offer when a question names none and needs one.
    crops: Callable[[Request], list[Term]] = lambda _: []
    remembered: bool = True
    stands_alone: bool = True


class Parser(Protocol):
    """How the built-in roles read a job's requests. A language model never uses it."""

    def affinity(self, request: Request) -> float:
        """From -1 to 1: how strongly the user's own files and last question speak for this job."""

    def steps(self, request: Request) -> list[Step]: ...

    def arguments(self, tool: str, request: Request) -> dict[str, Any]: ...


@dataclass(frozen=True)
class FileKind:
    """`outline` describes a file for the roles. It gives None for another kind, and refuses a faulty one of this."""

    name: str
    outline: Callable[[str, bytes], str | None]
    samples: Callable[[], dict[str, bytes]] = dict
    # A kind that takes whatever no other has claimed is asked last.
    catch_all: bool = False


@dataclass(frozen=True)
class Job:
    """`folder` holds messages/LANGUAGE.yaml, examples/JOB.txt for the classifier, and guides/ for the models."""

    name: str
    summary: str
    folder: Path
    tools: Sequence[Tool[Any, Any] | ResearchTool] = ()
    batch_tool: BatchTool | None = None
    file_kinds: Sequence[FileKind] = ()
    parser: Parser | None = None
    result_checks: Sequence[Callable[[Request], list[Finding]]] = ()
    # The request's text is then the officer's, and its results are those under review.
    officer_checks: Sequence[Callable[[Request], list[Finding]]] = ()
    # Run when an officer releases results, against the files and records as they are by then.
    release_checks: Sequence[Callable[[Request], list[Finding]]] = ()
    # What a named officer's decision sets in motion. The request has the held results, and any edit as its text.
    decided: Callable[[Decision, str, Request], list[Effect]] | None = None
    # True if it is asked for by a command, as in "make a plan", and not only by a question.
    takes_orders: bool = False

    def guide(self, name: str) -> str:
        """Worked examples for a model: `planning`, or a tool's name."""
        path = self.folder / "guides" / f"{name}.md"
        return path.read_text(encoding="utf-8").strip() if path.exists() else ""

    def examples(self) -> list[str]:
        paths = sorted((self.folder / "examples").glob(f"{self.name}*.txt"))
        lines = [line for path in paths for line in path.read_text(encoding="utf-8").splitlines()]
        return [line for line in lines if line and not line.startswith("#")]
