"""Words in any script, in one spelling."""

import unicodedata

import regex

# Python's own \w cuts Indic words apart at their vowel signs.
WORD = regex.compile(r"[\p{L}\p{M}]+")
CLAUSE = regex.compile(r"[^,;:.!?।\n—]+")
_NAME_PART = regex.compile(r"[\p{L}\p{M}]+|\d+(?:\.\d+)?|%")
_LATIN_ACCENT = regex.compile(r"(?<=\p{Latin})\p{Mn}+")
_OTHER_DIGIT = regex.compile(r"[^\P{Nd}0-9]")
# Nukta and joiners are typed or not at will; chandrabindu and anusvara stand for each other.
_SPELLING = str.maketrans({"\u093c": "", "\u200c": "", "\u200d": "", "\u0901": "\u0902", "’": "'", "−": "-", "–": "-"})


def fold(text: str) -> str:
    """Lower case, without Latin accents, with every script's digits as 0-9."""
    if text.isascii():
        return text.lower()
    text = _LATIN_ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_SPELLING)
    text = _OTHER_DIGIT.sub(lambda digit: str(unicodedata.digit(digit[0], 0)), text)
    return unicodedata.normalize("NFC", text)


def words(text: str) -> list[str]:
    return WORD.findall(fold(text))


def name_key(text: str) -> str:
    """A name without its case, spacing and punctuation, for matching `Soil pH ` with `soil_ph`."""
    return " ".join(_NAME_PART.findall(fold(text)))


def has_phrase(text: str, phrase: str) -> bool:
    key = name_key(phrase)
    return bool(key) and f" {key} " in f" {name_key(text)} "
