"""Doses that have no unit or no number. They are noticed so that they can be withheld."""

from functools import cache

import regex

from tools.labels.amounts import Amount
from tools.labels.products import ProductMention
from tools.labels.reading.borrowing import BARE_NUMBER, Context
from tools.labels.reading.uses import NAME, UNNAMED, Sentence, Use, mask
from tools.labels.vocabulary import LETTER, any_of, finder, says


@cache
def _number_as_dose() -> regex.Pattern[str]:
    lead = rf"(?:[\s@:=|(-]|{any_of('dose', 'filler')})*"
    return regex.compile(
        rf"{lead}(\d[\d.]*+(?:\s?(?:-|{any_of('range', 'joiner')})\s?\d[\d.]*+)?+)(?!\s*(?:%|{any_of('counted')}))"
    )


@cache
def _unit_of_a_rate() -> regex.Pattern[str]:
    per = rf"\.?\s*(?:{any_of('per')}|/)\s*{any_of('ha', 'acre', 'pump', 'l')}"
    return regex.compile(rf"(?<!{LETTER}){any_of('ml', 'l', 'g', 'kg')}{per}")


def bare_dose(product: ProductMention, sentence: Sentence, masked: str, columns: str) -> list[Amount]:
    """A number without a unit that can be read, straight after the name or in a later cell of its row."""
    number = _number_as_dose().match(masked, product.end, sentence.end)
    if number and not regex.fullmatch(r"(?:19|20)\d\d\.?", number[1]):
        return [Amount(*number.span(1))]
    # "ml per acre: 300", or a number in a word that is not known.
    rate = _unit_of_a_rate().search(masked, product.end, sentence.end)
    if rate and len(sentence.uses) == 1 and not (sentence.has_water or says(sentence.text, "harmless", "measured")):
        return [Amount(rate.start(), sentence.end)]
    cells = BARE_NUMBER.finditer(masked, product.end, sentence.end) if columns or "|" in sentence.text else ()
    return [Amount(*cell.span()) for cell in cells]


@cache
def _loose_dose() -> regex.Pattern[str]:
    per_area = rf"(?:{any_of('per')}\s*|/)+{any_of('ha', 'acre', 'pump')}"
    number = rf"(?:@|{any_of('filler', 'range')})\s*\d+(?:\.\d+)?(?=\s*(?:\.?$|[,;)]|{per_area}))"
    return regex.compile(rf"(?<!{LETTER})(?:{number}|\d\s?[x×*]\s?{NAME}|{any_of('multiplied')})")


def add_loose_doses(sentence: Sentence, amounts: list[Amount], context: Context) -> None:
    """ "Or up to 400" and "double it" raise a dose by more than can be read."""
    own = [use for use in sentence.uses if use.product.is_chemical]
    if not own and (sentence.uses or not any(use.product.is_chemical for use in context.previous)):
        return
    text = mask(sentence.text, [(one.start - sentence.start, one.end - sentence.start) for one in amounts])
    if found := _loose_dose().search(text) if own else finder("multiplied").search(text):
        loose = Amount(sentence.start + found.start(), sentence.start + found.end())
        sentence.uses = sentence.uses or [Use(UNNAMED, borrowed=True)]
        for use in own or sentence.uses:
            use.amounts = [*use.amounts, loose]
