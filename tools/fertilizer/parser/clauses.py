"""Finds where a sentence's clauses begin and end: the cuts that leave the least unread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tools.fertilizer.parser.clause import Arguments, Clause, Part, Setting, parts_a_list
from tools.fertilizer.parser.reading import read_clause
from tools.fertilizer.parser.sentences import ENDS
from tools.fertilizer.parser.tokens import JOINS, PLACES, SOFT, Token, nearest

_MOST_CUTS_INSIDE = 14
# These need no comma beside them: "maak een plan voor 2026 zonder derogatie".
_SELF_CONTAINED = ("plan", "year", "farm_flag", "organic", "rotation", "start_over", "check")
_OPERATORS = ("not", "nothing", "at_most", "at_least", "only", "first", "budget")
# With one of these, an unread stretch is a clause of its own and no tail of its neighbour.
_PREDICATES = ("use", "be", "have", "modal", "make", "question", "show", "why", "reduce", "allow", "drop", "becomes")


@dataclass(frozen=True)
class Piece:
    """`parts` is None for one that was not understood."""

    tokens: Sequence[Token]
    link: str
    parts: list[Part] | None
    heading: Arguments


@dataclass(frozen=True)
class _Cut:
    """The clause before it ends at `end`, and the next starts at `start`."""

    end: int
    start: int
    link: str
    cost: int


def cut_into_clauses(sentence: list[Token], setting: Setting) -> list[Piece]:
    tokens = sentence[:-1] if sentence and sentence[-1].kind in ENDS else sentence
    setting = replace(setting, sentence=sentence)
    cuts = [_Cut(0, 0, "", 0), *_cuts(tokens), _Cut(len(tokens), len(tokens), "", 0)]
    best: dict[int, tuple[tuple[int, int], list[Piece]]] = {0: ((0, 0), [])}
    for last, closing in enumerate(cuts[1:], 1):
        for first in range(max(0, last - _MOST_CUTS_INSIDE), last):
            opening = cuts[first]
            if first not in best:
                continue
            (unread, cost), pieces = best[first]
            piece = _read(tokens[opening.start : closing.end], opening.link, pieces, setting)
            if piece.parts is None:
                # Where no mark parts two clauses, both must be understood.
                if "none" in (opening.link, closing.link) and last - first < _MOST_CUTS_INSIDE:
                    continue
                unread += sum(token.kind not in (*SOFT, *JOINS) for token in piece.tokens)
            score = (unread, cost + opening.cost)
            if last not in best or score < best[last][0]:
                best[last] = (score, [*pieces, piece])
    pieces = best[len(cuts) - 1][1] if len(cuts) - 1 in best else [Piece(tokens, "", None, {})]
    return _without_half_readings([piece for piece in pieces if piece.tokens])


def _cuts(tokens: Sequence[Token]) -> list[_Cut]:
    cuts: list[_Cut] = []
    for index, token in enumerate(tokens):
        if token.kind in JOINS:
            # Between the items of a list, a cut is the last resort; anywhere else it is the first.
            cost = (3 if token.kind == "and" else 2) if parts_a_list(tokens, index) else -1
            if cuts and cuts[-1].start == index and cuts[-1].link != "none":
                earlier = cuts.pop()
                cuts.append(_Cut(earlier.end, index + 1, "but" if token.kind == "but" else "comma", cost))
            else:
                cuts.append(_Cut(index, index + 1, token.kind, cost))
        elif index and tokens[index - 1].kind not in JOINS and _starts_unmarked(tokens, index):
            cuts.append(_Cut(index, index, "none", 4))
    return cuts


def _starts_unmarked(tokens: Sequence[Token], index: int) -> bool:
    kind, before = tokens[index].kind, nearest(tokens, index, -1)
    if kind in SOFT or before in ("", "not"):
        return False
    ahead = nearest(tokens, index, 1) if kind == "not" else kind
    if before in _SELF_CONTAINED or ahead in _SELF_CONTAINED:
        return True
    if kind not in _OPERATORS or before not in (*PLACES, "date"):
        return False
    rest = next((at for at in range(index, len(tokens)) if tokens[at].kind in JOINS), len(tokens))
    own = {token.kind for token in tokens[index:rest]}
    return kind in ("first", "budget") or bool(own & set(PLACES) and own & {"product", "nutrient"})


def _read(tokens: Sequence[Token], link: str, before: list[Piece], setting: Setting) -> Piece:
    previous = next((piece for piece in reversed(before) if piece.parts != []), None)
    if previous:
        setting = replace(
            setting, link=link, previous=previous.tokens, previous_parts=previous.parts or [], heading=previous.heading
        )
    heading = setting.heading
    if any(token.kind in (*PLACES, "whole") for token in tokens):
        opens = nearest(tokens, -1, 1, SOFT | {"new"}) in PLACES
        heading = Clause(tokens, setting).take_where() if opens else {}
    return Piece(tokens, link, read_clause(tokens, setting), heading)


def _without_half_readings(pieces: list[Piece]) -> list[Piece]:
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
        elif not kinds & {*_PREDICATES, *_OPERATORS} or (
            kinds & {"only", "not"} and not kinds & {"product", "nutrient", *_PREDICATES}
        ):
            if not (kinds & {"amount"} and kinds & set(PLACES)) and not (kinds & {"product"} and kinds & set(PLACES)):
                void.update(narrowed if earlier else [at for at in later[:1] if _can_be_narrowed(pieces[at])])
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


def _can_be_narrowed(piece: Piece) -> bool:
    return any(any(part.arguments.values()) for part in piece.parts or [])


def _leans_on(piece: Piece, unread: Piece) -> bool:
    if not any(part.arguments.get("wishes") for part in piece.parts or []):
        return False
    kinds = {token.kind for token in piece.tokens}
    opens_with_place = nearest(unread.tokens, -1, 1, SOFT - {"on"}) in ("on", *PLACES)
    if kinds & {"budget", "money", "first", "use_up"}:
        return False
    return not kinds & {"product", "nutrient", "nothing", "fertilize", "amount"} or (
        opens_with_place and not kinds & {*PLACES, "whole"}
    )
