"""Tells a request to stop or start messages from a question about stopping the water."""

from functools import cache
from importlib.resources import files
from typing import Literal

import regex
import yaml

from tools.language.words import fold

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_SENTENCE_END = regex.compile(r"[.!?।\n]+")
# No request to stop needs more words, and the bound keeps a pasted page cheap.
_MOST_WORDS = 30


def stop_word(language: str) -> str:
    """The word that a message tells its reader to send."""
    return _entries(language, "stop")[0]


def start_word(language: str) -> str:
    return _entries(language, "start")[0]


def spoken(language: str, line: Literal["press_to_stop", "stopped"]) -> str:
    return _languages()[language][line]


def read_command(text: str) -> Literal["stop", "start"] | None:
    """A bare word counts only as the whole message. A sentence that names the messages counts anywhere in it."""
    whole = _plain(text)
    if _has("stop", whole) and _only(whole, "stop", "polite"):
        return "stop"
    if _has("start", whole) and _only(whole, "start", "polite"):
        return "start"
    for sentence in map(_plain, _SENTENCE_END.split(text)):
        # Two such words side by side undo each other: "don't stop the messages", "मैसेज बंद मत करो".
        ceases = _has("cease", sentence) and not _is_negated(sentence)
        if ceases and _has("messages", sentence) and _only(sentence, "cease", "messages", "polite", "filler"):
            return "stop"
    if _has("resume", whole) and _has("messages", whole) and _only(whole, "resume", "messages", "polite", "filler"):
        return "start"
    return None


def _is_negated(sentence: str) -> bool:
    cease = _pattern("cease").pattern
    return bool(regex.search(rf"{cease}(?: (?:want|you|to|ever))* {cease}", sentence))


def _has(kind: str, plain: str) -> bool:
    return bool(_pattern(kind).search(plain))


def _only(plain: str, *kinds: str) -> bool:
    return plain.count(" ") < _MOST_WORDS and not _pattern(*kinds).sub("", plain).strip()


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(fold(text).replace("\ufe0f", "")))


@cache
def _pattern(*kinds: str) -> regex.Pattern[str]:
    entries = {entry for language in _languages() for kind in kinds for entry in _entries(language, kind)}
    longest_first = sorted(entries, key=lambda entry: (-len(entry), entry))
    forms = (regex.escape(_plain(entry)) + (r"\S*" if entry.endswith("*") else "") for entry in longest_first)
    return regex.compile(rf"(?<!\S)(?:{'|'.join(forms)})(?!\S)")


def _entries(language: str, kind: str) -> list[str]:
    return _languages()[language][kind].split(", ")


@cache
def _languages() -> dict[str, dict[str, str]]:
    written = (files("tools.outreach") / "stop_words.yaml").read_text(encoding="utf-8")
    languages: dict[str, dict[str, str]] = yaml.load(written, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    return languages
