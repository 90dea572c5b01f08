"""What the operator's seasonal caps leave, after what field memory says was applied."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from state.field_memory import Application, FarmField, FieldMemory
from tools.labels.formulations import Formulation, formulation_of
from tools.labels.names import parts_of
from tools.labels.nutrients import NUTRIENTS, highest_kg_per_ha, share_of
from tools.labels.products import find_products
from tools.labels.rates import labels_on
from tools.labels.rows import BASE_UNITS, CapRow
from tools.labels.rulebook import Rulebook, entry_named

# A basal dose goes in before sowing.
_BEFORE_SOWING = timedelta(days=30)
_SEASON_WITHOUT_A_SOWING_DATE = timedelta(days=270)


@dataclass(frozen=True)
class Portion:
    """g or ml of a product per hectare. None if the amount is not known."""

    ingredient: str
    formulation: Formulation
    per_ha: float | None
    times: int = 1


@dataclass(frozen=True)
class Standing:
    """A cap, what has been used of it, and what some advice would add, in g or ml per hectare."""

    cap: CapRow
    used: float
    applications: int
    added: float
    region_known: bool
    times: int = 1

    @property
    def most(self) -> float:
        cap = self.cap
        return math.inf if cap.max_per_ha is None or not cap.unit else cap.max_per_ha * BASE_UNITS[cap.unit]

    @property
    def too_often(self) -> bool:
        return self.cap.max_applications is not None and self.applications + self.times > self.cap.max_applications

    @property
    def broken(self) -> bool:
        return self.too_often or self.used + self.added > self.most * (1 + 1e-9)

    @property
    def share_that_fits(self) -> float:
        return 0 if self.too_often else min(1, max(self.most - self.used, 0) / self.added) if self.added else 1


@dataclass(frozen=True)
class Season:
    book: Rulebook
    memory: FieldMemory
    today: date
    regions: Sequence[str]

    def standings(self, portions: Sequence[Portion], crop: str) -> list[Standing]:
        """Each cap that these, applied together, fall under. The tightest is first."""
        found = []
        for cap in self.book.caps:
            counted = ((self._counted(cap, one, crop), one.times) for one in portions)
            added = [(amount * times, times) for amount, times in counted if amount is not None]
            if not added or (cap.crop and crop and not self.book.are_related(crop, cap.crop)):
                continue
            known = not cap.region or any(self.book.is_within(region, cap.region) for region in self.regions)
            if known or all(self.book.is_within(cap.region, region) for region in self.regions):
                # The advice does not say which field it is for, so the one that has had most counts.
                used = [self._used(cap, field, crop or cap.crop) for field in self.memory.fields]
                most, times = max(map(sum, used), default=0.0), max(map(len, used), default=0)
                amounts, repeats = zip(*added, strict=True)
                found.append(Standing(cap, most, times, sum(amounts), known, max(repeats)))
        return sorted(found, key=lambda one: (not one.broken, one.share_that_fits, one.most - one.used))

    def broken(self, portions: Sequence[Portion], crops: Sequence[str]) -> Standing | None:
        standings = (one for crop in crops or [""] for one in self.standings(portions, crop))
        return next((one for one in standings if one.broken), None)

    def _used(self, cap: CapRow, field: FarmField, crop: str) -> list[float]:
        used = []
        for application in field.applications:
            on = application.crop or field.crop
            if self._is_this_season(application, field) and (not on or not crop or self.book.are_related(on, crop)):
                portions = (
                    Portion(one.ingredient, formulation_of(one.formulation), application.amount_per_ha)
                    for one in find_products(application.product, self.book.reference)
                )
                counted = [one for portion in portions if (one := self._counted(cap, portion, on or crop)) is not None]
                used += [max(counted)] if counted else []
        return used

    def _is_this_season(self, application: Application, field: FarmField) -> bool:
        day = application.applied_on or application.told_on
        if field.sown_on and field.sown_on <= self.today:
            return day >= field.sown_on - _BEFORE_SOWING
        return self.today - day <= _SEASON_WITHOUT_A_SOWING_DATE

    def _counted(self, cap: CapRow, portion: Portion, crop: str) -> float | None:
        """None if the cap is on something else. An unknown amount is the highest known, or else the whole cap."""
        whole = (cap.max_per_ha or 0) * BASE_UNITS[cap.unit or "g"]
        if cap.ingredient in NUTRIENTS:
            if not (share := share_of(cap.ingredient, portion.ingredient)):
                return None
            if portion.per_ha is not None:
                return portion.per_ha * share
            return 1000 * (highest_kg_per_ha(self.book, cap.ingredient, [crop]) or 0) or whole
        parts = parts_of(portion.ingredient)
        if not set(parts).issuperset(parts_of(cap.ingredient)):
            return None
        labels = labels_on(self.book, crop, portion.ingredient)
        labels = [one for one in labels if not portion.formulation or portion.formulation.fits(one.formulation)]
        options = [(one.high, one.formulation) for one in labels]
        if portion.per_ha is not None:
            forms = [portion.formulation] if portion.formulation or not labels else [one.formulation for one in labels]
            options = [(portion.per_ha, form) for form in forms]
        return max((amount * _share(cap, parts, form) for amount, form in options), default=whole)


def _share(cap: CapRow, parts: list[str], formulation: Formulation) -> float:
    if cap.measured_as == "product" or len(formulation.strengths_pct) != len(parts):
        return 1
    capped = parts_of(cap.ingredient)
    return sum(pct for part, pct in zip(parts, formulation.strengths_pct, strict=True) if part in capped) / 100


def season_in(book: Rulebook, district: str | None) -> Season:
    """Of a plot whose applications nobody knows. In an unknown district, every cap holds."""
    region = entry_named(book.glossary, district, "region") if district else None
    return Season(book, FieldMemory(), date.min, [region] if region else [])
