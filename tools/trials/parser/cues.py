"""Tests a stretch of folded text for the words in cues.yaml."""

from functools import cache
from pathlib import Path

import regex

from tools.language.phrases import any_of
from tools.language.word_lists import read_yaml


@cache
def cues() -> dict[str, regex.Pattern[str]]:
    listed = read_yaml(Path(__file__).with_name("cues.yaml"), all_text=True)
    return {name: any_of(words) for name, words in listed.items()}


def has(text: str, *names: str) -> bool:
    return any(cues()[name].search(text) for name in names)


def without(text: str, *names: str) -> str:
    for name in names:
        text = cues()[name].sub(lambda match: " " * len(match[0]), text)
    return text


def ends_with(text: str, name: str, *, filler: bool = True) -> bool:
    """Whether nothing follows the cue, or only filler words."""
    tails = (text[match.end() :] for match in cues()[name].finditer(text))
    return any(not (without(tail, "filler") if filler else tail).strip(" ~:=") for tail in tails)


def starts_with(text: str, name: str) -> bool:
    return bool(cues()[name].match(text.lstrip()))


def is_only(text: str, name: str) -> bool:
    return bool(cues()[name].fullmatch(text.strip()))
