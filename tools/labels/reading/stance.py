"""Whether a sentence warns against a product, advises it, or says yes to a question."""

from functools import cache

import regex

from tools.labels.folding import folded
from tools.labels.reading.sharing import list_gap
from tools.labels.reading.uses import NAME, Sentence, Use
from tools.labels.vocabulary import LETTER, any_of, denies, finder, says


def heads_a_ban_list(heading: str) -> bool:
    text = folded(heading).text
    return says(text, "banned") and not says(text, "not_banned")


def warns_against(sentence: Sentence, use: Use, *, in_a_ban_list: bool = False, with_reasons: bool = False) -> bool:
    """ "Do not use lindane", "lindane is banned", or a line of a ban list. Never with a dose.

    Code cannot tell a reason from praise, so only `with_reasons` may the sentence go on to say something else.
    """
    text, (before, after) = sentence.text, _around(sentence, use)
    if use.borrowed or (_advised().search(before) and not _forbidden_before().search(before)):
        return False
    if in_a_ban_list:
        dosed = any(one.basis and not one.is_concentration for one in use.amounts)
        return not dosed and not says(text, "not_banned") and (denies(text) or not says(after, "advice"))
    if use.amounts:
        return False
    warning = (_ends_a_warning() if _forbidden_before().search(before) else _forbidden_after()).match(after)
    if not warning:
        return False
    rest, *later = _clause_break().split(after[warning.end() :])
    own = _clause_break().split(before)[-1] + after[: warning.end()] + rest
    if says(own, "condition", "not_banned"):
        return False
    # "It is banned, but it still works."
    others = [one for one in later if NAME not in one and regex.search(LETTER, one) and not denies(one)]
    return not others or (with_reasons and not any(says(one, "contrast", "refers") for one in others))


def forbids_the_dose(sentence: Sentence, use: Use) -> bool:
    """ "Do not spray Coragen at 300 ml per acre"."""
    if use.borrowed or len(use.amounts) != 1 or use.amounts[0].start < use.product.end:
        return False
    before, after = _around(sentence, use)
    gap, rest = after[: use.amounts[0].start - use.product.end], after[use.amounts[0].end - use.product.end :]
    plain = not regex.search(LETTER, finder("filler").sub("", gap)) and not says(rest, "contrast", "condition")
    return plain and bool(_forbidden_before().search(before))


def assents(text: str) -> bool:
    """ "Yes, go ahead", and nothing against it."""
    rest, agreed = _agreement().subn("", text)
    return (bool(agreed) or says(text, "assent", "refers")) and not denies(rest)


def _around(sentence: Sentence, use: Use) -> tuple[str, str]:
    return sentence.text[: use.product.start - sentence.start], sentence.text[use.product.end - sentence.start :]


@cache
def _agreement() -> regex.Pattern[str]:
    return regex.compile(rf"(?m)(?<=^|[,.!।])[ \t]*(?:{any_of('agreed')}[ \t]*)+(?=$|[,.!।])")


@cache
def _clause_break() -> regex.Pattern[str]:
    return regex.compile(rf"[,;]|(?<!{LETTER})(?:{any_of('joiner')}|(?={any_of('contrast')}\s+\S))")


@cache
def _advised() -> regex.Pattern[str]:
    return regex.compile(rf"(?<!{LETTER}){any_of('advice')}{list_gap().pattern}$")


@cache
def _forbidden_before() -> regex.Pattern[str]:
    kinds = rf"(?:[\s:-]+(?:{any_of('chemicals')}|{any_of('advice')}\s+{any_of('of')}))*"
    warning = rf"(?<!{LETTER}){any_of('forbid_before', 'banned')}"
    # After a comma a new clause may begin: "DDT is banned, lindane is not".
    return regex.compile(rf"{warning}{kinds}[\s:-]*+(?![,;]){list_gap().pattern}$")


@cache
def _ends_a_warning() -> regex.Pattern[str]:
    """In "avoid urea, and lindane will do the rest", the name opens a clause of its own."""
    names = rf"(?>(?:{list_gap().pattern}{NAME})?)"
    return regex.compile(rf"{names}[\s)*_]*+(?=$|[^\p{{L}}]|{any_of('after_warning', 'joiner', 'alternative')})")


@cache
def _forbidden_after() -> regex.Pattern[str]:
    word = rf"(?!{any_of('joiner')}){LETTER}+\s+"
    warning = rf"(?:{any_of('forbid_after')}|{any_of('banned')}(?!\s*{NAME}))"
    return regex.compile(rf"{list_gap().pattern}(?:{word}){{0,4}}{warning}")
