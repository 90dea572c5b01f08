"""From a message to its tokens."""

from dataclasses import replace

from tools.fertilizer.parser.amounts import read_amount, read_span
from tools.fertilizer.parser.dates import is_year, read_date
from tools.fertilizer.parser.framing import settle_framing
from tools.fertilizer.parser.homonyms import settle_homonyms, settle_joins
from tools.fertilizer.parser.places import read_bare_fields, read_fields
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.tokens import Token, nearest
from tools.fertilizer.parser.words import read_words

# The number after one of these is its value, whatever else it could be.
_TAKE_A_NUMBER = ("soil_test", "budget", "price", "wish_word", "make_it", "at_most", "at_least")


def scan(text: str, language: str, scene: Scene) -> list[Token]:
    words = settle_homonyms(settle_framing(read_words(text, language, scene)), text, language)
    tokens: list[Token] = []
    index = 0
    while index < len(words):
        word = words[index]
        is_value = _is_value(tokens, word)
        found = (
            read_fields(words, index, text, scene)
            or read_span(words, index)
            or read_date(words, index, text, language)
            or read_amount(words, index)
            or (None if is_value else read_bare_fields(words, index, text, scene))
        )
        if not found and not is_value and is_year(words, index):
            word = replace(word, kind="year")
        token, index = found or (word, index + 1)
        tokens.append(token)
    return settle_joins(tokens)


def _is_value(before: list[Token], word: Token) -> bool:
    lead = nearest(before, len(before), -1, frozenset({"filler", "be", "on", "comma", "number", "and", "number_word"}))
    # "De beperking op 7" is about a field, and "budget op 5000" is not.
    names_field = bool(before) and before[-1].kind == "on" and lead != "budget"
    return word.kind == "number" and lead in _TAKE_A_NUMBER and not names_field
