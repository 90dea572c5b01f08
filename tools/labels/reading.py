"""Reads a text into sentences, and gives each dose to the product that it is of."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import pairwise

import regex

from tools.labels.amounts import Amount, Basis, find_amounts, find_bases
from tools.labels.folding import Folded, folded
from tools.labels.nutrients import NUTRIENTS
from tools.labels.products import ProductMention, products_in
from tools.labels.rulebook import Rulebook
from tools.labels.sentences import Span, split_sentences
from tools.labels.vocabulary import LETTER, any_of, finder, says

# Stands for each character of a product's name, so that places stay as they are.
NAME = "¤"
UNNAMED = ProductMention("", "", "unknown", 0, 0, 0)
_BARE_NUMBER = regex.compile(r"(?<![\w.])\d[\d.,]*(?:\s?-\s?\d[\d.]*)?(?=\s*(?:$|\|)|\s+[\d-])", regex.MULTILINE)
# From here up a percentage is of damage or of yield, unless it stands beside a product.
_MOST_CONCENTRATION_G_PER_L = 40
_RATIO = regex.compile(r"(?<![\d.:])(\d+(?:\.\d+)?) ?: ?(\d+(?:\.\d+)?) ?: ?$")
_BRACKETS = regex.compile(r"\([^()]*\d[^()]*\)")
_LEAST_TANK_L = 50
_BESIDE = 6


@dataclass
class Use:
    """A product with its amounts. `borrowed` if only a heading or an earlier sentence names it."""

    product: ProductMention
    amounts: list[Amount] = field(default_factory=list)
    borrowed: bool = False
    water_l_per_ha: float | None = None


@dataclass
class Sentence:
    """`text` is folded, with the products' names masked."""

    start: int
    end: int
    text: str
    uses: list[Use] = field(default_factory=list)
    has_water: bool = False


@dataclass(frozen=True)
class Reading:
    source: Folded
    sentences: list[Sentence]


@lru_cache(maxsize=128)
def read_text(book: Rulebook, text: str, headings: tuple[str, ...] = (), columns: str = "") -> Reading:
    source = folded(text)
    products = products_in(source, book.reference)
    masked = _masked(source.text, [(one.start, one.end) for one in products])
    amounts = find_amounts(masked)
    spans = split_sentences(source, _spans(products), _spans(amounts), rows=bool(columns))
    titles = [one for heading in headings for one in products_in(folded(heading), book.reference)]
    context = _Context(book, folded(columns).text, replace(titles[-1], start=0, end=0, name_end=0) if titles else None)
    context.title = context.title or next(
        map(_unnamed_title, filter(None, (_title(one, products) for one in spans))), None
    )
    sentences = []
    for start, end in spans:
        sentence = Sentence(start, end, masked[start:end])
        sentence.uses = [Use(one) for one in products if start <= one.start < end]
        _give_amounts(sentence, [one for one in amounts if start <= one.start < end], masked, context)
        context.move_past(sentence, _title((start, end), products))
        sentences.append(sentence)
    return Reading(source, sentences)


@dataclass
class _Context:
    """What a sentence that names no product may be about."""

    book: Rulebook
    columns: str
    title: ProductMention | None
    previous: list[Use] = field(default_factory=list)

    def move_past(self, sentence: Sentence, title: ProductMention | None) -> None:
        self.previous = sentence.uses
        self.title = title if title and not sentence.uses[0].amounts else self.title

    def owners(self) -> list[ProductMention]:
        """After a pesticide that has had its dose, a further amount may be of anything."""
        if waiting := [use.product for use in self.previous if not use.amounts]:
            return waiting
        own_dose = any(use.product.is_chemical and use.product != self.title for use in self.previous)
        return [UNNAMED] if own_dose else [self.title] if self.title else []


