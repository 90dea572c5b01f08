"""Who a row is about: their id, name and language, in forms that are safe to show and to send."""

import re
from functools import lru_cache

import regex

from state.untrusted import ADDRESS, clean_name
from tools.campaign.roster.words import key_of, meanings
from tools.language.words import words

_PLAIN_ID = re.compile(r"[A-Za-z0-9]+(?:[-_/][A-Za-z0-9]+)*")
_LONGEST_PLAIN_ID = 19
_NAME = regex.compile(r"\p{L}(?:[\p{L}\p{M}\u200c\u200d .,'’()-]|(?<=\b[sdwcSDWC])/(?=[oO]\b)){0,59}")
_MOST_NAME_WORDS = 7
# With no markup and no word as long as a key, a name has nothing left to clean.
_TOO_LONG_A_WORD = re.compile(r"[A-Za-z-]{23}")


def safe_id(cell: str) -> str:
    """As written, unless it holds markup. Cleaning is slow, and most ids cannot need it."""
    return cell if not cell or (len(cell) <= _LONGEST_PLAIN_ID and _PLAIN_ID.fullmatch(cell)) else clean_name(cell)


@lru_cache(maxsize=10_000)
def safe_name(cell: str) -> str:
    """Empty unless it is plainly a name: it will stand in a message that carries the operator's authority."""
    if not _NAME.fullmatch(cell) or _TOO_LONG_A_WORD.search(cell) or ("." in cell and ADDRESS.search(cell)):
        return ""
    parts = words(cell)
    return "" if len(parts) > _MOST_NAME_WORDS or not meanings("names").keys().isdisjoint(parts) else cell


@lru_cache(maxsize=2000)
def language_of(cell: str, script: str) -> tuple[str | None, bool]:
    """The tag, and whether Latin letters are asked for."""
    languages, scripts = meanings("languages"), meanings("scripts")
    parts = key_of(cell).split()
    latin = any(scripts.get(word) == "latin" for word in key_of(script).split())
    if len(parts) > 1:
        latin |= any(scripts.get(word) == "latin" and word != "english" for word in parts)
        parts = [word for word in parts if word not in scripts or word in languages]
    tags = {languages.get(word) for word in parts}
    return tags.pop() if len(tags) == 1 else None, latin


@lru_cache(maxsize=2000)
def language_named(cell: str) -> str:
    """The English name of a language tag, such as Odia for `or`. Empty for anything else."""
    if not (tag := re.fullmatch(r"([a-z]{2,3})(?:[-_]\w+)?", cell.lower())):
        return ""
    from babel import Locale

    return str(Locale("en").languages.get(tag[1], ""))
