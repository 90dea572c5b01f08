"""A plan by product, by day and by nutrient."""

import math
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from state.statements import Phrase, Statement, phrase, say
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.costs import stock_left_kg, uses
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Application, Product
from tools.fertilizer.farm.values import Nutrient
from tools.fertilizer.quantities import field_names, figure, nutrient_dose, nutrient_name, quantity
from tools.fertilizer.telling.farm import MOST_LINES, field_named, listed
from tools.fertilizer.verifier.verdict import Verdict


def tell_products(
    farm: Farm, whole_plan: Sequence[Application], asked: Sequence[Application], products: Sequence[Product]
) -> list[Statement]:
    """Those products that the asked part of the plan uses or that are in stock. What is left counts the whole plan."""
    in_all_kg = {use.product.id: use.kg for use in uses(farm, whole_plan)}
    asked_kg, lines = {use.product.id: use.kg for use in uses(farm, asked)}, []
    for product in sorted(products, key=lambda one: -asked_kg.get(one.id, 0)):
        stock_kg = stock_left_kg(farm, product)
        if product.id in asked_kg or 0 < stock_kg < math.inf:
            use = _use(farm, product, asked_kg.get(product.id, 0), asked)
            stock = _stock(product, stock_kg - in_all_kg.get(product.id, 0))
            lines.append(phrase("fertilizer.work.product", product=product_name(product), use=use, stock=stock))
    if not lines:
        return [say("fertilizer.work.nothing", "answer")]
    has_manure = any(one.code.kind == "manure" and one.stock_kg for one in products)
    return [
        listed("fertilizer.work.products", lines[:MOST_LINES], len(lines)),
        *[say("fertilizer.work.no_production", "warning")] * has_manure,
    ]


def _use(farm: Farm, product: Product, kg: float, asked: Sequence[Application]) -> Phrase:
    if not kg:
        return phrase("fertilizer.work.unused")
    fields = _fields(farm, [one for one in asked if one.product == product.id])
    return phrase("fertilizer.work.use", amount=quantity(product, kg, product.id), fields=fields)


def _stock(product: Product, left_kg: float) -> Phrase:
    if math.isinf(left_kg):
        return phrase("fertilizer.work.no_stock" if product.own_manure else "fertilizer.work.to_buy")
    key = "left" if left_kg >= 0 else "lacking"
    return phrase(f"fertilizer.work.{key}", amount=quantity(product, abs(left_kg), f"{product.id} {key}"))


def _fields(farm: Farm, applications: Sequence[Application]) -> Phrase:
    return field_names([farm.fields_by_id[one] for one in {one.field for one in applications}])


def tell_calendar(farm: Farm, asked: Sequence[Application]) -> list[Statement]:
    jobs: dict[tuple[date, str], list[Application]] = defaultdict(list)
    for one in asked:
        jobs[one.date, one.product].append(one)
    lines = [
        phrase(
            "fertilizer.work.day",
            date=day,
            amount=quantity(use.product, use.kg, f"{product} on {day}"),
            product=product_name(use.product),
            fields=_fields(farm, jobs[day, product]),
        )
        for day, product in sorted(jobs)[:MOST_LINES]
        for use in uses(farm, jobs[day, product])
    ]
    if not lines:
        return [say("fertilizer.work.nothing", "answer")]
    return [listed("fertilizer.work.calendar", lines, len(jobs)), say("fertilizer.warning.field_conditions", "warning")]


def tell_nutrient(
    farm: Farm, verdict: Verdict, planned: Sequence[Application], fields: Sequence[Field], nutrient: Nutrient
) -> list[Statement]:
    """Which products bring it, and how each field stands against its advice. What was already spread counts."""
    ids = {field.id for field in fields}
    given = uses(farm, [one for one in (*farm.applied, *planned) if one.field in ids])
    brought = [(use.kg * use.product.towards_advice(nutrient), use.product) for use in given]
    sources = [
        phrase(
            "fertilizer.work.source",
            amount=figure(kg, "kg", f"{nutrient} from {product.id}", 0 if kg >= 10 else 2),
            product=product_name(product),
        )
        for kg, product in sorted(brought, key=lambda pair: -pair[0])
        if kg
    ]
    lines = [
        phrase(
            "fertilizer.work.dose",
            field=field_named(farm, field),
            given=nutrient_dose(nutrient, result.towards_advice(nutrient), f"on {field.id}"),
            advice=nutrient_dose(nutrient, result.advice_kg_ha[nutrient], f"advice for {field.id}"),
        )
        for field in fields
        if (result := verdict.fields[field.id]).advice_kg_ha
    ]
    name = phrase("fertilizer.work.usable_nitrogen") if nutrient == "n" else nutrient_name(nutrient)
    key = "fertilizer.work.sources" if sources else "fertilizer.work.no_source"
    doses = [listed("fertilizer.work.doses", lines[:MOST_LINES], len(lines))] * bool(lines)
    return [say(key, "answer", nutrient=name, **({"sources": sources} if sources else {})), *doses]
