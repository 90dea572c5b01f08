"""From a message to its tokens."""

from dataclasses import replace

import regex

from tools.fertilizer.parser.amounts import read_amount, read_span
from tools.fertilizer.parser.dates import is_year, read_date
from tools.fertilizer.parser.framing import settle_framing
from tools.fertilizer.parser.homonyms import settle_homonyms, settle_joins
from tools.fertilizer.parser.places import read_bare_fields, read_fields
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.tokens import Token, joined, nearest
from tools.fertilizer.parser.words import read_words

# The number after one of these is its value, whatever else it could be.
_TAKE_A_NUMBER = ("soil_test", "budget", "price", "wish_word", "make_it", "at_most", "at_least")
# Words with a capital, initials, and the small words that stand between them in a name.
_NAMED = regex.compile(
    r" (?:heet|is called|is named) "
    r"((?:(?:van|de|der|den|het|ten|ter|en|'t|&|Mts\.|Fa\.|Gebr\.) )*(?:\p{Lu}\.)*\p{Lu}(?:\.|[\p{L}'-]*)"
    r"(?: (?1))?)(?=\s*(?:[.,;!\n]|$)| en | and )"
)


def scan(text: str, language: str, scene: Scene) -> list[Token]:
    words = settle_homonyms(settle_framing(read_words(text, language, scene)), text, language)
    tokens: list[Token] = []
    index = 0
    while index < len(words):
        word = words[index]
        is_value = _is_value(tokens, word)
        found = (
            _farm_name(words, index, text)
            or read_fields(words, index, text, scene)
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


def _farm_name(words: list[Token], index: int, text: str) -> tuple[Token, int] | None:
    """A name may hold any word, so it is read from the text."""
    if words[index].kind != "farm" or not (named := _NAMED.match(text, words[index].end)):
        return None
    end = next((at for at in range(index, len(words)) if words[at].start >= named.end()), len(words))
    return joined(words[index:end], "farm_name", named[1]), end


def _is_value(before: list[Token], word: Token) -> bool:
    lead = nearest(before, len(before), -1, frozenset({"filler", "be", "on", "comma", "number", "and", "number_word"}))
    # "De beperking op 7" is about a field, and "budget op 5000" is not.
    names_field = bool(before) and before[-1].kind == "on" and lead != "budget"
    return word.kind == "number" and lead in _TAKE_A_NUMBER and not names_field
