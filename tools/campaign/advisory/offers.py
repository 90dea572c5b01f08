"""Picks the operator's product, if any, that one plot may be offered."""

import math
from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from state.records import Dose
from state.statements import Fact, Phrase, Statement, Term
from state.store.reference import ReadReference
from tools.irrigation.names import crop_name
from tools.irrigation.records import Advice, Plot
from tools.labels.figures import loaded
from tools.labels.rows import OfferRow
from tools.labels.rulebook import rulebook
from tools.labels.selling import NotCompliant, Sale, fits_before_harvest, is_sold_in, sale_of

HA_PER_ACRE = 0.40468564
_LEAST_IN_WHOLE_UNITS = 50


@dataclass(frozen=True)
class Offer:
    sale: Sale
    pest: Term | None

    @property
    def variant(self) -> str:
        return "offer_pesticide" if self.pest else "offer_fertiliser"

    def key(self, plot: Plot) -> str:
        """The same for every morning of its window, whatever the price, the dose or the language."""
        row = self.sale.row
        return f"{plot.crop} {plot.sown_on} {self.sale.ingredient} {row.stage or row.from_day}"

    def dose(self, plot: Plot) -> Dose:
        sale = self.sale
        return Dose(
            ingredient=sale.ingredient, kg_per_ha=sale.g_per_ha / 1000, crop=sale.crop, district=plot.place.district
        )

    @property
    def per_acre(self) -> tuple[float, str]:
        """Rounded down, so that it stays within the label and the caps."""
        amount, liquid = self.sale.g_per_ha * HA_PER_ACRE, self.sale.row.unit in ("ml", "l")
        amount, unit = (amount / 1000, "l" if liquid else "kg") if amount >= 1000 else (amount, "ml" if liquid else "g")
        steps = 1 if amount >= _LEAST_IN_WHOLE_UNITS else 10 if amount >= _LEAST_IN_WHOLE_UNITS / 10 else 100
        return math.floor(amount * steps) / steps, unit

    @property
    def figures(self) -> list[float]:
        """Dose and price per acre, and a pesticide's waiting period."""
        waiting = [] if self.sale.waiting_days is None else [self.sale.waiting_days]
        return [self.per_acre[0], math.ceil(self.sale.row.cost_per_ha * HA_PER_ACRE), *waiting]

    def statements(self, plot: Plot) -> list[Statement]:
        (amount, price, *waiting), unit = self.figures, self.per_acre[1]
        quantity = Fact(value=amount, unit=f"{unit}/acre", label="dose", source="table")
        dose = Phrase(key=f"advisory.unit.{unit}", facts={"quantity": quantity})
        cost = Fact(value=price, unit="INR/acre", label="cost of the product", source="table")
        crop, product = {"crop": [crop_name(plot.crop)]}, {"product": [self.sale.row.shown]}
        said = [
            Statement(key="advisory.offer", kind="warning", terms=crop, dates={"sown": plot.sown_on}, names=product),
            Statement(key="advisory.offer_dose", kind="warning", phrases={"dose": [dose]}, facts={"price": cost}),
        ]
        if self.pest:
            days = {"days": Fact(value=waiting[0], unit="days", label="waiting period", source="table")}
            said.append(Statement(key="advisory.offer_pest", kind="warning", terms={"pest": [self.pest]}, facts=days))
        return said


class Choice(NamedTuple):
    offer: Offer | None
    # Why those before it were left out.
    cautions: list[str]


class Offers:
    """Judges by the tables as they are when it is made."""

    def __init__(self, reference: ReadReference) -> None:
        self._book, self._rows = rulebook(reference), loaded(reference("offers"), OfferRow)
        self._judged: dict[tuple[str, str], list[tuple[OfferRow, Offer | str]]] = {}

    def choose(self, plot: Plot, advice: Advice, made: Container[str]) -> Choice:
        """The first row of the table that is due and compliant, and whose key is not among those `made` already."""
        cautions = []
        for row, offer in self._on(plot.crop, plot.place.district):
            if not row.is_due(advice.days_after_sowing, advice.stage):
                continue
            if isinstance(offer, str):
                cautions.append(offer)
            elif offer.key(plot) in made:
                continue
            elif advice.action == "wait_for_rain":
                cautions.append("offer_before_rain")
            elif not fits_before_harvest(offer.sale, advice.days_after_sowing):
                cautions.append("offer_near_harvest")
            else:
                return Choice(offer, cautions)
        return Choice(None, cautions)

    def _on(self, crop: str, district: str) -> list[tuple[OfferRow, Offer | str]]:
        if (crop, district) not in self._judged:
            rows = [row for row in self._rows if row.crop == crop and is_sold_in(self._book, row, district)]
            self._judged[crop, district] = [(row, self._judge(row, district, rows)) for row in rows]
        return self._judged[crop, district]

    def _judge(self, row: OfferRow, district: str, rows: list[OfferRow]) -> Offer | str:
        try:
            sale = sale_of(self._book, row, district, [other for other in rows if other is not row])
        except NotCompliant as fault:
            return fault.code
        if not sale.pest:
            return Offer(sale, None)
        forms = self._book.glossary.entries[sale.pest].forms
        named = {language: listed[0].replace("*", "") for language, listed in forms.items() if listed}
        return Offer(sale, Term(by_language={"en": row.pest} | named))
