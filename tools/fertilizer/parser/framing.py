"""The talk around a wish: who says it, and what led up to it."""

from collections.abc import Sequence
from dataclasses import replace

from tools.fertilizer.parser.lexicon import subjects
from tools.fertilizer.parser.tokens import JOINS, SOFT, Token, kind_at, nearest

_HENCE = ("dus", "daarom", "vandaar", "so", "therefore")
_WANTS = ("wil", "willen", "wants", "want")
_BOUNDS = ("", "stop", "question_mark", *JOINS)
_DETERMINERS = ("de", "het", "mijn", "onze", "zijn", "deze", "the", "my", "our", "his", "this")
# With one of these, a remark may say where, when or whether the wish beside it holds.
_QUALIFIERS = frozenset(
    {"not", "mean", "only", "except", "condition", "date", "month", "drop", "remove", "any_more", "allow"}
)


def settle_framing(tokens: list[Token]) -> list[Token]:
    settled = list(tokens)
    has_unknown = False
    for index, token in enumerate(tokens):
        if token.kind == "says":
            settled[index] = replace(token, kind="unheld" if _is_denied(tokens, index) else "filler")
        elif _is_speaker(tokens, index):
            settled[index] = replace(token, kind="filler")
        elif token.text in subjects() and _tells_whose(tokens, index):
            settled[index] = replace(token, kind="unheld")
        elif token.text in _HENCE and has_unknown and kind_at(tokens, index + 1) not in _BOUNDS:
            # "De buurman klaagt dus geen drijfmest op 3" is two clauses.
            settled[index] = replace(token, kind="comma")
        has_unknown = settled[index].kind == "word" or (has_unknown and settled[index].kind not in _BOUNDS)
    return settled


def _is_denied(tokens: Sequence[Token], index: int) -> bool:
    """ "Hij zegt geen ureum" denies the urea, and "hij zegt niet dat" the saying."""
    after = [token.text for token in tokens[index + 1 : index + 3]]
    return nearest(tokens, index, -1, SOFT - {"comma"}) in ("not", "nothing") or bool({"niet", "nooit"} & set(after))


def _is_speaker(tokens: Sequence[Token], index: int) -> bool:
    """What a neighbour asks for is a wish, and what he does on his own land is not."""
    wants = any(one.text in _WANTS for one in tokens[index + 1 : index + 2])
    verb = wants or nearest(tokens, index, 1, frozenset({"filler", "also", "at_present"})) in ("says", "price")
    return tokens[index].kind == "word" and tokens[index].text in subjects() and verb and _opens(tokens, index)


def _tells_whose(tokens: Sequence[Token], index: int) -> bool:
    """ "Geen drijfmest van de loonwerker" is no ban on all slurry."""
    owned = kind_at(tokens, index - 3) == "product" and tokens[index - 2].text in ("van", "from")
    return owned and tokens[index - 1].text in _DETERMINERS


def _opens(tokens: Sequence[Token], index: int) -> bool:
    return kind_at(tokens, index - 1 - (index > 0 and tokens[index - 1].text in _DETERMINERS)) in _BOUNDS


def is_remark(tokens: Sequence[Token]) -> bool:
    """A clause with a subject of its own, as "de klant belde", in which nothing could narrow a wish."""
    words = [token.text for token in tokens if token.text not in _HENCE]
    subject = words[1:2] if words[:1] and words[0] in _DETERMINERS else words[:1]
    stands = bool(subjects() & set(subject)) and words[-1:] != subject
    # "(te nat)" gives a reason.
    stands |= len(words) == 2 and words[0] in ("te", "too")
    return stands and not {token.kind for token in tokens} & _QUALIFIERS
