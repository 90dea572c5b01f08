"""What stands behind a reply. It is kept beside the reply, since a passage holds text that nobody checked."""

from state.records import Call, Passage
from state.statements import Record

EVIDENCE_ID = "evidence"


class FileRead(Record):
    name: str
    sample: bool = False


class Ground(Record):
    """One statement as it was worded, with the calls that led to it, its own last."""

    statement: str
    fact_ids: list[str] = []
    calls: list[Call] = []
    files: list[FileRead] = []
    citation: int | None = None


class Evidence(Record):
    grounds: list[Ground] = []
    # One for each citation, copied, so that it outlasts its document.
    passages: list[Passage] = []
