"""Cuts a marked message into clauses, and tells what each one does."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal, get_args

import regex

from state.field_memory import LandUnit
from tools.fields.reading.cues import Mark
from tools.fields.reading.marks import Marked

Deed = Literal["sowed", "applied", "grows", "has", ""]
DEEDS = ("sowed", "applied")
VALUES = ("crop", "product", "quantity", "unit", "day", "age", "field_name", "region", "number", "times")
_DONE = ("sowed", "sown", "sprayed", "applied", "did")
_VERBS = (*_DONE, "grows", "has", "lives", "plan", "verb", "forget", "age", "over", "watered")
_SENTENCE_END = regex.compile(r"(?:[?!।;\n]|\.(?=\s|$))+")


@dataclass
class Clause:
    """`parts` are the stretches between its commas and conjunctions."""

    parts: list[list[Mark]]
    asks: bool = False
    supposed: bool = False
    of_others: bool = False
    of_self: bool = False
    # The values that the clause takes back: "not the 15th".
    wrong: list[Mark] = field(default_factory=list)

    def all(self, *kinds: str) -> list[Mark]:
        return [mark for part in self.parts for mark in part if not kinds or mark.kind in kinds]

    def has(self, *kinds: str) -> bool:
        return bool(self.all(*kinds))

    def is_also(self, mark: Mark, kind: str) -> bool:
        return any(one.start == mark.start for one in self.all(kind))

    @property
    def deed(self) -> Deed:
        names_product = self.has("product")
        if self.has("sprayed") or (self.has("application") and self.has("did")):
            return "applied"
        if self.has("water") and not (names_product or self.has("sown", "age", "sowing")):
            return ""
        if self.has("sowed", "sown", "age") or (self.has("sowing") and self.has("did", "day")):
            return (
                "sowed" if not names_product or (self.has("crop") and self.has("sowed", "sown", "age")) else "applied"
            )
        if self.has("applied"):
            return "sowed" if self.has("sowed_if_no_product") and not names_product else "applied"
        return "grows" if self.has("grows") else "has" if self.has("has", "lives") else ""

    @property
    def is_record(self) -> bool:
        """It states what is so on the speaker's own farm."""
        doubted = self.asks or self.supposed or self.of_others or self.has("negation", "plan", "over", "forget")
        return self.of_self and not doubted


def read_clauses(marked: Marked) -> list[Clause]:
    folded, clauses = marked.folded, []
    inside = {index for mark in marked.marks for index in range(mark.start, mark.end)}
    ends = [match.end() for match in _SENTENCE_END.finditer(folded) if match.start() not in inside]
    about_others = False
    for start, end in pairwise([0, *ends, len(folded)]):
        if not (parts := _parts(marked, [mark for mark in marked.marks if start <= mark.start < end])):
            continue
        sentence = _grouped(marked, parts)
        if "?" in folded[start:end] and not any(clause.asks for clause in sentence):
            sentence[-1].asks = True
        supposed = of_self = False
        for index, clause in enumerate(sentence):
            supposed = clause.supposed = supposed or clause.has("supposed")
            about_others = clause.of_others = clause.has("other") or (about_others and not clause.has("self", "own"))
            of_self = clause.of_self = of_self or _is_of_self(marked, clause, opens=index == 0)
        clauses += sentence
    return clauses


def _is_of_self(marked: Marked, clause: Clause, *, opens: bool) -> bool:
    # Only the speaker's fields go by a name or a number.
    if clause.has("self", "own") or (clause.has("field_name") and clause.has("quantity") and clause.has("has")):
        return True
    verbs = clause.all("sowed", "sprayed", "applied", "did", "lives")
    if marked.vocabulary.drops_subject:
        # "2 acre me sarson bhi hai".
        has_area = any(mark.name in get_args(LandUnit) for mark in clause.all("quantity"))
        return bool(verbs) or (
            has_area and clause.has("crop") and clause.has("has") and not clause.has("unknown", "product")
        )
    # A note such as "Sprayed coragen yesterday".
    first = next((mark for mark in clause.all() if mark.kind not in ("filler", "day", "has")), None)
    return opens and first in verbs and clause.has("day", "quantity")


