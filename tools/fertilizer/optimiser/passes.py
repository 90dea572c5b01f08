"""The passes that a field could get: for each product and window, the best legal day and method."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from tools.fertilizer.advice import Advice, Window
from tools.fertilizer.catalogue import Handling, handling
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Cultivation, Field
from tools.fertilizer.farm.product import Product
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.figures.rows import day_in, rows
from tools.fertilizer.optimiser.terms import Constraint, Terms
from tools.fertilizer.optimiser.yardstick import nitrogen_due_kg_ha
from tools.fertilizer.verifier.fillings import Spread, counts_as_renure
from tools.fertilizer.verifier.nitrogen_balance import ammonia_per_kg, mineral_ammonia_factor
from tools.fertilizer.verifier.spreading import bans, is_open, legal_methods
from tools.fertilizer.verifier.warnings import MOST_CHLORIDE_G_KG

_MOST_AMMONIA_FACTOR = 0.10
_TILLING = ("deep_injection", "incorporation_one_pass", "incorporation_two_pass")
_DAY = timedelta(days=1)


@dataclass(frozen=True, eq=False)
class Site:
    """A field that has advice, with what has been spread on it."""

    field: Field
    advice: Advice
    main: Cultivation
    applied: Sequence[Spread]
    phosphate_norm_kg_ha: float

    def given_kg_ha(self, nutrient: Nutrient, until: date = date.max) -> float:
        return sum(one.kg_ha * one.product.towards_advice(nutrient) for one in self.applied if one.day <= until)

    def counted_towards(self, wish: Constraint) -> float:
        return sum(one.kg_ha * wish.products.get(one.product.id, 0) for one in self.applied)

    def nitrogen_still_due_kg_ha(self) -> list[float]:
        dues = zip(self.advice.windows, nitrogen_due_kg_ha(self.advice), strict=False)
        return [due - self.given_kg_ha("n", window.last_day) for window, due in dues]

    @property
    def slurry_room_kg_ha(self) -> float:
        given = sum(one.kg_ha for one in self.applied if one.product.code.spreading_class == "slurry")
        return max(self.advice.max_slurry_kg_ha - given, 0)


@dataclass(frozen=True, eq=False)
class Pass:
    """Of the passes that share a `slot`, a field gets one at most."""

    product: Product
    handling: Handling
    day: date
    method: str
    slot: tuple[int, str]


def slot_of(product: Product, window_index: int) -> tuple[int, str]:
    if product.code.spreading_class != "mineral":
        return window_index, "organic"
    return window_index, "nitrogen" if product.n_total else f"product {product.id}"


def strategy_forbids(strategy: str, product: Product) -> bool:
    mineral = product.code.kind == "mineral"
    return {
        "organic": mineral,
        "no-renure": product.code.renure_2026,
        "reduce-ammonia": mineral and product.n_total > 0 and mineral_ammonia_factor(product) > _MOST_AMMONIA_FACTOR,
    }.get(strategy, False)


class PassFinder:
    def __init__(self, farm: Farm, terms: Terms) -> None:
        self.farm, self.terms = farm, terms
        self.products = [
            (product, spread)
            for product in sorted(farm.products, key=lambda one: one.id)
            if (spread := handling(product)).min_steps <= spread.max_steps
            and not bans(farm, product)
            and not any(strategy_forbids(strategy, product) for strategy in terms.strategies)
        ]
        self.kinds = {product.id: self._kind(product) for product, _ in self.products}
        # The day of the last recorded application has come, so nothing is planned before it.
        self.first_day = max((one.date for one in farm.applied), default=date.min)
        opening = [row["open_from"] for row in rows("law/spreading_periods")] + [farm.rules.renure_from or "01-01"]
        self.turning_days = {day_in(farm.year, day) for day in opening} | {self.first_day}
        self.turning_days |= {day_in(farm.year, row["open_to"]) + _DAY for row in rows("law/spreading_periods")}
        self.turning_days |= {one.day + _DAY * (one.kind == "not_after") for one in terms.constraints if one.day}

    def passes(self, sites: Sequence[Site]) -> list[Pass]:
        """Those that suit every one of the sites."""
        usable = [
            (product, spread)
            for product, spread in self.products
            if not any(self._is_barred(site, product) for site in sites)
        ]
        found: list[Pass] = []
        for index, window in enumerate(sites[0].advice.windows):
            if all(window in site.advice.windows for site in sites):
                stretches = list(self._stretches(sites, window))
                taken = {
                    slot_of(one.product, index)
                    for site in sites
                    for one in site.applied
                    if window.first_day <= one.day <= window.last_day
                }
                best: dict[Hashable, list[tuple[date, str]]] = {}
                for product, spread in usable:
                    if suits(product, window) and (slot := slot_of(product, index)) not in taken:
                        if (kind := self.kinds[product.id]) not in best:
                            best[kind] = self._best(sites, product, window, stretches)
                        found += [Pass(product, spread, day, method, slot) for day, method in best[kind]]
        return found

    def _kind(self, product: Product) -> Hashable:
        """Products of one kind get the same days and methods."""
        wishes = tuple(one for one in self.terms.constraints if product.id in one.products)
        if product.code.kind == "mineral":
            return product.manure_code, tuple(product.methods), product.n_total > 0, product.diluted, wishes
        return product.id

    def _is_barred(self, site: Site, product: Product) -> bool:
        too_salty = site.advice.chloride_sensitive and product.cl_g_kg > MOST_CHLORIDE_G_KG
        return too_salty or any(one.forbids(site.field, product) for one in self.terms.constraints)

    def _stretches(self, sites: Sequence[Site], window: Window) -> Iterator[tuple[date, date]]:
        """The window, cut wherever a rule, a wish or what stands on a field changes."""
        grown = [one for site in sites for one in site.field.cultivations]
        turning = self.turning_days | {one.start for one in grown}
        turning |= {one.end + _DAY for one in grown if one.end and one.end < window.last_day}
        firsts = sorted({window.first_day} | {day for day in turning if window.first_day < day <= window.last_day})
        for first, after in zip(firsts, [*firsts[1:], window.last_day + _DAY], strict=True):
            if first >= self.first_day:
                yield first, after - _DAY

    def _best(
        self, sites: Sequence[Site], product: Product, window: Window, stretches: Sequence[tuple[date, date]]
    ) -> list[tuple[date, str]]:
        wishes = [one for one in self.terms.constraints if any(one.covers(site.field, product) for site in sites)]
        organic = product.code.spreading_class != "mineral"
        # Manure goes on a third into the window and mineral products halfway, but both ahead of sowing.
        usual = window.first_day + (window.last_day - window.first_day) // (3 if organic else 2)
        by_norm: dict[bool, tuple[tuple[float, ...], date, str]] = {}
        for first, last in stretches:
            day = min(max(usual, first), last)
            if not all(one.allows_day(day) for one in wishes) or not all(is_open(s.field, product, day) for s in sites):
                continue
            wished = {one.method for one in wishes if one.method}
            for place, method in enumerate(self._methods(sites, product, day)):
                if wished - {method}:
                    continue
                rank = (
                    sum(day > site.main.last_day for site in sites),
                    sum(_harms_crop(site, day, method) for site in sites),
                    sum(window.first_day < site.main.start <= day for site in sites),
                    sum(ammonia_per_kg(product, method, site.field.cover(day)) for site in sites),
                    place,
                    abs((day - usual).days),
                )
                renure = counts_as_renure(self.farm, product, day)
                by_norm[renure] = min(by_norm.get(renure, (rank, day, method)), (rank, day, method))
        # Renure that could count as Renure need not count as manure, unless that space is to be filled.
        if len(by_norm) > 1 and "fill-manure-space" not in self.terms.strategies:
            del by_norm[False]
        return [(day, method) for _, day, method in by_norm.values()]

    def _methods(self, sites: Sequence[Site], product: Product, day: date) -> list[str]:
        methods = product.methods
        for site in sites:
            legal = legal_methods(site.field, product, day)
            if "reduce-ammonia" in self.terms.strategies:
                loss = {method: ammonia_per_kg(product, method, site.field.cover(day)) for method in legal}
                legal = [method for method in legal if loss[method] == min(loss.values())]
            methods = [method for method in methods if method in legal]
        return methods


def suits(product: Product, window: Window) -> bool:
    kind = product.code.spreading_class
    return kind == "mineral" or (window.takes_slurry if kind == "slurry" else window.takes_solid)


def _harms_crop(site: Site, day: date, method: str) -> bool:
    return method in _TILLING and bool(site.field.standing(day))
