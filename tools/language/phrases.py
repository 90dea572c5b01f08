"""Word lists as patterns over folded text."""

import regex

from tools.language.words import fold

_LETTERS = r"[\p{L}\p{M}]"


def any_of(entries: str) -> regex.Pattern[str]:
    """Matches any of some comma-separated words or phrases, whole. A * stands for any letters."""
    listed = sorted((fold(entry.strip()) for entry in entries.split(",") if entry.strip()), key=len, reverse=True)
    choices = (
        r"[\s_-]+".join(regex.escape(word).replace(r"\*", f"{_LETTERS}*") for word in entry.split()) for entry in listed
    )
    return regex.compile(rf"(?<![\p{{L}}\p{{M}}'])(?:{'|'.join(choices)})(?!{_LETTERS})")
