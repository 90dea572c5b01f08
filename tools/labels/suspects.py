"""Beside a word of advice, a worse spelling of a banned product will do, and so will a brand that is a word."""

from collections.abc import Iterator, Sequence
from functools import cache

import regex

from tools.labels.folding import Folded
from tools.labels.names import Match, Names
from tools.labels.vocabulary import LETTER, any_of, finder, is_plain_word

_INSIDE_A_NAME = regex.compile(r" ?-? ?")
_MOST_LETTERS = 32
_MOST_PIECES = 12


def suspects(
    source: Folded, tokens: Sequence[regex.Match[str]], known: Names, *, all_names: bool
) -> Iterator[tuple[Match, int, int]]:
    text = source.text
    starts, ends = {one.start() for one in tokens if all_names}, set()
    for advice in finder("advice", "spray").finditer(text):
        if after := _up_to_a_name().match(text, advice.end()):
            starts.update(after.ends("gap"))
        if before := _back_to_a_name().match(text, 0, advice.start()):
            ends.update(before.starts("gap"))
    for index, token in enumerate(tokens):
        if token.start() in starts:
            yield from _spelt_by(source, tokens[index : index + _MOST_PIECES], known, after_advice=True)
        if token.end() in ends:
            backwards = tokens[max(index + 1 - _MOST_PIECES, 0) : index + 1][::-1]
            yield from _spelt_by(source, backwards, known, after_advice=False)


def _spelt_by(
    source: Folded, tokens: Sequence[regex.Match[str]], known: Names, *, after_advice: bool
) -> Iterator[tuple[Match, int, int]]:
    """`tokens` run away from the advice."""
    for count in range(1, len(tokens) + 1):
        run = sorted(tokens[:count], key=lambda one: one.start())
        start, end, letters = run[0].start(), run[-1].end(), "".join(one[0] for one in run)
        gaps = regex.split(rf"{LETTER}+", source.text[start:end])
        if len(letters) > _MOST_LETTERS or not all(map(_INSIDE_A_NAME.fullmatch, gaps)):
            return
        product = known.exactly(letters)
        if product and product.ordinary_word:
            if count == 1 and (known.is_banned(product) or (after_advice and source.as_written(start, end).istitle())):
                yield Match(product, len(letters)), start, end
        elif (product or not any(is_plain_word(one[0]) for one in run)) and (match := known.suspect(letters)):
            yield match, start, end


@cache
def _up_to_a_name() -> regex.Pattern[str]:
    """Each `gap` ends where a name may begin: use | A or | B."""
    marks = r"[ :*_\"'“‘(-]"
    lead = rf"(?P<gap>{marks}+)(?:(?:{any_of('of', 'joiner', 'chemicals')})(?P<gap>{marks}+)){{0,2}}"
    return regex.compile(rf"{lead}(?:{LETTER}+(?P<gap>,? {any_of('alternative', 'joiner')} |, )){{0,3}}")


@cache
def _back_to_a_name() -> regex.Pattern[str]:
    """Each `gap` begins where a name may end: A | का | छिड़काव."""
    return regex.compile(rf"(?r)(?:(?P<gap> ){LETTER}+)?(?P<gap>[ *_\"'”’)]+)")
