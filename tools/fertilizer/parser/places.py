"""Fields by number, range or name. One that the farm lacks is passed on, so that the tool can ask."""

import regex

from tools.fertilizer.names import find_fields
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.tokens import Token, joined, kind_at

_COUNTED = ("unit", "hectare", "euro", "month", "per_hectare", "per")
_LONGEST_RANGE = 300
_DATE = regex.compile(r"\d+[-/]\d")
# Where a bare number can start a clause about a field, or follow "op".
_LEADS = ("", "stop", "comma", "and", "but", "on", "before", "from", "mean", "also", "except", "nothing", "crop")
_HIGHEST_BARE_UNKNOWN = 99


def read_fields(tokens: list[Token], index: int, text: str, scene: Scene) -> tuple[Token, int] | None:
    """After a word such as "perceel"."""
    if tokens[index].kind != "field_word":
        return _by_name(tokens, index, text, scene)
    at = index + 1 + (kind_at(tokens, index + 1) == "number_word")
    names, end = _numbers(tokens, at, text)
    asks_which = kind_at(tokens, index - 1) == "question"
    if not names and kind_at(tokens, at) == "field":
        names, end = list(tokens[at].value), at + 1
    elif not names and kind_at(tokens, at) == "word" and tokens[at].text.isalpha() and not asks_which:
        end = at + 1 + (kind_at(tokens, at + 1) == "number" and _touch(tokens, at))
        names = [text[tokens[at].start : tokens[end - 1].end]]
    return (joined(tokens[index:end], "field", tuple(names)), end) if names else None


def read_bare_fields(tokens: list[Token], index: int, text: str, scene: Scene) -> tuple[Token, int] | None:
    """As in "geen drijfmest op 7"."""
    before = kind_at(tokens, index - 1)
    if tokens[index].kind != "number" or not (before in _LEADS or tokens[index - 1].text in ("van", "bij", "of")):
        return None
    names, end = _numbers(tokens, index, text)
    after = kind_at(tokens, end)
    if (
        not names
        or after in ("field_word", "word")
        or (after in ("dash", "until") and kind_at(tokens, end + 1) == "number")
    ):
        return None
    known = all(find_fields(name, scene.fields) for name in names)
    after_on = before == "on" and all(not name.isdecimal() or int(name) <= _HIGHEST_BARE_UNKNOWN for name in names)
    if (after_on and known) or ((after_on or known) and after not in ("product", "nutrient")):
        return joined(tokens[index:end], "field", tuple(names)), end
    return None


def _by_name(tokens: list[Token], index: int, text: str, scene: Scene) -> tuple[Token, int] | None:
    token = tokens[index]
    if (
        len(token.text) <= 2
        and token.text.isalpha()
        and kind_at(tokens, index + 1) == "number"
        and _touch(tokens, index)
    ):
        coded = text[token.start : tokens[index + 1].end]
        if (
            token.kind != "on"
            and (token.kind == "word" or kind_at(tokens, index - 1) == "on")
            and find_fields(coded, scene.fields)
        ):
            return joined(tokens[index : index + 2], "field", (coded,)), index + 2
    if token.kind != "word":
        return None
    lead = index - 1 - (kind_at(tokens, index - 1) == "filler")
    is_proper = text[token.start : token.end].istitle() and lead >= 0 and tokens[lead].text in ("op", "on")
    if is_proper or regex.search(r"\w(kavel|perceel)$", token.text):
        return joined([token], "field", (text[token.start : token.end],)), index + 1
    return None


def _numbers(tokens: list[Token], at: int, text: str) -> tuple[list[str], int]:
    """A list such as "1, 3a en 5 t/m 8", and where it ends."""
    names, end = _item(tokens, at)
    while names and end < len(tokens):
        link = tokens[end]
        more, further = _item(tokens, end + 1)
        # "3 en 200 KAS" goes on to an amount.
        if not more or (kind_at(tokens, further) in ("product", "nutrient") and len(more[0]) > len(names[-1])):
            break
        if link.kind in ("up_to_and_including", "dash") or link.text in ("to", "through"):
            if not (names[-1] + more[0]).isdecimal() or not 0 < int(more[0]) - int(names[-1]) <= _LONGEST_RANGE:
                break
            more = [*map(str, range(int(names[-1]) + 1, int(more[0]))), *more]
        elif link.kind not in ("and", "or") and (link.text != "," or _DATE.match(text, tokens[end + 1].start)):
            break
        names, end = names + more, further
    return names, end


def _item(tokens: list[Token], at: int) -> tuple[list[str], int]:
    if kind_at(tokens, at) != "number" or not regex.fullmatch(r"\d{1,20}(,\d+)*", tokens[at].text):
        return [], at
    if _touch(tokens, at) and regex.fullmatch("[a-h]", tokens[at + 1].text):
        return [tokens[at].text + tokens[at + 1].text], at + 2
    return ([], at) if kind_at(tokens, at + 1) in _COUNTED else (tokens[at].text.split(","), at + 1)


def _touch(tokens: list[Token], at: int) -> bool:
    return at + 1 < len(tokens) and tokens[at].end == tokens[at + 1].start
