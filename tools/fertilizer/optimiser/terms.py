"""The terms that a plan is made on: strategies, and wishes bound to this farm's fields and products."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from state.statements import Phrase, count, phrase
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.wishes import Strategy, WishKind


@dataclass(frozen=True, eq=False)
class Constraint:
    """`products` maps each product that it is about to what one kg of it adds to `amount`, which is in `unit`."""

    number: int
    kind: WishKind
    said: Phrase
    fields: frozenset[str]
    products: Mapping[str, float]
    amount: float = 0
    unit: str = ""
    nutrient: Nutrient | None = None
    per_hectare: bool = False
    # An exact rate is met by the nearest step.
    rate_tolerance: float = 0
    day: date | None = None
    method: str = ""

    @property
    def read_back(self) -> Phrase:
        return phrase("fertilizer.wish.numbered", number=count(self.number, "wish", "user"), wish=self.said)

    def covers(self, field: Field, product: Product) -> bool:
        return field.id in self.fields and product.id in self.products

    def forbids(self, field: Field, product: Product) -> bool:
        here, named = field.id in self.fields, product.id in self.products
        return {
            "avoid": here and named,
            "only_these_products": here and not named,
            "only_on_these_fields": named and not here,
        }.get(self.kind, False)

    def allows_day(self, day: date) -> bool:
        return not self.day or (day >= self.day if self.kind == "not_before" else day <= self.day)

    @property
    def has_floor(self) -> bool:
        return self.kind in ("at_least", "exactly", "use_first")

    @property
    def has_ceiling(self) -> bool:
        return self.kind in ("at_most", "exactly", "budget")


Term = Strategy | Constraint


@dataclass(frozen=True)
class Terms:
    strategies: tuple[Strategy, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    # Fill the manure space with Renure beyond its own norm. That is a last resort.
    fill_by_spill: bool = False

    @property
    def each(self) -> list[Term]:
        return [*self.strategies, *self.constraints]

    def without(self, dropped: Sequence[Term]) -> Self:
        return replace(
            self,
            strategies=tuple(one for one in self.strategies if one not in dropped),
            constraints=tuple(one for one in self.constraints if one not in dropped),
        )
