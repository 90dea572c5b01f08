"""Reads one message by itself."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from tools.fertilizer.conversation.arguments import ACCEPT_PLAN, CHECK_PLAN, MAKE_PLAN
from tools.fertilizer.parser.clause import Arguments, Part, Setting, where_of
from tools.fertilizer.parser.clauses import cut_into_clauses
from tools.fertilizer.parser.pieces import Piece, follows_from
from tools.fertilizer.parser.readers.requests import beside_plan_request
from tools.fertilizer.parser.scanner import scan
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.sentences import sentences
from tools.fertilizer.parser.tokens import PLACES, Token


@dataclass
class Reading:
    tokens: list[Token] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)


# Routing, the planner and each step all ask for the reading. None of them may change it.
@lru_cache(maxsize=16)
def read_message(text: str, language: str, scene: Scene) -> Reading:
    reading = Reading(scan(text, language, scene))
    setting = Setting(scene, asks_check=_asks_check(reading.tokens))
    pieces: list[Piece] = []
    for sentence in sentences(reading.tokens):
        around = replace(setting, heading=_place_pointed_to(pieces, sentence))
        pieces = _after(pieces, _with_shared_places(cut_into_clauses(sentence, around)))
        for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
            words = text[piece.tokens[0].start : piece.tokens[-1].end]
            if piece.parts is None and (rest := beside_plan_request(piece.tokens)):
                reading.parts.append(Part(MAKE_PLAN, {}, words))
                reading.unread.append(text[rest[0].start : rest[-1].end])
            elif piece.parts is None:
                reading.unread.append(words)
            # "Akkoord, maar ..." accepts nothing.
            elif not (following and following.link == "but" and [part.tool for part in piece.parts] == [ACCEPT_PLAN]):
                reading.parts += [replace(part, words=words) for part in piece.parts]
    if scene.has_plan and not _names_own_plan(reading.tokens):
        reading.parts = [_on_top_of_last_plan(part) for part in reading.parts]
    return reading


def _after(earlier: list[Piece], pieces: list[Piece]) -> list[Piece]:
    """In "Perceel 7 is nat. Geen drijfmest.", the wish is about the place of a sentence that was not understood."""
    if not (earlier and earlier[-1].parts is None):
        return pieces
    return [replace(piece, parts=None) if follows_from(piece, earlier[-1]) else piece for piece in pieces]


def _place_pointed_to(earlier: list[Piece], sentence: list[Token]) -> Arguments:
    """As in "Perceel 7 is nat. Daar geen drijfmest." With a second place in between, "daar" is unclear."""
    places = [token for piece in earlier for token in piece.tokens if token.kind in (*PLACES, "spot", "field_word")]
    points = any(token.kind == "that_place" for token in sentence)
    is_clear = len(places) == 1 and not any(token.kind in PLACES for token in sentence)
    return earlier[-1].heading if points and is_clear else {}


def _asks_check(tokens: list[Token]) -> bool:
    asks = any(token.kind == "check" or token.text in ("mag ik", "may i", "can i", "kan ik") for token in tokens)
    return asks or (_names_own_plan(tokens) and not any(token.kind == "make" for token in tokens))


def _names_own_plan(tokens: list[Token]) -> bool:
    return any(one.text in ("mijn", "my", "eigen", "own") and other.kind == "plan" for one, other in pairwise(tokens))


def _on_top_of_last_plan(part: Part) -> Part:
    stated = part.tool == CHECK_PLAN and part.arguments.get("applications")
    return replace(part, arguments=part.arguments | {"on_top_of_last_plan": True}) if stated else part


def _with_shared_places(pieces: list[Piece]) -> list[Piece]:
    """In "geen KAS en geen ureum op perceel 3", the place closes both."""
    shared = list(pieces)
    for index in range(len(pieces) - 2, -1, -1):
        piece, following = shared[index], shared[index + 1]
        own, next_wishes = (
            [wish for part in one.parts or [] for wish in part.arguments.get("wishes", [])]
            for one in (piece, following)
        )
        if following.link != "and" or following.heading or not (own and next_wishes) or where_of(own[0]):
            continue
        everywhere = any(token.kind == "whole" or token.text in ("nergens", "nowhere") for token in piece.tokens)
        bounds = {own[0]["kind"], next_wishes[0]["kind"]}
        rates = bounds <= {"at_most", "at_least", "exactly"} and own[0]["per_hectare"]
        if not everywhere and (bounds == {"avoid"} or rates):
            wishes = [wish | where_of(next_wishes[0]) for wish in own]
            shared[index] = replace(piece, parts=[Part(MAKE_PLAN, {"wishes": wishes})])
    return shared
