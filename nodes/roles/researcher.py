"""The researcher: what one search's passages are worth, and what to search next."""

from collections.abc import Sequence

import regex
from pydantic import Field

from nodes.roles.consult import consult
from nodes.roles.gateway import Consultation
from nodes.visit import Visit
from prompts.render import render_prompt
from state.graph_state import Research
from state.records import Passage
from state.statements import Record
from tools.language.lexicons import lexicons
from tools.language.words import words

_MOST_QUOTES = 5
# The built-in researcher quotes a sentence that holds this share of the search's words.
_RELEVANT_SHARE = 0.5


class Quote(Record):
    passage: int = Field(description="The passage's number.")
    text: str = Field(description="Copied letter for letter.")


class Assessment(Record):
    """What the passages show, and what is still to be searched."""

    reasoning: str
    quotes: list[Quote] = Field(default=[], max_length=_MOST_QUOTES, description=f"At most {_MOST_QUOTES}.")
    answered: bool
    follow_ups: list[str] = Field(default=[], max_length=3)


def assess(visit: Visit, research: Research, passages: Sequence[Passage], kept: list[str], left: int) -> Assessment:
    def by_model() -> Consultation[Assessment]:
        shown = {"question": research.step.goal, "asked": research.asked, "passages": passages, "quotes": kept}
        return Consultation(
            render_prompt("researcher", searches_left=left, **shown, **visit.conversation()), Assessment
        )

    return consult(visit, "researcher", by_model, lambda: _extract(research, passages, kept))


def _key_words(text: str) -> set[str]:
    return {word for word in words(text) if not any(word in lexicon.common for lexicon in lexicons().values())}


def _extract(research: Research, passages: Sequence[Passage], kept: list[str]) -> Assessment:
    wanted = _key_words(research.asked[-1])
    sentences = [
        Quote(passage=number, text=sentence)
        for number, passage in enumerate(passages, 1)
        for sentence in regex.split(r"(?<=[.?!।])\s+|\n+", passage.text)
        if wanted and len(wanted & _key_words(sentence)) >= _RELEVANT_SHARE * len(wanted)
    ]
    quotes = sorted(sentences, key=lambda quote: -len(wanted & _key_words(quote.text)))[:2]
    found = _key_words(" ".join([*kept, *(quote.text for quote in quotes)]))
    asked = _key_words(research.step.goal)
    missing = [word for word in dict.fromkeys(words(research.step.goal)) if word in asked - found]
    answered = bool(found) and len(missing) <= len(asked) / 4
    return Assessment(
        reasoning=f"The quotes hold {len(asked) - len(missing)} of the question's {len(asked)} key words.",
        quotes=quotes,
        answered=answered,
        follow_ups=[" ".join(missing)] if quotes and not answered else [],
    )
