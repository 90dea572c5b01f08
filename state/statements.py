"""How numbers travel: as facts, inside statements that code words in the reader's language."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal

from pydantic import BaseModel, ConfigDict

Source = Literal["calculation", "table", "document", "user", "officer"]
Kind = Literal["answer", "question", "warning", "detail"]


class Record(BaseModel):
    """Strict at every boundary: no unknown key, no NaN, and an instance is checked again when passed on."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, revalidate_instances="always")


class Fact(Record):
    id: str = ""
    value: float
    unit: str = ""
    label: str
    source: Source
    decimals: int | None = None
    signed: bool = False


class Citation(Record):
    file: str
    page: int | None = None
    quote: str


class Phrase(Record):
    """A catalogue key and what fills its slots: numbers, names from the user's own data, and other phrases."""

    key: str
    facts: dict[str, Fact] = {}
    names: dict[str, list[str]] = {}
    phrases: dict[str, list["Phrase"]] = {}

    def walk(self) -> Iterator["Phrase"]:
        yield self
        for inner in chain.from_iterable(self.phrases.values()):
            yield from inner.walk()

    def all_facts(self) -> list[Fact]:
        return [fact for part in self.walk() for fact in part.facts.values()]

    def all_names(self) -> set[str]:
        return {name for part in self.walk() for names in part.names.values() for name in names}


class Statement(Phrase):
    """A whole claim, with its subject and unit, so that a right number cannot be hung on the wrong thing."""

    id: str = ""
    kind: Kind
    citation: Citation | None = None

    @property
    def required(self) -> bool:
        return self.kind != "detail"

    def numbered(self, statement_id: str) -> "Statement":
        # Not a deep copy: that would keep one fact shared between two slots, and it needs an id in each.
        copy = Statement.model_validate(self.model_dump() | {"id": statement_id})
        for number, fact in enumerate(copy.all_facts(), 1):
            fact.id = f"{statement_id}.{number}"
        return copy


Slot = Fact | Phrase | str | Sequence[str] | Sequence[Phrase]


def phrase(key: str, /, **slots: Slot) -> Phrase:
    made = Phrase(key=key)
    for slot, filling in slots.items():
        if isinstance(filling, Fact):
            made.facts[slot] = filling
            continue
        items = [filling] if isinstance(filling, str | Phrase) else filling
        if inner := [item for item in items if isinstance(item, Phrase)]:
            made.phrases[slot] = inner
        else:
            made.names[slot] = [str(item) for item in items]
    return made


def say(key: str, kind: Kind, /, **slots: Slot) -> Statement:
    return Statement(**dict(phrase(key, **slots)), kind=kind)


def count(number: int, label: str, source: Source = "table") -> Fact:
    return Fact(value=number, label=label, source=source, decimals=0)
