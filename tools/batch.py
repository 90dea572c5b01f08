"""Work for many readers at once. It is too large for a turn's state, so it alone writes to the store as it goes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from state.campaigns import Form, Framing, Segment, SegmentWording
from state.records import Finding, Result
from state.store import Store
from state.store.approvals import Approval

if TYPE_CHECKING:
    from tools.spec import Request, ToolOutput, Words


@dataclass(frozen=True)
class Batch:
    id: str
    request: "Request"
    store: Store
    words: "Words"
    # Takes a phase, its title and its chunks. Calls the tool's `work` for each, perhaps in other processes, and waits.
    run_chunks: Callable[[str, str, Sequence[int]], None]
    # Takes one reader's result, a thread, a subject and a language. Validates the result, and makes its approval.
    hold: Callable[[Result, str, str, str], Approval]
    show_progress: Callable[..., None]


class BatchTool(Protocol):
    """No planner can choose it. Each method can be cut off and called again."""

    name: str

    def prepare(self, batch: Batch) -> list[Segment]:
        """Work out what each reader is to be told, and group the readers. The largest segment comes first."""

    def check_framing(self, batch: Batch, segment: Segment, form: Form, framing: Framing) -> list[Finding]: ...

    def keep_wording(self, batch: Batch, segment: Segment, wording: SegmentWording) -> None: ...

    def wordings(self, batch: Batch) -> dict[str, SegmentWording]: ...

    def reduce(self, batch: Batch) -> "ToolOutput":
        """Fill in and check each reader's message, and sum up the whole for one review."""

    def work(self, batch: Batch, phase: str, chunk: int) -> None: ...
