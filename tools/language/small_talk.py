"""How the built-in planner knows a greeting, thanks or a request for help."""

from functools import cache
from pathlib import Path

import regex

from state.records import SmallTalk
from tools.language.phrases import any_of
from tools.language.word_lists import read_yaml
from tools.language.words import fold

# "Thanks for the help" asks for none.
_KINDS: tuple[SmallTalk, ...] = ("thanks", "help", "greeting")


def small_talk(text: str) -> SmallTalk:
    """Only a message that says nothing else counts: "hello, my wheat is yellow" is a question."""
    rest, found = fold(text), set()
    for name, pattern in _patterns().items():
        rest, times = pattern.subn(" ", rest)
        if times:
            found.add(name)
    if regex.search(r"[\p{L}\d]", rest):
        return "none"
    return next((kind for kind in _KINDS if kind in found), "none")


@cache
def _patterns() -> dict[str, regex.Pattern[str]]:
    listed = read_yaml(Path(__file__).with_suffix(".yaml"), all_text=True)
    return {name: any_of(words) for name, words in listed.items()}
