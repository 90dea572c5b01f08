"""The user's prices, in the table's units."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from pydantic import Field, model_validator

from state.records import Cost
from state.statements import Fact, Phrase, Record, Source, Statement, phrase, say
from tools.spec import CannotAnswer
from tools.trials.figures import given, rounded
from tools.trials.model.curves import Floats
from tools.trials.selection import Dataset, Variable
from tools.trials.units import mass_factor, parse_unit, unit_label
from tools.trials.vocabulary import inputs_in, is_kind


class Price(Record):
    amount: float = Field(gt=0, description="As the user gave it; the low end if they gave a range.")
    amount_high: float | None = Field(default=None, gt=0, description="The high end of a range.")
    per: str = Field(default="", description="What it buys, such as kg, t or quintal. Leave out if not said.")
    in_cents: bool = Field(default=False, description="True if the amount is in cents or paise.")
    currency: str = Field(
        default="", pattern="^([A-Z]{3})?$", description="ISO code, such as EUR. Leave out if not said."
    )

    times: float | None = Field(default=None, gt=0, description="For a changed price: doubling is 2, halving 0.5.")
    by_percent: float | None = Field(default=None, gt=-100, description="Or: a percentage dearer (+) or cheaper (-).")

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.amount_high is not None and self.amount_high < self.amount:
            raise ValueError("amount_high must not be below amount")
        return self

    @property
    def ends(self) -> tuple[float, float]:
        scale = (0.01 if self.in_cents else 1) * (self.times or 1) * (1 + (self.by_percent or 0) / 100)
        return self.amount * scale, (self.amount_high or self.amount) * scale


@dataclass(frozen=True)
class UnitPrice:
    """Money for one unit of a column."""

    low: float
    high: float
    read_back: Phrase

    def draw(self, random: np.random.Generator, size: int) -> Floats:
        return random.uniform(self.low, self.high, size)


def shared_currency(prices: list[Price]) -> str:
    currencies = sorted({price.currency for price in prices} - {""})
    if len(currencies) > 1:
        raise CannotAnswer(say("trials.two_currencies", "question", currencies=currencies), asks_for="prices")
    return currencies[0] if currencies else ""


def require_units(pairs: list[tuple[Variable, str]]) -> None:
    """A price per tonne means nothing against a column in unknown units."""
    if unknown := [variable.name for variable, per in pairs if per and not variable.unit]:
        raise CannotAnswer(say("trials.which_units", "question", columns=unknown), asks_for="units")


def require_purchasable(factor: Variable) -> None:
    if "pH" in inputs_in(factor.name) or is_kind(factor.name, "soil_test"):
        raise CannotAnswer(say("trials.not_purchasable", "answer", column=factor.name))


def units_per(per: str, variable: Variable, crop: str) -> float:
    """How many of the column's units make one `per`."""
    if not per or unit_label(per) == variable.unit:
        return 1.0
    if factor := mass_factor(parse_unit(per), parse_unit(variable.unit), crop) if parse_unit(per).mass else None:
        return factor
    mismatch = say("trials.cannot_convert", "question", given=per[:20], column=variable.name, unit=variable.unit)
    raise CannotAnswer(mismatch, asks_for="prices")


def unit_price(price: Price, variable: Variable, dataset: Dataset, currency: str) -> UnitPrice:
    units = units_per(price.per, variable, dataset.crop)
    per = unit_label(price.per) or parse_unit(variable.unit).mass or variable.unit
    source: Source = "calculation" if price.times or price.by_percent else "user"
    low, high = (given(end, currency, f"price of {variable.name}", source) for end in price.ends)
    read_back = phrase(
        "trials.price",
        what=dataset.crop or variable.name if variable == dataset.response else variable.name,
        amount=phrase("trials.span", low=low, high=high) if price.amount_high else low,
        per=per or phrase("trials.table_unit"),
    )
    return UnitPrice(price.ends[0] / units, price.ends[1] / units, read_back)


def money(amount: float, dataset: Dataset, currency: str, label: str, *, signed: bool = False) -> Fact:
    area = parse_unit(dataset.factors[0].unit).area
    unit = f"{currency}/{area}" if currency and area else currency
    return rounded(amount, unit, label, 2 if area == "m2" or abs(amount) < 10 else 0, signed=signed)


def require_same_area(dataset: Dataset) -> None:
    """Cost and income can be set against each other only on the same area."""
    variables = [variable for variable in (dataset.response, *dataset.factors) if parse_unit(variable.unit).area]
    if len({parse_unit(variable.unit).area for variable in variables}) > 1:
        raise CannotAnswer(say("trials.different_areas", "answer", units=[variable.unit for variable in variables]))


def input_cost(amount: float, dataset: Dataset, currency: str) -> tuple[Cost, Statement]:
    """Where the table names no area, the amount is held to the limit per hectare as it stands."""
    area_ha = parse_unit(dataset.factors[0].unit).area_ha or 1
    stated = say("trials.input_cost", "detail", cost=money(amount, dataset, currency, "input cost"))
    return Cost(per_ha=max(amount, 0) / area_ha, currency=currency), stated
