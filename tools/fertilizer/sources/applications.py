"""Turns a pass, as someone states it or a table lists it, into applications on the farm's fields."""

import math
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from state.statements import Phrase, Statement, count, phrase
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.facts import StatedPass
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.farm.product import Application, Product
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.figures.rows import day_in
from tools.fertilizer.names import find_method
from tools.fertilizer.quantities import field_names, nutrient_name, rate, short_figure
from tools.fertilizer.sources.amounts import kg_per
from tools.fertilizer.sources.lookup import FieldFinder, one_product, select_fields, with_product
from tools.fertilizer.sources.reading.passes import NO_YEAR, Amount, PassRow
from tools.fertilizer.sources.report import Report, ask, row_numbers, said, told, year_fact
from tools.fertilizer.verifier.spreading import legal_methods
from tools.fertilizer.wishes import Where
from tools.spec import CannotAnswer

# A rate that was printed in the product's own unit and read again has been rounded.
_SAME_RATE = 0.005
_MOST_KG_HA = 1e9


def applications_from(passes: Sequence[StatedPass], farm: Farm) -> tuple[Farm, list[Application], list[Statement]]:
    """The farm may gain a catalogue product. The statements read each pass back."""
    applications: list[Application] = []
    statements = []
    for one in passes:
        product, fields = one_product(one.product, farm), fields_of(one, farm)
        if not one.date:
            raise ask("pass_date", "date", product=product_name(product), fields=field_names(fields))
        farm, day = with_product(farm, product), day_in(farm.year, one.date)
        amount = Amount(one.amount, one.unit, one.per_hectare, one.nutrient)
        made = _applications(fields, product, amount, day, one.method)
        applications += not_among(made, applications)
        statements += _read_back(farm, made, amount, method_assumed=not one.method)
    return farm, applications, statements


def fields_of(where: Where, farm: Farm) -> list[Field]:
    """ "All the grass" does not mean its buffer strips. One that is named does count."""
    selected = select_fields(where, farm)
    named = {field.id for field in select_fields(Where(fields=where.fields), farm)} if where.fields else set()
    return [field for field in selected if not field.buffer_strip or field.id in named] or selected


def not_among(new: Sequence[Application], known: Sequence[Application]) -> list[Application]:
    """Each known application stands for one new one of the same field, product, day and rate."""
    rates = defaultdict(list)
    for one in known:
        rates[one.field, one.product, one.date].append(one.amount_kg_ha)
    fresh = []
    for one in new:
        left = rates[one.field, one.product, one.date]
        same = [kg_ha for kg_ha in left if math.isclose(kg_ha, one.amount_kg_ha, rel_tol=_SAME_RATE)]
        if same:
            left.remove(same[0])
        else:
            fresh.append(one)
    return fresh


def with_applied(farm: Farm, rows: Sequence[PassRow], report: Report) -> Farm:
    """The farm with a file's rows that were carried out. What it already records counts once."""
    done = [row for row in rows if row.status == "applied"]
    for row in done:
        if row.day.year not in (farm.year, NO_YEAR):
            report.row("refused", row.source, row.row, said("reason.other_year", year=year_fact(farm.year)))
    farm, applied = from_rows([row for row in done if row.day.year in (farm.year, NO_YEAR)], farm, report)
    fresh = not_among(applied, farm.applied)
    if applied:
        slots = {"read": count(len(applied), "applications"), "known": count(len(applied) - len(fresh), "known")}
        report.detail("applied_read" if fresh == applied else "applied_known", file=done[0].source, **slots)
    return farm.model_copy(update={"applied": [*farm.applied, *fresh]})


