"""How many times a sentence's dose is to be given."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import takewhile

import regex

from tools.labels.amounts import number_words, value_of
from tools.labels.reading.uses import Sentence, Use
from tools.labels.vocabulary import LETTER, any_of, denies, finder, says

_SENTENCES_AFTER = 2


def times_given(use: Use, sentence: Sentence, sentences: Sequence[Sentence]) -> int:
    """By its own sentence, or by one that follows and names no product: "Repeat twice"."""
    later = takewhile(lambda one: not one.uses, (one for one in sentences if one.start > sentence.start))
    about_it = [one for one in list(later)[:_SENTENCES_AFTER] if says(one.text, "repeat", "spray", "advice")]
    return max(_times(one.text, may_be_split=use.product.is_fertiliser) for one in (sentence, *about_it))


def _times(text: str, *, may_be_split: bool) -> int:
    if may_be_split and says(text, "share"):
        return 1
    counts = [one for one in _count().finditer(text) if not (may_be_split and one["divided"])]
    most = max((math.ceil(value_of(one["count"]) or 1) for one in counts), default=0)
    repeat = finder("repeat").search(text)
    # "Repeat twice" makes three, and "two sprays, repeated after a week" two.
    if repeat and not denies(text) and all(repeat.start() < one.start() for one in counts):
        return 1 + (most or 1)
    return most or 1


@cache
def _count() -> regex.Pattern[str]:
    number = rf"(?P<count>(?<![\d.])\d{{1,2}}|(?<!{LETTER})\L<words>(?!{LETTER}))"
    counted = rf"{number}\s*(?:{any_of('times')}|[x×](?!\s*[\w¤]))|(?<!{LETTER})(?P<count>{any_of('times_in_a_word')})"
    divided = rf"(?P<divided>(?<!{LETTER}){any_of('divided')})"
    return regex.compile(
        rf"(?:{divided}\s+(?:\d\s?-\s?)?)?(?:{counted})(?:\s+(?!\p{{Latin}}){divided})?", words=list(number_words())
    )