def _title(span: Span, products: Sequence[ProductMention]) -> ProductMention | None:
    """A line that is little but a pesticide and its formulation heads the rows under it."""
    inside = [one for one in products if span[0] <= one.start < span[1]]
    fills = len(inside) == 1 and inside[0].end - inside[0].start > 0.6 * (span[1] - span[0])
    return inside[0] if fills and inside[0].formulation and inside[0].is_chemical else None


def _unnamed_title(_: ProductMention) -> ProductMention:
    """Rows above a text's first title go on from a page before."""
    return UNNAMED


def _spans(things: Sequence[ProductMention | Amount]) -> list[Span]:
    return [(one.start, one.end) for one in things]


def _masked(text: str, spans: Sequence[Span]) -> str:
    for start, end in spans:
        text = text[:start] + NAME * (end - start) + text[end:]
    return text


def _give_amounts(sentence: Sentence, amounts: list[Amount], masked: str, context: _Context) -> None:
    waters = [one for one in amounts if one.is_water]
    sentence.has_water = bool(waters)
    doses = [one for one in amounts if not one.is_water and _could_be_a_dose(one, sentence, masked)]
    bases = find_bases(masked, sentence.start, sentence.end) if doses else []
    doses = [_with_basis(one, bases, amounts, sentence, context.columns) for one in doses]
    ratios = [uses for one in doses if (uses := _nutrients_in_ratio(one, sentence, masked))]
    if ratios and not any(use.product.is_chemical for use in sentence.uses):
        sentence.uses = [use for uses in ratios for use in uses]
    elif sentence.uses:
        _share_out(sentence.uses, doses, masked)
        for use in sentence.uses:
            if use.product.is_chemical and not use.amounts:
                use.amounts = _bare_dose(use.product, sentence, masked, context.columns)
        liquid = [one for use in sentence.uses for one in use.amounts if one.unit == "ml"]
        if liquid and all(use.product.is_fertiliser for use in sentence.uses) and says(sentence.text, "control"):
            sentence.uses.append(Use(UNNAMED, liquid, borrowed=True))
    else:
        sentence.uses = _borrowed(sentence, doses, context)
    area = next((basis.size for _, basis in bases if basis.kind == "area"), None)
    sprayed = [one.high / 1000 / area for one in waters if one.high and area and one.high >= 1000 * _LEAST_TANK_L]
    for use in sentence.uses:
        use.water_l_per_ha = max(sprayed, default=None)


def _nutrients_in_ratio(dose: Amount, sentence: Sentence, masked: str) -> list[Use]:
    """120:60:40 kg is of N, P2O5 and K2O."""
    ratio = _RATIO.search(masked, sentence.start, dose.start) if dose.unit == "kg" and dose.high else None
    if not ratio:
        return []
    grams = (1000 * float(ratio[1]), 1000 * float(ratio[2]), dose.high)
    named = (ProductMention(one, "", "fertiliser", ratio.start(), dose.end, dose.end) for one in NUTRIENTS)
    return [Use(one, [replace(dose, start=one.start, low=g, high=g)]) for one, g in zip(named, grams, strict=True)]


def _could_be_a_dose(amount: Amount, sentence: Sentence, masked: str) -> bool:
    if amount.unit != "percent" or (amount.high or 0) <= _MOST_CONCENTRATION_G_PER_L:
        return True
    before, after = (
        masked[max(amount.start - _BESIDE, sentence.start) : amount.start],
        masked[amount.end : sentence.end],
    )
    return bool(regex.search(rf"{NAME}\W*(?:at\s*)?$", before) or _opens_with_a_product().match(after))


@cache
def _opens_with_a_product() -> regex.Pattern[str]:
    return regex.compile(rf"\s*(?:{any_of('of')}\s*)?(?:{NAME}|{any_of('spray')})")


