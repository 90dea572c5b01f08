"""Finds where a sentence's clauses begin and end: the cuts that leave the least unread."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tools.fertilizer.parser.clause import Clause, Setting, parts_a_list
from tools.fertilizer.parser.pieces import OPERATORS, Piece, without_half_readings
from tools.fertilizer.parser.reading import read_clause
from tools.fertilizer.parser.sentences import ENDS
from tools.fertilizer.parser.tokens import JOINS, PLACES, SOFT, Token, nearest

_MOST_CUTS_INSIDE = 12
# The search grows with the square of a sentence's length, and nobody writes a wish this long.
_LONGEST_SENTENCE = 150
# These need no comma beside them: "maak een plan voor 2026 zonder derogatie".
_SELF_CONTAINED = ("plan", "year", "farm_flag", "organic", "rotation", "start_over", "check")


@dataclass(frozen=True)
class _Cut:
    """The clause before it ends at `end`, and the next starts at `start`."""

    end: int
    start: int
    link: str
    cost: int


def cut_into_clauses(sentence: list[Token], setting: Setting) -> list[Piece]:
    tokens = sentence[:-1] if sentence and sentence[-1].kind in ENDS else sentence
    if len(tokens) > _LONGEST_SENTENCE:
        return [Piece(tokens, "", None, {})]
    setting = replace(setting, sentence=sentence)
    cuts = [_Cut(0, 0, "", 0), *_cuts(tokens), _Cut(len(tokens), len(tokens), "", 0)]
    best: dict[int, tuple[tuple[int, int], list[Piece]]] = {0: ((0, 0), [])}
    for last, closing in enumerate(cuts[1:], 1):
        for first in reversed(range(max(0, last - _MOST_CUTS_INSIDE), last)):
            opening = cuts[first]
            if first not in best:
                continue
            (unread, cost), pieces = best[first]
            if last in best and (unread, cost + opening.cost) > best[last][0]:
                continue
            piece = _read(tokens[opening.start : closing.end], opening.link, pieces, setting)
            if piece.parts is None:
                # Where no mark parts two clauses, both must be understood.
                if "none" in (opening.link, closing.link) and last - first < _MOST_CUTS_INSIDE:
                    continue
                unread += sum(token.kind not in (*SOFT, *JOINS) for token in piece.tokens)
            score = (unread, cost + opening.cost)
            if last not in best or score <= best[last][0]:
                best[last] = (score, [*pieces, piece])
    pieces = best[len(cuts) - 1][1] if len(cuts) - 1 in best else [Piece(tokens, "", None, {})]
    return without_half_readings([piece for piece in pieces if piece.tokens])


def _cuts(tokens: Sequence[Token]) -> list[_Cut]:
    cuts: list[_Cut] = []
    for index, token in enumerate(tokens):
        if token.kind in JOINS:
            # Between the items of a list, a cut is the last resort; anywhere else it is the first.
            cost = (3 if token.kind == "and" else 2) if parts_a_list(tokens, index) else -1
            if cuts and cuts[-1].start == index and cuts[-1].link != "none":
                earlier = cuts.pop()
                cuts.append(
                    _Cut(
                        earlier.end,
                        index + 1,
                        "but" if token.kind == "but" else earlier.link.replace("and", "comma"),
                        cost,
                    )
                )
            else:
                cuts.append(_Cut(index, index + 1, "colon" if token.text == ":" else token.kind, cost))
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
    repeats_place = kind in PLACES and before in ("product", "nutrient", "amount") and nearest(tokens, -1, 1) in PLACES
    if repeats_place and nearest(tokens, index, 1) in (*OPERATORS, "amount"):
        return True
    so_far = {token.kind for token in tokens[:index]} - SOFT
    if kind in OPERATORS and so_far <= {"plan", "make", "fertilize"} and so_far & {"plan", "make"}:
        return True
    if kind not in OPERATORS or before not in (*PLACES, "date"):
        return False
    rest = next((at for at in range(index, len(tokens)) if tokens[at].kind in JOINS), len(tokens))
    own = {token.kind for token in tokens[index:rest]}
    return kind in ("first", "budget") or bool(own & set(PLACES) and own & {"product", "nutrient"})


def _read(tokens: Sequence[Token], link: str, before: list[Piece], setting: Setting) -> Piece:
    previous = next((piece for piece in reversed(before) if piece.parts != []), None)
    if previous:
        setting = replace(setting, link=link, previous_parts=previous.parts or [], heading=previous.heading)
    heading = setting.heading
    if any(token.kind in (*PLACES, "whole") for token in tokens):
        opens = nearest(tokens, -1, 1, SOFT | {"new"}) in PLACES
        heading = Clause(tokens, setting).take_where() if opens else {}
    return Piece(tokens, link, read_clause(tokens, setting), heading)
