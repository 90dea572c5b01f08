"""Finds one language's cue words in a text."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import regex
from babel.dates import get_day_names, get_month_names

from tools.fields.days import MONTHS, WEEKDAYS
from tools.fields.vocabulary import vocabularies
from tools.language.lexicons import lexicons
from tools.language.words import fold

TOKEN = regex.compile(r"[\p{L}\p{M}]+(?:'\p{L}+)?")
_LONGEST_CUE_WORDS = 7


@dataclass(frozen=True)
class Mark:
    """What some words of the folded text stand for. The same words may have several marks."""

    kind: str
    start: int
    end: int
    name: str = ""
    value: float | None = None
    # The further parts of a quantity, each a value and a unit.
    plus: tuple[tuple[float, str], ...] = ()


Meaning = tuple[str, str]


class _Cues:
    def __init__(self, language: str) -> None:
        self.plain: dict[str, list[Meaning]] = defaultdict(list)
        self.starred: list[tuple[str, str, Meaning]] = []
        for meaning, listed in _lists(language):
            for entry in listed.split(","):
                key = " ".join(regex.findall(r"[\p{L}\p{M}'*]+", fold(entry)))
                start, star, end = key.partition("*")
                if star:
                    self.starred.append((start, end, meaning))
                elif key:
                    self.plain[key].append(meaning)

    def meanings(self, words: list[str]) -> list[Meaning]:
        """A word that is listed as it stands goes before a pattern, unless the pattern says what kind of word it is."""
        key = " ".join(words)
        plain = self.plain.get(key, [])
        starred = [
            meaning
            for start, end, meaning in self.starred
            if key.startswith(start) and key.endswith(end) and len(key) >= len(start + end) + (not start)
            if (start + end).count(" ") == len(words) - 1 and (not plain or meaning[0] == "period")
        ]
        return list(dict.fromkeys(plain + starred))


def _lists(language: str) -> Iterator[tuple[Meaning, str]]:
    own = vocabularies()[language]
    yield from (((cue, ""), listed) for cue, listed in own.cues.items() if cue != "wish")
    yield from ((("period", name), listed) for name, listed in own.periods.items())
    yield from ((("named_day", name), listed) for name, listed in own.days.items())
    for tag in (language, *own.borrows_from):
        lender, locale = vocabularies()[tag], tag.replace("-", "_")
        for kind, lists in (("unit", lender.units), ("month", lender.months), ("bigha_kind", lender.bigha_kinds)):
            yield from (((kind, name), listed) for name, listed in lists.items())
        # A case ending is joined to the name: "नोव्हेंबरला".
        ending = "*" * (tag in lexicons() and lexicons()[tag].agglutinates)
        for number, name in get_month_names("wide", locale=locale).items():
            yield ("month", MONTHS[number - 1]), (name.rstrip("\u0bcd\u0c4d\u0ccd") if ending else name) + ending
        for number, name in get_month_names("abbreviated", locale=locale).items():
            yield ("month", MONTHS[number - 1]), name * name.isascii()
        for number, name in get_day_names("wide", locale=locale).items():
            yield ("named_day", WEEKDAYS[number]), name + ending


_cues = cache(_Cues)


def find_cues(folded: str, language: str) -> list[Mark]:
    """The longest match wins."""
    tokens, cues = list(TOKEN.finditer(folded)), _cues(language)
    marks, index = [], 0
    while index < len(tokens):
        run = tokens[index : index + 1]
        for token in tokens[index + 1 : index + _LONGEST_CUE_WORDS]:
            if folded[run[-1].end() : token.start()] not in (" ", "-", "."):
                break
            run.append(token)
        while not (meanings := cues.meanings([token[0] for token in run])) and len(run) > 1:
            run.pop()
        marks += [Mark(kind, run[0].start(), run[-1].end(), name) for kind, name in meanings]
        index += len(run)
    return marks


def language_of(folded: str, detected: str) -> str:
    """The one whose cues cover most of the text: a few words are too little for the detector."""

    def covered(language: str) -> float:
        spans = {(mark.start, mark.end) for mark in find_cues(folded, language) if mark.kind not in ("unit", "month")}
        return sum(end - start for start, end in spans) + 2.5 * (language == detected)

    in_script = [
        tag for tag in vocabularies() if tag in lexicons() and regex.search(rf"\p{{{lexicons()[tag].script}}}", folded)
    ]
    return max(in_script, key=covered, default="en")
