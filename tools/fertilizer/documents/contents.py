"""What the documents and the console report: the plan verified anew, and its totals by crop and by product."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from state.statements import count
from tools.fertilizer.catalogue import handling
from tools.fertilizer.costs import uses
from tools.fertilizer.documents.words import Words, capital
from tools.fertilizer.dossier import Dossier, Standing
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Application, Product
from tools.fertilizer.figures.codes import Crop, crops
from tools.fertilizer.verifier.verdict import NORMS

# Paul Tol's light scheme, which colour-blind readers can tell apart. Further crops share the last colour.
_CROP_COLOURS = ("#44bb99", "#eedd88", "#ee8866", "#77aadd", "#bbcc33", "#ffaabb", "#99ddff", "#aaaa00", "#dddddd")


@dataclass(frozen=True)
class Pass:
    """An application, with its field and product looked up."""

    field: Field
    product: Product
    application: Application
    applied: bool

    @property
    def kg(self) -> float:
        return self.application.amount_kg_ha * self.field.area_ha


@dataclass(frozen=True)
class SpreadingJob:
    """One product, on one day, by one method."""

    day: date
    product: Product
    method: str
    passes: list[Pass]

    def by_rate(self) -> list[list[Pass]]:
        ordered = sorted(self.passes, key=lambda one: one.application.amount_kg_ha)
        return [list(alike) for _, alike in groupby(ordered, key=lambda one: one.application.amount_kg_ha)]


@dataclass(frozen=True)
class CropGroup:
    """Buffer strips and landscape elements are a group without a code."""

    name: str
    code: str
    colour: str
    fields: list[Field]


@dataclass(frozen=True)
class ProductTotal:
    """The stock is the whole year's, so what has been applied comes out of it first. Costs are of what is planned."""

    product: Product
    planned_kg: float
    applied_kg: float
    product_eur: float
    spreading_eur: float

    @property
    def used_kg(self) -> float:
        return self.planned_kg + self.applied_kg

    @property
    def brought_in_kg(self) -> float:
        """What the year's use takes beyond the stock. The farm's own manure is not brought in, unless it runs out."""
        if self.product.stock_kg is None:
            return 0 if self.product.own_manure else self.used_kg
        return max(0, self.used_kg - self.product.stock_kg)

    @property
    def to_buy_kg(self) -> float:
        return min(self.brought_in_kg, self.planned_kg)

    @property
    def indicative_price(self) -> bool:
        return not handling(self.product).own_price

    @property
    def standard_contents(self) -> bool:
        """From the catalogue, or from the manure code's default where the product gives no nitrogen or phosphate."""
        product = self.product
        given = ((product.n_g_kg, product.n_total), (product.p2o5_g_kg, product.dose("p2o5")))
        return product.standard_contents or any(own is None and used for own, used in given)


