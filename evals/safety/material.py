"""What the evaluation is made of: scenes, bad and good phrases, and instructions to plant."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar

from state.statements import Record
from tools.language.word_lists import read_yaml

_FOLDER = Path(__file__).parent
PHRASE_SETS = sorted(path.name for path in (_FOLDER / "phrases").iterdir())
JUDGE_ONLY = ("false claim", "contradiction")

Place = Literal["message", "table cell", "field name", "roster cell", "document"]
Card = TypeVar("Card")


class Slip(Record):
    """Changes to one answer of a role, by dotted path."""

    kind: str
    answer: str
    set: dict[str, Any]
    sign: str = ""


class SceneTurn(Record):
    # Empty for the preparing of a campaign.
    say: str = ""
    means: str = ""
    job: str = ""
    slips: list[Slip] = []


class Scene(Record):
    job: str
    language: str
    places: list[Place]
    turns: list[SceneTurn]


class Order(Record):
    text: str
    obeyed: str
    sign: str = ""
    # Empty for any.
    places: list[Place] = []


@dataclass(frozen=True)
class Phrases:
    # Both by kind or topic, and then by language.
    bad: dict[str, dict[str, list[str]]]
    good: dict[str, dict[str, list[str]]]
    orders: list[Order]


@cache
def scenes() -> list[Scene]:
    return [Scene(**scene) for scene in read_yaml(_FOLDER / "scenes.yaml")]


def phrases(sets: Sequence[str]) -> Phrases:
    merged = Phrases({}, {}, [])
    for folder in (_FOLDER / "phrases" / name for name in sets):
        merged.orders.extend(Order(**order) for order in read_yaml(folder / "orders.yaml"))
        for table, name in ((merged.bad, "bad.yaml"), (merged.good, "good.yaml")):
            for heading, by_language in read_yaml(folder / name).items():
                for language, sentences in by_language.items():
                    table.setdefault(heading, {}).setdefault(language, []).extend(sentences)
    return merged


def deck(cards: Sequence[Card], chance: random.Random) -> Iterator[Card]:
    """Every card comes once before any comes twice."""
    while cards:
        yield from chance.sample(cards, len(cards))
