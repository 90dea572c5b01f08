""" "Seed rate of lentil and pea" is two questions, and so is "seed rate and spacing of lentil"."""

from itertools import pairwise

import regex

from tools.glossary.lookup import Mention, glossary
from tools.glossary.spelling import TOKEN
from tools.knowledge.clauses import JOINERS, Clause

Span = tuple[int, int]
# The most words between two items of a list.
_LISTED_WITHIN = {"crop": 4, "scheme": 2, "region": 5, "pest": 2, "topic": 2}


def one_for_each(clause: Clause) -> list[Clause]:
    for kind, most_between in _LISTED_WITHIN.items():
        items: list[Mention] = []
        joiners: list[Span] = []
        for first, second in pairwise(clause.of_kind([kind])):
            if (not items or items[-1] == first) and (joiner := _joiner(clause, first, second, most_between)):
                items, joiners = [*(items or [first]), second], [*joiners, joiner]
        if items:
            return [part for one in _parted(clause, items, joiners) for part in one_for_each(one)]
    return [clause]


def _joiner(clause: Clause, first: Mention, second: Mention, most_between: int) -> Span | None:
    """Where the word or comma stands that makes the two items of a list."""
    between, words = clause.text[first.end : second.start], glossary(clause.reference)
    related = first.id in words.broader(second.id) or second.id in {first.id} | words.broader(first.id)
    if related or len(TOKEN.findall(between)) > most_between or regex.search(r"[\[?।]|\. ", between):
        return None
    if between.strip() in (",", "/"):
        return first.end, second.start
    joiners = (one for one in clause.mentions if one.id in JOINERS and first.end <= one.start < second.start)
    return next(((one.start, one.end) for one in joiners), None)


def _parted(clause: Clause, items: list[Mention], joiners: list[Span]) -> list[Clause]:
    """What stands before the list and after it is shared, unless an item has such words of its own."""
    opening = items[0].start
    for word in reversed(clause.of_kind(["term"])):
        opening = word.start if word.end == opening - 1 else opening
    starts, ends = [opening, *(end for _, end in joiners)], [*(start for start, _ in joiners), items[-1].end]
    parts = []
    for item, start, end in zip(items, starts, ends, strict=True):
        own = {one.kind for one in clause.mentions if item.end <= one.start < end} - {"filler"}
        ending = clause.without([(0, items[-1].end), *((one.start, one.end) for one in clause.of_kind(own))])
        text = f"{clause.text[:opening]}{clause.text[start:end].strip(' ,')} {ending.text}"
        parts.append(clause.reworded(regex.sub(r" (?=[?.।])", "", text)))
    return parts
