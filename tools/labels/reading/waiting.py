"""The waiting period before harvest that a sentence gives."""

from functools import cache

import regex

from tools.labels.amounts import Amount
from tools.labels.reading.uses import Sentence
from tools.labels.vocabulary import any_of, finder, says

_DAYS_IN_A_WEEK = 7


def stated_wait(sentence: Sentence) -> tuple[int, Amount] | None:
    """In days, with its place. Of several periods it is the one nearest to the words for waiting."""
    text, start = sentence.text, sentence.start
    if none := finder("no_wait").search(text):
        return None if says(text[: none.start()], "negation") else (0, Amount(start + none.start(), start + none.end()))
    if not (words := finder("waiting").search(text)):
        return None
    periods = _period().finditer(text)
    period = min(periods, key=lambda one: max(one.start() - words.end(), words.start() - one.end()), default=None)
    if not period:
        return None
    days = int(period["least"]) * (_DAYS_IN_A_WEEK if period["weeks"] else 1)
    return days, Amount(start + period.start(), start + period.end())


@cache
def _period() -> regex.Pattern[str]:
    number = rf"(?<![\d.])(?P<least>\d{{1,3}})(?:\s?(?:-|{any_of('range')})\s?\d+)?"
    return regex.compile(rf"{number}[\s-]*(?:{any_of('day')}|(?P<weeks>{any_of('week')}))")
