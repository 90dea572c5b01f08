"""Words whose meaning depends on their neighbours, their capitals or the language."""

from dataclasses import replace
from itertools import takewhile

from tools.fertilizer.parser.tokens import JOINS, Token, kind_at, nearest

_BEFORE_A_MONTH = ("number", "part_of_month", "before", "after", "from", "until", "between", "on", "dash")
_BEFORE_CAN = ("unit", "not", "only", "with", "as", "per_hectare", "or", "use", "prefer")
# In "doe maar" and "ik heb maar 5 ton", the word joins nothing.
_BEFORE_IDLE_MAAR = ("use", "be", "have", "modal", "make", "drop", "remove")
_CONTENTS = frozenset({"product", "nutrient", "unit", "comma", "stop", "month", "plan", "word"})
_FIGURES = ("amount", "money", "number")
_SIDES = {
    **dict.fromkeys(("meer", "hoger", "groter", "duurder", "more", "higher"), "above"),
    **dict.fromkeys(("minder", "lager", "kleiner", "less", "lower"), "below"),
}
_STEMS = {
    "uit": ("rij", "rijd", "rijdt", "rijden", "strooi", "strooit", "breng", "sluit"),
    "toe": ("pas", "past", "dien", "dient"),
}
_ARTICLES = frozenset({"filler"})


def settle_homonyms(tokens: list[Token], text: str, language: str) -> list[Token]:
    return [_settled(tokens, index, text, language) for index in range(len(tokens))]


def _settled(tokens: list[Token], index: int, text: str, language: str) -> Token:
    token, before, after = tokens[index], kind_at(tokens, index - 1), kind_at(tokens, index + 1)
    opens = before in ("", "stop", *JOINS)
    kind, value = token.kind, token.value
    match token.text:
        case "can" if (text[token.start : token.end] == "CAN" and not text.isupper()) or before in _BEFORE_CAN:
            kind, value = "product", "can_27"
        case "may" if (before in _BEFORE_A_MONTH and after not in ("be", "have", "use", "not")) or after == "number":
            kind, value = "month", "5"
        case "were" if not text[token.start : token.end].isalpha():
            kind = "be"
        case "gebruikt" | "used" if _is_present_tense(tokens, index):
            kind = "use"
        case "but" if before == "whole":
            kind = "except"
        case "uit" | "toe" if _completes_a_verb(tokens, index):
            kind = "filler"
        case "is er" if not opens:
            kind = "be"
        case "first" if after == "wish_word":
            kind, value = "ordinal", "1"
        case "want" if language == "nl":
            kind = "reason"
        case "put" if language != "nl" and not (index and tokens[index - 1].text == "de"):
            kind = "use"
        case ":" if _is_yes_or_no(tokens, index + 1):
            kind = "filler"
        case "nee" | "no" if index == 0 and (after == "comma" or token.text == "nee"):
            kind = "filler"
        case "nee" | "no" if token.text == "nee" or after == "comma":
            # "Derogatie: nee" denies. After a comma or a full stop, it takes back something that we cannot tell.
            kind = "unheld" if opens and tokens[index - 1].text != ":" else "not"
        case "no" if before == "field_word" and after == "number" and kind_at(tokens, index + 2) != "unit":
            kind = "number_word"
        case "als" | "as" if nearest(tokens, index, 1, _ARTICLES) not in ("product", "topic", "accept", "crop"):
            kind = "condition"
        case "when" | "wanneer" if not opens and before != "show":
            kind = "condition"
        case "is op" | "zijn op" if after not in ("", "stop", "reason", *JOINS):
            kind = "on"
        case "maar" if before in _BEFORE_IDLE_MAAR or after in ("stop", "", "accept", "drop", "remove"):
            kind = "filler"
        case "maar" if tokens[0].kind == "use" and not {one.kind for one in tokens[:index]} & _CONTENTS:
            kind = "filler"
        case "bij" if after in ("", "stop", "question_mark", *JOINS) and before != "file":
            # "Doe er 50 kg bij" adds to a rate that is not stated.
            kind = "new"
        case _ if kind == "accept" and _asks_for_versions(tokens, index):
            kind, value = "topic", "versions"
        case "liefst" | "het liefst" | "preferably" | "ideally" if _only_softens(tokens, index):
            kind = "filler"
        case "ruim" | "krap" | "bijna" | "nearly" | "almost" if after == "number" and _tells_stock(tokens, index):
            kind = "filler"
        case _ if kind == "at_present" and (_tells_stock(tokens, index) or _tells_price(tokens, index)):
            kind = "filler"
        case "there" if before == "product" and after not in ("be", "modal"):
            kind = "that_place"
        case "begin" if after != "month":
            kind = "begin"
    return replace(token, kind=kind, value=value)


def _clause_around(tokens: list[Token], index: int) -> list[Token]:
    """In no particular order."""
    return [*takewhile(_is_inside, reversed(tokens[:index])), *takewhile(_is_inside, tokens[index:])]


def _is_inside(token: Token) -> bool:
    return token.kind not in ("stop", "question_mark", *JOINS)


def _asks_for_versions(tokens: list[Token], index: int) -> bool:
    """ "Toon de geaccepteerde plannen" accepts nothing."""
    clause = _clause_around(tokens, index)
    is_participle = tokens[index].text.startswith(("ge", "goedge", "vastge")) or tokens[index].text.endswith("pted")
    if not (is_participle or tokens[index].text == "approved"):
        return False
    lists = any(token.text in ("plannen", "plans", "versies", "versions") for token in clause)
    asks = any(token.kind == "show" or token.text in ("welk", "welke", "which", "what") for token in clause)
    return lists or asks


