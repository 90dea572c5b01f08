"""One stretch of tokens, which a reader takes apart. What the reader leaves makes its reading void."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tools.fertilizer.parser.homonyms import same_class
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.tokens import PLACES, SOFT, Token, nearest

Arguments = dict[str, Any]


@dataclass(frozen=True)
class Part:
    """What one clause adds to one tool's arguments."""

    tool: str
    arguments: Arguments
    words: str = ""


@dataclass(frozen=True)
class Setting:
    """What stands around a clause."""

    scene: Scene
    # Passes in a message that asks for a check are the user's own plan, and no wishes.
    asks_check: bool = False
    sentence: Sequence[Token] = ()
    # The clause before it in its sentence: how the two are joined, and its reading.
    link: str = ""
    previous_parts: Sequence[Part] = ()
    # A place that opens a clause also holds for the next, as in "perceel 3: geen KAS, max 30 kuub".
    heading: Arguments = field(default_factory=dict)

    @property
    def last_wish(self) -> Arguments:
        wishes = [wish for part in self.previous_parts for wish in part.arguments.get("wishes", [])]
        return wishes[0] if wishes else {}

    def last(self, key: str) -> Arguments:
        """The fact or pass that the clause before this one gave under a key."""
        given = [one for part in self.previous_parts for one in part.arguments.get(key, []) if isinstance(one, dict)]
        return given[-1] if given else {}


class Unreadable(Exception):
    """The clause is of this reader's kind, and cannot be read with confidence. No other reader may try."""


class Clause:
    def __init__(self, tokens: Sequence[Token], setting: Setting) -> None:
        self.tokens, self.setting, self.scene = tokens, setting, setting.scene
        self._left = list(range(len(tokens)))
        self._kinds = {token.kind for token in tokens}

    @property
    def is_asked(self) -> bool:
        """Whether a question mark closes it."""
        closing = self.setting.sentence[-2:]
        return len(closing) == 2 and closing[0] == self.tokens[-1] and closing[1].kind == "question_mark"

    @property
    def is_yes_or_no(self) -> bool:
        """ "Ligt perceel 3 op klei?" states nothing, and "komt er geen drijfmest op 7?" wishes nothing."""
        first = self.tokens[0]
        opens = first.kind in ("be", "have", "becomes", "done") or first.text in ("krijgt", "gaat", "does", "did")
        return self.is_asked and opens

    def has(self, *kinds: str) -> bool:
        return not self._kinds.isdisjoint(kinds)

    def says(self, *texts: str) -> bool:
        return any(token.text in texts for token in self.tokens)

    def take(self, *kinds: str) -> Token | None:
        """The first that is left of some kinds. A second stays, so two negations never pass for one."""
        if not self.has(*kinds):
            return None
        index = next((index for index in self._left if self.tokens[index].kind in kinds), None)
        if index is None:
            return None
        self._left.remove(index)
        return self.tokens[index]

    def take_all(self, *kinds: str) -> list[Token]:
        return list(iter(lambda: self.take(*kinds), None))

    def take_words(self, *texts: str) -> None:
        self._left = [index for index in self._left if self.tokens[index].text not in texts]

    def beside(self, token: Token, step: int) -> str:
        return nearest(self.tokens, self.tokens.index(token), step)

    def take_list(self, *kinds: str) -> list[Token]:
        """The first list of these kinds. Products that only a comma parts are no list: "geen KAS, ureum op 3"."""
        found = [index for index in self._left if self.tokens[index].kind in kinds]
        end = min(len(found), 1)
        for count in range(2, len(found) + 1):
            between = {token.kind for token in self.tokens[found[count - 2] + 1 : found[count - 1]]}
            if not between <= {"comma", "and", "filler", "on", "all", "land", "with"}:
                break
            if "and" in between or kinds == PLACES:
                end = count
        if not end:
            return []
        inside = range(found[0], found[end - 1] + 1)
        self._left = [index for index in self._left if index not in inside]
        return [self.tokens[index] for index in found[:end]]

    def take_products(self) -> list[str]:
        return list(dict.fromkeys(token.value for token in self.take_list("product")))

    def take_where(self) -> Arguments:
        """With no place in it, the result is empty."""
        places = self.take_list(*PLACES)
        if not places and self.setting.heading and self.take("that_place"):
            return self.setting.heading
        if not places:
            self.take_all("whole")
            return {}
        fields = [name for token in places if token.kind == "field" for name in token.value]
        crops = [token.value for token in places if token.kind == "crop"]
        inside = self.tokens[self.tokens.index(places[0]) : self.tokens.index(places[-1])]
        # "De mais op perceel 3" is that one field.
        if fields and not any(token.kind == "and" or token.text == "," for token in inside):
            crops = []
        return {key: list(dict.fromkeys(names)) for key, names in (("fields", fields), ("crops", crops)) if names}

    @property
    def left(self) -> list[Token]:
        return [self.tokens[index] for index in self._left if self.tokens[index].kind not in SOFT]


def where_of(record: Arguments) -> Arguments:
    return {key: record[key] for key in ("fields", "crops") if record.get(key)}


def parts_a_list(tokens: Sequence[Token], index: int) -> bool:
    return same_class(nearest(tokens, index, -1, SOFT | {"and"}), nearest(tokens, index, 1, SOFT | {"and"}))
