"""Tells a request to stop or start messages from a question about stopping the water."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Literal

import regex
import yaml

from tools.language.words import fold

_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")
_CLAUSE_END = regex.compile(r"[.,;!?।\n]+")
# No request to stop needs more words, and the bound keeps a pasted page cheap.
_MOST_WORDS = 30


def spoken(language: str, line: Literal["press_to_stop", "stopped"]) -> str:
    return _languages()[language][line]


def read_command(text: str) -> Literal["stop", "start"] | None:
    """A bare word counts only as the whole message. A request that names the messages counts anywhere in it."""
    whole, asks = _plain(text), "?" in text
    if not asks and _has("stop", whole) and _only(whole, "stop", "polite"):
        return "stop"
    if any(map(_asks_to_stop, _clauses(text))):
        return "stop"
    bare = _has("start", whole) and _only(whole, "start", "polite")
    named = _has("resume", whole) and _has("messages", whole) and _only(whole, "resume", "messages", "polite", "filler")
    return "start" if (bare and not asks) or named else None


def _clauses(text: str) -> Iterator[str]:
    for clause in map(_plain, _CLAUSE_END.split(text)):
        yield clause
        if explanation := _pattern("clause").search(clause, 1):
            yield clause[: explanation.start()].strip()


def _asks_to_stop(clause: str) -> bool:
    if not _has("cease", clause) or not _has("messages", clause):
        return False
    # Two such words undo each other ("don't stop the messages", "मैसेज बंद मत करो"), unless the first is an order.
    cease = _pattern("cease").pattern
    undone = regex.search(rf"(?!stop ){cease}(?: (?:want|you|to|ever|करू))* {cease}", clause)
    return not undone and _only(clause, "cease", "messages", "polite", "filler")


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