def from_rows(rows: Sequence[PassRow], farm: Farm, report: Report) -> tuple[Farm, list[Application]]:
    """A row that does not fit the farm is a question: to go on without it would understate the totals."""
    applications: dict[Application, int] = {}
    found = []
    finder = FieldFinder(farm.fields)
    products: dict[str, Product] = {}
    for row in rows:
        try:
            field = finder.one(row.field)
            if row.product not in products:
                products[row.product] = one_product(row.product, farm)
                farm = _gaining(farm, products[row.product], report)
            [one] = _applications([field], products[row.product], row.amount, _day(row, farm), row.method)
        except CannotAnswer as question:
            place = told("row_does_not_fit", "warning", file=row.source, rows=row_numbers([row.row]))
            raise CannotAnswer(place, *question.statements, asks_for=question.asks_for) from None
        if not row.method:
            method = said("reason.method", method=methods()[one.method].term)
            report.row("method_assumed", row.source, row.row, method)
        if applications.setdefault(one, row.row) != row.row:
            report.row(
                "counted_again", row.source, row.row, said("reason.same_as", rows=row_numbers([applications[one]]))
            )
        found.append(one)
    return farm, found


def _gaining(farm: Farm, product: Product, report: Report) -> Farm:
    if product.id not in farm.products_by_id:
        report.warn("product_gained", product=product_name(product))
    return with_product(farm, product)


def _day(row: PassRow, farm: Farm) -> date:
    if row.day.year not in (farm.year, NO_YEAR) or (row.day.month, row.day.day) == (2, 29):
        raise ask("pass_year", "date", year=year_fact(farm.year))
    return row.day.replace(year=farm.year)


def _applications(
    fields: Sequence[Field], product: Product, amount: Amount, day: date, method: str
) -> list[Application]:
    kg_ha = _kg(amount, product) / (1 if amount.per_hectare else sum(field.area_ha for field in fields))
    if kg_ha > _MOST_KG_HA:
        raise ask("pass_too_large", "unit", product=product_name(product))
    named = find_method(method) if method else None
    if method and not named:
        choices = [methods()[one].term for one in product.methods or methods()]
        raise ask("method_unknown", "product", name=method, methods=choices)
    return [
        Application(
            field=field.id,
            product=product.id,
            amount_kg_ha=round(kg_ha, 6),
            date=day,
            method=named or _usual_method(field, product, day),
        )
        for field in fields
    ]


def _kg(amount: Amount, product: Product) -> float:
    if amount.nutrient:
        # Nitrogen is counted as on the label: all of it, not the part that works.
        share = product.n_total if amount.nutrient == "n" else product.dose(amount.nutrient)
        if not share:
            raise ask("holds_none", "product", product=product_name(product), nutrient=nutrient_name(amount.nutrient))
        if amount.unit not in ("kg", "t"):
            raise ask("nutrient_in_kg", "unit", nutrient=nutrient_name(amount.nutrient))
        return amount.value * (1000 if amount.unit == "t" else 1) / share
    if not (kg := kg_per(amount.unit, product)):
        raise ask("no_density", "unit", product=product_name(product))
    return amount.value * kg


def _usual_method(field: Field, product: Product, day: date) -> str:
    choices = legal_methods(field, product, day) or product.methods or ["broadcast"]
    return "deep_injection" if "deep_injection" in choices and not field.standing(day) else choices[0]


def _read_back(farm: Farm, made: list[Application], amount: Amount, *, method_assumed: bool) -> list[Statement]:
    product, fields = farm.products_by_id[made[0].product], farm.fields_by_id
    spread = phrase(
        "fertilizer.application",
        rate=rate(product, made[0].amount_kg_ha, "rate"),
        product=product_name(product),
        date=made[0].date,
    )
    return [
        told(
            "pass_method_assumed" if method_assumed else "pass",
            "answer",
            fields=field_names([fields[one.field] for one in made if one.method == method]),
            application=_with_origin(spread, amount),
            method=methods()[method].term,
        )
        for method in dict.fromkeys(one.method for one in made)
    ]


def _with_origin(spread: Phrase, amount: Amount) -> Phrase:
    """A rate that code worked out comes with the figure that it was worked out from."""
    unit = amount.unit.replace("m3", "m³") + ("/ha" if amount.per_hectare else "")
    given = short_figure(amount.value, unit, "stated amount", 3, "user")
    if amount.nutrient:
        return said("from_nutrient", application=spread, given=given, nutrient=nutrient_name(amount.nutrient))
    return spread if amount.per_hectare else said("from_total", application=spread, given=given)