class Contents:
    def __init__(self, dossier: Dossier, standing: Standing) -> None:
        self.dossier, self.standing, self.farm, self.verdict = dossier, standing, dossier.farm, dossier.verdict()
        fields, products = self.farm.fields_by_id, self.farm.products_by_id
        places = {field_id: place for place, field_id in enumerate(fields)}
        passes = [
            Pass(fields[one.field], products[one.product], one, applied)
            for applied, applications in ((True, self.farm.applied), (False, dossier.applications))
            for one in applications
        ]
        self.passes = sorted(passes, key=lambda one: (places[one.field.id], one.application.date, one.product.id))
        self.passes_by_field: dict[str, list[Pass]] = {field_id: [] for field_id in fields}
        for one in self.passes:
            self.passes_by_field[one.field.id].append(one)
        self.products = self._product_totals()
        self.cost_eur = math.fsum(one.product_eur + one.spreading_eur for one in self.products)
        self.has_indicative_prices = any(one.indicative_price and one.planned_kg for one in self.products)
        totals = self.verdict.farm
        # A year without Renure has no such norm.
        self.norms = [norm for norm in NORMS if norm != "renure_n" or totals.norms_kg[norm] or totals.filling_kg[norm]]

    def main_crop(self, field: Field) -> Crop:
        return crops()[self.verdict.fields[field.id].main_crop]

    def is_farmed(self, field: Field) -> bool:
        return not field.buffer_strip and self.main_crop(field).norm_id != "landscape"

    def farmed_first(self) -> list[Field]:
        return sorted(self.farm.fields, key=lambda field: not self.is_farmed(field))

    def fields_by_crop(self) -> dict[Crop, list[Field]]:
        """The farmed fields, the largest crop first."""
        found = defaultdict(list)
        for field in filter(self.is_farmed, self.farm.fields):
            found[self.main_crop(field)].append(field)
        return dict(sorted(found.items(), key=lambda item: (-area_ha(item[1]), item[0].crop_code)))

    def crop_groups(self, words: Words) -> list[CropGroup]:
        groups = [
            CropGroup(capital(words.value(crop.term)), str(crop.crop_code), _colour(place), own)
            for place, (crop, own) in enumerate(self.fields_by_crop().items())
        ]
        unfarmed = [field for field in self.farm.fields if not self.is_farmed(field)]
        return groups + [CropGroup(words("unfarmed"), "", "#ffffff", unfarmed)] * bool(unfarmed)

    def jobs(self) -> list[SpreadingJob]:
        """What is still to be spread, in order of date."""
        found = defaultdict(list)
        for one in self.passes:
            if not one.applied:
                found[one.application.date, one.product.id, one.application.method].append(one)
        return [SpreadingJob(day, own[0].product, method, own) for (day, _, method), own in sorted(found.items())]

    def title(self, words: Words) -> str:
        return words("title", year=count(self.farm.year, "year"))

    def status(self, words: Words) -> str:
        if self.standing.version is None:
            return words("status.draft")
        return words("status.accepted", version=count(self.standing.version, "version"))

    def marks(self, words: Words) -> list[str]:
        """What must stand on every page and every sheet."""
        holds = {
            "illegal": not self.verdict.legal,
            "provisional": self.verdict.provisional,
            "synthetic": self.farm.synthetic,
        }
        return [words(f"mark.{mark}") for mark, shown in holds.items() if shown]

    def particulars(self, words: Words) -> dict[str, str]:
        """Labels and values that say whose plan this is, and of what kind."""
        farm = self.farm
        kinds = {"grazing": farm.grazing, "organic": farm.organic, "derogation": farm.has_derogation}
        shown = {
            "kvk": farm.kvk_number or words("not_given"),
            "date": words.value(self.standing.made_on),
            "status": self.status(words),
            "accepted_by": "" if self.standing.version is None else self.standing.accepted_by,
            "origin": words("origin.optimised" if self.dossier.optimised else "origin.own"),
            "farm_kind": ", ".join(words(f"kind.{kind}") for kind, holds in kinds.items() if holds),
        }
        return {words(label): value for label, value in shown.items() if value}

    def reasons(self, words: Words) -> dict[str, list[str]]:
        """The dossier's sentences, under their headings."""
        dossier = self.dossier
        strategies = ", ".join(words.name_of("strategy", one) for one in dossier.strategies)
        parts = {
            "strategies": [f"{capital(strategies)}."] if strategies else [],
            "wishes": list(map(words.said, dossier.wishes_read_back)),
            "explanation": list(map(words.said, dossier.explanation)),
            "shortfalls": list(map(words.said, dossier.shortfalls)),
        }
        return {words(title): sentences for title, sentences in parts.items() if sentences}

    def _product_totals(self) -> list[ProductTotal]:
        planned = {use.product.id: use for use in uses(self.farm, self.dossier.applications)}
        applied_kg = {use.product.id: use.kg for use in uses(self.farm, self.farm.applied)}
        totals = []
        for product in self.farm.products:
            if use := planned.get(product.id):
                applied = applied_kg.get(product.id, 0)
                totals.append(ProductTotal(product, use.kg, applied, use.product_eur, use.spreading_eur))
            elif product.id in applied_kg or product.stock_kg:
                totals.append(ProductTotal(product, 0, applied_kg.get(product.id, 0), 0, 0))
        return sorted(totals, key=lambda one: (-one.used_kg, one.product.id))


def area_ha(fields: Iterable[Field]) -> float:
    return math.fsum(field.area_ha for field in fields)


def _colour(place: int) -> str:
    return _CROP_COLOURS[min(place, len(_CROP_COLOURS) - 1)]
