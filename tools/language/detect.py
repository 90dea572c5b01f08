"""Finds the language and script of a text."""

from collections import Counter
from functools import cache

import regex

from tools.language.lexicons import Lexicon, lexicons
from tools.language.prose_words import prose_words
from tools.language.words import words

DEFAULT_LANGUAGE = "en"
_LATIN = "Latin"
# Technical terms stay in Latin letters inside Hindi, so a minority of words in another script decides.
_OWN_SCRIPT_SHARE = 0.3
_FARM_WORD_WEIGHT = 0.5
_FEWEST_WORDS_TO_TELL = 4
# Hindi and Marathi share so many words that it takes more than one to leave either.
_LEAD_WITHIN_SCRIPT = 1.5


def detect_language(text: str, previous: str = DEFAULT_LANGUAGE) -> str:
    """A language tag such as `nl` or `hi-Latn`. A text that tells nothing, like "7", keeps the previous one."""
    found = words(text)
    script = _script(found)
    evidence = _evidence(found, script)
    best = max(evidence, key=lambda language: (evidence[language], lexicons()[language].usual_for_script))
    lead = evidence[best] - evidence.get(previous, 0)
    if script != _LATIN:
        return previous if previous in evidence and lead < _LEAD_WITHIN_SCRIPT else best
    # One stray word must not switch a conversation's language; the first message has nothing to keep.
    stray = previous != DEFAULT_LANGUAGE and evidence.get(previous, 0) > 0 and lead < 1
    borrowed = evidence[best] <= _FARM_WORD_WEIGHT and any(word in lexicons()[best].farm_words for word in found)
    return previous if lead == 0 or stray or (borrowed and len(found) > 1) else best


def other_language(text: str, expected: str) -> str | None:
    """The language or script that a text is clearly in, if that is not the expected one."""
    found, lexicon = words(text), lexicons()[expected]
    in_script = sum(_in_script(word, lexicon.script) for word in found)
    needed_share = 0.7 if lexicon.script == _LATIN else _OWN_SCRIPT_SHARE
    if len(found) >= 3 and in_script < needed_share * len(found):
        return "another script"
    script = _script(found)
    if script not in (_LATIN, lexicon.script):
        return detect_language(text)
    evidence = _evidence(found, script)
    best, own = max(evidence, key=evidence.__getitem__), evidence.get(expected, 0)
    if evidence[best] >= 2 * own + 2:
        return best
    # A whole paragraph with none of the language's common words is in one that we do not know.
    # Where endings do the work of such words, good prose can go without.
    return "an unknown language" if len(found) >= 12 and own < len(found) / 25 and not lexicon.agglutinates else None


def foreign_sentence(text: str, expected: str) -> str | None:
    """As `other_language`, for one sentence or letter that hides among others in the right language."""
    lexicon = lexicons()[expected]
    # One Cyrillic letter in a Latin word hides that word from every list. A lone Greek letter is a symbol.
    letter = rf"[\p{{L}}--\p{{Latin}}--\p{{{lexicon.script}}}]"
    if _compiled(rf"(?V1){letter}[\p{{L}}\p{{M}}]|\p{{L}}{letter}").search(text):
        return "another script"
    for sentence in regex.split(r"[.!?।\n]", text):
        found = words(sentence)
        if len(found) >= _FEWEST_WORDS_TO_TELL and (other := other_language(sentence, expected)):
            return other
        evidence = _evidence(found, lexicon.script)
        best, own = max(evidence, key=evidence.__getitem__), evidence[expected]
        # Latin letters serve more languages, which borrow more from each other.
        if evidence[best] >= max(3 * own, own + (1.5 if lexicon.script == _LATIN else 1)):
            return best
        known, joined = prose_words(expected), " ".join(found)
        foreign = set(known.foreign.findall(joined)) - lexicon.common
        has_no_sign = not own and (evidence[best] or not known.everyday.search(joined))
        # "Here is the result": a word that two languages share, such as "is", is no sign of either.
        has_no_sign = has_no_sign or (evidence[best] >= own + 1 and not _has_own_word(found, expected))
        is_unknown = len(foreign) > 1 or (has_no_sign and len([word for word in found if len(word) > 2]) > 1)
        if lexicon.script == _LATIN and is_unknown:
            return best if evidence[best] > own else "an unknown language"
    return None


def _has_own_word(found: list[str], language: str) -> bool:
    by_word = (_evidence([word], lexicons()[language].script) for word in found)
    return any(0 < evidence[language] == sum(evidence.values()) for evidence in by_word)


def _script(found: list[str]) -> str:
    """Latin also stands for a script that no lexicon has: none of its words will count."""
    others = sorted({lexicon.script for lexicon in lexicons().values()} - {_LATIN})
    counts = Counter(script for word in found for script in others if _in_script(word, script))
    return next((script for script, count in counts.most_common(1) if count >= _OWN_SCRIPT_SHARE * len(found)), _LATIN)


def _evidence(found: list[str], script: str) -> dict[str, float]:
    """For each language of a script, how many of the words are its own. A shared word is divided."""
    known = {language: lexicon for language, lexicon in lexicons().items() if lexicon.script == script}
    evidence = dict.fromkeys(known, 0.0)
    for word in found:
        owners = [
            language for language, lexicon in known.items() if word in lexicon.common or word in lexicon.farm_words
        ]
        owners = owners or [language for language, lexicon in known.items() if _is_spelt_like(word, lexicon)]
        for language in owners:
            evidence[language] += (_FARM_WORD_WEIGHT if word in known[language].farm_words else 1) / len(owners)
    return evidence


def _is_spelt_like(word: str, lexicon: Lexicon) -> bool:
    return any(_compiled(pattern).search(word) for pattern in lexicon.spellings)


def _in_script(word: str, script: str) -> bool:
    return bool(_compiled(rf"\p{{{script}}}").match(word))


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    """The library's own cache takes longer to ask than a word takes to match."""
    return regex.compile(pattern)
