"""The farm's products and what was spread of them. A stated stock is what is left; `stock_kg` is the whole year's."""

import math
from collections import defaultdict
from collections.abc import Sequence

from state.statements import Phrase
from tools.fertilizer.catalogue import catalogue, product_name
from tools.fertilizer.facts import ProductFacts, StatedPass
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application, Product
from tools.fertilizer.names import find_products
from tools.fertilizer.quantities import quantity
from tools.fertilizer.sources.amounts import kg_per
from tools.fertilizer.sources.applications import applications_from, not_among, with_applied
from tools.fertilizer.sources.lookup import one_product, select_fields, with_product
from tools.fertilizer.sources.merging.draft import unused_id
from tools.fertilizer.sources.reading.inventory import Item, with_analysis
from tools.fertilizer.sources.reading.passes import PassRow
from tools.fertilizer.sources.report import Report, ask, first_few, row_numbers, said
from tools.fertilizer.verifier.spreading import bans
from tools.fertilizer.wishes import Unit, Where
from tools.language.words import name_key

# Enough to meet any advice, and to be had from any merchant.
USUAL_MINERALS = (
    "can_27",
    "can_24_sulphur",
    "triple_superphosphate",
    "potash_60",
    "potassium_sulphate",
    "patentkali",
    "kieserite",
    "ground_limestone",
    "soluble_boron",
)


def used_kg(farm: Farm, product_id: str, applied: Sequence[Application]) -> float:
    fields = farm.fields_by_id
    return math.fsum(one.amount_kg_ha * fields[one.field].area_ha for one in applied if one.product == product_id)


class Stores:
    def __init__(self, farm: Farm, report: Report) -> None:
        self._farm, self._report = farm, report
        # Each stated stock, with what had been spread when it was stated.
        self._left: dict[str, tuple[float, Sequence[Application]]] = {}
        self._from_tables: set[str] = set()

    def lay_inventory(self, items: Sequence[Item]) -> None:
        """One file's rows. They replace what an older file says of the same product."""
        seen: dict[str, Item] = {}
        matches: dict[str, list[Phrase]] = defaultdict(list)
        for item in items:
            product, left_kg = self._placed(item, seen), item.left_kg
            if first := seen.get(product.id):
                left_kg = None if left_kg is None or first.left_kg is None else left_kg + self._left[product.id][0]
                same = said("reason.same_product", rows=row_numbers([first.row]))
                self._report.row("merged", item.source, item.row, same)
            seen.setdefault(product.id, item)
            self._from_tables.add(product.id)
            self._farm = with_product(self._farm, product)
            if left_kg is not None:
                self._left[product.id] = (left_kg, ())
            elif first:
                self._left.pop(product.id, None)
            matches[item.source].append(_described(item))
        for source, listed in matches.items():
            self._report.detail("inventory_read", file=source, products=first_few(listed))

    def _placed(self, item: Item, seen: dict[str, Item]) -> Product:
        """The farm's product that the row speaks of, brought up to date, or else a new one."""
        products = self._farm.products_by_id
        for product_id, first in seen.items():
            if first.product.model_dump(exclude={"name"}) == item.product.model_dump(exclude={"name"}):
                return products[product_id]
        free = [one for one in products.values() if one.id not in seen and one.manure_code == item.product.manure_code]
        named = [one for one in free if name_key(item.product.name) in (name_key(one.name), name_key(one.id))]
        if len(known := named or find_products(item.product.id, free)) == 1:
            return with_analysis(known[0], item.given)
        return item.product.model_copy(update={"id": unused_id(item.product.id, products)})

    def add_usual_minerals(self) -> None:
        farm = self._farm
        lacking = [catalogue()[one] for one in USUAL_MINERALS if not find_products(one, farm.products)]
        added = [product for product in lacking if not bans(farm, product)]
        for product in added:
            self._farm = with_product(self._farm, product)
        if added:
            key = "minerals_added" if farm.products else "minerals_only"
            self._report.detail(key, products=[product_name(one) for one in added])

    def lay_applied(self, files: Sequence[Sequence[PassRow]]) -> None:
        """After the inventories, whose stock is what these left over."""
        for rows in files:
            self._farm = with_applied(self._farm, rows, self._report)
        self._left = {key: (left_kg, self._farm.applied) for key, (left_kg, _) in self._left.items()}

    def forget(self, where: Where) -> None:
        ids = {field.id for field in select_fields(where, self._farm)}
        self._set_applied([one for one in self._farm.applied if one.field not in ids])

    def record(self, spread: StatedPass) -> None:
        self._farm, made, _ = applications_from([spread], self._farm)
        fresh = not_among(made, self._farm.applied)
        # Said again with its method, a pass corrects the method that was assumed.
        repeated = [one for one in made if one not in fresh] if spread.method else []
        self._set_applied([*not_among(self._farm.applied, repeated), *repeated, *fresh])

    def _set_applied(self, applied: list[Application]) -> None:
        self._farm = self._farm.model_copy(update={"applied": applied})

    def lay_facts(self, facts: ProductFacts) -> None:
        product = one_product(facts.product, self._farm)
        if facts.own_manure is not None:
            product = product.model_copy(update={"own_manure": facts.own_manure})
        if facts.price_eur is not None:
            per_kg = _kg(facts.price_per, product, "price_unit") * (facts.price_per_amount or 1)
            product = product.model_copy(update={"price_eur_t": round(1000 * facts.price_eur / per_kg, 4)})
        if facts.stock is not None:
            left_kg = facts.stock * _kg(facts.stock_unit, product, "stock_unit") if facts.stock else 0
            self._left[product.id] = (left_kg, self._farm.applied)
        self._farm = with_product(self._farm, product)

    def finished(self, *, from_farm_file: bool) -> Farm:
        farm = self._farm
        for product_id, (left_kg, before) in self._left.items():
            # What was spread before the stock was stated is on top of it. What was spread after comes out of it.
            on_top = not_among(farm.applied, not_among(farm.applied, before))
            stock_kg = round(left_kg + used_kg(farm, product_id, on_top), 3)
            farm = with_product(farm, farm.products_by_id[product_id].model_copy(update={"stock_kg": stock_kg}))
        organic = [one for one in farm.products if one.code.kind != "mineral"]
        if not from_farm_file and not organic:
            self._report.warn("no_manure")
        in_doubt = [one for one in organic if not from_farm_file or one.id in self._from_tables]
        if unlimited := [product_name(one) for one in in_doubt if one.stock_kg is None]:
            self._report.warn("stock_unlimited", products=unlimited)
        return farm


def _kg(unit: Unit | None, product: Product, question: str) -> float:
    if not unit:
        raise ask(question, "unit", product=product_name(product))
    if not (kg := kg_per(unit, product)):
        raise ask("no_density", "unit", product=product_name(product))
    return kg


def _described(item: Item) -> Phrase:
    product, standard = item.product, catalogue().get(item.product.id)
    parts = [said("item.averages" if product.standard_contents else "item.analysis")]
    if standard:
        parts.insert(0, said("item.matched", product=product_name(standard)))
    if product.own_manure:
        parts.append(said("item.own"))
    if item.left_kg is not None:
        parts.append(said("item.stock", stock=quantity(product, item.left_kg, "stock", "table")))
    return said("item", name=product.name, about=parts)
