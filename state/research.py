"""What passes between the research node and the researcher, be it a model or a job's built-in reader."""

from pydantic import Field

from state.records import Step
from state.statements import Record

MOST_PARTS = 8
# Also the most parts that are searched, since each needs one.
MOST_CITATIONS = 5
MOST_QUOTES = 4


class Search(Record):
    question: str = Field(max_length=1000, description="One self-contained question, with its crop, pest and region.")
    wordings: list[str] = Field(
        default=[],
        max_length=4,
        description="At most 4 other wordings of it: a manual's key words, in each language of the library.",
    )


class Split(Record):
    """The parts of the question, each to be searched by itself."""

    reasoning: str
    parts: list[Search] = Field(default=[], max_length=MOST_PARTS, description=f"At most {MOST_PARTS}; usually one.")
    needs_crop: bool = Field(default=False, description="True if the answer depends on a crop that nobody has named.")


class Quote(Record):
    passage: int = Field(description="The passage's number.")
    text: str = Field(description="Copied letter for letter.")
    translation: str = Field(default="", description="Into the reader's language, if the quote is in another.")


class Assessment(Record):
    """What the passages show, and what is still to be searched."""

    reasoning: str
    quotes: list[Quote] = Field(
        default=[], max_length=MOST_QUOTES, description=f"At most {MOST_QUOTES}, the best first."
    )
    disagree: bool = Field(default=False, description="True if two sources give different answers to this part.")
    answered: bool = Field(description="Whether the quotes so far answer this part.")
    needs_crop: bool = Field(default=False, description="True if the answer differs by crop, and none is known.")
    follow_ups: list[Search] = Field(default=[], max_length=2, description="At most 2.")


class Part(Record):
    question: str
    # Still to be made, in order.
    searches: list[Search]
    made: list[str] = []
    quotes: list[str] = []
    files: list[str] = []
    answered: bool = False
    needs_crop: bool = False


class Research(Record):
    """A research step under way. What it has found so far is in the store, under `result_id`."""

    step: Step
    result_id: str
    parts: list[Part] = []

    @property
    def searches_made(self) -> int:
        return sum(len(part.made) for part in self.parts)

    @property
    def next_part(self) -> Part | None:
        """Every part gets its first search before any gets a second, so a small budget is shared."""
        return min(
            (part for part in self.parts[:MOST_CITATIONS] if part.searches),
            key=lambda part: len(part.made),
            default=None,
        )
