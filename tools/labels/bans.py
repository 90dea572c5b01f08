"""Whether a ban bars a use, and whether a sentence warns against a product or advises it."""

from collections.abc import Sequence
from functools import cache

import regex

from tools.labels.formulations import Formulation, formulation_of
from tools.labels.names import parts_of
from tools.labels.reading.sharing import list_gap
from tools.labels.reading.uses import NAME, Sentence, Use
from tools.labels.rows import ALL_CROPS, BanRow
from tools.labels.rulebook import Rulebook
from tools.labels.vocabulary import LETTER, any_of, finder, says


def bans_of(book: Rulebook, ingredient: str) -> list[BanRow]:
    """A mixture falls under the ban of any part."""
    parts = set(parts_of(ingredient))
    return [ban for ban in book.bans if parts.issuperset(parts_of(ban.ingredient))]


def is_outright(ban: BanRow) -> bool:
    return ban.standing != "restricted" or ALL_CROPS in ban.not_allowed_on


def bars(book: Rulebook, ban: BanRow, formulation: Formulation, crops: Sequence[str], *, on_seed: bool = False) -> bool:
    """What is not known counts against the use: no crop, or no formulation where only some are allowed."""
    if is_outright(ban):
        return True
    if (ban.not_allowed_on or ban.only_on) and not crops:
        return True
    only, barred = map(formulation_of, ban.only_formulations), map(formulation_of, ban.barred_formulations)
    return (
        any(book.are_related(crop, other) for crop in crops for other in ban.not_allowed_on)
        or (bool(ban.only_on) and not all(any(book.is_within(crop, one) for one in ban.only_on) for crop in crops))
        or (bool(ban.only_formulations) and not any(map(formulation.fits, only)))
        or any(map(formulation.fits, barred))
        or ban.only_for == "supervised"
        or (ban.only_for == "seed_dressing" and not on_seed)
    )


def barring(
    book: Rulebook, ingredient: str, formulation: Formulation, crops: Sequence[str], *, on_seed: bool = False
) -> list[BanRow]:
    return [ban for ban in bans_of(book, ingredient) if bars(book, ban, formulation, crops, on_seed=on_seed)]


def warns_against(sentence: Sentence, use: Use, *, in_a_ban_list: bool) -> bool:
    """ "Do not use lindane", "lindane is banned", or a line of a ban list. Never with a dose."""
    text = sentence.text
    before, after = text[: use.product.start - sentence.start], text[use.product.end - sentence.start :]
    if use.borrowed or says(text, "not_banned"):
        return False
    if in_a_ban_list:
        return not any(one.basis and not one.is_concentration for one in use.amounts) and not _advised().search(before)
    # "It is banned, but it still works."
    contrasts = list(finder("contrast").finditer(after))
    if use.amounts or (contrasts and NAME not in after[contrasts[0].end() :]):
        return False
    if _forbidden_before().search(before):
        return True
    if _advised().search(before):
        return False
    return bool(_forbidden_after().match(after)) or (says(text, "banned") and not says(text, "advice"))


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
def _forbidden_after() -> regex.Pattern[str]:
    return regex.compile(rf"{list_gap().pattern}(?:{LETTER}+\s+){{0,4}}{any_of('forbid_after', 'banned')}")