def _with_basis(
    dose: Amount, bases: list[tuple[int, Basis]], amounts: list[Amount], sentence: Sentence, columns: str
) -> Amount:
    """One "per hectare" may serve a whole sentence, or stand above a table's column."""
    basis = dose.basis or _column_basis(dose, sentence, columns)
    # What another dose is per says nothing of this one, unless it is an area.
    others = [one for one in amounts if not one.is_water]
    brackets = [(sentence.start + one.start(), sentence.start + one.end()) for one in _BRACKETS.finditer(sentence.text)]
    free = [
        (place, one)
        for place, one in bases
        if (one.kind == "area" or not any(other.start <= place < other.end for other in others))
        and all(first <= dose.start < last for first, last in brackets if first <= place < last)
    ]
    nearest = [one for _, one in sorted(free, key=lambda one: (one[0] < dose.start, abs(one[0] - dose.start)))]
    basis = basis or next(iter(nearest), None)
    if basis and basis.kind == "water" and basis.size >= _LEAST_TANK_L:
        basis = next((one for one in nearest if one.kind == "area"), basis)
    return replace(dose, basis=basis, active=dose.active or says(_column_of(dose, sentence, columns), "active"))


def _column_of(dose: Amount, sentence: Sentence, columns: str) -> str:
    headers = columns.strip("| ").split("|")
    if len(headers) != len(sentence.text.strip("| ").split("|")):
        return columns
    return headers[sentence.text[: dose.start - sentence.start].lstrip("| ").count("|")]


def _column_basis(dose: Amount, sentence: Sentence, columns: str) -> Basis | None:
    header = _column_of(dose, sentence, columns)
    found = {basis for _, basis in find_bases(header, 0, len(header))}
    return found.pop() if len(found) == 1 else None


def _share_out(uses: list[Use], doses: list[Amount], masked: str) -> None:
    first = [one for one in doses if one.start < uses[0].product.start]
    uses[0].amounts = first
    for left, right in pairwise(uses):
        between = [one for one in doses if left.product.end <= one.start < right.product.start]
        divide = _divide(left, right, between, masked)
        left.amounts += [one for one in between if one.start < divide]
        right.amounts += [one for one in between if one.start >= divide]
    uses[-1].amounts += [one for one in doses if one.start >= uses[-1].product.end]
    for use in uses:
        # The sand or manure that a product is mixed with.
        own = [one for one in use.amounts if not _of_something_else().match(masked, one.end)]
        use.amounts = own or (use.amounts if use.product.is_chemical else [])
    # "A or B at 2 ml per litre" is a dose of both.
    for one, other in [*pairwise(reversed(uses)), *pairwise(uses)]:
        start, end = min(one.product.end, other.product.end), max(one.product.start, other.product.start)
        if other.product.is_chemical and not other.amounts and list_gap().fullmatch(masked, start, end):
            other.amounts = list(one.amounts)
    # Fertilisers are weighed, so beside a pesticide without a dose a measure of liquid is that one's.
    liquid = [one for use in uses if use.product.is_fertiliser for one in use.amounts if one.unit in ("ml", "l")]
    for use in uses:
        use.amounts = use.amounts or (list(liquid) if use.product.is_chemical else [])


def _divide(left: Use, right: Use, between: list[Amount], masked: str) -> int:
    """The place between two products up to which amounts are the first one's."""
    start, end = left.product.end, right.product.start
    gap = _masked(masked, _spans(between))
    for marks in (finder("alternative"), regex.compile(r"[;+]"), finder("joiner"), regex.compile(r",")):
        if found := list(marks.finditer(gap, start, end)):
            # "A 2 g with B" keeps its dose, and "A with 2 g of B" does not.
            return found[-1].start()
    before_right = between and _opens_with_a_product().match(masked, between[-1].end)
    if before_right and (left.amounts or len(between) > 1 or says(before_right[0], "of")):
        return between[-1].start
    return end


@cache
def list_gap() -> regex.Pattern[str]:
    return regex.compile(rf"(?:[\s,/+()&*_{NAME}]|{any_of('alternative', 'joiner')})*")


