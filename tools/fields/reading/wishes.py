"""Finds a wish such as "answer in Hindi", whichever language it is written in."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import regex
from babel import Locale

from tools.fields.vocabulary import cue_pattern, vocabularies
from tools.language.lexicons import lexicons
from tools.language.words import WORD, fold

# What a `wish` cue has in the place of a language's name.
_SLOT = "language"
_WORDS_BEFORE = regex.compile(r"(?:[\p{L}\p{M}']+ +){0,2}$")
_WORDS_AFTER = regex.compile(r"(?: +[\p{L}\p{M}']+){0,2}")


class Wish(NamedTuple):
    language: str
    start: int
    end: int


def wished_language(text: str) -> str:
    """The tag of a language that the text asks for and that Headland speaks, or nothing."""
    wish = find_wish(fold(text))
    return wish.language if wish and wish.language in lexicons() else ""


def find_wish(folded: str) -> Wish | None:
    found = list(WORD.finditer(folded))
    pairs = [(first.start(), second.end()) for first, second in pairwise(found)]
    for start, end in [*pairs, *(word.span() for word in reversed(found))]:
        if not (language := _language_names().get(folded[start:end])):
            continue
        text = folded[:start] + _SLOT + folded[end:]
        for tag, own in vocabularies().items():
            for match in cue_pattern(tag, "wish").finditer(text, overlapped=True):
                if not match.start() <= start < match.end():
                    continue
                near = (
                    _WORDS_AFTER.match(text, match.end())
                    if own.verb_last
                    else _WORDS_BEFORE.search(text, 0, match.start())
                )
                if not (near and cue_pattern(tag, "negation").search(near[0])):
                    return Wish(language, match.start(), match.end() + end - start - len(_SLOT))
    return None


@cache
def _language_names() -> dict[str, str]:
    names: dict[str, str] = {}
    for reader, own in vocabularies().items():
        in_babel = Locale.parse(reader, sep="-").languages.items()
        names |= {fold(name): tag for tag, name in in_babel if len(tag) == 2}
        names |= {fold(name.strip()): tag for tag, listed in own.languages.items() for name in listed.split(",")}
    return names