def _only_softens(tokens: list[Token], index: int) -> bool:
    """A strategy is followed as far as it can be in any case."""
    return any(token.kind in ("ammonia", "low_emission", "balance", "split") for token in _clause_around(tokens, index))


def _tells_stock(tokens: list[Token], index: int) -> bool:
    return any(token.kind in ("store", "stock") for token in _clause_around(tokens, index))


def _tells_price(tokens: list[Token], index: int) -> bool:
    return any(token.kind in ("euro", "price") for token in _clause_around(tokens, index))


def _completes_a_verb(tokens: list[Token], index: int) -> bool:
    """Dutch splits "uitrijden" and "toedienen": "rij geen drijfmest uit"."""
    clause = takewhile(lambda token: token.kind not in ("stop", *JOINS), reversed(tokens[:index]))
    from_store = nearest(tokens, index, 1) in ("store", "stock", "product")
    return not from_store and any(token.text in _STEMS[tokens[index].text] for token in clause)


def _is_yes_or_no(tokens: list[Token], index: int) -> bool:
    closes = kind_at(tokens, index + 1) in ("", "stop", *JOINS)
    return closes and index < len(tokens) and tokens[index].text in ("ja", "wel", "yes", "nee", "niet", "geen", "no")


def _is_present_tense(tokens: list[Token], index: int) -> bool:
    """As in "een plan dat geen Renure gebruikt" and "dat er geen ureum gebruikt wordt"."""
    earlier = {token.kind for token in tokens[:index]}
    return kind_at(tokens, index + 1) == "becomes" or ("not" in earlier and not earlier & {"have", "be", "done"})


def settle_joins(tokens: list[Token]) -> list[Token]:
    """Once dates, amounts and fields are known, the small words between them can be told apart."""
    settled = []
    for index, token in enumerate(tokens):
        kind = token.kind
        after = nearest(tokens, index, 1, _ARTICLES)
        if kind == "or" or token.text == "/":
            lists = same_class(nearest(tokens, index, -1), nearest(tokens, index, 1))
            kind = "and" if lists else "filler" if token.text == "of" else kind
        elif token.text in ("voor", "from", "vanuit") and after != "date":
            kind = "on"
        elif token.text == "van" and after == "date" and kind_at(tokens, index + 2) in ("until", "up_to_and_including"):
            kind = "from"
        elif token.text == "by" and after == "date":
            kind = "up_to_and_including"
        elif token.text in ("to", "up to") and after == "date":
            kind = "until"
        elif token.text in ("tot", "over") and after in _FIGURES:
            kind = "at_most" if token.text == "tot" else "above"
        elif kind in ("and", "but") and after == "not" and _asks_why(tokens, index):
            kind = "filler"
        elif token.text == "ph" and _asks_about_a_field(tokens, index):
            kind = "soil_status"
        elif kind == "dash":
            kind = "comma"
        elif kind == "field_word" and "crop" in (kind_at(tokens, index - 1), nearest(tokens, index, 1)):
            kind = "filler"
        settled.append(replace(token, kind=kind))
    return _without_old_values(_with_whole_comparisons(settled))


def _asks_about_a_field(tokens: list[Token], index: int) -> bool:
    """Anywhere else, pH is a factor of a trial."""
    kinds = {token.kind for token in _clause_around(tokens, index)}
    return {"field", "question"} <= kinds and not kinds & {*_FIGURES, "word"}


def _asks_why(tokens: list[Token], index: int) -> bool:
    """ "Waarom ureum en geen KAS?" bans nothing."""
    return any(token.kind == "why" for token in takewhile(_is_inside, reversed(tokens[:index])))


def _with_whole_comparisons(tokens: list[Token]) -> list[Token]:
    """Joins the halves of "niet meer kosten dan 500 euro"."""
    whole = list(tokens)
    for index, token in enumerate(tokens):
        if token.text in ("dan", "than") and kind_at(tokens, index + 1) in _FIGURES:
            for at in range(max(0, index - 5), index):
                if side := _SIDES.get(tokens[at].text):
                    whole[at], whole[index] = replace(tokens[at], kind=side), replace(token, kind="filler")
    return whole


def _without_old_values(tokens: list[Token]) -> list[Token]:
    """Leaves out what used to hold: "150 in plaats van 120", "niet 120 maar 150", "wordt uien in plaats van bieten"."""
    kept = list(tokens)
    said: set[str] = set()
    for index, token in enumerate(tokens):
        old = kind_at(tokens, index + 1)
        said.add(kind_at(tokens, index - 1))
        figure = (old in _FIGURES and said & set(_FIGURES)) or (old == "date" and old in said)
        if token.kind == "instead_of" and (figure or (old == "crop" and {"crop", "field", "becomes"} <= said)):
            kept[index : index + 2] = [replace(one, kind="filler") for one in tokens[index : index + 2]]
        new = kind_at(tokens, index + 3) if kind_at(tokens, index + 2) == "but" else ""
        corrects = {old, new} <= set(_FIGURES) or (old == new == "crop" and {"field", "becomes"} <= said)
        if token.kind == "not" and corrects:
            kept[index : index + 3] = [replace(one, kind="filler") for one in tokens[index : index + 3]]
    return kept


def same_class(one: str, other: str) -> bool:
    """Whether two kinds can be items of one list."""
    return {one, other} <= {"field", "crop"} or (one == other and one in ("product", "nutrient"))