def _parts(marked: Marked, marks: list[Mark]) -> list[list[Mark]]:
    parts: list[list[Mark]] = [[]]
    for mark in marks:
        part = parts[-1]
        if part and part[-1].start != mark.start and _starts_part(marked, part, mark, marks):
            parts.append([])
        parts[-1].append(mark)
    return [part for part in parts if any(mark.kind != "and" for mark in part)]


def _starts_part(marked: Marked, part: list[Mark], mark: Mark, sentence: list[Mark]) -> bool:
    here = {one.kind for one in sentence if one.start == mark.start}
    kinds = {one.kind for one in part}
    if "and" in here or regex.search("[,:(]", marked.folded[part[-1].end : mark.start]):
        return True
    # People leave the comma out: "maine kal urea dala ab kya karu".
    stated = bool(kinds & {*_DONE, "age"}) or bool(kinds & {"self", "own"} and kinds & {"has", "lives", "grows"})
    if "question" in here and stated and "question" not in kinds and "about_me" not in kinds:
        return True
    if marked.vocabulary.verb_last:
        if part[-1].kind == "negation":
            return bool(here & {*VALUES, "self", "own", "correction"})
        ended = any(one.kind in (*_DONE, "has") for one in part if one.start == part[-1].start)
        later_verb = any(one.kind in (*_VERBS, "question") for one in sentence if one.start > mark.start)
        return ended and later_verb and not here & {*_VERBS, "filler"}
    if kinds == {"negation"}:
        return bool(here & {"self", "own", "correction", "quantity", "has"})
    takes_back = marked.after(mark, *VALUES, over=["article", "filler"])
    return "negation" in here and bool(kinds & set(VALUES) and takes_back)


def _grouped(marked: Marked, parts: list[list[Mark]]) -> list[Clause]:
    """A part that only lists values belongs to the verb beside it: "2 acres of wheat and 3 acres of mustard"."""
    clauses: list[Clause] = []
    waiting: list[list[Mark]] = []
    wrong: list[Mark] = []
    for part in parts:
        own = Clause([part])
        own.asks = own.has("question", "recall")
        if _takes_back(own):
            wrong += own.all(*VALUES)
        elif _only_lists(own):
            waiting.append(part)
            if not marked.vocabulary.verb_last and _goes_on(clauses, waiting):
                clauses, waiting = _settled(clauses, waiting), []
        else:
            if own.asks or not own.has(*_VERBS) or (own.has("own") and not own.has(*_DONE)):
                clauses, waiting = _settled(clauses, waiting), []
            own.parts, waiting = [*waiting, part], []
            clauses.append(own)
    clauses = _settled(clauses, waiting) or [Clause(parts)]
    for clause in clauses:
        clause.wrong = wrong
    return clauses


def _takes_back(part: Clause) -> bool:
    says_more = part.has(*_DONE, "verb", "plan", "trouble", "self", "own", "unknown", "application", "sowing")
    return part.has("negation") and part.has(*VALUES) and not (part.asks or says_more)


def _only_lists(part: Clause) -> bool:
    says_more = part.has(*_VERBS, "pest", "trouble", "other", "wish", "negation") or len(part.all("unknown")) > 2
    return part.has(*VALUES) and not (part.asks or says_more)


def _goes_on(clauses: list[Clause], waiting: list[list[Mark]]) -> bool:
    """The values continue the last clause, and have no subject of their own."""
    first = next((mark.kind for part in waiting for mark in part if mark.kind != "and"), "self")
    return bool(clauses) and first != "self" and (clauses[-1].asks or clauses[-1].has(*_VERBS, *VALUES))


def _settled(clauses: list[Clause], waiting: list[list[Mark]]) -> list[Clause]:
    """Values with no verb after them go with the one before, or else stand alone."""
    if _goes_on(clauses, waiting):
        clauses[-1].parts += waiting
        return clauses
    return [*clauses, Clause(waiting)] if waiting else clauses
