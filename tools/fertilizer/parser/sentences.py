"""Cuts a message's tokens into sentences, and leaves out the reasons that people give."""

from collections.abc import Iterator
from dataclasses import replace

from tools.fertilizer.parser.tokens import JOINS, PLACES, Token, kind_at, nearest

ENDS = ("stop", "question_mark")
# A reason that holds one of these may be a wish or a fact of its own.
_WEIGHTY = (
    "amount",
    "money",
    "number",
    "date",
    "product",
    "nutrient",
    "condition",
    "except",
    "farm_flag",
    "field_flag",
)


def sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    """Each keeps its closing mark."""
    sentence: list[Token] = []
    under_heading = False
    for index, token in enumerate(tokens):
        if token.text == "\n" and sentence and sentence[-1].text == ":":
            under_heading = any(one.kind in (*PLACES, "done") for one in sentence)
        elif token.text == "." or (token.text == "\n" and index and tokens[index - 1].text == "\n"):
            under_heading = False
        # "Behalve op gras." belongs to the sentence before it, and the lines of a list to their heading.
        following = nearest(tokens, index, 1, frozenset({"stop", "but", "filler"})) if token.kind == "stop" else ""
        if token.kind == "stop" and sentence and (under_heading or following == "except" or _restricts(tokens, index)):
            sentence.append(replace(token, kind="comma"))
        elif token.kind in ENDS:
            if sentence:
                yield _without_reasons([*sentence, token])
            sentence = []
        else:
            sentence.append(token)
    if sentence:
        yield _without_reasons(sentence)


def _restricts(tokens: list[Token], stop: int) -> bool:
    at = stop + 1 + (kind_at(tokens, stop + 1) == "but")
    return kind_at(tokens, at) == "condition" and tokens[at].text not in ("als", "if", "indien")


def _without_reasons(sentence: list[Token]) -> list[Token]:
    kept: list[Token] = []
    index = 0
    while index < len(sentence):
        token = sentence[index]
        if token.kind == "owing_to":
            index += 1
            while kind_at(sentence, index) in ("filler", "word", "cows", "land"):
                index += 1
            continue
        if token.kind != "reason":
            kept.append(token)
            index += 1
            continue
        end = next((at for at in range(index, len(sentence)) if sentence[at].kind in (*JOINS, *ENDS)), len(sentence))
        kinds = {one.kind for one in sentence[index:end]}
        # In "geen drijfmest, want perceel 7 is nat", only the reason tells where.
        tells_where = kinds & set(PLACES) and not any(one.kind in PLACES for one in kept)
        if tells_where or kinds & set(_WEIGHTY) or not kept:
            kept.append(replace(token, kind="condition" if tells_where else "comma"))
            index += 1
        else:
            index = end
    return kept
