"""How numbers travel: as facts, inside statements that code words in the reader's language."""

from collections.abc import Iterator, Sequence
from datetime import date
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


class Term(Record):
    """A name from a job's own tables, by language tag. English stands in for a language that it lacks."""

    by_language: dict[str, str]

    def text(self, language: str) -> str:
        return self.by_language.get(language) or self.by_language["en"]


class Phrase(Record):
    """A catalogue key and what fills its slots: numbers, dates, the user's own names, terms and other phrases."""

    key: str
    facts: dict[str, Fact] = {}
    dates: dict[str, date] = {}
    names: dict[str, list[str]] = {}
    terms: dict[str, list[Term]] = {}
    phrases: dict[str, list["Phrase"]] = {}

    def walk(self) -> Iterator["Phrase"]:
        yield self
        for inner in chain.from_iterable(self.phrases.values()):
            yield from inner.walk()

    def all_facts(self) -> list[Fact]:
        return [fact for part in self.walk() for fact in part.facts.values()]

    def all_names(self) -> set[str]:
        terms = [term for part in self.walk() for term in chain.from_iterable(part.terms.values())]
        names = {name for part in self.walk() for name in chain.from_iterable(part.names.values())}
        return names | {name for term in terms for name in term.by_language.values()}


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


Slot = Fact | date | Phrase | Term | str | Sequence[str] | Sequence[Phrase] | Sequence[Term]


def phrase(key: str, /, **slots: Slot) -> Phrase:
    made = Phrase(key=key)
    for slot, filling in slots.items():
        if isinstance(filling, Fact):
            made.facts[slot] = filling
            continue
        if isinstance(filling, date):
            made.dates[slot] = filling
            continue
        items = [filling] if isinstance(filling, str | Phrase | Term) else filling
        if inner := [item for item in items if isinstance(item, Phrase)]:
            made.phrases[slot] = [Phrase(**{name: getattr(one, name) for name in Phrase.model_fields}) for one in inner]
        elif terms := [item for item in items if isinstance(item, Term)]:
            made.terms[slot] = terms
        else:
            made.names[slot] = [str(item) for item in items]
    return made


def say(key: str, kind: Kind, /, **slots: Slot) -> Statement:
    return stated(phrase(key, **slots), kind)


def stated(said: Phrase, kind: Kind) -> Statement:
    return Statement(**dict(said) | {"kind": kind})


def count(number: int, label: str, source: Source = "table") -> Fact:
    return Fact(value=number, label=label, source=source, decimals=0)
