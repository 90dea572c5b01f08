"""A document's labels, numbers and dates in the reader's language, and the names that the user gave."""

from datetime import date

from state.statements import Fact, Phrase, Slot, Term, phrase
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.quantities import figure, short_figure
from tools.fertilizer.verifier.verdict import Wording

SEPARATOR = " · "
_LONGEST_NAME = 100
_ZONES = ("buffer_strip", "nv_area", "natura2000", "groundwater_protection", "derogation_free_zone")


class Words:
    """Called with a key under `fertilizer.documents`, it gives that message."""

    def __init__(self, word: Wording) -> None:
        self.said = word
        # A large farm repeats a few hundred labels and numbers many thousands of times.
        self._known: dict[object, str] = {}

    def __call__(self, key: str, **slots: Slot) -> str:
        if slots:
            return self.said(phrase(f"fertilizer.documents.{key}", **slots))
        return self.name_of("documents", key)

    def name_of(self, kind: str, key: str) -> str:
        """The job's own name for a norm, nutrient, region, status or strategy."""
        if (kind, key) not in self._known:
            self._known[kind, key] = self.said(Phrase(key=f"fertilizer.{kind}.{key}"))
        return self._known[kind, key]

    def value(self, value: Fact | Term | date) -> str:
        key = (value.value, value.decimals, value.unit, value.signed) if isinstance(value, Fact) else repr(value)
        if key not in self._known:
            self._known[key] = self("value", value=value)
        return self._known[key]

    def number(self, value: float, decimals: int = 0, unit: str = "", *, signed: bool = False) -> str:
        return self.value(figure(value, unit, "", decimals, signed=signed))

    def measure(self, value: float, unit: str = "") -> str:
        """A value from the farm's file, with the decimals that it has."""
        return self.value(short_figure(value, unit, "", 3))

    def euros(self, value: float, decimals: int = 0) -> str:
        return self("euros", amount=figure(value, "", "", decimals))

    def day(self, day: date) -> str:
        if day not in self._known:
            self._known[day] = self("day", day=day)
        return self._known[day]

    def product(self, product: Product) -> str:
        return product.name or self.value(product_name(product))

    def zones(self, field: Field) -> list[str]:
        return [self(f"zone.{zone}") for zone in _ZONES if getattr(field, zone)]

    def assumptions(self, field: Field) -> str:
        return ", ".join(self(f"assumed.{one}") for one in field.assumed)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def unbroken(text: str) -> str:
    return text.replace(" ", "\xa0")


def shortened(name: str, longest: int = _LONGEST_NAME) -> str:
    name = " ".join(name.split())
    return name if len(name) <= longest else name[: longest - 1] + "…"


def field_title(field: Field, longest: int = _LONGEST_NAME) -> str:
    """As the user wrote it. `Field.label` is cleaned for a model's eyes, and a page does not need that."""
    named = field.name and field.name != field.id
    return shortened(field.id, longest) + (f" ({shortened(field.name, longest)})" if named else "")
