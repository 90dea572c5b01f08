"""The languages in which an advisory can be worded."""

# The Unicode block of each one's letters.
_LATIN, _DEVANAGARI = "A-Za-z\u00c0-\u024f", "\u0900-\u0963\u0970-\u097f"
LETTERS = {
    "en": _LATIN,
    "nl": _LATIN,
    "hi": _DEVANAGARI,
    "hi-Latn": _LATIN,
    "mr": _DEVANAGARI,
    "te": "\u0c00-\u0c7f",
    "ta": "\u0b80-\u0bff",
    "kn": "\u0c80-\u0cff",
    "pa": "\u0a00-\u0a7f",
    "gu": "\u0a80-\u0aff",
    "bn": "\u0980-\u09ff",
    "ml": "\u0d00-\u0d7f",
}
LANGUAGES = tuple(LETTERS)


def in_own_script(language: str) -> str:
    """The language of a call, and WhatsApp's code for a template. Neither knows romanised Hindi."""
    return language.partition("-")[0]
