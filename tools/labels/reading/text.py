"""Reads a text into sentences, and gives each dose to the product that it is of."""

from dataclasses import dataclass, replace
from functools import lru_cache

import regex

from tools.labels.amounts import BULK, Amount, find_amounts, find_bases
from tools.labels.folding import Folded, folded
from tools.labels.nutrients import NUTRIENTS
from tools.labels.products import ProductMention, products_in
from tools.labels.rates import USUAL_PUMP_L
from tools.labels.reading.bases import LEAST_TANK_L, with_basis
from tools.labels.reading.borrowing import Context, borrowed_uses, title_in
from tools.labels.reading.bulk import is_a_bulk_dose, weighed
from tools.labels.reading.sentences import split_sentences
from tools.labels.reading.sharing import opens_with_a_product, share_out
from tools.labels.reading.unreadable import add_loose_doses, bare_dose
from tools.labels.reading.uses import NAME, UNNAMED, Sentence, Use, mask, spans_of
from tools.labels.rulebook import Rulebook
from tools.labels.vocabulary import says

# From here up a percentage is of damage or of yield, unless it stands beside a product.
_MOST_CONCENTRATION_G_PER_L = 40
_RATIO = regex.compile(r"(?<![\d.:])(\d+(?:\.\d+)?) ?: ?(\d+(?:\.\d+)?) ?: ?$")
_BESIDE = 6


@dataclass(frozen=True)
class Reading:
    source: Folded
    sentences: list[Sentence]
    # The products that its headings name.
    titles: list[ProductMention]


@lru_cache(maxsize=128)
def read_text(book: Rulebook, text: str, headings: tuple[str, ...] = (), columns: str = "") -> Reading:
    source = folded(text)
    products = products_in(source, book.reference)
    masked = mask(source.text, [(one.start, one.end) for one in products])
    amounts = find_amounts(masked)
    spans = split_sentences(source, spans_of(products), spans_of(amounts), rows=bool(columns))
    above = (one for heading in headings for one in products_in(folded(heading), book.reference))
    titles = [replace(one, start=0, end=0, name_end=0) for one in above]
    context = Context(book, folded(columns).text, titles[-1] if titles else None)
    if not context.title and any(title_in(one, products) for one in spans):
        # Rows above a text's first title go on from a page before.
        context.title = UNNAMED
    sentences = []
    for start, end in spans:
        sentence = Sentence(start, end, masked[start:end])
        sentence.uses = [Use(one) for one in products if start <= one.start < end]
        _give_amounts(sentence, [one for one in amounts if start <= one.start < end], masked, context)
        context.move_past(sentence, title_in((start, end), products))
        sentences.append(sentence)
    return Reading(source, sentences, titles)


def _give_amounts(sentence: Sentence, amounts: list[Amount], masked: str, context: Context) -> None:
    waters = [one for one in amounts if one.is_water]
    sentence.has_water = bool(waters)
    doses = [one for one in amounts if not one.is_water and _could_be_a_dose(one, sentence, masked)]
    bases = find_bases(masked, sentence.start, sentence.end) if amounts else []
    doses = [with_basis(one, bases, amounts, sentence, context.columns) for one in doses]
    ratios = [uses for one in doses if (uses := _nutrients_in_ratio(one, sentence, masked))]
    if ratios and not any(use.product.is_chemical for use in sentence.uses):
        sentence.uses = [use for uses in ratios for use in uses]
    elif sentence.uses:
        share_out(sentence.uses, doses, masked)
        for use in sentence.uses:
            use.amounts = weighed(use)
            if use.product.is_chemical and not use.amounts:
                use.amounts = bare_dose(use.product, sentence, masked, context.columns)
        liquid = [one for use in sentence.uses for one in use.amounts if one.unit == "ml"]
        if liquid and all(use.product.is_fertiliser for use in sentence.uses) and says(sentence.text, "control"):
            sentence.uses.append(Use(UNNAMED, liquid, borrowed=True))
    else:
        sentence.uses = borrowed_uses(sentence, doses, context)
    add_loose_doses(sentence, amounts, context)
    area = next((basis.size for _, basis in bases if basis.kind == "area"), None)
    litres = [one.high / 1000 for one in waters if one.high]
    litres += [basis.size * USUAL_PUMP_L for _, basis in bases if basis.kind == "pump"]
    sprayed = [one / area for one in litres if area and one >= LEAST_TANK_L]
    # The water may have a sentence of its own, after the dose.
    for use in sentence.uses or context.previous:
        use.water_l_per_ha = max(sprayed, default=use.water_l_per_ha)


def _nutrients_in_ratio(dose: Amount, sentence: Sentence, masked: str) -> list[Use]:
    """120:60:40 kg is of N, P2O5 and K2O."""
    ratio = _RATIO.search(masked, sentence.start, dose.start) if dose.unit == "kg" and dose.high else None
    if not ratio:
        return []
    grams = (1000 * float(ratio[1]), 1000 * float(ratio[2]), dose.high)
    named = (ProductMention(one, "", "fertiliser", ratio.start(), dose.end, dose.end) for one in NUTRIENTS)
    return [Use(one, [replace(dose, start=one.start, low=g, high=g)]) for one, g in zip(named, grams, strict=True)]


def _could_be_a_dose(amount: Amount, sentence: Sentence, masked: str) -> bool:
    if amount.unit in BULK:
        return is_a_bulk_dose(amount, sentence)
    if amount.unit != "percent" or (amount.high or 0) <= _MOST_CONCENTRATION_G_PER_L:
        return True
    before, after = (
        masked[max(amount.start - _BESIDE, sentence.start) : amount.start],
        masked[amount.end : sentence.end],
    )
    return bool(regex.search(rf"{NAME}\W*(?:at\s*)?$", before) or opens_with_a_product().match(after))
