"""What a campaign is asked to do, and how its segments are worded."""

from datetime import date
from typing import Literal

from state.statements import Record, Statement

# `stopped`: its files could not be used at all.
Stage = Literal["requested", "enrolled", "in_review", "approved", "rejected", "stopped"]
Form = Literal["voice", "text", "template"]


class StoredFile(Record):
    name: str
    sha256: str


class CampaignRequest(Record):
    name: str
    day: date
    roster: StoredFile
    weather: StoredFile | None = None
    sensors: StoredFile | None = None
    # Rows of other crops and districts are skipped. Empty means all.
    crops: list[str] = []
    districts: list[str] = []
    only_sensitive_stages: bool = False


class Segment(Record):
    """Readers who get the same advice in the same language, each with figures of their own."""

    id: str
    language: str
    # What the advice comes to, in English.
    gist: str
    readers: int
    forms: list[Form]
    # One reader's statements for each variant of the message.
    examples: list[list[Statement]]


class Segments(Record):
    segments: list[Segment]


class Framing(Record):
    """A model's words before and after the statements."""

    opening: str = ""
    closing: str = ""


class SegmentWording(Record):
    """A form with no framing goes out as its statements alone. `remark` says why, if a model was to word it."""

    framings: dict[Form, Framing] = {}
    model: str = ""
    remark: str = ""
    calls: int = 0
    tokens: int = 0
