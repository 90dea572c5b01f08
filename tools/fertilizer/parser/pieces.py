"""The pieces of a cut sentence, and the guard against acting on half of a wish."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tools.fertilizer.parser.clause import Arguments, Part
from tools.fertilizer.parser.framing import is_remark
from tools.fertilizer.parser.tokens import PLACES, SOFT, Token, nearest

OPERATORS = ("not", "nothing", "at_most", "at_least", "only", "first", "budget")
_POINTS_BACK = ("dat", "dit", "die", "wat", "that", "thats", "this", "which")
# With one of these, an unread stretch is a clause of its own and no tail of its neighbour.
_PREDICATES = ("use", "be", "have", "modal", "make", "question", "show", "why", "reduce", "allow", "drop", "becomes")
_SUBJECTS = frozenset({"product", "nutrient", "amount"})
_TELLS_WHERE = frozenset({*PLACES, "field_word", "land", "that_place", "mean", "soil", "sand", "spot"})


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
        elif _is_fragment(piece) or _disputes(piece, [pieces[at] for at in earlier[-1:]]):
            void.update(narrowed if earlier else [at for at in later[:1] if _can_be_narrowed(pieces[at])])
        elif kinds & _TELLS_WHERE:
            # In "geen drijfmest, ik bedoel de natte stukken", the ban is not for the whole farm.
            void.update(at for at in narrowed if lacks_place(pieces[at]) and not kinds & _SUBJECTS)
        if later and pieces[index + 1].link == "colon":
            # What it introduces may be a record of the past, or a plan to check.
            void.update(at for at in later if _is_bare_dose(pieces[at]))
        # A clause without its own subject leans on the one that was not understood.
        for at in later[:1]:
            if _can_be_narrowed(pieces[at]) and (_leans_on(pieces[at], piece) or follows_from(pieces[at], piece)):
                void.add(at)
    merged: list[Piece] = []
    for index, piece in enumerate(pieces):
        if index in void and merged and merged[-1].parts is None:
            merged[-1] = replace(merged[-1], tokens=[*merged[-1].tokens, *piece.tokens])
        else:
            merged.append(replace(piece, parts=None) if index in void else piece)
    return merged


def _disputes(piece: Piece, before: list[Piece]) -> bool:
    """As the end of "perceel 2 krijgt 300 kg KAS, dat is te veel", or of "hij wil geen KAS, maar dat is dom"."""
    points_back = piece.tokens[0].text in _POINTS_BACK
    holds_dose = any(token.kind == "amount" for one in before for token in one.tokens)
    if piece.link == "but" and {token.kind for token in piece.tokens} <= SOFT | {"allow", "not"}:
        return bool(before)
    if is_remark(piece.tokens) and not any(token.kind in _PREDICATES for token in piece.tokens):
        return bool(before) and (piece.link == "but" or any(map(_is_bare_dose, before)))
    return points_back and (holds_dose or piece.link == "but")


def _is_bare_dose(piece: Piece) -> bool:
    return any(wish["kind"] == "exactly" for part in piece.parts or [] for wish in part.arguments.get("wishes", []))


def _is_fragment(piece: Piece) -> bool:
    """With no verb or subject of its own, as "alleen bij droog weer" or "het stuk achter de schuur"."""
    kinds = {token.kind for token in piece.tokens}
    is_wish = kinds & _SUBJECTS and kinds & {*OPERATORS, *PLACES}
    return not (kinds & set(_PREDICATES) or is_wish or is_remark(piece.tokens) or piece.tokens[0].kind == "plan")


def lacks_place(piece: Piece) -> bool:
    placed = any(token.kind in (*PLACES, "whole", "budget", "money", "first", "use_up") for token in piece.tokens)
    return not placed and any(part.arguments.get("wishes") for part in piece.parts or [])


def follows_from(piece: Piece, unread: Piece) -> bool:
    """Whether a wish takes its time or its place from what came before: "in mei maait hij, dus dan geen mest"."""
    kinds, own = ({token.kind for token in one.tokens} for one in (unread, piece))
    if kinds & _SUBJECTS or not any(part.arguments.get("wishes") for part in piece.parts or []):
        return False
    says_then = any(token.text in ("dan", "then") for token in piece.tokens)
    takes_time = (says_then or kinds & {"date", "month"}) and not own & {"date", "money", "budget"}
    return bool(takes_time or (kinds & _TELLS_WHERE and lacks_place(piece) and "that_place" not in own))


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
