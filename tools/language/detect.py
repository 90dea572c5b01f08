"""Finds the language and script of a text."""

from collections import Counter

import regex

from tools.language.lexicons import lexicons
from tools.language.words import words

DEFAULT_LANGUAGE = "en"
# Technical terms stay in Latin letters inside Hindi, so a minority of words in another script decides.
_OWN_SCRIPT_SHARE = 0.3


def detect_language(text: str, previous: str = DEFAULT_LANGUAGE) -> str:
    """A language tag such as `nl` or `hi-Latn`. A text that tells nothing, like "7", keeps the previous one."""
    evidence = _evidence(words(text))
    best = max(evidence.values(), default=0)
    # One stray word must not switch a conversation's language; the first message has nothing to keep.
    lead = 0 if previous == DEFAULT_LANGUAGE else 1
    if best == 0 or (evidence[previous] > 0 and best - evidence[previous] < lead) or best == evidence[previous]:
        return previous
    return evidence.most_common(1)[0][0]


def other_language(text: str, expected: str) -> str | None:
    """The language or script that a text is clearly in, if that is not the expected one."""
    found = words(text)
    script = lexicons()[expected].script
    in_script = sum(_in_script(word, script) for word in found)
    needed_share = 0.7 if script == "Latin" else _OWN_SCRIPT_SHARE
    if len(found) >= 3 and in_script < needed_share * len(found):
        return "another script"
    evidence = _evidence(found)
    for language, score in evidence.most_common(1):
        if language != expected and score >= 2 * evidence[expected] + 2:
            return language
    # A whole paragraph with none of the language's common words is in one that we do not know.
    return "an unknown language" if len(found) >= 12 and evidence[expected] < len(found) / 25 else None


def _evidence(found: list[str]) -> Counter[str]:
    known = lexicons()
    for language, lexicon in known.items():
        in_script = sum(_in_script(word, lexicon.script) for word in found)
        if lexicon.script != "Latin" and in_script and in_script >= _OWN_SCRIPT_SHARE * len(found):
            return Counter({language: 2 * len(found)})
    evidence: Counter[str] = Counter()
    for word in found:
        owners = [language for language, lexicon in known.items() if word in lexicon.common]
        evidence.update({language: 1 / len(owners) for language in owners})
    return evidence


def _in_script(word: str, script: str) -> bool:
    return bool(regex.match(rf"\p{{{script}}}", word))
