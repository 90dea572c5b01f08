"""A sentence, and the products that it uses."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tools.labels.amounts import Amount
from tools.labels.products import ProductMention
from tools.labels.reading.sentences import Span

# Stands for each character of a product's name, so that places stay as they are.
NAME = "¤"
UNNAMED = ProductMention("", "", "unknown", 0, 0, 0)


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


def spans_of(things: Sequence[ProductMention | Amount]) -> list[Span]:
    return [(one.start, one.end) for one in things]


def mask(text: str, spans: Sequence[Span]) -> str:
    for start, end in spans:
        text = text[:start] + NAME * (end - start) + text[end:]
    return text
