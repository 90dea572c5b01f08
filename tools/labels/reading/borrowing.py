"""Whose dose it is, in a sentence that names no product."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import regex

from tools.labels.amounts import Amount
from tools.labels.products import ProductMention
from tools.labels.reading.sentences import Span
from tools.labels.reading.uses import UNNAMED, Sentence, Use
from tools.labels.rulebook import Rulebook
from tools.labels.vocabulary import LETTER, denies, says

BARE_NUMBER = regex.compile(r"(?<![\w.])\d[\d.,]*(?:\s?-\s?\d[\d.]*)?(?=\s*(?:$|\|)|\s+[\d-])", regex.MULTILINE)
_MOST_SENTENCES_BEFORE_A_DOSE = 4


@dataclass
class Context:
    """What a sentence that names no product may be about."""

    book: Rulebook
    columns: str
    title: ProductMention | None
    previous: list[Use] = field(default_factory=list)
    # The pesticides last named, if they have had no dose, and how many sentences have named nothing since.
    undosed: list[ProductMention] = field(default_factory=list)
    passed: int = 0

    def move_past(self, sentence: Sentence, title: ProductMention | None) -> None:
        self.previous = sentence.uses
        self.passed = 0 if sentence.uses else self.passed + 1
        if sentence.uses or self.passed > _MOST_SENTENCES_BEFORE_A_DOSE:
            self.undosed = [use.product for use in sentence.uses if use.product.is_chemical and not use.amounts]
        self.title = title if title and not sentence.uses[0].amounts else self.title

    def owners(self) -> list[ProductMention]:
        """After a pesticide that has had its dose, a further amount may be of anything."""
        if waiting := [use.product for use in self.previous if not use.amounts]:
            return waiting
        own_dose = any(use.product.is_chemical and use.product != self.title for use in self.previous)
        return [UNNAMED] if own_dose else [self.title] if self.title else []


def title_in(span: Span, products: Sequence[ProductMention]) -> ProductMention | None:
    """A line that is little but a pesticide and its formulation heads the rows under it."""
    inside = [one for one in products if span[0] <= one.start < span[1]]
    fills = len(inside) == 1 and inside[0].end - inside[0].start > 0.6 * (span[1] - span[0])
    return inside[0] if fills and inside[0].formulation and inside[0].is_chemical else None


def borrowed_uses(sentence: Sentence, doses: list[Amount], context: Context) -> list[Use]:
    """The uses of a sentence that names no product."""
    text, title = sentence.text, context.title
    if row := _row_of_numbers(sentence, context):
        return [Use(title if title and title.is_chemical else UNNAMED, row, borrowed=True)]
    if not doses and says(text, "refers") and not denies(text):
        return [Use(one, borrowed=True) for one in context.undosed or context.owners() if one.is_chemical]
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
    if context.passed and not says(text, "harmless", "measured") and any(not one.is_concentration for one in doses):
        owners = context.undosed or owners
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


def _row_of_numbers(sentence: Sentence, context: Context) -> list[Amount]:
    """A register's row: under a product's name, or a pest's name and then nothing but numbers."""
    text, numbers = sentence.text, list(BARE_NUMBER.finditer(sentence.text))
    if not numbers:
        return []
    ends_in_numbers = not regex.search(LETTER, text[numbers[0].start() :])
    if context.title and context.title.is_chemical:
        is_row = len(numbers) > 1 or ends_in_numbers
    else:
        is_row = len(numbers) > 1 and ends_in_numbers and bool(context.book.glossary.ids(text, "pest"))
    return [Amount(sentence.start + one.start(), sentence.start + one.end()) for one in numbers] if is_row else []
