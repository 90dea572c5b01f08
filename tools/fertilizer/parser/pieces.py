"""The pieces of a cut sentence, and the guard against acting on half of a wish."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tools.fertilizer.parser.clause import Arguments, Part
from tools.fertilizer.parser.tokens import PLACES, SOFT, Token, nearest

OPERATORS = ("not", "nothing", "at_most", "at_least", "only", "first", "budget")
_POINTS_BACK = ("dat", "dit", "die", "wat", "that", "thats", "this", "which")
# With one of these, an unread stretch is a clause of its own and no tail of its neighbour.
_PREDICATES = ("use", "be", "have", "modal", "make", "question", "show", "why", "reduce", "allow", "drop", "becomes")


@dataclass(frozen=True)
class Piece:
    """`parts` is None for one that was not understood."""

    tokens: Sequence[Token]
    link: str
    parts: list[Part] | None
    heading: Arguments


def without_half_readings(pieces: list[Piece]) -> list[Piece]:
    """What was not understood may narrow its neighbour. Then neither counts."""
    void = {index for index, piece in enumerate(pieces) if piece.parts is None}
    said = [index for index, piece in enumerate(pieces) if piece.parts != []]
    for index in sorted(void):
        piece, kinds = pieces[index], {token.kind for token in pieces[index].tokens}
        earlier, later = [at for at in said if at < index], [at for at in said if at > index]
        opener = nearest(piece.tokens, -1, 1, frozenset({"filler", "only", "not"}))
        narrowed = [at for at in earlier[-1:] if _can_be_narrowed(pieces[at])]
        if opener in ("condition", "except"):
            void.update(narrowed + later)
        elif _is_fragment(kinds) or (piece.tokens[0].text in _POINTS_BACK and _holds_dose(pieces, earlier)):
            void.update(narrowed if earlier else [at for at in later[:1] if _can_be_narrowed(pieces[at])])
        if later and pieces[index + 1].link == "colon":
            # What it introduces may be a record of the past, or a plan to check.
            void.update(at for at in later if _is_bare_dose(pieces[at]))
        # A clause without its own subject leans on the one that was not understood.
        for at in later[:1]:
            if _can_be_narrowed(pieces[at]) and _leans_on(pieces[at], piece):
                void.add(at)
    merged: list[Piece] = []
    for index, piece in enumerate(pieces):
        if index in void and merged and merged[-1].parts is None:
            merged[-1] = replace(merged[-1], tokens=[*merged[-1].tokens, *piece.tokens])
        else:
            merged.append(replace(piece, parts=None) if index in void else piece)
    return merged


def _holds_dose(pieces: list[Piece], earlier: list[int]) -> bool:
    """As the first half of "perceel 2 krijgt 300 kg KAS, dat is te veel"."""
    return any(token.kind == "amount" for at in earlier[-1:] for token in pieces[at].tokens)


def _is_bare_dose(piece: Piece) -> bool:
    return any(wish["kind"] == "exactly" for part in piece.parts or [] for wish in part.arguments.get("wishes", []))


def _is_fragment(kinds: set[str]) -> bool:
    """With no verb or subject of its own, as "alleen bij droog weer" or "het stuk achter de schuur"."""
    subject = bool(kinds & {"product", "nutrient", "amount"})
    return not (kinds & set(_PREDICATES) or (subject and kinds & {*OPERATORS, *PLACES}))


def _can_be_narrowed(piece: Piece) -> bool:
    return any(any(part.arguments.values()) for part in piece.parts or [])


def _leans_on(piece: Piece, unread: Piece) -> bool:
    if not any(part.arguments.get("wishes") for part in piece.parts or []):
        return False
    kinds = {token.kind for token in piece.tokens}
    opens_with_place = (
        nearest(unread.tokens, -1, 1, SOFT - {"on"}) in ("on", *PLACES) and unread.tokens[0].kind != "not"
    )
    if kinds & {"budget", "money", "first", "use_up"}:
        return False
    return not kinds & {"product", "nutrient", "nothing", "fertilize", "amount"} or (
        opens_with_place and not kinds & {*PLACES, "whole", "that_place"}
    )
