"""Finds the pesticides and fertilisers that a text names, under any spelling."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import regex

from state.store.reference import ReadReference
from tools.glossary.lookup import glossary
from tools.labels.amounts import BULK, amount_at, find_amounts
from tools.labels.folding import Folded, folded
from tools.labels.formulations import Formulation, formulation_of, formulation_pattern, read_match
from tools.labels.names import Kind, Match, Names, names, parts_of
from tools.labels.suspects import suspects
from tools.labels.vocabulary import LETTER, any_of, common_words, finder, is_plain_word, says

# A digit between letters may stand for one: end0sulfan.
_TOKEN = regex.compile(
    rf"{LETTER}+(?:(?<=[a-z]{{2}}|^[a-z]|\W[a-z])[01345](?=[a-z]{{3}}|[a-z]{{2}}(?<=\w{{7}}))[a-z]+)*|\d+"
)
_INSIDE_A_NAME = regex.compile(r"[ \t]*[-.,_*]?\s{0,2}")
_MOST_WORDS = 5
_MOST_SINGLE_LETTERS = 30
_BEFORE_A_FIGURE = regex.compile(r"[\s(@:=|,.*_-]{0,6}")
_GRADE = regex.compile(r"(?<![\d.:/-])(\d\d?)([:-]| )(\d\d?)\2(\d\d?)(?:\2\d\d?)?(?![\d:/-]|\.\d)")
# A bare percentage from here up is a product's strength, and below it a spray's concentration.
_LEAST_STRENGTH_PCT = 10
_FUNGICIDES_WHEN_FORMULATED = {"sulphur": "wettable sulphur", "copper sulphate": "copper sulphate"}


@dataclass(frozen=True)
class ProductMention:
    """`start` and `end` cover the name and its formulation. An unknown pesticide keeps its name as written."""

    ingredient: str
    formulation: str
    kind: Kind
    start: int
    end: int
    name_end: int
    brand: str = ""

    @property
    def is_fertiliser(self) -> bool:
        return self.kind == "fertiliser"

    @property
    def is_chemical(self) -> bool:
        return self.kind in ("pesticide", "unknown")

    @property
    def parts(self) -> list[str]:
        return parts_of(self.ingredient)


def find_products(text: str, reference: ReadReference, *, all_names: bool = False) -> list[ProductMention]:
    """With `all_names` the text is known to be of products, so each word is read as if it were advised."""
    source = folded(text)
    mentions = []
    for one in products_in(source, reference, all_names=all_names):
        start, end = source.span(one.start, one.end)
        mentions.append(replace(one, start=start, end=end, name_end=source.span(one.start, one.name_end)[1]))
    return mentions


def products_in(source: Folded, reference: ReadReference, *, all_names: bool = False) -> list[ProductMention]:
    """The same, with places in the folded text."""
    taken: list[ProductMention] = []
    candidates = _candidates(source, names(reference), all_names=all_names)
    for match, start, end in sorted(candidates, key=lambda one: -one[0].score):
        if all(end <= other.start or other.end <= start for other in taken):
            one = match.product
            taken.append(ProductMention(one.ingredient, one.formulation, one.kind, start, end, end, one.brand))
    taken = _with_grades(source, sorted(taken, key=lambda one: one.start))
    limits = [*(one.start for one in taken[1:]), len(source.text)]
    known = _joined(source, [_with_formulation(source, one, limit) for one, limit in zip(taken, limits, strict=False)])
    return sorted([*known, *_unknown(source, known, reference)], key=lambda one: one.start)


def _candidates(source: Folded, known: Names, *, all_names: bool) -> Iterator[tuple[Match, int, int]]:
    text = source.text
    tokens = list(_TOKEN.finditer(text))
    dosed = [_figure_follows(source, token.end()) for token in tokens]
    for first, opening in enumerate(tokens):
        letters, spelt_out = "", True
        for last in range(first, min(first + _MOST_SINGLE_LETTERS, len(tokens))):
            token, words = tokens[last], last - first + 1
            spelt_out &= len(token[0]) == 1
            gap = text[tokens[last - 1].end() : token.start()] if words > 1 else ""
            parted = not _INSIDE_A_NAME.fullmatch(gap) or ("," in gap and not token[0].isdigit())
            if parted or (words > _MOST_WORDS and not spelt_out):
                break
            letters += token[0]
            match = known.match(letters, words, dosed[last])
            if match and _stands_as_a_name(source, match, tokens[first : last + 1], dosed[last]):
                yield match, opening.start(), token.end()
            if not known.could_begin(letters):
                break
    yield from suspects(source, tokens, known, all_names=all_names)


def _stands_as_a_name(source: Folded, match: Match, tokens: list[regex.Match[str]], dosed: bool) -> bool:
    start, end = tokens[0].start(), tokens[-1].end()
    written, before = source.as_written(start, end), source.text[max(start - 24, 0) : start]
    if not match.exact and tokens[-1][0] in common_words():
        return False
    if len(written) == 1:
        after = amount_at(source.text, _figure_start(source.text, end))
        return written.isupper() and bool((after and after.unit in ("kg", "g")) or _after_an_amount().search(before))
    if (
        len(tokens) > 1
        and len("".join(token[0] for token in tokens)) < 5
        and written[0].isalpha()
        and written.isascii()
    ):
        return written.isupper() or len(tokens) > 2 or any(map(str.isdigit, written))
    if match.product.ordinary_word:
        advised = _after_advice().search(before) or (written.istitle() and _before_advice().match(source.text, end))
        return dosed or bool(advised) or written == source.original.strip()
    return True


@cache
def _after_an_amount() -> regex.Pattern[str]:
    return regex.compile(rf"\d\s*{any_of('kg', 'g')}\.?\s*(?:{any_of('of')}\s*)?$")


@cache
def _after_advice() -> regex.Pattern[str]:
    return regex.compile(rf"(?<!{LETTER}){any_of('spray', 'dose')}\s+(?:{any_of('of', 'joiner')}\s+)?$")


@cache
def _before_advice() -> regex.Pattern[str]:
    return regex.compile(rf"\s+(?:{LETTER}+\s+)?{any_of('spray', 'dose', 'banned')}")


def _figure_start(text: str, place: int) -> int:
    gap = _BEFORE_A_FIGURE.match(text, place)
    after = gap.end() if gap else place
    return after - 1 if after > place + 1 and text[after - 2 : after] == " ." else after


def _formulation_at(source: Folded, place: int) -> tuple[Formulation, regex.Match[str]] | None:
    match = formulation_pattern().match(source.text, place)
    if not match:
        return None
    return read_match(match, source.as_written(*match.span("code")) if match["code"] else ""), match


def _figure_follows(source: Folded, place: int) -> bool:
    place = _figure_start(source.text, place)
    if not source.text[place : place + 1].isdigit():
        return False
    amount, stated = amount_at(source.text, place), _formulation_at(source, place)
    coded = stated and stated[0].code
    return bool((amount and amount.unit not in ("percent", *BULK) and not amount.is_water) or coded)


@cache
def _salt_pattern() -> regex.Pattern[str]:
    return regex.compile(rf"(?:[\s-]*{any_of('salt')})*\)?")


def _with_formulation(source: Folded, mention: ProductMention, limit: int) -> ProductMention:
    text = source.text
    salt = _salt_pattern().match(text, mention.end, limit)
    place = _figure_start(text, salt.end() if salt else mention.end)
    stated = _formulation_at(source, place) if place < limit else None
    if not stated:
        return mention
    formulation, match = stated
    if formulation.code:
        end = match.end()
    elif match["percent"] and "@" not in text[mention.end : place]:
        end = match.end("percent")
        follows = regex.match(r"\s*(?:@\s*)?\d|\s*\+", text, pos=end)
        if sum(formulation.strengths_pct) < _LEAST_STRENGTH_PCT and not follows:
            return mention
    else:
        return mention
    if formulation.code and mention.ingredient in _FUNGICIDES_WHEN_FORMULATED:
        mention = replace(mention, ingredient=_FUNGICIDES_WHEN_FORMULATED[mention.ingredient], kind="pesticide")
    return replace(mention, formulation=str(formulation), end=end)


def _with_grades(source: Folded, mentions: list[ProductMention]) -> list[ProductMention]:
    """A compound fertiliser goes by its grade: 19:19:19."""
    for grade in _GRADE.finditer(source.text):
        start, end = grade.span()
        lead = next((one for one in mentions if one.ingredient == "NPK" and 0 <= start - one.end <= 2), None)
        shares = [int(grade[group]) for group in (1, 3, 4)]
        is_amount = amount_at(source.text, grade.start(4))
        is_free = all(one.end <= start or end <= one.start for one in mentions)
        sure = lead or grade[2] == ":" or _figure_follows(source, end)
        if sure and is_free and not is_amount and 30 <= sum(shares) <= 90:
            name = "NPK " + ":".join(map(str, shares))
            mentions = [one for one in mentions if one is not lead]
            mentions.append(ProductMention(name, "", "fertiliser", lead.start if lead else start, end, end))
    return sorted(mentions, key=lambda one: one.start)


def _joined(source: Folded, mentions: list[ProductMention]) -> list[ProductMention]:
    """A mixture is one product, and so is a brand with its ingredient in brackets."""
    joined: list[ProductMention] = []
    for one in mentions:
        last = joined[-1] if joined else None
        gap = source.text[last.end : one.start].strip() if last else ""
        if last and gap == "+" and last.kind == one.kind == "pesticide":
            ours, theirs = formulation_of(last.formulation), formulation_of(one.formulation)
            mixed = Formulation(ours.strengths_pct + theirs.strengths_pct, theirs.code)
            ingredient = f"{last.ingredient} + {one.ingredient}"
            joined[-1] = replace(last, ingredient=ingredient, formulation=str(mixed), end=one.end)
        elif (
            last
            and gap in ("(", "")
            and last.ingredient == one.ingredient
            and "\n" not in source.text[last.end : one.start]
        ):
            written = last if last.end > last.name_end else one if one.formulation else last
            joined[-1] = replace(last, formulation=written.formulation, end=one.end)
        else:
            joined.append(one)
    return joined


def _unknown(source: Folded, known: list[ProductMention], reference: ReadReference) -> Iterator[ProductMention]:
    """A word that stands where a pesticide's name would: before a formulation, or before a dose for a sprayer."""
    text, figures = source.text, {}
    for amount in find_amounts(text):
        sprayed = amount.basis and amount.basis.kind in ("water", "pump") and not amount.is_concentration
        if (sprayed or (amount.unit == "ml" and amount.basis)) and not amount.is_water:
            figures[amount.start] = ("", amount.start)
    for match in formulation_pattern().finditer(text):
        stated = _formulation_at(source, match.start()) if match["code"] else None
        # In a text of capitals, "10 G" is ten grams.
        if stated and stated[0].code and (match["percent"] or len(match["code"]) > 1 or not source.original.isupper()):
            figures[match.start()] = (str(stated[0]), match.end())
    covered = [(one.start, one.end) for one in known]
    for place, (formulation, end) in sorted(figures.items()):
        word = _word_before().search(text, max(place - 60, 0), place)
        if not word or any(start < max(end, place + 1) and word.start(1) < stop for start, stop in covered):
            continue
        # "Trichoderma asperellum 1% WP" is one product.
        named = any(0 <= word.start(1) - one.end <= 1 and one.kind == "biological" for one in known)
        if not named and _could_be_a_name(word[1], reference):
            covered.append((word.start(1), end))
            name = source.as_written(*word.span(1))
            yield ProductMention(
                name, formulation, "unknown", word.start(1), end if formulation else word.end(1), word.end(1)
            )


@cache
def _word_before() -> regex.Pattern[str]:
    return regex.compile(rf"(?r)(?<!{LETTER})({LETTER}{{3,}})(?:[ (@:|*_-]|{any_of('per', 'filler', 'of')})*?$")


def _could_be_a_name(word: str, reference: ReadReference) -> bool:
    plain = finder(
        "harmless",
        "measured",
        "control",
        "counted",
        "filler",
        "spray",
        "advice",
        "water",
        "per",
        "of",
        "dose",
        "alternative",
        "joiner",
    )
    measure = says(word, "g", "kg", "ml", "l", "ha", "acre", "pump", "nali", "percent", "other_basis", "salt")
    return not (is_plain_word(word) or plain.fullmatch(word) or measure or glossary(reference).find(word))