@cache
def _of_something_else() -> regex.Pattern[str]:
    return regex.compile(rf"\.?\s*(?:{any_of('of')}\s*)?(?:{LETTER}+\s){{0,1}}?{any_of('harmless', 'measured')}")


@cache
def _number_as_dose() -> regex.Pattern[str]:
    lead = rf"(?:[\s@:=|(-]|{any_of('dose', 'filler')})*"
    return regex.compile(
        rf"{lead}(\d[\d.]*+(?:\s?(?:-|{any_of('range', 'joiner')})\s?\d[\d.]*+)?+)(?!\s*(?:%|{any_of('counted', 'l')}))"
    )


def _bare_dose(product: ProductMention, sentence: Sentence, masked: str, columns: str) -> list[Amount]:
    """A number without a unit that can be read, straight after the name or in a later cell of its row."""
    number = _number_as_dose().match(masked, product.end, sentence.end)
    if number and not regex.fullmatch(r"(?:19|20)\d\d\.?", number[1]):
        return [Amount(*number.span(1))]
    cells = _BARE_NUMBER.finditer(masked, product.end, sentence.end) if columns or "|" in sentence.text else ()
    return [Amount(*cell.span()) for cell in cells]


def _borrowed(sentence: Sentence, doses: list[Amount], context: _Context) -> list[Use]:
    """The uses of a sentence that names no product."""
    text, title = sentence.text, context.title
    if row := _row_of_numbers(sentence, context):
        return [Use(title if title and title.is_chemical else UNNAMED, row, borrowed=True)]
    if not doses or says(text, "biofertiliser"):
        return []
    treats = says(text, "spray", "control")
    # Beside a pest's name a weight is a dose, but a percentage may be a threshold.
    beside_a_pest = not says(text, "measured") and bool(context.book.glossary.ids(text, "pest"))
    as_a_pesticide = [
        one
        for one in doses
        if _reads_as_a_pesticide(one, treats=treats or (beside_a_pest and not one.is_concentration))
    ]
    owners = context.owners()
    chemicals = [one for one in owners if one.is_chemical]
    awaits_a_dose = any(one is not UNNAMED for one in chemicals)
    if says(text, "harmless") and not (awaits_a_dose and as_a_pesticide):
        return []
    if says(text, "measured") and not (awaits_a_dose or as_a_pesticide):
        return []
    if chemicals:
        under_a_title = title in chemicals and len(doses) > 1
        kept = [one for one in doses if one in as_a_pesticide or one.unit != "percent" or under_a_title]
        return [Use(one, kept, borrowed=True) for one in chemicals] if kept else []
    if owners:
        return [Use(owners[-1], doses, borrowed=True)]
    return [Use(UNNAMED, as_a_pesticide, borrowed=True)] if as_a_pesticide else []


def _reads_as_a_pesticide(dose: Amount, *, treats: bool) -> bool:
    if dose.active:
        return True
    if dose.unit == "l" and dose.basis and dose.basis.kind == "pump":
        return False
    if dose.is_concentration or not dose.basis or dose.basis.kind == "other":
        return treats
    if dose.basis.kind == "area":
        return treats or dose.unit in ("ml", "l")
    return dose.unit != "mg"


def _row_of_numbers(sentence: Sentence, context: _Context) -> list[Amount]:
    """A register's row: under a product's name, or a pest's name and then nothing but numbers."""
    text, numbers = sentence.text, list(_BARE_NUMBER.finditer(sentence.text))
    if not numbers:
        return []
    ends_in_numbers = not regex.search(LETTER, text[numbers[0].start() :])
    if context.title and context.title.is_chemical:
        is_row = len(numbers) > 1 or ends_in_numbers
    else:
        is_row = len(numbers) > 1 and ends_in_numbers and bool(context.book.glossary.ids(text, "pest"))
    return [Amount(sentence.start + one.start(), sentence.start + one.end()) for one in numbers] if is_row else []
