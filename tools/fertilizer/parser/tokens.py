"""The pieces that a message is cut into."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from tools.fertilizer.wishes import Unit

# No reader has to account for these.
SOFT = frozenset({"filler", "on", "with", "use", "modal", "be", "have", "also", "farm", "all", "land", "comma"})
PLACES = ("field", "crop")
JOINS = ("comma", "and", "but")


@dataclass(frozen=True)
class Token:
    """`kind` is a key of cues.yaml, or what was built from those. `start` and `end` index the message as written."""

    kind: str
    text: str
    start: int
    end: int
    value: Any = None


@dataclass(frozen=True)
class Amount:
    value: float
    unit: Unit | None
    per_hectare: bool = False
    # For a span such as "20 tot 30 kuub".
    lowest: float | None = None


@dataclass(frozen=True)
class Money:
    euros: float
    per: Unit | None = None
    per_amount: float | None = None


def joined(tokens: Sequence[Token], kind: str, value: object = None) -> Token:
    return Token(kind, " ".join(token.text for token in tokens), tokens[0].start, tokens[-1].end, value)


def kind_at(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].kind if 0 <= index < len(tokens) else ""


def nearest(tokens: Sequence[Token], index: int, step: int, skipping: frozenset[str] = SOFT) -> str:
    """The kind of the first token that matters, going from an index in one direction."""
    index += step
    while kind_at(tokens, index) in skipping:
        index += step
    return kind_at(tokens, index)
