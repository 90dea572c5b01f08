"""Whether a model's translation of a quote may stand beside it. Code can vouch for figures, a judge for the rest."""

from collections import Counter

from state.untrusted import ADDRESS, clean
from tools.glossary.lookup import glossary
from tools.glossary.spelling import TOKEN
from tools.knowledge.search.roles import UNITS
from tools.labels.products import find_products
from tools.labels.reading.text import read_text
from tools.labels.rulebook import rulebook
from tools.labels.vocabulary import denies
from tools.language.detect import detect_language, other_language
from tools.language.numbers import find_numbers
from tools.language.words import fold
from tools.spec import Request

_MOST_GROWTH = 3


def is_faithful(translation: str, quote: str, request: Request) -> bool:
    source = detect_language(quote)
    if not translation.strip() or source == request.language or len(translation) > _MOST_GROWTH * len(quote) + 40:
        return False
    if clean(translation).split() != translation.split() or ADDRESS.search(translation):
        return False
    # The label's own statement is in the reader's language already, and a second wording could only blur it.
    if any(not product.is_fertiliser for product in find_products(f"{quote}\n{translation}", request.reference)):
        return False
    if _instruction(translation, request) != _instruction(quote, request):
        return False
    return not other_language(translation, request.language) and _figures(
        translation, request.language, request
    ) == _figures(quote, source, request)


def _instruction(text: str, request: Request) -> tuple[bool, set[tuple[str, float | None]]]:
    """Whether it says "not", and which amount goes with which fertiliser."""
    reading = read_text(rulebook(request.reference), text)
    uses = [use for sentence in reading.sentences for use in sentence.uses if use.product.is_fertiliser]
    return denies(reading.source.text), {(use.product.ingredient, one.high) for use in uses for one in use.amounts}


def _figures(text: str, language: str, request: Request) -> tuple[Counter[float], set[str]]:
    # Word by word, or a phrase such as "kg seed" would hide its unit.
    words = glossary(request.reference)
    units = {one.id for word in TOKEN.findall(text) for one in words.find(word, language)} & UNITS
    return Counter(number.value for number in find_numbers(fold(text), language)), units
